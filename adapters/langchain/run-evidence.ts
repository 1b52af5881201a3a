import { BaseCallbackHandler, type BaseCallbackHandlerInput } from '@langchain/core/callbacks/base';
import type { Callbacks } from '@langchain/core/callbacks/manager';
import type { DocumentInterface } from '@langchain/core/documents';
import type { Serialized } from '@langchain/core/load/serializable';
import { ToolMessage } from '@langchain/core/messages';
import type { RunnableConfig } from '@langchain/core/runnables';
import { messageOf } from '../../src/model/errors.js';
import type { LogEntry } from '../../src/model/evidence.js';
import { isRecord } from '../../src/model/json.js';
import type { Origin } from '../../src/model/options.js';
import type { Fields } from './bound-options.js';
import { saveOnResult } from './saved-work.js';

const COLLECTOR = Symbol.for('claimlint.RunEvidence');

/** A stream that is abandoned never ends its runs, so the oldest are forgotten past this number. */
const MOST_OPEN_RUNS = 50_000;

/** What one top-level run has retrieved and done so far. */
export interface Collected {
  readonly runId: string | undefined;
  readonly documents: DocumentInterface[];
  readonly log: LogEntry[];
}

interface ToolRun {
  /** The places in the log of the tools that ran inside this one. */
  readonly inner: number[];
  /** The graph node that runs the tool. */
  readonly node: unknown;
  ranAgent?: true;
}

interface OpenRun {
  readonly collected: Collected;
  /** A retriever inside another only offers candidates, which the model may never see. */
  readonly inRetriever: boolean;
  readonly isRetriever?: boolean;
  /** A tool's place in the log. */
  entry?: number;
  /** The tool runs that this run is inside, outermost first. A tool counts itself. */
  readonly tools: readonly ToolRun[];
}

function parsed(input: string): unknown {
  try {
    return JSON.parse(input);
  } catch {
    return input;
  }
}

/** Collects retriever documents and tool runs. They are kept by run tree, so one instance serves concurrent runs. */
export class RunEvidence extends BaseCallbackHandler {
  name = 'claimlint_evidence';
  readonly [COLLECTOR] = true;
  readonly #runs = new Map<string, OpenRun>();

  constructor(fields?: BaseCallbackHandlerInput) {
    // Handlers run in the background by default, which would let the model answer before its evidence is in.
    super({ _awaitHandler: true, ...fields });
  }

  collectedBy(runId: string | undefined): Collected | undefined {
    return runId === undefined ? undefined : this.#runs.get(runId)?.collected;
  }

  /** Whether a model call under this parent is a sub-agent's: inside a tool, and with tools or a graph of its own. */
  protected startsSubAgentCall(parentId: string | undefined, extra: Fields = {}, metadata: Fields = {}): boolean {
    const tools = (parentId !== undefined && this.#runs.get(parentId)?.tools) || [];
    const bound = [extra.options, extra.invocation_params].some(
      (given) => isRecord(given) && Array.isArray(given.tools),
    );
    const inOwnGraph = metadata.langgraph_node !== tools.at(-1)?.node;
    if (tools.length === 0 || !(bound || inOwnGraph)) return false;
    for (const tool of tools) tool.ranAgent = true;
    return true;
  }

  protected startCollecting(runId: string): Collected {
    return { runId, documents: [], log: [] };
  }

  protected open(runId: string, parentId: string | undefined, own?: Partial<OpenRun>): OpenRun {
    const parent = parentId === undefined ? undefined : this.#runs.get(parentId);
    const collected = parent?.collected ?? this.startCollecting(runId);
    const inRetriever = Boolean(parent?.inRetriever || parent?.isRetriever);
    const run = { collected, inRetriever, ...own, tools: [...(parent?.tools ?? []), ...(own?.tools ?? [])] };
    this.#runs.set(runId, run);
    if (this.#runs.size > MOST_OPEN_RUNS) this.close(this.#runs.keys().next().value as string);
    return run;
  }

  protected close(runId: string): OpenRun | undefined {
    const run = this.#runs.get(runId);
    this.#runs.delete(runId);
    return run;
  }

  /** The fourth argument is the parent's id, whatever LangChain's types call it. */
  override handleChainStart(_chain: Serialized, _inputs: unknown, runId: string, parentId?: string): void {
    this.open(runId, parentId);
  }

  override handleChainEnd(_outputs: unknown, runId: string): void {
    this.close(runId);
  }

  override handleChainError(_error: unknown, runId: string): void {
    this.close(runId);
  }

  override handleRetrieverStart(_retriever: Serialized, _query: string, runId: string, parentId?: string): void {
    this.open(runId, parentId, { isRetriever: true });
  }

  override handleRetrieverEnd(documents: DocumentInterface[], runId: string): void {
    const run = this.close(runId);
    if (run && !run.inRetriever) for (const document of documents) run.collected.documents.push(document);
  }

  override handleRetrieverError(_error: unknown, runId: string): void {
    this.close(runId);
  }

  override handleToolStart(
    tool: Serialized,
    input: string,
    runId: string,
    parentId?: string,
    _tags?: string[],
    metadata?: Record<string, unknown>,
    name?: string,
    id?: string,
  ): void {
    const run = this.open(runId, parentId, { tools: [{ inner: [], node: metadata?.langgraph_node }] });
    run.entry = run.collected.log.push({ id, name: name ?? String(tool.id.at(-1)), input: parsed(input) }) - 1;
    for (const outer of run.tools.slice(0, -1)) outer.inner.push(run.entry);
  }

  override handleToolEnd(output: unknown, runId: string): void {
    const run = this.#runs.get(runId);
    const tool = run?.tools.at(-1);
    if (run && tool?.ranAgent)
      saveOnResult(
        output,
        run.collected.log[run.entry ?? -1],
        tool.inner.map((at) => run.collected.log[at] as LogEntry),
      );
    if (!ToolMessage.isInstance(output)) this.#answer(runId, { result: output });
    else this.#answer(runId, { result: output.content, ...(output.status === 'error' && { outcome: 'error' }) });
  }

  override handleToolError(error: unknown, runId: string): void {
    this.#answer(runId, { result: messageOf(error), outcome: 'error' });
  }

  #answer(runId: string, ending: Pick<LogEntry, 'result' | 'outcome'>): void {
    const run = this.close(runId);
    if (run?.entry === undefined) return;
    run.collected.log[run.entry] = { ...(run.collected.log[run.entry] as LogEntry), ...ending };
  }
}

/** What the outermost collector among a call's callbacks holds for the run that makes the call. */
export function collectedFor(callbacks: Callbacks | undefined): Collected | undefined {
  if (!callbacks || Array.isArray(callbacks)) return undefined;
  for (const handler of callbacks.handlers) {
    const collected = COLLECTOR in handler && (handler as RunEvidence).collectedBy(callbacks.getParentRunId());
    if (collected) return collected;
  }
  return undefined;
}

export function originOf({ configurable, metadata }: RunnableConfig, runId: string | undefined): Origin {
  const thread = configurable?.thread_id ?? metadata?.thread_id;
  return { runId, threadId: thread == null ? undefined : String(thread), metadata };
}

/** The outermost run that is known around a call: the top-level one under a collector, or else the call's parent. */
export const runIdIn = ({ callbacks }: RunnableConfig): string | undefined =>
  collectedFor(callbacks)?.runId ?? (Array.isArray(callbacks) ? undefined : callbacks?.getParentRunId());
