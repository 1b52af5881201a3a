import { stringify } from '../../data/stringify.js';
import type { CallOutcome, Message } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { type Entry, GAP, NO_INPUT, stringOr } from './entry.js';
import { isCompaction, summaryIn } from './gaps.js';
import { readKeyedPart } from './keyed-parts.js';
import { readResponsesItem } from './responses.js';

type Part = Record<string, unknown>;

const TEXT_PARTS = new Set(['text', 'input_text', 'output_text']);
const BINARY_PARTS = /^(?:image|file|media|audio|input_image|input_audio|input_file)/;
const OUTPUT_OUTCOMES = new Map<unknown, CallOutcome>([
  ['error-text', 'error'],
  ['error-json', 'error'],
  ['execution-denied', 'denied'],
]);
const UI_OUTCOMES = new Map<unknown, CallOutcome>([
  ['output-error', 'error'],
  ['output-denied', 'denied'],
]);

const isContentPart = (part: unknown): part is Part =>
  isRecord(part) &&
  typeof part.type === 'string' &&
  (TEXT_PARTS.has(part.type)
    ? typeof part.text === 'string'
    : BINARY_PARTS.test(part.type) && !('name' in part || 'id' in part));

/** A result given as content parts is their text. A list of anything else is data. */
export function resultValue(content: unknown): unknown {
  if (!Array.isArray(content) || !content.some((part) => isContentPart(part) && 'text' in part)) return content;
  return content.map((part) => (isContentPart(part) ? (stringOr(part.text) ?? '') : stringify(part))).join('\n');
}

function aiResult(part: Part): Entry {
  const output = part.output ?? part.result;
  const tagged =
    isRecord(output) && typeof output.type === 'string' && ('value' in output || OUTPUT_OUTCOMES.has(output.type));
  return {
    type: 'result',
    id: stringOr(part.toolCallId),
    name: stringOr(part.toolName),
    value: tagged ? resultValue(output.value ?? output.reason ?? null) : output,
    outcome: part.isError === true ? 'error' : tagged ? OUTPUT_OUTCOMES.get(output.type) : undefined,
    // The AI SDK rebuilds its parts for every step, and keeps their output.
    holder: tagged ? output : part,
  };
}

/** An AI SDK UI part holds a call and, once there is one, its result. */
function uiTool(part: Part, name: string): Entry[] {
  const id = stringOr(part.toolCallId);
  const call: Entry = { type: 'call', id, name, input: part.input ?? part.rawInput ?? NO_INPUT };
  const outcome = UI_OUTCOMES.get(part.state);
  if (!outcome && part.state !== 'output-available') return [call];
  return [call, { type: 'result', id, value: part.output ?? part.errorText ?? null, outcome, holder: part }];
}

/** A call as AI SDK 4 saved it in a UI message, which is how older chats still sit in a database. */
export function readInvocation(invocation: unknown): Entry[] {
  if (!isRecord(invocation)) return [];
  const id = stringOr(invocation.toolCallId);
  const call: Entry = { type: 'call', id, name: String(invocation.toolName), input: invocation.args ?? NO_INPUT };
  if (invocation.state !== 'result') return [call];
  return [call, { type: 'result', id, value: invocation.result ?? null, holder: invocation }];
}

function sourceOf(part: Part): Entry[] {
  const url = stringOr(part.url);
  const id = stringOr(part.sourceId) ?? stringOr(part.id) ?? url;
  const text = stringOr(part.cited_text) ?? stringOr(part.citedText);
  if (id === undefined) return [];
  return [
    {
      type: 'source',
      source: { id, url, title: stringOr(part.title), text, access: text ? 'excerpt' : 'unavailable' },
    },
  ];
}

/** Reads one content part of any framework. Reasoning and unknown parts give nothing: they are never evidence. */
export function readPart(part: unknown, role: Message['role']): Entry[] {
  if (typeof part === 'string') return [{ type: 'text', role, text: part }];
  if (!isRecord(part)) return [];
  const { type } = part;
  if (typeof type !== 'string') return readKeyedPart(part, role);
  if (isCompaction(part)) return [GAP, ...summaryIn(part)];
  if (TEXT_PARTS.has(type)) {
    const notes = part.annotations ?? part.citations;
    const cited = Array.isArray(notes) ? notes.filter(isRecord).flatMap(sourceOf) : [];
    return [{ type: 'text', role, text: stringOr(part.text) ?? '' }, ...cited];
  }
  if (type === 'tool-call') {
    const input = part.input ?? part.args ?? NO_INPUT;
    return [
      {
        type: 'call',
        id: stringOr(part.toolCallId),
        name: String(part.toolName),
        input,
        byProvider: part.providerExecuted === true,
      },
    ];
  }
  if (type === 'tool-result') return [aiResult(part)];
  if (type === 'tool-error')
    return [{ type: 'result', id: stringOr(part.toolCallId), value: part.error, outcome: 'error', holder: part }];
  if (type.endsWith('tool_use') || type === 'tool_call' || type === 'server_tool_call') {
    const byProvider = type !== 'tool_use' && type !== 'tool_call';
    return [
      {
        type: 'call',
        id: stringOr(part.id),
        name: String((isRecord(part.extras) && part.extras.tool_name) || part.name),
        input: part.input ?? part.args ?? NO_INPUT,
        byProvider,
      },
    ];
  }
  if (type.endsWith('tool_result') || type === 'server_tool_call_result') {
    const outcome = part.is_error === true || part.status === 'error' ? 'error' : undefined;
    const id = stringOr(part.tool_use_id) ?? stringOr(part.toolCallId);
    return [{ type: 'result', id, value: resultValue(part.content ?? part.output ?? ''), outcome, holder: part }];
  }
  if (type === 'tool-invocation' && 'toolInvocation' in part) return readInvocation(part.toolInvocation);
  if (type === 'dynamic-tool') return uiTool(part, String(part.toolName));
  if (type.startsWith('tool-') && 'state' in part) return uiTool(part, type.slice('tool-'.length));
  if (type === 'document' && isRecord(part.source) && part.source.type === 'text') {
    return [{ type: 'text', role, text: stringOr(part.source.data) ?? '' }];
  }
  if (type.endsWith('_call')) return readResponsesItem(part) ?? [];
  return type === 'source' || type.startsWith('source-') ? sourceOf(part) : [];
}
