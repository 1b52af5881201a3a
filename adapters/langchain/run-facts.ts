import type { DocumentInterface } from '@langchain/core/documents';
import { type AIMessage, type BaseMessage, ToolMessage } from '@langchain/core/messages';
import { stringify } from '../../src/data/stringify.js';
import { withSubAgents } from '../../src/log/sub-agents.js';
import type { LogEntry } from '../../src/model/evidence.js';
import { isRecord } from '../../src/model/json.js';
import type { Fields } from './bound-options.js';
import type { Collected } from './run-evidence.js';
import { savedWork } from './saved-work.js';

const isDocument = (value: unknown): value is DocumentInterface =>
  isRecord(value) && typeof value.pageContent === 'string';

/** "[2]" means the second passage that the model was shown, which a chain may have reordered since retrieval. */
function inPromptOrder(documents: readonly DocumentInterface[], messages: readonly BaseMessage[]): DocumentInterface[] {
  const prompt = documents.length > 1 ? messages.map((message) => message.text).join('\n') : '';
  const places = new Map<string, { document: DocumentInterface; at: number }>();
  for (const document of documents) {
    const key = `${document.id ?? document.metadata?.id ?? document.metadata?.source}\n${document.pageContent}`;
    if (places.has(key)) continue;
    const at = prompt.indexOf(document.pageContent);
    places.set(key, { document, at: at < 0 ? prompt.length : at });
  }
  return [...places.values()].sort((a, b) => a.at - b.at).map(({ document }) => document);
}

/** Context editing leaves a placeholder for an old result, which would read as a success with nothing in it. */
function isCleared({ response_metadata }: BaseMessage): boolean {
  const { context_editing } = (response_metadata ?? {}) as Fields;
  return isRecord(context_editing) && context_editing.cleared === true;
}

/** A hand-written loop may run a tool on bare arguments and write the result's message itself, so ids are not enough. */
function notShown(log: readonly LogEntry[], messages: readonly BaseMessage[]): LogEntry[] {
  const answered = new Set(
    messages.filter((message) => !isCleared(message)).map((message) => (message as ToolMessage).tool_call_id),
  );
  const turn = messages.slice(messages.findLastIndex(({ type }) => type === 'human') + 1);
  const calls = turn.flatMap((message) => (message as AIMessage).tool_calls ?? []);
  const written = new Set(
    calls.filter(({ id }) => id && answered.has(id)).map(({ name, args }) => name + stringify(args)),
  );
  return log.filter(({ id, name, input }) =>
    id === undefined ? !written.has(name + stringify(input)) : !answered.has(id),
  );
}

export interface RunFacts {
  readonly sources?: readonly DocumentInterface[];
  readonly log?: readonly LogEntry[];
  /** The tools that were seen to run an agent. */
  readonly subAgents?: readonly string[];
}

/** What a run knows beyond its messages' text: documents, from retrievers or in artifacts, and other tool runs. */
export function factsOf(messages: readonly BaseMessage[], collected: Collected | undefined): RunFacts {
  const results = messages.filter((message) => ToolMessage.isInstance(message));
  const attached = results.flatMap((result) => [result.artifact].flat().filter(isDocument));
  const sources = inPromptOrder([...attached, ...(collected?.documents ?? [])], messages);
  const saved = savedWork(messages);
  const savedIds = new Set(saved.log.map(({ id }) => id));
  const fresh = collected?.log.filter(({ id }) => id === undefined || !savedIds.has(id)) ?? [];
  const log = saved.log.length + fresh.length > 0 ? notShown([...saved.log, ...fresh], messages) : [];
  return {
    ...(sources.length > 0 && { sources }),
    ...(log.length > 0 && { log }),
    ...(saved.subAgents.length > 0 && { subAgents: saved.subAgents }),
  };
}

export const evidenceOf = (
  messages: readonly BaseMessage[],
  { subAgents = [], ...facts }: RunFacts,
  tools?: Fields[],
) => withSubAgents({ messages, tools, ...facts }, subAgents, 'guarded');
