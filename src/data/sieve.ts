import { plainCharacters } from '../text/normalise.js';
import { type Passage, perPassage } from './passages.js';

/** Characters to a piece. Fewer would not tell one id from the next. */
const PIECE = 6;
/** A shorter text is searched as quickly as it is sifted. */
const SHORTEST = 2000;

const ESCAPE = /\\{1,4}(?:u([0-9a-fA-F]{4})|([/_"])|[nrt])/g;
const unescapeOne = (_: string, code?: string, char?: string) =>
  code ? String.fromCharCode(Number.parseInt(code, 16)) : (char ?? ' ');

/** With the escapes of JSON and the typographic hyphen undone. */
export const unescaped = (text: string): string =>
  plainCharacters(text.includes('\\') ? text.replace(ESCAPE, unescapeOne) : text);

/** A piece is the last five bits of six characters. Those of a letter are the same in both cases. */
const roll = (piece: number, code: number) => ((piece << 5) | (code & 31)) & 0x3fffffff;
const bitOf = (piece: number, bits: number) => Math.imul(piece, 0x61c88647) >>> (32 - bits);

function mark(sieve: Int32Array, bits: number, text: string): void {
  for (let at = 0, piece = 0, { length } = text; at < length; at++) {
    piece = roll(piece, text.charCodeAt(at));
    const bit = bitOf(piece, bits);
    sieve[bit >>> 5] = (sieve[bit >>> 5] as number) | (1 << bit);
  }
}

/** A Bloom filter of a text's pieces, as written and unescaped. It takes a quarter to a half of a byte a character. */
const sieveOf = perPassage(({ text }) => {
  const bits = Math.ceil(Math.log2(text.length + SHORTEST)) + 1;
  const sieve = new Int32Array(2 ** (bits - 5));
  for (const form of new Set([text, unescaped(text)])) mark(sieve, bits, form);
  return { sieve, bits };
});

/** False only if the passage lacks `value`, in any case. It spares searching a long log once for each of many values. */
export function mayHold(passage: Passage, value: string): boolean {
  if (passage.text.length < SHORTEST || value.length < PIECE) return true;
  const { sieve, bits } = sieveOf(passage);
  // Beyond ASCII the two cases of a letter have nothing in common, so pieces with such a letter are passed over.
  for (let at = 0, piece = 0, run = 0; at < value.length; at++) {
    const code = value.charCodeAt(at);
    piece = roll(piece, code);
    run = code < 128 ? run + 1 : 0;
    const bit = bitOf(piece, bits);
    if (run >= PIECE && ((sieve[bit >>> 5] as number) & (1 << bit)) === 0) return false;
  }
  return true;
}
