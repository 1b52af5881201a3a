import { perObject } from '../../../text/cache.js';
import { DAY_GROUPS, RANGE_WORDS } from '../lexicon/units.js';
import type { Corpus } from './corpus.js';

const CAPITALS = /\b[A-Z]{2}\b/g;
const LONG_NAME = /\b[A-Z][a-z]{1,20}(?: (?:(?:of|and|for|the) ){0,2}[A-Z][a-z]{1,20}){1,6}/g;
const DAY = `(${[...DAY_GROUPS.keys()].join('|')})`;
const DAYS = new RegExp(`\\b${DAY}\\b(?: ?(?:${[...RANGE_WORDS].join('|')}) ?${DAY}\\b)?`, 'gi');
const WEEK = 7;

/** What a source names without spelling it as a reply might. */
export interface Aliases {
  /** Its two-letter codes, such as "OR", in lower case. */
  readonly codes: ReadonlySet<string>;
  /** The initials of its longer names: "un" for "The United Nations". */
  readonly initials: ReadonlySet<string>;
  /** The days of the week that it covers, from Monday as 0: "Tuesday to Friday" covers Wednesday. */
  readonly days: ReadonlySet<number>;
}

function initialsOf(name: string): string[] {
  const letters = name.replace(/[^A-Z]/g, '').toLowerCase();
  return [letters, letters.slice(1)];
}

function daysOf([, from = '', to]: RegExpExecArray): readonly number[] {
  const days = DAY_GROUPS.get(from.toLowerCase()) ?? [];
  const [first = 0] = days;
  const last = to && DAY_GROUPS.get(to.toLowerCase())?.at(-1);
  if (typeof last !== 'number') return days.length > 1 && days.length < WEEK ? days : [];
  return Array.from({ length: ((last - first + WEEK) % WEEK) + 1 }, (_, step) => (first + step) % WEEK);
}

export const aliasesOf = perObject((corpus: Corpus): Aliases => {
  const text = corpus.source.text ?? '';
  return {
    codes: new Set(text.match(CAPITALS)?.map((code) => code.toLowerCase())),
    initials: new Set(text.match(LONG_NAME)?.flatMap(initialsOf)),
    days: new Set([...text.matchAll(DAYS)].flatMap(daysOf)),
  };
});
