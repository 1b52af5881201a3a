// A sub-agent's own calls never enter the conversation, and the run that saw them ends with the turn. So they are
// saved in the metadata of a message that does enter it. A checkpoint keeps that, and no provider is sent it.

import { type AIMessage, type BaseMessage, ToolMessage } from '@langchain/core/messages';
import type { LogEntry } from '../../src/model/evidence.js';
import { isRecord } from '../../src/model/json.js';
import type { Fields } from './bound-options.js';

const KEY = 'claimlint_work';

interface SavedWork {
  readonly version: 1;
  /** The tool that ran the sub-agent. */
  readonly tool?: string;
  readonly calls: readonly LogEntry[];
}

function save(message: BaseMessage, work: Omit<SavedWork, 'version'>): void {
  message.response_metadata = { ...message.response_metadata, [KEY]: { version: 1, ...work } };
}

function workOn(message: BaseMessage): SavedWork | undefined {
  const work = (message.response_metadata as Fields | undefined)?.[KEY];
  return isRecord(work) && work.version === 1 && Array.isArray(work.calls) ? (work as unknown as SavedWork) : undefined;
}

/** `output` is a tool's message, or a command that adds one. */
export function saveOnResult(output: unknown, call: LogEntry | undefined, calls: readonly LogEntry[]): void {
  const messages = isRecord(output) && isRecord(output.update) ? [output.update.messages].flat() : [output];
  for (const message of messages)
    if (ToolMessage.isInstance(message) && message.tool_call_id === call?.id) save(message, { tool: call.name, calls });
}

/** Saves on an agent's closing reply the calls that it made since the user last spoke. */
export function saveOnReply(reply: AIMessage, prompt: readonly BaseMessage[], log: readonly LogEntry[]): void {
  if (reply.tool_calls?.length) return;
  const since = prompt.slice(prompt.findLastIndex((message) => message.type === 'human' || workOn(message)) + 1);
  const own = new Set(since.map((message) => (message as ToolMessage).tool_call_id));
  const calls = log.filter(({ id }) => id !== undefined && own.has(id));
  if (calls.length > 0) save(reply, { calls });
}

export function savedWork(messages: readonly BaseMessage[]): { log: LogEntry[]; subAgents: string[] } {
  const log: LogEntry[] = [];
  const subAgents = new Set<string>();
  let turn = 0;
  for (const message of messages) {
    if (message.type === 'human') turn++;
    const work = workOn(message);
    if (work?.tool !== undefined) subAgents.add(work.tool);
    for (const call of work?.calls ?? []) log.push({ ...call, turn });
  }
  return { log, subAgents: [...subAgents] };
}
