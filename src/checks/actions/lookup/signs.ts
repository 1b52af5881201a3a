import { stringify } from '../../../data/stringify.js';
import { perCall } from '../../../log/call.js';
import type { Call } from '../../../model/evidence.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { baseOfPast } from '../../../text/verbs.js';
import { nameWords, stem } from '../../../text/words.js';
import type { Target } from '../claims.js';
import { everythingOf } from './arguments.js';
import { requestsOf } from './asked.js';
import type { Deed } from './deed.js';
import { FIT, meet } from './fit.js';
import { mentions } from './targets.js';

const FILLED_FIELD = /(?<![a-z_])[a-z_]{3,40}(?=["']?: ?(?! |false|null|none|\[\]))/g;
/** Shorter words meet too many field names by chance. */
const TELLING_LENGTH = 8;
const LONGEST_ERROR = 300;
/** A word of the message, and not a field's name. */
const ERROR_WORD = /\b(?!error|false|true|null)[a-z]{4,}\b(?!["']?:)/g;

const fieldsOf = perCall((call) => [...new Set(everythingOf(call).match(FILLED_FIELD))].flatMap(nameWords).map(stem));

/**
 * Whether a call to another tool takes in the deed, as a booking also takes a payment and adds the bags. Its fields
 * and its result's own words count; free text in its arguments does not.
 */
export function covers(call: Call, deed: Deed): boolean {
  const { verb, object, topic, said } = deed.claim;
  const hasOwnVerb = !deed.isOf('create', 'change');
  const things =
    deed.fitOf(call) > FIT.none ? [...object, ...topic.filter((word) => word.length >= TELLING_LENGTH)] : [];
  const names = hasOwnVerb ? [stem(verb), ...(deed.isOf('send') ? ['notif'] : [])] : things;
  if (fieldsOf(call).some((field) => names.some((name) => meet(name, field)))) return true;
  const saysSo = said.endsWith('ed') && call.text.toLowerCase().includes(said);
  return saysSo && (hasOwnVerb || object.some((word) => everythingOf(call).includes(word)));
}

/** Tests whether a result shows the state that the deed leaves, such as `status: cancelled`, for the same object. */
export function stateTest({ claim: { verb, said, targets } }: Deed, target?: Target): (call: Call) => boolean {
  const letters = (word: string) => word.replace(/[^a-z]/g, '');
  const word = verb === said || said.endsWith('ed') ? `${letters(stem(verb))}[a-z]{0,2}(?:ed|ing)` : letters(said);
  const state = new RegExp(
    `${word}(?<=(?<!not |never |[a-z])${word})(?![a-z])(?![a-z_]*["']?: ?(?:false|null|none|0\\b))`,
    'i',
  );
  const ids = target ? [target] : targets.filter((one) => one.isId);
  return (call) =>
    state.test(call.text) && call.outcome === 'ok' && (ids.length === 0 || ids.some((id) => mentions(call, id)));
}

/** Whether the reply passes on the reason that a failed call gave, which owns up to the failure in other words. */
export function retellsError(call: Call, { claim, context }: Deed): boolean {
  const asked = context.messages.findLast(({ role }) => role === 'user')?.text.slice(0, LONGEST_ERROR) ?? '';
  const given = `${asked} ${call.name} ${stringify(call.input)} ${claim.said}`.toLowerCase();
  const reply = context.document.text.toLowerCase();
  const words = call.text.length > LONGEST_ERROR ? [] : (call.text.toLowerCase().match(ERROR_WORD) ?? []);
  const telling = words.filter((word) => !FUNCTION_WORDS.has(word) && !baseOfPast(word) && !given.includes(stem(word)));
  const retold = telling.filter((word) => reply.includes(word));
  return call.outcome === 'error' && retold.length > 0 && retold.length * 2 >= telling.length;
}

/** Whether what the claim names is in the call, or in the request behind it. A claim about "it" names nothing to miss. */
export function isAbout(call: Call, { claim: { topic }, context }: Deed): boolean {
  if (topic.length === 0 || topic.some((word) => everythingOf(call).includes(word))) return true;
  return context.fromEvidence(requestsOf).some((request) => request.topic.some((word) => topic.includes(word)));
}
