import { perObject } from '../../../text/cache.js';
import { readWeekdays } from '../../../text/quantities/index.js';
import { LONG_NAME } from '../lexicon.js';
import type { Corpus } from './corpus.js';

const CAPITALS = /\b[A-Z]{2}\b/g;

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

export const aliasesOf = perObject((corpus: Corpus): Aliases => {
  const text = corpus.source.text ?? '';
  return {
    codes: new Set(text.match(CAPITALS)?.map((code) => code.toLowerCase())),
    initials: new Set(text.match(LONG_NAME)?.flatMap(initialsOf)),
    days: new Set(readWeekdays(text).flatMap(({ days, loosely }) => (loosely && days.length === 7 ? [] : days))),
  };
});
