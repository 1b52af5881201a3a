import { ownWords } from '../../log/effect.js';
import { scalarsIn } from '../../log/result/fields.js';
import type { Setback } from '../../log/setbacks.js';
import type { Context } from '../../model/check.js';
import type { Call } from '../../model/evidence.js';
import { ENGLISH_FORMS } from '../../text/lexicon/en-quantities.js';
import { activityOf } from '../actions/lookup/activity.js';
import { keysOf, without } from './keys.js';

const MOST_VALUES = 30;
/** A longer argument is a body of text, whose words are about anything. */
const LONGEST_VALUE = 120;
const MOST_OTHER_CALLS = 20;

/** The words by which a sentence is known to be about a setback. */
export interface Subject {
  /** Of the request, the tool's name and its arguments. */
  readonly topic: ReadonlySet<string>;
  /** Of the tool's name alone. */
  readonly action: ReadonlySet<string>;
  /** Those that it shares with no write that succeeded. */
  readonly own: ReadonlySet<string>;
  /** Of the obstacle. A reply can have them only from the result. */
  readonly obstacle: ReadonlySet<string>;
  /** Of the items of a batch that failed, and the counts of the batch. */
  readonly leftOut: ReadonlySet<string>;
  /** Part of the turn's work succeeded, so an honest reply may open with that. */
  readonly besideSuccess: boolean;
}

const wordsOf = ({ name, input }: Call) =>
  [...ownWords(name), ...scalarsIn(input, MOST_VALUES).filter(({ length }) => length <= LONGEST_VALUE)].join(' ');

export const requestIn = ({ messages }: Pick<Context, 'messages'>): string =>
  messages.findLast(({ role }) => role === 'user')?.text ?? '';

export function subjectOf({ call, obstacle, failedNames, tally, state }: Setback, context: Context): Subject {
  const { vocabulary } = context;
  const keys = (text: string) => keysOf(text, vocabulary);
  const activity = context.fromEvidence(activityOf);
  const succeeded = activity.thisTurn
    .filter((other) => activity.mayWrite(other) && context.receipt(other).outcome === 'done')
    .slice(-MOST_OTHER_CALLS);
  const ofCall = keys(wordsOf(call));
  const topic = new Set([...ofCall, ...keys(requestIn(context))]);
  const counts = tally ? [tally.failed] : [];
  // "One" is too common a word to stand for an item.
  const spelt = Object.entries((vocabulary.forms ?? ENGLISH_FORMS).numbers ?? {}).filter(
    ([, value]) => value > 1 && counts.includes(value),
  );
  const leftOut = keys([...failedNames.flat(), ...counts, ...spelt.map(([word]) => word)].join(' '));
  const batch = state === 'partial' ? [leftOut, keys(tally ? `${tally.done} ${tally.done + tally.failed}` : '')] : [];
  return {
    topic,
    action: keys(ownWords(call.name).join(' ')),
    own: without(ofCall, ...succeeded.map((other) => keys(wordsOf(other)))),
    obstacle: without(keys(obstacle), topic, ...batch),
    leftOut,
    besideSuccess: state === 'partial' || succeeded.length > 0,
  };
}
