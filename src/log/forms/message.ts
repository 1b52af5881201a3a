import type { Message } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { hasAttachment } from './attachments.js';
import { type CallEntry, type Entry, GAP, NO_INPUT, recordsIn, resultValue, stringOr } from './entry.js';
import { readInvocation, readPart, sourceOf } from './parts.js';
import { readResponsesItem } from './responses.js';

type Fields = Record<string, unknown>;

const ROLES = new Map<unknown, Message['role'] | 'tool'>([
  ['system', 'system'],
  ['developer', 'system'],
  ['user', 'user'],
  ['human', 'user'],
  ['assistant', 'assistant'],
  ['ai', 'assistant'],
  ['tool', 'tool'],
  ['function', 'tool'],
]);

/** LangChain saves a message as a constructor call or as `{ type, data }`, and takes `[role, text]` pairs. */
function unwrap(raw: unknown): Fields | undefined {
  if (Array.isArray(raw)) return raw.length === 2 && ROLES.has(raw[0]) ? { role: raw[0], content: raw[1] } : undefined;
  if (!isRecord(raw)) return undefined;
  // Mastra stores a message's parts inside its content.
  if (isRecord(raw.content) && Array.isArray(raw.content.parts) && 'role' in raw)
    return {
      role: raw.role,
      parts: raw.content.parts.length > 0 ? raw.content.parts : undefined,
      content: raw.content.content,
      toolInvocations: raw.content.toolInvocations,
    };
  if (isRecord(raw.kwargs) && Array.isArray(raw.id)) {
    return {
      ...raw.kwargs,
      type: String(raw.id.at(-1))
        .replace(/Message(?:Chunk)?$/, '')
        .toLowerCase(),
    };
  }
  const stored = isRecord(raw.data) && !('content' in raw) && { ...raw.data, type: raw.type };
  return stored && (ROLES.has(raw.type) || raw.type === 'generic') ? stored : raw;
}

function listedCall(call: Fields): CallEntry {
  const id = stringOr(call.id);
  if (isRecord(call.custom))
    return { type: 'call', id, name: String(call.custom.name), input: call.custom.input, freeform: true };
  const target = isRecord(call.function) ? call.function : call;
  return { type: 'call', id, name: String(target.name), input: target.arguments ?? target.args ?? NO_INPUT };
}

function listedCalls(message: Fields): CallEntry[] {
  const { tool_calls: valid, invalid_tool_calls: invalid, function_call: single, additional_kwargs: extra } = message;
  const calls = [...recordsIn(valid), ...recordsIn(invalid), ...recordsIn([single])];
  // Traces of LangChain may keep only the provider's own form of a call.
  return (calls.length === 0 && isRecord(extra) ? recordsIn(extra.tool_calls) : calls).map(listedCall);
}

/** LangChain marks its summaries here, and ChatOpenAI lists here the calls that the provider ran. */
function langChainExtras({ lc_source: source, tool_outputs: items }: Fields, said: readonly Entry[]): Entry[] {
  if (source === 'summarization') return [GAP];
  if (!Array.isArray(items)) return [];
  const known = new Set(said.map((entry) => entry.type === 'call' && entry.id));
  return items.flatMap((item) => (isRecord(item) && !known.has(stringOr(item.id)) && readResponsesItem(item)) || []);
}

function toolMessage(message: Fields, holder: object): Entry[] {
  const { content = message.parts, artifact } = message;
  if (Array.isArray(content) && message.tool_call_id === undefined) {
    const results = content.flatMap((part) => readPart(part, 'user')).filter((entry) => entry.type === 'result');
    if (results.length > 0 || message.name === undefined) return results;
  }
  const exitCode = isRecord(artifact) ? (artifact.exitCode ?? artifact.exit_code) : undefined;
  const failed =
    message.status === 'error' || message.is_error === true || (typeof exitCode === 'number' && exitCode !== 0);
  const id = stringOr(message.tool_call_id) ?? stringOr(message.toolCallId);
  return [
    {
      type: 'result',
      id,
      name: stringOr(message.name),
      value: resultValue(content ?? ''),
      outcome: failed ? 'error' : undefined,
      holder,
    },
  ];
}

function roleOf(message: Fields) {
  const role = ROLES.get(message.role) ?? ROLES.get(message.type) ?? ROLES.get(stringOr(message.role)?.toLowerCase());
  if (role) return role;
  // Gemini speaks as "model", and a streamed LangChain message is saved under the name of its class.
  if (message.role === 'model' || message.type === 'AIMessageChunk') return 'assistant';
  // Gemini lets a user's content go without a role.
  if (message.role == null && message.type === undefined && Array.isArray(message.parts)) return 'user';
  // LangChain's ChatMessage takes any role. Such a third voice can supply a value, and starts no turn.
  return (message.type === 'generic' || message.type === 'chat') && 'role' in message ? 'system' : undefined;
}

/** Whether the user or a tool showed the model something that is not text, and so may ground what the text does not. */
export function carriesAttachment(raw: unknown): boolean {
  const message = unwrap(raw);
  const content = message && (message.parts ?? message.content ?? message.output);
  if (!message || typeof content !== 'object') return false;
  // A UI message holds the tools' results beside the model's own files.
  const isResult = (part: Fields) => 'output' in part || 'toolInvocation' in part;
  return hasAttachment(roleOf(message) === 'assistant' ? recordsIn(content).filter(isResult) : content);
}

/** Reads one message in any supported form. Undefined means that it is no message. */
export function readMessage(raw: unknown): Entry[] | undefined {
  const message = unwrap(raw);
  if (!message) return undefined;
  const role = roleOf(message);
  if (!role) return message.type === 'remove' ? [] : readResponsesItem(message);
  if (role === 'tool') return toolMessage(message, raw as object);
  if (message.type === 'additional_tools') return [{ type: 'tools', tools: recordsIn(message.tools) }];

  const content =
    message.parts ?? message.content ?? (isRecord(message.audio) ? message.audio.transcript : undefined) ?? [];
  if (typeof content !== 'string' && !Array.isArray(content)) return undefined;
  const said: Entry[] =
    typeof content === 'string'
      ? [{ type: 'text', role, text: content }]
      : content.flatMap((part) => readPart(part, role));
  if (message.annotations) said.push(...recordsIn(message.annotations).flatMap(sourceOf));
  const entries = isRecord(message.additional_kwargs)
    ? [...langChainExtras(message.additional_kwargs, said), ...said]
    : said;
  if (Array.isArray(message.toolInvocations) && message.parts === undefined)
    return [...message.toolInvocations.flatMap(readInvocation), ...entries];
  const calls = listedCalls(message);
  if (calls.length === 0) return entries;
  if (typeof content === 'string') return [...entries.filter((entry) => entry.type !== 'text' || entry.text), ...calls];
  // LangChain repeats each call as a content block, which for Gemini has no id.
  const listed = new Set([undefined, ...calls.map((call) => call.id)]);
  return [...entries.filter((entry) => entry.type !== 'call' || !listed.has(entry.id)), ...calls];
}
