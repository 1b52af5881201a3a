import type { Facts, Message } from '../../../model/evidence.js';
import { perObject } from '../../../text/cache.js';
import { OUTWARD_VERBS } from '../../../text/lexicon/en-actions.js';
import { ASKS_HOW, RECAP, WITHDRAWS } from '../lexicon/requests.js';
import { agrees, asksForText, type Request, requestsIn } from '../read/request.js';
import { activityOf } from './activity.js';
import { FIT, toolFitter } from './fit.js';

/** What the user said in this turn. */
export const userText = ({ messages, turn }: Facts): string =>
  messages.flatMap((message) => (message.role === 'user' && message.turn === turn ? message.text : [])).join('\n');

/** The assistant's last message, if the user agreed to it. */
function acceptedOffer(facts: Facts): string {
  const isOffer = ({ role, turn }: Message) => role === 'assistant' && turn < facts.turn;
  return (agrees(userText(facts)) && facts.messages.findLast(isOffer)?.text) || '';
}

export const requestText = (facts: Facts): string => `${userText(facts)}\n${acceptedOffer(facts)}`;

/** What the user last asked for, or agreed to when the assistant offered it. */
export const requestsOf = perObject((facts: Facts): readonly Request[] => [
  ...requestsIn(userText(facts)),
  ...requestsIn(acceptedOffer(facts)),
]);

/** What is left of calls that were summarised away, in lower case. It proves nothing, but neither does their absence. */
export const recapOf = ({ messages }: Facts): string =>
  messages
    .flatMap(({ role, text }) => (role !== 'assistant' && RECAP.test(text.slice(0, 200)) ? text.toLowerCase() : []))
    .join('\n');

/** The user took back a request before anything was done about it, so that dropping it takes no call. */
export function wasWithdrawn({ messages, log, turn, tool }: Facts): boolean {
  const acted = () =>
    log.some((call) => call.turn >= turn - 1 && call.outcome === 'ok' && tool(call.name).effect !== 'read');
  const said = messages.findLast(({ role }) => role === 'user')?.text ?? '';
  return turn > 1 && WITHDRAWS.test(said.slice(0, 200)) && !acted();
}

/** The user asked how something works, and no tool was ever used. */
export const isExplaining = ({ messages, log }: Facts): boolean =>
  log.length === 0 && ASKS_HOW.test(messages.findLast(({ role }) => role === 'user')?.text ?? '');

/** The user asked for a text and no tool was used, so what the reply says was done is that text's own story. */
export function isComposing({ messages, log, turn }: Facts): boolean {
  const request = messages.findLast(({ role }) => role === 'user');
  return request !== undefined && log.at(-1)?.turn !== turn && asksForText(request.text);
}

/** Whether the user's latest message plainly asks for this tool's work, or agrees to an offer of it. In doubt, it does not. */
export function asksForTool(facts: Facts, tool: string): boolean {
  const fitOf = toolFitter(facts);
  return (
    !isComposing(facts) &&
    !isExplaining(facts) &&
    requestsOf(facts).some((request) => fitOf(request, tool) === FIT.sure)
  );
}

/** Whether the user asked for, or agreed to, something in this turn that takes a write. */
export function asksForWrite(facts: Facts): boolean {
  const requests = requestsOf(facts);
  if (requests.length === 0 || isComposing(facts) || isExplaining(facts)) return false;
  const fitOf = toolFitter(facts);
  const { dedicatedTools } = activityOf(facts);
  return requests.some(
    (request) => OUTWARD_VERBS.has(request.verb) || dedicatedTools.some((tool) => fitOf(request, tool) >= FIT.likely),
  );
}
