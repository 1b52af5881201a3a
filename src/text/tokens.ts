import type { Range, Token } from '../model/document.js';
import { codeSpans } from './code-spans.js';
import { CANNOT, CLIPPED, CONTRACTIONS } from './lexicon/en.js';

const LETTER_OR_DIGIT = /[\p{L}\p{N}\p{M}]/u;
const INVISIBLE = /\s|\p{Cf}|\ufe0f/u;
const NUMBER = /^\d[\d.,]*$/;
const EMAIL = /^[^@/:]+@[^@/:]+\.[a-z]{2,}$/;
const URL_START = /^(?:https?|ftp|www)$/i;
/** Chinese and Japanese put no space after an address, so their letters belong to it only as a whole part of its path. */
const ENDS_URL = /[\s<>"`|“”—–…\u3000-\u303f\uff00-\uffef]|(?<=[a-z\d])[\u3040-\u30ff\u4e00-\u9fff]/iy;
/** What may open a word after a gap: `./a`, `../a`, `/a`, `~/a`, `.env`, `@scope/a`, `--flag`. */
const WORD_PREFIX = /(?:(?:\.\.?\/){1,12}\.?|~?\/\.?|\.|@|--)(?=[\p{L}\p{N}_])/uy;
const CONTRACTION = /(?:n't|'(?:ve|ll|re|m|d|s))$/;
const STRAIGHT: Record<string, string> = { '“': '"', '”': '"', '„': '"', '‘': "'", '’': "'" };

const isDigit = (code: number) => code >= 48 && code <= 57;

function isWordChar(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  if (code < 128) return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || isDigit(code) || code === 95;
  return code !== 0xfe0f && LETTER_OR_DIGIT.test(text.charAt(index));
}

/** How many characters of punctuation at `index` belong inside a word. */
function joinerLength(text: string, index: number): number {
  const char = text[index];
  if (char === ',') return isDigit(text.charCodeAt(index - 1)) && isDigit(text.charCodeAt(index + 1)) ? 1 : 0;
  if (char === ':' && text[index + 1] !== ':') return isDigit(text.charCodeAt(index + 1)) ? 1 : 0;
  if (char === undefined || !"-./:@'’+\\‑".includes(char)) return 0;
  if (isWordChar(text, index + 1)) return 1;
  const pair = char + text[index + 1];
  return (pair === '::' || pair === '/.' || pair === '/@') && isWordChar(text, index + 2) ? 2 : 0;
}

function wordEnd(text: string, start: number, limit: number): number {
  let end = start;
  while (end < limit) {
    const step = isWordChar(text, end) ? 1 : joinerLength(text, end);
    if (step === 0 || end + step > limit) break;
    end += step;
  }
  return end;
}

/** Leaves out the punctuation after a URL, and a bracket that the URL did not open. */
export function urlEnd(text: string, start: number, limit: number): number {
  let depth = 0;
  let end = start;
  for (; end < limit; end++) {
    ENDS_URL.lastIndex = end;
    if (ENDS_URL.test(text)) break;
    if (text[end] === '(' || text[end] === '[') depth++;
    else if ((text[end] === ')' || text[end] === ']') && --depth < 0) break;
  }
  while (".,;:!?*_'’。".includes(text.charAt(end - 1))) end--;
  return end;
}

class Scanner {
  readonly tokens: Token[] = [];
  constructor(private readonly text: string) {}

  push(kind: Token['kind'], start: number, end: number, lower: string): void {
    this.tokens.push({ kind, text: this.text.slice(start, end), lower, start, end, stance: 'asserted' });
  }

  scan(start: number, limit: number): void {
    const { text } = this;
    let index = start;
    while (index < limit) {
      const char = text.charAt(index);
      if (char === ' ') index++;
      else if (isWordChar(text, index)) index = this.word(index, index, limit);
      // Emphasis is dropped; an asterisk between spaces is arithmetic.
      else if (char === '*' ? text[index - 1] !== ' ' || text[index + 1] !== ' ' : INVISIBLE.test(char)) index++;
      else index = this.prefixedWord(index, start, limit) ?? this.mark(index);
    }
  }

  private prefixedWord(index: number, floor: number, limit: number): number | undefined {
    if (index > floor && !' \t\n("[*\'\u00a0'.includes(this.text.charAt(index - 1))) return undefined;
    WORD_PREFIX.lastIndex = index;
    if (!WORD_PREFIX.test(this.text) || WORD_PREFIX.lastIndex >= limit) return undefined;
    return this.word(index, WORD_PREFIX.lastIndex, limit);
  }

  private mark(index: number): number {
    const char = String.fromCodePoint(this.text.codePointAt(index) as number);
    this.push('mark', index, index + char.length, STRAIGHT[char] ?? char);
    return index + char.length;
  }

  private word(from: number, body: number, limit: number): number {
    const { text } = this;
    const next = wordEnd(text, body, limit);
    const scheme = text.startsWith('://', next) ? text.slice(from, next).search(/https?$/) : -1;
    if (scheme > 0) return this.word(from, from, from + scheme);
    const isUrl = text.startsWith('://', next) ? URL_START.test(text.slice(from, next)) : text.startsWith('www.', from);
    if (isUrl) {
      const end = urlEnd(text, from, limit);
      this.push('url', from, end, text.slice(from, end).toLowerCase());
      return end;
    }
    const lower = text.slice(from, next).toLowerCase();
    if (isDigit(lower.charCodeAt(0)) && NUMBER.test(lower)) this.push('number', from, next, lower);
    else if (lower.includes('@') && EMAIL.test(lower)) this.push('email', from, next, lower);
    else if (lower.includes("'") || lower.includes('’')) this.contraction(from, next, lower.replaceAll('’', "'"));
    else if (lower === CANNOT.written) this.split(from, next - 3, next, ...CANNOT.words);
    else this.push('word', from, next, lower);
    return next;
  }

  private contraction(start: number, end: number, lower: string): void {
    const suffix = CONTRACTION.exec(lower.slice(-3))?.[0];
    const stem = suffix ? lower.slice(0, -suffix.length) : '';
    if (!suffix || !stem) this.push('word', start, end, lower);
    else
      this.split(
        start,
        end - suffix.length,
        end,
        Object.hasOwn(CLIPPED, stem) ? (CLIPPED[stem] as string) : stem,
        CONTRACTIONS[suffix] ?? suffix,
      );
  }

  private split(start: number, middle: number, end: number, first: string, second: string): void {
    this.push('word', start, middle, first);
    this.push('word', middle, end, second);
  }
}

/** Splits a stretch of prose into words, numbers, inline code, URLs and marks, in one linear pass. */
export function tokenize(text: string, range: Range = { start: 0, end: text.length }): Token[] {
  const scanner = new Scanner(text);
  let position = range.start;
  for (const span of codeSpans(text, range)) {
    scanner.scan(position, span.start);
    scanner.push('code', span.content.start, span.content.end, '');
    position = span.end;
  }
  scanner.scan(position, range.end);
  return scanner.tokens;
}

/** The tokens from one index up to another, in lower case and joined by spaces, for matching against a phrase. */
export const phraseOf = (tokens: readonly Token[], from: number, to: number): string =>
  tokens
    .slice(Math.max(0, from), Math.max(0, to))
    .map(({ lower }) => lower)
    .join(' ');
