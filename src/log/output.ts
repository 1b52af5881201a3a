import { ConfigError } from '../model/errors.js';
import type { Output } from '../model/evidence.js';
import { isRecord, type Json } from '../model/json.js';
import { toolCallOf } from './call.js';
import { describe } from './forms/describe.js';
import type { CallEntry, Entry } from './forms/entry.js';
import { readMessage } from './forms/message.js';

export interface ReadOutput {
  readonly output: Output;
  /** Calls in the message that have already run, with their results. They are evidence, not output. */
  readonly ran: readonly Entry[];
}

function fromEntries(entries: readonly Entry[]): ReadOutput {
  const answered = new Set(entries.flatMap((entry) => (entry.type === 'result' ? [entry.id] : [])));
  const hasRun = (call: CallEntry) => call.byProvider === true || answered.has(call.id);
  const calls = entries.filter((entry) => entry.type === 'call');
  const compacted = entries.some((entry) => entry.type === 'gap');
  const output: Output = {
    text: entries
      .map((entry) => (entry.type === 'text' && !(entry.role === 'system' && compacted) ? entry.text : ''))
      .join(''),
    toolCalls: calls
      .filter((call) => !hasRun(call))
      .map((call, index) => toolCallOf(call, call.id ?? `new_call_${index + 1}`)),
    sources: entries.flatMap((entry) => (entry.type === 'source' ? [entry.source] : [])),
  };
  return {
    output,
    ran: entries.filter(
      (entry) => entry.type === 'result' || entry.type === 'skipped' || (entry.type === 'call' && hasRun(entry)),
    ),
  };
}

function fromFields(fields: Record<string, unknown>): ReadOutput {
  const calls = (Array.isArray(fields.toolCalls) ? fields.toolCalls : []).filter(isRecord).map((call, index) => {
    const id = String(call.id ?? call.toolCallId ?? `new_call_${index + 1}`);
    const name = String(call.name ?? call.toolName);
    return toolCallOf({ type: 'call', id, name, input: call.unparsed ?? call.input ?? call.args ?? {} }, id);
  });
  const text = typeof fields.text === 'string' ? fields.text : '';
  const sources = fields.sources as Output['sources'];
  return { output: { text, toolCalls: calls, value: fields.value as Json | undefined, sources }, ran: [] };
}

/** Reads a string, an assistant message of any framework, or `{ text, toolCalls, value }`. */
export function readOutput(raw: unknown): ReadOutput {
  if (typeof raw === 'string') return { output: { text: raw, toolCalls: [] }, ran: [] };
  const entries = readMessage(raw);
  if (entries) return fromEntries(entries);
  if (isRecord(raw) && ('value' in raw || typeof raw.text === 'string' || Array.isArray(raw.toolCalls)))
    return fromFields(raw);
  throw new ConfigError(
    `The output must be a string, an assistant message or { text, toolCalls, value }, but it is ${describe(raw)}.`,
  );
}
