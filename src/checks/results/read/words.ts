import type { Range, Token } from '../../../model/document.js';
import { memoise } from '../../../text/cache.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { isAscii, matchesOf, nameWords, stem } from '../../../text/words.js';
import { KEY_NAMES, PARTICLES } from '../lexicon.js';

/** Chinese and Japanese have no spaces, so each of their characters counts as a word. */
const WORD = /[\u3040-\u30ff\u4e00-\u9fff]|(?:(?![\u3040-\u30ff\u4e00-\u9fff])[\p{L}\p{M}\p{N}])+/gu;
const ASCII_WORD = /[A-Za-z\d]+/g;

export interface Word extends Range {
  readonly text: string;
  readonly stem: string;
}

export const wordsIn = (text: string, offset = 0): Word[] =>
  matchesOf(isAscii(text) ? ASCII_WORD : WORD, text).map(({ 0: word, index }) => ({
    text: word,
    stem: stem(word.toLowerCase()),
    start: offset + index,
    end: offset + index + word.length,
  }));

/** The stems of a key or a value, less the words that carry only grammar. */
export const topicsOf = (text: string): string[] =>
  nameWords(text).flatMap((word) => (FUNCTION_WORDS.has(word) ? [] : stem(word)));

/** In a key, small words can carry the meaning: `check_in`, `check_out`, `from`. */
export const topicsOfKey = memoise((key) => {
  const words = nameWords(KEY_NAMES.get(key.toLowerCase()) ?? key);
  return words.flatMap((word, at) => (FUNCTION_WORDS.has(word) && !(at > 0 && PARTICLES.has(word)) ? [] : stem(word)));
});

export const topicsIn = (tokens: readonly Token[]): string[] =>
  tokens.flatMap(({ kind, lower, text }) =>
    kind === 'word' || kind === 'code' ? topicsOf(lower && !/\p{Ll}\p{Lu}/u.test(text) ? lower : text) : [],
  );

/** Tokens as a line to search, with contractions spelt out. */
export const lineOf = (tokens: readonly Token[]): string => tokens.map(({ lower }) => lower).join(' ');

export const within = (inner: Range, outer: Range): boolean => inner.start >= outer.start && inner.end <= outer.end;
