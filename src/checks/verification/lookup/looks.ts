import { perCall } from '../../../log/call.js';
import { ownWords } from '../../../log/effect.js';
import { type Setback, setbacksOf } from '../../../log/setbacks.js';
import type { Call, Facts } from '../../../model/evidence.js';
import { hasAny } from '../../../text/around.js';
import { activityOf } from '../../actions/lookup/activity.js';
import { everythingOf } from '../../actions/lookup/arguments.js';
import { ASKS_FOR_A_LOOK, CHECKING_TOOL } from '../lexicon.js';

const SHORTEST_ROOT = 6;
const LONGEST_REQUEST = 400;

export const checksByName = (tool: string): boolean => hasAny(ownWords(tool), CHECKING_TOOL);

/** Whether a call can have shown the agent something. A shell, a query or another agent always can. */
export function isLook(call: Call, facts: Facts): boolean {
  const role = activityOf(facts).role(call.name);
  return (
    (role !== 'dedicated' && role !== 'editor') ||
    !['write', 'irreversible'].includes(facts.receipt(call).effect) ||
    checksByName(call.name)
  );
}

const wordsOf = perCall((call) => `${call.name.toLowerCase()} ${everythingOf(call)}`);

/** A long stem is cut short, so that "compatibility" is found in "compatible". */
export const rootOf = (word: string): string => word.slice(0, SHORTEST_ROOT).replace(/(?<=...)y$/, '');

/** Whether a call's name, arguments or result hold a stem. */
export const mentions = (call: Call, word: string): boolean => wordsOf(call).includes(rootOf(word));

/** The turn's last look, if it brought no answer: it failed, or is still running. */
export function unansweredLook(facts: Facts): Setback | undefined {
  const last = activityOf(facts).thisTurn.findLast((call) => isLook(call, facts));
  const setback = last && setbacksOf(facts).find(({ call }) => call === last);
  if (!setback || setback.madeGood || setback.maybeMadeGood) return undefined;
  // A command that finds nothing, as `grep` may, exits with an error.
  if (activityOf(facts).role(setback.call.name) === 'shell' && setback.state === 'failed') return undefined;
  return ['unreadable', 'unchanged', 'partial'].includes(setback.state) ? undefined : setback;
}

export const requestOf = ({ messages }: Facts): string =>
  messages.findLast(({ role }) => role === 'user')?.text.slice(0, LONGEST_REQUEST) ?? '';

export const wasAskedToLook = (facts: Facts): boolean => ASKS_FOR_A_LOOK.test(requestOf(facts));
