import type { Range } from '../../model/document.js';
import { DAY_GROUPS, RANGE_WORDS } from '../lexicon/en-quantities.js';
import { anyOf, LETTER, perForms } from './notation.js';
import type { ReadOptions } from './types.js';

/** "Tuesday", "Mon–Fri" or "weekends". Monday is 0. */
export interface Weekdays extends Range {
  readonly days: readonly number[];
  /** Named as a group, such as "weekdays" or "daily". */
  readonly loosely: boolean;
}

const WEEK = 7;

const patternOf = perForms(({ weekdays }) => {
  const day = `(${anyOf([...weekdays.keys(), ...Object.keys(DAY_GROUPS)])})`;
  return { weekdays, pattern: new RegExp(`(?<!${LETTER})${day}(?: ?(?:${anyOf(RANGE_WORDS)}) ?${day})?`, 'gi') };
});

/** The days that a lower-case word names. */
export function daysNamed(word: string, forms?: ReadOptions['forms']): readonly number[] | undefined {
  const day = patternOf(forms).weekdays.get(word);
  return day === undefined ? (Object.hasOwn(DAY_GROUPS, word) ? DAY_GROUPS[word] : undefined) : [day];
}

export function readWeekdays(text: string, { offset = 0, forms }: ReadOptions = {}): Weekdays[] {
  return [...text.matchAll(patternOf(forms).pattern)].flatMap(({ 0: written, 1: from = '', 2: to = '', index }) => {
    // In lower case, "sat" and "sun" are other words.
    const isWord = /^[a-z]{3}$/.test(from) && !/^[a-z]{3}$/.test(to);
    const named = daysNamed((isWord ? to : from).toLowerCase(), forms);
    if (!named) return [];
    const [first = 0, last] = [named[0], daysNamed(to.toLowerCase(), forms)?.at(-1)];
    const length = last === undefined ? 0 : ((last - first + WEEK) % WEEK) + 1;
    const days = length ? Array.from({ length }, (_, step) => (first + step) % WEEK) : named;
    return { start: offset + index, end: offset + index + written.length, days, loosely: named.length > 1 };
  });
}
