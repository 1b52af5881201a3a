// Reads the spans of OpenTelemetry and OpenInference, Langfuse's observations and LangSmith's runs into one form.

import { recordsIn, stringOr } from '../../log/forms/entry.js';
import { isRecord } from '../../model/json.js';
import { fromText } from './wrappers.js';

type Fields = Record<string, unknown>;

export interface Span {
  /** An `outer` span, such as an agent's, wraps model calls and may not show the tools that ran between them. */
  readonly kind: 'model' | 'tool' | 'outer';
  readonly trace: string | undefined;
  readonly name: unknown;
  /** A span may hold each of these in several forms. The fullest comes first. */
  readonly inputs: readonly unknown[];
  readonly outputs: readonly unknown[];
  readonly system?: unknown;
  readonly tools?: unknown;
  readonly failed: boolean;
  /** The object in the file, which has a line. */
  readonly source: object;
}

const CONTAINERS =
  /^(?:(?:resource|scope|instrumentationLibrary)_?(?:spans|logs)|spans|log_?records|batches|data|traces?|observations|runs|child_runs)$/i;
const LANGFUSE_TYPE = /^(?:GENERATION|SPAN|EVENT|AGENT|TOOL|CHAIN|RETRIEVER|EVALUATOR|EMBEDDING|GUARDRAIL)$/;
const DEEPEST = 40;

/** OTLP wraps each value in an object that names its type. */
function anyValue(value: unknown, depth: number): unknown {
  if (!isRecord(value) || depth > DEEPEST) return value;
  const { arrayValue: list, kvlistValue: map, intValue } = value;
  if (isRecord(list)) return recordsIn(list.values).map((item) => anyValue(item, depth + 1));
  if (isRecord(map)) return attributesOf(map.values, depth + 1);
  return intValue === undefined ? Object.values(value)[0] : Number(intValue);
}

function attributesOf(given: unknown, depth = 0): Fields {
  const listed = () => recordsIn(given).map(({ key, value }) => [key, anyValue(value, depth)]);
  return isRecord(given) ? given : Object.fromEntries(listed());
}

/** The value under a dotted name, however its parts are split between flat keys and nested objects. */
function at(fields: unknown, name: string): unknown {
  if (!isRecord(fields)) return undefined;
  if (fields[name] != null) return fields[name];
  const below: [string, unknown][] = [];
  for (const [key, value] of Object.entries(fields)) {
    if (key.startsWith(`${name}.`) && value != null) below.push([key.slice(name.length + 1), value]);
    const inner = name.startsWith(`${key}.`) ? at(value, name.slice(key.length + 1)) : undefined;
    if (inner !== undefined) return inner;
  }
  return below.length > 0 ? Object.fromEntries(below) : undefined;
}

/** A list, also where it was flattened into `name.0.role`, `name.1.role` and so on. */
function listAt(fields: unknown, name: string): unknown[] {
  const found = fromText(at(fields, name));
  if (!isRecord(found)) return Array.isArray(found) ? found : [];
  const items = new Map<number, Fields>();
  for (const [key, value] of Object.entries(found)) {
    const [, index, rest] = /^(\d+)(?:\.(.*))?$/.exec(key) ?? [];
    if (index)
      items.set(Number(index), { ...items.get(Number(index)), ...(rest ? { [rest]: value } : (value as Fields)) });
  }
  return [...items].sort(([a], [b]) => a - b).map(([, item]) => item);
}

/** A message as OpenInference flattens it, or as OpenLLMetry does without the prefixes. */
function flatMessage(item: unknown, role: string): object {
  const message = at(item, 'message') ?? item;
  const parts = listAt(message, 'contents').map((part) => at(part, 'message_content'));
  const calls = listAt(message, 'tool_calls').map((listed) => {
    const call = at(listed, 'tool_call') ?? listed;
    const target = at(call, 'function') ?? call;
    return { id: at(call, 'id'), name: at(target, 'name'), arguments: at(target, 'arguments') };
  });
  const [id, name, content] = ['tool_call_id', 'name', 'content'].map((key) => at(message, key));
  const blocks = fromText(content);
  const isBlocks =
    Array.isArray(blocks) && blocks.length > 0 && blocks.every((block) => /text|tool/.test(String(at(block, 'type'))));
  const said = isBlocks ? blocks : (content ?? parts.filter((part) => at(part, 'type') !== 'tool_use'));
  // Anthropic's results are in a user's message.
  return {
    role: id ? 'tool' : (at(message, 'role') ?? role),
    content: said,
    tool_calls: calls,
    tool_call_id: id,
    name,
  };
}

function flatTool(item: unknown): unknown {
  const given = fromText(at(item, 'tool.json_schema'));
  const name = at(item, 'tool.name') ?? at(item, 'name');
  if (isRecord(given) && !('properties' in given)) return given;
  return {
    name,
    description: at(item, 'tool.description') ?? at(item, 'description'),
    parameters: given ?? fromText(at(item, 'parameters')),
  };
}

/** What the AI SDK's own telemetry holds of a response. */
function aiResponse(attributes: Fields): unknown {
  const text = at(attributes, 'ai.response.text') ?? at(attributes, 'ai.response.object');
  const calls = recordsIn(listAt(attributes, 'ai.response.toolCalls')).map((call) => ({ ...call, type: 'tool-call' }));
  return text || calls.length > 0 ? { role: 'assistant', content: [text ?? '', ...calls] } : undefined;
}

function kindOf(attributes: Fields): Span['kind'] {
  const names = ['ai.operationId', 'openinference.span.kind', 'langfuse.observation.type', 'gen_ai.operation.name'];
  const kind = names.map((name) => stringOr(at(attributes, name))).find(Boolean) ?? 'chat';
  if (/^(?:tool|execute_tool|ai\.toolCall)$/i.test(kind)) return 'tool';
  return /^(?:llm|generation|chat|text_completion|generate_content)$|\.do(?:Generate|Stream)$/i.test(kind)
    ? 'model'
    : 'outer';
}

function otelSpan(span: Fields, given: unknown): Span {
  const events = recordsIn(span.events).map((event) => ({ name: event.name, ...attributesOf(event.attributes) }));
  const attributes: Fields = Object.assign({}, ...events, span.body && anyValue(span.body, 0), attributesOf(given));
  const values = (...names: string[]) => names.map((name) => at(attributes, name));
  const flat = (role: string, ...names: string[]) =>
    names.map((name) => listAt(attributes, name).map((item) => flatMessage(item, role)));
  const tools = [
    listAt(attributes, 'gen_ai.tool.definitions'),
    listAt(attributes, 'ai.prompt.tools').map(fromText),
    [...listAt(attributes, 'llm.tools'), ...listAt(attributes, 'llm.request.functions')].map(flatTool),
  ];
  const code = at(span, 'status.code') ?? at(span, 'status.status_code') ?? span.status_code;
  return {
    kind: kindOf(attributes),
    trace: stringOr(span.traceId ?? span.trace_id ?? span.traceID ?? at(span, 'context.trace_id')),
    name: values('gen_ai.tool.name', 'tool.name', 'ai.toolCall.name').find(Boolean) ?? span.name,
    inputs: [
      ...values('gen_ai.input.messages', 'ai.prompt.messages', 'input.value', 'langfuse.observation.input'),
      ...flat('user', 'llm.input_messages', 'gen_ai.prompt'),
      ...values('gen_ai.tool.call.arguments', 'ai.toolCall.args'),
    ],
    outputs: [
      at(attributes, 'gen_ai.output.messages'),
      aiResponse(attributes),
      ...flat('assistant', 'llm.output_messages', 'gen_ai.completion'),
      ...values('output.value', 'langfuse.observation.output', 'gen_ai.tool.call.result', 'ai.toolCall.result'),
    ],
    system: fromText(at(attributes, 'gen_ai.system_instructions')),
    tools: tools.find((list) => list.length > 0),
    failed: code === 2 || /ERROR$/.test(String(code)),
    source: span,
  };
}

/** Only the attributes that the conventions for models define make an object a span. */
function conventionalAttributes(value: Fields): unknown {
  const hasOwn = (keys: unknown[]) =>
    keys.some((key) => /^(?:gen_ai|llm|openinference|langfuse|ai)(?:\.|$)/.test(String(key)));
  const given = value.attributes ?? value.tags ?? at(value, 'attributes') ?? value;
  const keys = Array.isArray(given)
    ? recordsIn(given).map(({ key }) => key)
    : Object.keys(isRecord(given) ? given : {});
  return hasOwn(given === value ? keys.filter((key) => String(key).includes('.')) : keys) ? given : undefined;
}

function spanOf(value: Fields): Span | undefined {
  const { run_type: runType, type, name } = value;
  const trace = stringOr(value.traceId ?? value.trace_id);
  if (typeof runType === 'string') {
    const kind = runType === 'llm' ? 'model' : runType === 'tool' ? 'tool' : 'outer';
    const tools = at(fromText(value.extra), 'invocation_params.tools');
    return {
      kind,
      trace: trace ?? stringOr(value.id),
      name,
      inputs: [value.inputs],
      outputs: [value.outputs],
      tools,
      failed: Boolean(value.error),
      source: value,
    };
  }
  const isTrace =
    'input' in value && 'output' in value && ('observations' in value || ('bookmarked' in value && 'id' in value));
  if (isTrace || LANGFUSE_TYPE.test(String(type))) {
    const kind = type === 'GENERATION' ? 'model' : type === 'TOOL' ? 'tool' : 'outer';
    return {
      kind,
      trace: trace ?? stringOr(value.id),
      name,
      inputs: [value.input],
      outputs: [value.output],
      failed: value.level === 'ERROR',
      source: value,
    };
  }
  const attributes = conventionalAttributes(value);
  if (attributes) return otelSpan(value, attributes);
  // A trace also has spans of HTTP requests and the like.
  const isOther =
    ('spanId' in value || 'span_id' in value || 'spanID' in value || at(value, 'context.span_id')) &&
    'name' in value &&
    !('role' in value || 'messages' in value);
  return isOther ? { kind: 'outer', trace, name, inputs: [], outputs: [], failed: false, source: value } : undefined;
}

/** The earlier conventions log each message of a call as a record of its own, and the reply as a choice. */
function withEventsJoined(records: readonly unknown[]): unknown[] {
  const asked = new Map<unknown, Fields[]>();
  return records.flatMap((record) => {
    if (!isRecord(record) || !record.body) return [record];
    const name = record.eventName ?? record.event_name ?? attributesOf(record.attributes)['event.name'];
    const [isEvent, role] = /^gen_ai\.(?:(\w+)\.message|choice)$/.exec(String(name)) ?? [];
    const isOtlp = at(record.body, 'kvlistValue') ?? at(record.body, 'stringValue');
    const body = isEvent && fromText(isOtlp ? anyValue(record.body, 0) : record.body);
    if (!isRecord(body)) return [record];
    const span = record.spanId ?? record.span_id;
    const messages = asked.get(span) ?? [];
    asked.set(span, role ? messages : []);
    if (role) {
      messages.push({ role, ...body, tool_call_id: body.id });
      return [];
    }
    const attributes = {
      // A batch can begin in the middle of a call's messages.
      'gen_ai.input.messages': /system|developer|user/.test(String(messages[0]?.role)) ? messages : [],
      'gen_ai.output.messages':
        at(body, 'message.content') || at(body, 'message.tool_calls')
          ? [{ role: 'assistant', ...(body.message as Fields) }]
          : [],
    };
    // The record itself is changed, since its line is known by its identity.
    return [Object.assign(record, { attributes, body: undefined })];
  });
}

/** The spans in a value: itself, those nested in it, and those in an export's lists. */
export function spansIn(value: unknown, inherited?: string, depth = 0): Span[] {
  if (depth > DEEPEST) return [];
  if (Array.isArray(value)) return withEventsJoined(value).flatMap((item) => spansIn(item, inherited, depth + 1));
  if (!isRecord(value)) return [];
  const own = spanOf(value);
  const span = own && { ...own, trace: inherited ?? own.trace };
  const inner = Object.keys(value).filter((key) => CONTAINERS.test(key));
  return [...(span ? [span] : []), ...inner.flatMap((key) => spansIn(value[key], span?.trace ?? inherited, depth + 1))];
}
