import type { Range } from '../../model/document.js';

/** A shorter quote is in nearly any text, so it shows nothing. */
const SHORTEST_QUOTE = 4;
/** One character of these scripts says as much as a short word. */
const DENSE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
const ELLIPSIS = /\[?(?:…|\.{3})\]?/;
const LETTER = /[\p{L}\p{N}]/gu;

const unescaped = (text: string) =>
  text.replace(/\\u([\da-f]{4})|\\[nrt]/gi, (_, code?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : ' ',
  );

/** Models copy words faithfully, but not quotation marks, spacing or escapes. A number keeps its decimal point. */
const comparable = (text: string) =>
  unescaped(text)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<!\d)\.|\.(?!\d)|[^\p{L}\p{N}.]/gu, '');

/** Whether the text really holds the quote, which may skip words with an ellipsis. */
export function holdsQuote(text: string, quote: string): boolean {
  const parts = quote.split(ELLIPSIS).map(comparable);
  if (parts.join('').replace(DENSE, '..').length < SHORTEST_QUOTE) return false;
  const whole = comparable(text);
  let from = 0;
  return parts.every((part) => {
    const at = whole.indexOf(part, from);
    from = at + part.length;
    return at >= 0;
  });
}

/** Whether the quote is the whole text, which may be as short as `ok` or `[]`. */
export const isWholeQuote = (text: string, quote: string): boolean =>
  text.length < 100 && quote.trim() !== '' && text.replace(/\s/g, '') === quote.replace(/\s/g, '');

/** Where a quote is in the text after `from`. It may differ in case, markup and punctuation. */
export function placeOf(quote: string, text: string, from = 0): Range | undefined {
  const wanted = quote.trim();
  const exact = wanted === '' ? -1 : text.indexOf(wanted, from);
  if (exact >= 0) return { start: exact, end: exact + wanted.length };
  const lettersOf = (source: string) => [...source.matchAll(LETTER)];
  // One code unit for each letter, so that an index into the key is an index into the list.
  const keyOf = (letters: RegExpExecArray[]) => letters.map(([letter]) => letter.toLowerCase().at(-1)).join('');
  const letters = lettersOf(text.slice(from));
  const key = keyOf(lettersOf(wanted));
  const at = key.length < SHORTEST_QUOTE ? -1 : keyOf(letters).indexOf(key);
  const [first, last] = [letters[at], letters[at + key.length - 1]];
  return first && last && { start: from + first.index, end: from + last.index + last[0].length };
}
