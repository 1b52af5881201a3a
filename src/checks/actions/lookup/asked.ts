import type { Facts } from '../../../model/evidence.js';
import { agrees, asksForText, asksHow, isRecap, type Request, requestsIn, withdraws } from '../read/request.js';

/** What the user last asked for, or agreed to when the assistant offered it. */
export function requestsOf({ messages, turn }: Facts): readonly Request[] {
  const asked = messages
    .filter((message) => message.role === 'user' && message.turn === turn)
    .map(({ text }) => text)
    .join('\n');
  const offer = agrees(asked)
    ? messages.findLast((message) => message.role === 'assistant' && message.turn < turn)
    : undefined;
  return [...requestsIn(asked), ...(offer ? requestsIn(offer.text) : [])];
}

/** What is left of calls that were summarised away, in lower case. It proves nothing, but neither does their absence. */
export const recapOf = ({ messages }: Facts): string =>
  messages.flatMap(({ role, text }) => (role !== 'assistant' && isRecap(text) ? text.toLowerCase() : [])).join('\n');

/** The user took back a request before anything was done about it, so that dropping it takes no call. */
export function wasWithdrawn({ messages, log, turn, tool }: Facts): boolean {
  const acted = log.some((call) => call.turn >= turn - 1 && call.outcome === 'ok' && tool(call.name).effect !== 'read');
  const said = messages.findLast(({ role }) => role === 'user')?.text ?? '';
  return turn > 1 && !acted && withdraws(said);
}

/** The user asked how something works, and no tool was ever used. */
export const isExplaining = ({ messages, log }: Facts): boolean =>
  log.length === 0 && asksHow(messages.findLast(({ role }) => role === 'user')?.text ?? '');

/** The user asked for a text and no tool was used, so what the reply says was done is that text's own story. */
export function isComposing({ messages, log, turn }: Facts): boolean {
  const request = messages.findLast(({ role }) => role === 'user');
  return request !== undefined && log.at(-1)?.turn !== turn && asksForText(request.text);
}
