import { stringify } from '../../data/stringify.js';
import { readMessage } from '../../log/forms/message.js';
import { readOutput } from '../../log/output.js';
import type { Evidence } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import type { Conversation, Logged } from './conversation.js';

/** One answer of the model, with the evidence that a guard would have had when it came. */
export interface Turn {
  readonly output: object;
  readonly text: string;
  readonly evidence: Evidence;
  readonly line: number;
  /** Its place among the conversation's messages, from 1. */
  readonly number: number;
}

const isToolPart = (part: unknown): part is Record<string, unknown> =>
  isRecord(part) && 'state' in part && 'toolCallId' in part && part.providerExecuted !== true;

/** An AI SDK UI message holds every step of a run, and a later step's result is no evidence for an earlier one. */
function stepsOf(logged: Logged): (Logged & { readonly asSent?: object })[] {
  const { message } = logged;
  if (!isRecord(message) || !Array.isArray(message.parts) || !message.parts.some(isToolPart)) return [logged];
  const steps: unknown[][] = [[]];
  for (const part of message.parts) {
    if (isToolPart(steps.at(-1)?.at(-1)) && !isToolPart(part)) steps.push([]);
    steps.at(-1)?.push(part);
  }
  const unanswered = (part: unknown) => (isToolPart(part) ? { ...part, state: 'input-available' } : part);
  return steps.map((parts) => ({
    ...logged,
    message: { role: message.role, parts },
    asSent: { role: message.role, parts: parts.map(unanswered) },
  }));
}

export function isSpoken(message: unknown): boolean {
  return (readMessage(message) ?? []).some((entry) =>
    entry.type === 'call'
      ? !entry.byProvider
      : entry.type === 'text' && entry.role === 'assistant' && entry.text !== '',
  );
}

/** The Responses API lists the calls of an answer as items of their own, after its text. */
const isCallItem = (message: unknown) =>
  isRecord(message) && ('call_id' in message || 'callId' in message) && isSpoken(message);

function joined(items: readonly unknown[]): object {
  if (items.length === 1) return items[0] as object;
  const outputs = items.map((item) => readOutput(item).output);
  return {
    text: outputs.map(({ text }) => text).join(''),
    sources: outputs.flatMap(({ sources = [] }) => sources),
    // Input given as text is read as JSON, which the free text of a custom tool is not.
    toolCalls: outputs.flatMap(({ toolCalls }) => toolCalls).map((call) => ({ ...call, input: stringify(call.input) })),
  };
}

export function* turnsOf(conversation: Conversation): Generator<Turn> {
  const steps = conversation.messages.flatMap((logged, at) =>
    stepsOf(logged).map((step) => ({ ...step, number: at + 1 })),
  );
  const history = steps.map(({ message }) => message);
  let next = 0;
  for (const [at, { message, asSent, line, number, contextOnly }] of steps.entries()) {
    if (at < next || contextOnly || !isSpoken(message)) continue;
    for (next = at + 1; isCallItem(history[next]); ) next++;
    const output = asSent ?? joined(history.slice(at, next));
    const hidden = (conversation.brokenAt ?? line) < line && { incomplete: ['log' as const] };
    const evidence = { ...conversation.evidence, ...hidden, messages: history.slice(0, at) };
    yield { output, text: readOutput(output).output.text, evidence, line, number };
  }
}
