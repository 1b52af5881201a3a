import type { CallOutcome, Message } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import {
  type Entry,
  GAP,
  NO_INPUT,
  recordsIn,
  resultValue,
  sourceEntry,
  stringOr,
  TEXT_PARTS,
  textIn,
} from './entry.js';
import { isCompaction, summaryIn } from './gaps.js';
import { readKeyedPart } from './keyed-parts.js';
import { readResponsesItem, unknownItem } from './responses.js';

type Part = Record<string, unknown>;

/** Reasoning is never evidence, and the other parts hold nothing that can be read as text. */
const SILENT =
  /^(?:(?:redacted_)?thinking|reasoning|step-start$|data-|refusal$|tool-approval-|custom$|invalid_tool_call$|tool_call_chunk$|cache_|input_json_delta$|(?:input_|output_)?(?:image|file|media|audio|video|document|blob|uri|container_upload))/;
const OUTPUT_OUTCOMES = new Map<unknown, CallOutcome>([
  ['error-text', 'error'],
  ['error-json', 'error'],
  ['execution-denied', 'denied'],
]);
const UI_OUTCOMES = new Map<unknown, CallOutcome>([
  ['output-error', 'error'],
  ['output-denied', 'denied'],
]);

function aiResult(part: Part): Entry {
  const output = part.output ?? part.result;
  const tagged =
    isRecord(output) && typeof output.type === 'string' && ('value' in output || OUTPUT_OUTCOMES.has(output.type));
  return {
    type: 'result',
    id: stringOr(part.toolCallId),
    name: stringOr(part.toolName),
    value: tagged ? resultValue(output.value ?? output.reason ?? null) : output,
    outcome:
      part.isError === true
        ? 'error'
        : part.preliminary === true
          ? 'pending'
          : tagged
            ? OUTPUT_OUTCOMES.get(output.type)
            : undefined,
    // The AI SDK rebuilds its parts for every step, and keeps their output.
    holder: tagged ? output : part,
  };
}

/** An AI SDK UI part holds a call and, once there is one, its result. */
function uiTool(part: Part, name: string): Entry[] {
  const id = stringOr(part.toolCallId);
  const call: Entry = {
    type: 'call',
    id,
    name,
    input: part.input ?? part.rawInput ?? NO_INPUT,
    byProvider: part.providerExecuted === true,
  };
  const outcome = part.preliminary === true ? 'pending' : UI_OUTCOMES.get(part.state);
  if (!outcome && part.state !== 'output-available') return [call];
  return [call, { type: 'result', id, value: part.output ?? part.errorText ?? null, outcome, holder: part }];
}

/** A call as AI SDK 4 saved it in a UI message, and as Mastra still does. */
export function readInvocation(invocation: unknown): Entry[] {
  if (!isRecord(invocation)) return [];
  const id = stringOr(invocation.toolCallId);
  const call: Entry = { type: 'call', id, name: String(invocation.toolName), input: invocation.args ?? NO_INPUT };
  const outcome = invocation.isError === true ? 'error' : UI_OUTCOMES.get(invocation.state);
  if (!outcome && invocation.state !== 'result') return [call];
  return [
    call,
    { type: 'result', id, value: invocation.result ?? invocation.errorText ?? null, outcome, holder: invocation },
  ];
}

/** What the AI SDK carries for a provider, such as Anthropic's citations. */
const providerFields = (part: Part) => recordsIn(Object.values(part.providerMetadata ?? part.providerOptions ?? {}));

/** A source part, a citation or an annotation. */
export function sourceOf(given: Part): Entry[] {
  const part: Part = Object.assign({}, ...providerFields(given), given.url_citation, given);
  const url = stringOr(part.url);
  const title = part.title ?? part.document_title ?? part.documentTitle;
  const text = stringOr(part.cited_text) ?? stringOr(part.citedText);
  const id =
    stringOr(part.sourceId) ?? stringOr(part.id) ?? url ?? (text && (stringOr(part.source) ?? title ?? 'citation'));
  return sourceEntry(id, title, text, 'excerpt', url);
}

function textPart(part: Part, role: Message['role']): Entry[] {
  const notes = [part, ...providerFields(part)].flatMap((one) => recordsIn(one.annotations ?? one.citations));
  // OpenTelemetry calls the text `content`.
  return [{ type: 'text', role, text: stringOr(part.text ?? part.content) ?? '' }, ...notes.flatMap(sourceOf)];
}

/** A call as Anthropic, LangChain and OpenTelemetry write it. */
function callPart(part: Part, type: string): Entry {
  const name = String((isRecord(part.extras) && part.extras.tool_name) || part.name);
  const input = part.input ?? part.args ?? part.arguments ?? part.server_tool_call ?? NO_INPUT;
  return { type: 'call', id: stringOr(part.id), name, input, byProvider: type !== 'tool_use' && type !== 'tool_call' };
}

function resultPart(part: Part): Entry {
  const id = stringOr(part.tool_use_id ?? part.toolCallId ?? part.tool_call_id ?? part.id);
  const value = resultValue(
    part.content ?? part.output ?? part.response ?? part.result ?? part.server_tool_call_response ?? '',
  );
  const outcome = part.is_error === true || part.status === 'error' ? 'error' : undefined;
  return { type: 'result', id, value, outcome, holder: part };
}

/** Text that the model was given or wrote, in a part that is not plain text. */
function documentText({ type, source, text, transcript }: Part): string | undefined {
  if (type === 'text-plain') return stringOr(text);
  if (type === 'audio') return stringOr(transcript);
  if (type !== 'document' || !isRecord(source)) return undefined;
  return source.type === 'text'
    ? stringOr(source.data)
    : source.type === 'content'
      ? textIn(source.content)
      : undefined;
}

/** Reads one content part of any framework. */
export function readPart(part: unknown, role: Message['role']): Entry[] {
  if (typeof part === 'string') return [{ type: 'text', role, text: part }];
  if (!isRecord(part)) return [];
  const { type } = part;
  if (typeof type !== 'string' || /^(?:functionCall|executableCode|codeExecutionResult)$/.test(type))
    return readKeyedPart(part, role);
  if (isCompaction(part)) return [GAP, ...summaryIn(part)];
  if (TEXT_PARTS.has(type)) return textPart(part, role);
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
  if (type.endsWith('tool_use') || type === 'tool_call' || type === 'server_tool_call') return [callPart(part, type)];
  if (/tool_(?:call_)?(?:result|response)$/.test(type)) return [resultPart(part)];
  if (type === 'tool-invocation' && 'toolInvocation' in part) return readInvocation(part.toolInvocation);
  if (type === 'dynamic-tool') return uiTool(part, String(part.toolName));
  if (type.startsWith('tool-') && 'state' in part) return uiTool(part, type.slice('tool-'.length));
  if (type === 'search_result') return sourceEntry(part.source ?? part.title, part.title, textIn(part.content), 'full');
  if (type === 'source' || type.startsWith('source-')) return sourceOf(isRecord(part.source) ? part.source : part);
  if (type === 'non_standard' && isRecord(part.value) && part.value.type !== type) return readPart(part.value, role);
  const text = documentText(part);
  if (text !== undefined) return [{ type: 'text', role, text }];
  return SILENT.test(type) && !type.endsWith('_call') ? [] : (readResponsesItem(part) ?? unknownItem(part) ?? []);
}
