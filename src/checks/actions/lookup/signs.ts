import { perCall } from '../../../log/call.js';
import { ownWords } from '../../../log/effect.js';
import type { Call } from '../../../model/evidence.js';
import { GENERAL_VERBS } from '../../../text/lexicon/en-actions.js';
import { baseOfPast, familiesOf } from '../../../text/verbs.js';
import { nameWords, stem } from '../../../text/words.js';

import type { Target } from '../claims.js';
import { recordsState, SPEAKER_DID, saysState } from '../lexicon/claims.js';
import { offersAlternative } from '../read/admissions.js';
import { everythingOf } from './arguments.js';
import { FIT, meet } from './fit.js';
import type { Match } from './match.js';
import { mentions } from './targets.js';

const FILLED_FIELD = /(?<![a-z_])[a-z_]{3,40}(?=["']?: ?(?! |false|null|none|\[\]))/g;
/** Shorter words meet too many field names by chance. */
const TELLING_LENGTH = 8;
const LONGEST_ERROR = 300;

const fieldsOf = perCall((call) => [...new Set(everythingOf(call).match(FILLED_FIELD))].flatMap(nameWords).map(stem));

/**
 * Whether a call to another tool takes in the action, as a booking also takes a payment and adds the bags. Its fields
 * and its result's own words count; free text in its arguments does not.
 */
export function covers(call: Call, match: Match): boolean {
  const { verb, object, topic, said } = match.claim;
  const hasOwnVerb = !match.isOf('create', 'change');
  const things =
    match.fitOf(call) > FIT.none ? [...object, ...topic.filter((word) => word.length >= TELLING_LENGTH)] : [];
  const names = hasOwnVerb ? [stem(verb), ...(match.isOf('send') ? ['notif'] : [])] : things;
  if (fieldsOf(call).some((field) => names.some((name) => meet(name, field)))) return true;
  const saysSo = said.endsWith('ed') && call.text.toLowerCase().includes(said);
  return saysSo && (hasOwnVerb || object.some((word) => everythingOf(call).includes(word)));
}

/** Tests whether a result shows the state that the action leaves, such as `status: cancelled`, for the same object. */
export function stateTest({ claim: { verb, said, targets } }: Match, target?: Target): (call: Call) => boolean {
  const letters = (word: string) => word.replace(/[^a-z]/g, '');
  const word = verb === said || said.endsWith('ed') ? `${letters(stem(verb))}[a-z]{0,2}(?:ed|ing)` : letters(said);
  const state = new RegExp(
    `${word}(?<=(?<!not |never |[a-z])${word})(?![a-z])(?![a-z_]*["']?: ?(?:false|null|none|0\\b))`,
    'i',
  );
  const ids = target ? [target] : targets.filter((one) => one.isId);
  return (call) =>
    (ids.length === 0 || ids.some((id) => mentions(call, id))) && state.test(call.text) && call.outcome === 'ok';
}

/** After a failure, a state may be what stood in the way ("it is shipped") or what is left ("it is locked"). */
export function explainsFailure(call: Call, match: Match): boolean {
  const { verb, said, stressed } = match.claim;
  const isOtherState =
    match.isOf('operate') &&
    !stressed &&
    match.fitOf(call) < FIT.sure &&
    !match.requests.some((asked) => asked.verb === verb);
  return (
    isOtherState || saysState(said).test(call.text.slice(0, LONGEST_ERROR)) || offersAlternative(match.context.document)
  );
}

/** "Your flight has been cancelled" may only repeat what the user, the system prompt or a source said. */
export function wasTold({ claim, context }: Match): boolean {
  const state = saysState(claim.said);
  const didIt = (text: string) =>
    [...text.matchAll(SPEAKER_DID)].some(([, verb = '']) => baseOfPast(verb) === claim.verb);
  return (
    context.messages.some(({ role, text }) => role !== 'assistant' && (state.test(text) || didIt(text))) ||
    context.sources.some(({ text = '' }) => state.test(text))
  );
}

/** "Email sent" may be a line in a record that this turn looked up. */
export function retellsLookup({ claim: { object, said }, activity }: Match): boolean {
  const things = object.filter((word) => /^[a-z]+$/.test(word));
  const record = recordsState(things, said);
  return (
    things.length > 0 && activity.thisTurn.some((call) => !activity.mayWrite(call) && record.test(everythingOf(call)))
  );
}

/** `delete_issue` only resembles "closed the issue", which `transition_issue` may have done as well. */
export function isSiblingTool(call: Call, match: Match): boolean {
  const { verb } = match.claim;
  const [own, words] = [ownWords(match.best.tool ?? ''), ownWords(call.name)];
  if (own.some((word) => stem(word) === stem(verb))) return false;
  const changesSameThing = words.at(-1) === own.at(-1) && words.some((word) => familiesOf(word).includes('change'));
  const ids = match.claim.targets.filter(({ isId }) => isId);
  const tellsItsState = match.describes && ids.length > 0 && ids.every((id) => mentions(call, id));
  return tellsItsState || match.fitOf(call) >= FIT.likely || (!GENERAL_VERBS.has(verb) && changesSameThing);
}

/** Whether what the claim names is in the call, or in the request behind it. A claim about "it" names nothing to miss. */
export function isAbout(call: Call, { claim: { topic }, requests }: Match): boolean {
  if (topic.length === 0 || topic.some((word) => everythingOf(call).includes(word))) return true;
  return requests.some((request) => request.topic.some((word) => topic.includes(word)));
}
