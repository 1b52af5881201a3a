import type { Range } from '../model/document.js';
import { codeSpans } from './code-spans.js';

/** Between digits a fixed space groups thousands, which a plain one does not. */
const FIXED_SPACE = /(?<!\d)[\u00a0\u2007-\u200a\u202f]|[\u00a0\u2007-\u200a\u202f](?!\d)/g;
const HYPHEN = /[\u2010-\u2012]/g;
const APOSTROPHE = /(?<=\p{L})[’‘ʼ´′＇](?=\p{L})/gu;
const NOT_PLAIN = /[\u00a0\u2007-\u200a\u202f\u2010-\u2012’‘ʼ´′＇]/;
const TAG = /<\/?(a|b|br|code|div|em|font|h[1-6]|i|li|mark|ol|p|small|span|strong|u|ul)(?:\s[^<>\n]{0,600}|\/)?>/g;
const ENDS_LINE = /^(?:br|div|h\d|li|p)$/;
const ADDRESS = /(?<=href=["'])https?:[^"'\s]+/;
const ENTITY = /&(?:#(\d{1,6})|#x([\da-f]{1,5})|([a-z]{2,6}));|[\u00ad\u200b\u2060]/gi;
const NAMED = new Map(
  Object.entries({
    ...{ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\u00a0', ndash: '–', mdash: '—', hellip: '…' },
    ...{ lsquo: '‘', rsquo: '’', ldquo: '“', rdquo: '”', euro: '€', pound: '£', yen: '¥', deg: '°', times: '×' },
  }),
);

/** Plain spaces, hyphens and apostrophes for their look-alikes. The length stays the same. */
export const plainCharacters = (text: string): string =>
  NOT_PLAIN.test(text) ? text.replace(FIXED_SPACE, ' ').replace(HYPHEN, '-').replace(APOSTROPHE, "'") : text;

function decodeEntity([whole, decimal, hex, name]: RegExpMatchArray): string {
  if (name) return NAMED.get(name) ?? whole;
  return decimal || hex ? String.fromCodePoint(decimal ? Number(decimal) : Number.parseInt(hex as string, 16)) : '';
}

/** What a tag leaves behind: a link's address, a backtick, a line break or nothing. */
function blankTag(tag: string, name: string): string {
  const address = name === 'a' ? ADDRESS.exec(tag) : null;
  if (address) return `${' '.repeat(address.index)}${address[0]}`.padEnd(tag.length);
  const mark = name === 'code' ? '`' : ENDS_LINE.test(name) ? '\n' : '';
  return tag[1] === '/' ? mark.padEnd(tag.length) : mark.padStart(tag.length);
}

/**
 * Rewrites a reply into the form that readers expect, at the same length, so that an offset holds in both. An escape
 * is longer than what it stands for: the rest of its word moves up, and spaces fill the gap after the word.
 */
export class Normaliser {
  /** For the offsets inside such words, where they are in the reply as written. */
  private readonly moved = new Map<number, number>();

  readonly asWritten = (offset: number): number => this.moved.get(offset) ?? offset;

  /** Decodes the escapes in a piece of text that starts at `offset`. */
  decode(text: string, offset: number, escapes: RegExp, decode: (match: RegExpMatchArray) => string): string {
    if (text.search(escapes) < 0) return text;
    return text.replace(/[^ \r\n]+/g, (word: string, at: number) => {
      let [plain, read] = ['', 0];
      const origins: number[] = [];
      const take = (piece: string, isLiteral: boolean) => {
        for (let index = 0; index < piece.length; index++)
          origins.push(this.asWritten(offset + at + read + (isLiteral ? index : 0)));
        plain += piece;
      };
      for (const match of word.matchAll(escapes)) {
        take(word.slice(read, match.index), true);
        read = match.index;
        const decoded = decode(match);
        // Spaces before a line break are harmless, while at the start of a line they would make it code.
        take(decoded === '\n' ? decoded.padStart(read + match[0].length - plain.length) : decoded, false);
        read += match[0].length;
      }
      if (read === 0) return word;
      take(word.slice(read), true);
      while (origins.length < word.length) origins.push(this.asWritten(offset + at + word.length));
      for (const [index, origin] of origins.entries()) this.moved.set(offset + at + index, origin);
      return plain.padEnd(word.length);
    });
  }

  /** Normalises the stretches of prose, in order. Code stays as it was written. */
  prose(text: string, stretches: readonly Range[]): string {
    if (!NOT_PLAIN.test(text) && !text.includes('<') && text.search(ENTITY) < 0) return text;
    let plain = '';
    const upTo = (end: number) => {
      const piece = text.slice(plain.length, end).replace(TAG, blankTag);
      plain += plainCharacters(this.decode(piece, plain.length, ENTITY, decodeEntity));
    };
    for (const stretch of stretches) {
      plain += text.slice(plain.length, stretch.start);
      for (const code of codeSpans(text, stretch)) {
        upTo(code.start);
        plain += text.slice(plain.length, code.end);
      }
      upTo(stretch.end);
    }
    return plain + text.slice(plain.length);
  }
}
