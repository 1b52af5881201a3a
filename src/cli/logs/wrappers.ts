import { readMessage } from '../../log/forms/message.js';
import { isRecord } from '../../model/json.js';
import type { Conversation } from './conversation.js';

type Fields = Record<string, unknown>;

export interface Wrapped {
  readonly messages: readonly unknown[];
  readonly evidence: Conversation['evidence'];
  /** How many of the last messages are the response to a request that held the rest. */
  readonly replies?: number;
}

const DEEPEST = 6;

export const isMessage = (value: unknown): boolean => readMessage(value) !== undefined;
const isMessageList = (value: unknown): value is unknown[] => Array.isArray(value) && value.some(isMessage);

/** A database export holds a JSON column as text. */
function listInText(text: string): unknown {
  try {
    return /^\[\s*\{/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** The messages of a provider's response, or of a field that holds the reply. */
function repliesIn(response: unknown): unknown[] {
  if (isMessageList(response)) return response;
  if (typeof response === 'string') return [{ role: 'assistant', content: response }];
  if (!isRecord(response)) return [];
  if (isMessage(response)) return [response];
  const { choices, generations, candidates, output, messages, message, body } = response;
  if (Array.isArray(candidates)) return repliesIn(candidates[0]?.content);
  const alternatives = choices ?? generations;
  return repliesIn(Array.isArray(alternatives) ? alternatives.flat()[0] : (output ?? messages ?? message ?? body));
}

function promptOf({ messages, input, contents }: Fields, hasReply: boolean): unknown[] | undefined {
  if (typeof input === 'string' && hasReply && messages === undefined) return [{ role: 'user', content: input }];
  // LangChain traces a model's call as a batch of one.
  const batched = Array.isArray(messages) && messages.length === 1 ? messages[0] : undefined;
  return [messages, input, contents, batched].find(isMessageList);
}

function evidenceOf(fields: Fields, inherited: Wrapped['evidence']): Wrapped['evidence'] {
  const { tools = fields.functions, sources = fields.documents } = fields;
  const listed = Array.isArray(tools) ? tools.flatMap((tool) => tool?.functionDeclarations ?? [tool]) : tools;
  const hasTools = isRecord(listed) || (Array.isArray(listed) && listed.length > 0);
  return { ...inherited, ...(hasTools && { tools: listed }), ...(Array.isArray(sources) && { sources }) };
}

/** Finds the conversations in a value: a list of messages, a request with its response, or any wrapper around those. */
export function conversationsIn(value: unknown, inherited: Wrapped['evidence'] = {}, depth = 0): Wrapped[] {
  if (isMessageList(value)) return [{ messages: value, evidence: inherited }];
  if (depth > DEEPEST) return [];
  if (typeof value === 'string') return conversationsIn(listInText(value), inherited, depth + 1);
  if (typeof value !== 'object' || value === null) return [];
  const deeper = (evidence: Wrapped['evidence']) =>
    Object.values(value).flatMap((child) => conversationsIn(child, evidence, depth + 1));
  if (!isRecord(value)) return deeper(inherited);

  // A traced graph returns its input's messages again, so only a traced model call has a response.
  const traced = isRecord(value.outputs) && !('messages' in value.outputs) ? value.outputs : undefined;
  const outer = [value.request, traced && value.inputs].find(isRecord) ?? value;
  const request = isRecord(outer.body) ? outer.body : outer;
  const evidence = evidenceOf(request, evidenceOf(value, inherited));
  const replies = repliesIn(
    value.response ?? value.output ?? traced ?? (value.choices ? { choices: value.choices } : undefined),
  );
  const prompt = promptOf(request, replies.length > 0) ?? (value.choices && replies.length ? [] : undefined);
  if (!prompt) return deeper(evidence);
  const { systemInstruction } = request;
  const system = request.system ?? request.instructions ?? (isRecord(systemInstruction) && systemInstruction.parts);
  const opening = typeof system === 'string' || Array.isArray(system) ? [{ role: 'system', content: system }] : [];
  return [{ messages: [...opening, ...prompt, ...replies], evidence, replies: replies.length }];
}
