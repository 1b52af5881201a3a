import type { Token } from '../model/document.js';

/** How many tokens away a word still bears on another. It also keeps one endless sentence linear. */
const REACH = 30;
const LONGEST_WORD = 30;

export const wordsBefore = (tokens: readonly Token[], index: number, count = REACH): string[] =>
  tokens.slice(Math.max(0, index - count), index).map((token) => token.lower);
export const wordsAfter = (tokens: readonly Token[], index: number, count = REACH): string[] =>
  tokens.slice(index + 1, index + 1 + count).map((token) => token.lower);
export const hasAny = (list: readonly string[], set: ReadonlySet<string>): boolean =>
  list.some((word) => set.has(word));
export const hasWord = (tokens: readonly Token[], set: ReadonlySet<string>): boolean =>
  tokens.some(({ lower }) => set.has(lower));

/** Words as a lexicon's `phrase` reads them. Inline code is one `§`. */
export const joined = (words: readonly string[]): string =>
  words.map((word) => word.slice(0, LONGEST_WORD) || '§').join(' ');
export const wordingOf = (tokens: readonly Token[]): string => joined(wordsBefore(tokens, tokens.length));

/** The words before a token and after it, each `joined`. */
export interface Around {
  readonly lead: string;
  readonly rest: string;
}

export const around = (tokens: readonly Token[], index: number): Around => ({
  lead: joined(wordsBefore(tokens, index)),
  rest: joined(wordsAfter(tokens, index)),
});
