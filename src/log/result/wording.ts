import { memoise } from '../../text/cache.js';
import { baseOfPast, familiesOf } from '../../text/verbs.js';
import { stem } from '../../text/words.js';
import {
  DENIED_STATUS,
  DONE_STATUS,
  ENDED,
  PARTIAL_STATUS,
  RUNNING_STATUS,
  TIMED_OUT,
  UNCHANGED_STATUS,
  WAITING_STATUS,
} from '../lexicon/en.js';
import { SETTLED_STATUSES } from '../lexicon/fields.js';
import { SAYS } from '../lexicon/phrases.js';
import { DEFERRABLE, ENDING, SETS_A_STATE, STARTING, UNDOING_PREFIX } from '../lexicon/tools.js';
import type { Request, State } from './reading.js';

const LONGEST_STATUS = 48;

/** Lower case without accents, as the lexicon is written. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (!/[^\t-~]/.test(lower)) return lower;
  return lower
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replaceAll('’', "'");
}

/** The words of a field's name or of a status, in any script. */
export const wordsOf = memoise(
  (name): readonly string[] =>
    fold(name.replace(/([a-z\d])([A-Z])/g, '$1 $2'))
      .split(/[\s_.:@$/-]+/)
      .filter(Boolean),
  LONGEST_STATUS,
);

/** Whether a word is what the tool is for, as "declined" is for `decline_event`. */
export function isIntended(word: string, { words, given }: Request): boolean {
  if (ENDED.test(word) || SAYS.cancelled().test(word)) if (words.some((own) => ENDING.has(own))) return true;
  // In `retry_failed_job` the word describes the object, so only its plain form counts.
  const base = baseOfPast(word);
  if (base === undefined) return false;
  return (
    words.some((own) => own === base || (own !== word && stem(own) === stem(word))) ||
    (base !== word && given().has(base))
  );
}

/** Whether a word is what the tool takes away, as "locked" is for `unlock_account`. */
export const isUndone = (word: string, { words }: Request): boolean =>
  word !== '' && words.some((own) => UNDOING_PREFIX.test(own) && stem(own.slice(2)) === stem(fold(word)));

/** `under-way` and `cancelled` may be a record's own status, so what they mean depends on the call. */
export type StatusKind = State | 'under-way' | 'cancelled';

export const kindOf = memoise((status): StatusKind => {
  const said = wordsOf(status).join(' ');
  if (TIMED_OUT.test(said)) return 'timeout';
  if (DENIED_STATUS.test(said)) return 'denied';
  if (PARTIAL_STATUS.test(said)) return 'partial';
  if (UNCHANGED_STATUS.test(said)) return 'unchanged';
  if (SAYS.failed().test(said) || SAYS.unavailable().test(said)) return 'failed';
  if (SAYS.held().test(said) || WAITING_STATUS.test(said)) return 'pending';
  if (SAYS.underWay().test(said)) return 'under-way';
  if (said === 'unknown') return 'unreadable';
  if (SAYS.obstacle().test(said)) return 'failed';
  if (SAYS.cancelled().test(said)) return 'cancelled';
  return SAYS.done().test(said) || DONE_STATUS.test(said) ? 'done' : 'unreadable';
}, LONGEST_STATUS);

/** What a status says of a write. One that the call asked for, whatever it is, says that the call worked. */
export function readStatus(status: string, request: Request): StatusKind {
  if (status.length > LONGEST_STATUS) return 'unreadable';
  const kind = kindOf(status);
  const said = wordsOf(status).join(' ');
  const has = (list: ReadonlySet<string>) => request.words.some((word) => list.has(word));
  if (said === 'scheduled' && has(DEFERRABLE) && !isIntended(said, request)) return 'pending';
  if (kind === 'done' || (RUNNING_STATUS.test(said) && has(STARTING))) return 'done';
  const asked = request.given().has(fold(status)) || request.given().has(said) || isIntended(said, request);
  return asked || (SETS_A_STATE.test(request.words[0] ?? '') && request.words.at(-1) === said) ? 'done' : kind;
}

/** Whether a status names a state in which all is in order, such as `open` or `shipped`, or the tool's own work. */
export const isSettled = (status: string, { words }: Request): boolean =>
  wordsOf(status.slice(0, LONGEST_STATUS)).some(
    (word) => SETTLED_STATUSES.has(word) || words[0] === word || familiesOf(baseOfPast(word) ?? '').length > 0,
  );
