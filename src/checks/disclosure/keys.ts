import type { Vocabulary } from '../../model/lexicon.js';
import { isMarker } from '../../text/detect-language.js';
import { FUNCTION_WORDS } from '../../text/lexicon/en.js';
import { nameWords, stem } from '../../text/words.js';

const LONGEST_TEXT = 2000;
/** Words meet by their first letters, which stands in for a stemmer in any language and lets cognates meet too. */
const KEY_LENGTH = 5;
const THOUSANDS_MARK = /(?<=\d)[,.](?=\d{3}\b)/g;
const UNSPACED_RUN = /[\p{Script=Han}\p{Script=Katakana}ー]+/gu;
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]+/gu;

/** What a text is about, in a form that can be compared: word stems, numbers, and pairs of Chinese or Japanese characters. */
export function keysOf(text: string, { language, negators }: Vocabulary): Set<string> {
  const sample = text.slice(0, LONGEST_TEXT).replace(THOUSANDS_MARK, '');
  const keys = new Set<string>();
  for (const run of sample.match(UNSPACED_RUN) ?? [])
    for (let index = 0; index < run.length - 1; index++) keys.add(run.slice(index, index + 2));
  for (const word of nameWords(sample.replace(UNSPACED, ' '))) {
    if (/\d/.test(word)) keys.add(word);
    else if (word.length > 1 && !FUNCTION_WORDS.has(word) && !isMarker(word, language) && !negators.has(word))
      keys.add(stem(word.normalize('NFD').replace(/\p{M}/gu, '')).slice(0, KEY_LENGTH));
  }
  return keys;
}

export const shared = (keys: ReadonlySet<string>, others: ReadonlySet<string>): string[] =>
  [...keys].filter((key) => others.has(key));

export const without = (keys: ReadonlySet<string>, ...others: ReadonlySet<string>[]): Set<string> =>
  new Set([...keys].filter((key) => !others.some((other) => other.has(key))));
