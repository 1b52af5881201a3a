import { stringify } from '../../data/stringify.js';
import type { Retry, WrittenCall } from './model-call.js';

/** The result that a provider which stores the conversation is given for a call that we held back. */
export const NOT_RUN = 'This call was held back and did not run.';

/** Provider-defined tools that only read, or that the application runs, after the guard has seen the call. */
const HARMLESS_TOOL =
  /search|fetch|url_?context|maps|retrieval|rag_store|advisor|bash|text_editor|computer|memory|local_shell|apply_patch|custom|function|namespace/i;

/** Whether a provider-defined tool of this type can have an effect before the guard sees its call. */
export const actsUnseen = (type: string): boolean => !HARMLESS_TOOL.test(type);

export const callInWords = ({ name, input }: Omit<WrittenCall, 'id'>): string =>
  `${name} with ${typeof input === 'string' ? input : stringify(input)}`;

/**
 * The rejected draft as the assistant's message in a retry. Its calls are put in words, because each provider wants
 * something else around a real call: a signature, a reasoning item, valid JSON. It is never empty, because some
 * providers refuse a user's message that follows a tool's or another user's.
 */
export function draftInWords({ draft, calls }: Pick<Retry<unknown>, 'draft' | 'calls'>): string {
  const planned = calls.map((call) => `I was about to call ${callInWords(call)}`);
  return [draft, ...planned].filter((line) => line !== '').join('\n') || '(no reply)';
}
