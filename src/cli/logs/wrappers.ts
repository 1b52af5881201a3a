import { stringify } from '../../data/stringify.js';
import { stringOr } from '../../log/forms/entry.js';
import { readMessage } from '../../log/forms/message.js';
import { isRecord } from '../../model/json.js';
import type { Conversation } from './conversation.js';

type Fields = Record<string, unknown>;

export interface Wrapped {
  readonly messages: readonly unknown[];
  readonly evidence: Conversation['evidence'];
  /** How many of the last messages are the response to a request that held the rest. */
  readonly replies?: number;
  /** A response in a form that is not known. */
  readonly unread?: unknown;
}

const DEEPEST = 6;

export const isMessage = (value: unknown): boolean => readMessage(value) !== undefined;
const isMessageList = (value: unknown): value is unknown[] => Array.isArray(value) && value.some(isMessage);

/** A database's export and a span's attribute hold JSON as text, at times twice over. */
export function fromText(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{"]/.test(value)) return value;
  try {
    return fromText(JSON.parse(value));
  } catch {
    return value;
  }
}

const isPart = (part: unknown) => isRecord(part) && /text|tool[-_]|thinking|reasoning/.test(String(part.type));

/** The messages of a provider's response, or of a field that holds the reply. */
export function repliesIn(given: unknown, depth = 0): unknown[] {
  const response = fromText(given);
  if (Array.isArray(response) && response.length > 0 && response.every(isPart) && !response.every(isMessage))
    return [{ role: 'assistant', content: response }];
  if (isMessageList(response)) return response;
  if (isMessage(response)) return [response];
  if (isRecord(response) && depth < DEEPEST) {
    const { choices, generations, candidates, output, messages, message, body, content, text } = response;
    const alternatives = choices ?? generations ?? candidates;
    const [first] = Array.isArray(alternatives) ? alternatives.flat() : [];
    const inner = candidates ? first?.content : (first ?? output ?? messages ?? message ?? body);
    // In JSON that the model itself wrote, these are fields of the reply.
    const found = typeof given === 'string' && typeof inner === 'string' ? [] : repliesIn(inner, depth + 1);
    if (found.length > 0) return found;
    const bare = { ...response, role: 'assistant', content: content ?? text };
    if (bare.content != null || Array.isArray(response.tool_calls)) return isMessage(bare) ? [bare] : [];
  }
  return typeof given === 'string' ? [{ role: 'assistant', content: stringOr(response) ?? given }] : [];
}

function promptOf({ messages, input, contents }: Fields, hasReply: boolean): unknown[] | undefined {
  const asked = messages === undefined ? fromText(input ?? contents) : undefined;
  if (typeof asked === 'string' && hasReply) return [{ role: 'user', content: asked }];
  // LangChain traces a model's call as a batch of one.
  const batched = Array.isArray(messages) && messages.length === 1 ? messages[0] : undefined;
  return [messages, input, contents, batched, asked, isRecord(asked) && asked.messages].find(isMessageList);
}

function evidenceOf(fields: Fields, inherited: Wrapped['evidence']): Wrapped['evidence'] {
  const { sources = fields.documents, toolConfig, config } = fields;
  const tools = [fields, toolConfig, config].flatMap((one) => (isRecord(one) && (one.tools ?? one.functions)) || []);
  const listed = isRecord(fields.tools) ? fields.tools : tools.length > 0 && tools;
  const isHidden =
    Boolean(fields.previous_response_id ?? fields.cachedContent) ||
    ('input' in fields && 'model' in fields && Boolean(fields.conversation));
  return {
    ...inherited,
    ...(listed && { tools: listed }),
    ...(Array.isArray(sources) && { sources }),
    ...(isHidden && { incomplete: ['log'] }),
  };
}

function openingOf({ system, instructions, systemInstruction }: Fields): unknown[] {
  const content = system ?? instructions ?? (isRecord(systemInstruction) && systemInstruction.parts);
  return typeof content === 'string' || Array.isArray(content) ? [{ role: 'system', content }] : [];
}

/** Langfuse's LangChain handler lists each tool's definition as if it were a message. */
const definitionIn = (message: unknown) =>
  isRecord(message) &&
  message.role === 'tool' &&
  isRecord(message.content) &&
  !('tool_call_id' in message) &&
  ('function' in message.content || 'input_schema' in message.content) &&
  message.content;

/** Its JavaScript handler gives a tool's result the tool's name for a role, or no role. */
const asResult = (message: unknown) =>
  isRecord(message) && 'additional_kwargs' in message && 'content' in message && !isMessage(message)
    ? { ...message, role: 'tool', name: message.role }
    : message;

/** The messages that a traced call was given. Anything else that it was given stands as the user's words. */
export function requestIn(input: unknown): Wrapped & { readonly isConversation: boolean } {
  const fields = isRecord(input) ? input : { messages: input };
  const listed = isMessage(input) ? [input] : promptOf(fields, false);
  const tools = listed?.flatMap((message) => definitionIn(message) || []) ?? [];
  const prompt = listed?.filter((message) => !definitionIn(message)).map(asResult) ?? [
    { role: 'user', content: stringOr(input) ?? stringify(input) },
  ];
  const evidence = evidenceOf(fields, tools.length > 0 ? { tools } : {});
  return { messages: [...openingOf(fields), ...prompt], evidence, isConversation: listed !== undefined };
}

/** Finds the conversations in a value: a list of messages, a request with its response, or any wrapper around those. */
export function conversationsIn(value: unknown, inherited: Wrapped['evidence'] = {}, depth = 0): Wrapped[] {
  if (isMessageList(value)) return [{ messages: value, evidence: inherited }];
  if (depth > DEEPEST) return [];
  if (typeof value === 'string')
    return /^\[\s*\{/.test(value) ? conversationsIn(fromText(value), inherited, depth + 1) : [];
  if (typeof value !== 'object' || value === null) return [];
  const deeper = (evidence: Wrapped['evidence']) =>
    Object.values(value).flatMap((child) => conversationsIn(child, evidence, depth + 1));
  if (!isRecord(value)) return deeper(inherited);

  // A traced graph returns its input's messages again, so only a traced model call has a response.
  const traced = isRecord(value.outputs) && !('messages' in value.outputs) ? value.outputs : undefined;
  const input = fromText(value.input);
  const outer =
    [fromText(value.request), traced && value.inputs, isRecord(input) && input.messages && input].find(isRecord) ??
    value;
  const request = isRecord(outer.body) ? outer.body : outer;
  const evidence = evidenceOf(request, evidenceOf(value, inherited));
  const response = value.response ?? value.output ?? traced ?? (value.choices ? { choices: value.choices } : undefined);
  const replies = repliesIn(response);
  const prompt = promptOf(request, replies.length > 0) ?? (value.choices && replies.length ? [] : undefined);
  if (!prompt) return deeper(evidence);
  const unread =
    replies.length === 0 && outer !== value && !(isRecord(response) && response.error) ? response : undefined;
  return [{ messages: [...openingOf(request), ...prompt, ...replies], evidence, replies: replies.length, unread }];
}
