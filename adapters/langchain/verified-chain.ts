import type { CallbackManagerForChainRun } from '@langchain/core/callbacks/manager';
import type { Serialized } from '@langchain/core/load/serializable';
import {
  type BaseMessage,
  type BaseMessageLike,
  coerceMessageLikeToMessage,
  HumanMessage,
  isBaseMessage,
} from '@langchain/core/messages';
import { ensureConfig, mergeConfigs, patchConfig, Runnable, type RunnableConfig } from '@langchain/core/runnables';
import { stringify } from '../../src/data/stringify.js';
import { holdsOutput } from '../../src/engine/guard/index.js';
import type { Settings } from '../../src/engine/settings.js';
import { isRecord } from '../../src/model/json.js';
import type { Fields } from './bound-options.js';
import { verifyFinished } from './finished-output.js';
import { GUARDED } from './guard-model.js';
import { type Collected, originOf, RunEvidence } from './run-evidence.js';
import { evidenceOf, factsOf } from './run-facts.js';

/** Watches one run of a chain. */
class Watcher extends RunEvidence {
  readonly collected: Collected;
  /** The prompt of the latest model to start, if that model has no guard. */
  unguardedPrompt: BaseMessage[] | undefined;

  constructor(runId: string | undefined) {
    super();
    this.collected = { runId, documents: [], log: [] };
  }

  protected override startCollecting(): Collected {
    return this.collected;
  }

  override handleChatModelStart(...[, prompts, , , , , metadata]: [Serialized, BaseMessage[][], ...unknown[]]): void {
    this.unguardedPrompt = (metadata as Fields | undefined)?.[GUARDED] ? undefined : prompts[0];
  }

  override handleLLMStart(_llm: Serialized, prompts: string[]): void {
    this.unguardedPrompt = prompts.map((prompt) => new HumanMessage(prompt));
  }
}

const isMessage = (value: unknown) =>
  isBaseMessage(value) || (isRecord(value) && 'role' in value && 'content' in value);

/** A chain's input as a conversation: any messages in it, then the rest as the user's words. */
function messagesIn(input: unknown): BaseMessage[] {
  const values = (isRecord(input) && !isMessage(input) ? Object.values(input) : [input]).flat();
  const messages = values.filter(isMessage).map((value) => coerceMessageLikeToMessage(value as BaseMessageLike));
  const rest = values.filter((value) => value != null && !isMessage(value));
  const words = rest.map((value) => (typeof value === 'string' ? value : stringify(value))).join('\n');
  return words === '' ? messages : [...messages, new HumanMessage(words)];
}

/** LangChain takes the id out of the config, and starts no run at all when nothing listens. */
const withRunId = (config?: RunnableConfig, run?: CallbackManagerForChainRun, given?: RunnableConfig) => ({
  ...config,
  runId: run?.runId ?? given?.runId,
});

interface ChainGuard {
  readonly settings: Settings;
  /** No model could be found in the chain. */
  readonly opaque: boolean;
  readonly repairModel: Runnable | undefined;
}

/**
 * Runs a chain whose models have guards, and gives them the run's evidence. If the last answer came from a model that
 * could not be reached, such as one called inside a function, it verifies the chain's output instead.
 */
export class VerifiedChain extends Runnable {
  override lc_namespace = ['claimlint', 'runnables'];

  constructor(
    readonly runnable: Runnable,
    private readonly guard: ChainGuard,
  ) {
    super({});
  }

  override _concatOutputChunks<Output>(first: Output, second: Output): Output {
    return this.runnable._concatOutputChunks(first, second);
  }

  invoke(input: unknown, options?: RunnableConfig): Promise<unknown> {
    return this._callWithConfig(
      (_input, config, run) => this.run(input, withRunId(config, run, options), run),
      input,
      options,
    );
  }

  override async *_streamIterator(input: unknown, options?: RunnableConfig): AsyncGenerator<unknown> {
    async function* once() {
      yield input;
    }
    yield* this._transformStreamWithConfig(
      once(),
      (inputs, run, config) => this.pour(inputs, withRunId(config, run, options), run),
      options,
    );
  }

  private get hidesInside(): boolean {
    return this.guard.opaque && holdsOutput(this.guard.settings);
  }

  private async run(input: unknown, config?: RunnableConfig, run?: CallbackManagerForChainRun): Promise<unknown> {
    const watcher = new Watcher(config?.runId);
    const output = await this.runnable.invoke(input, this.configWith(watcher, config, run));
    return this.isUnchecked(watcher) ? this.verify(output, input, watcher, config) : output;
  }

  private async *pour(
    inputs: AsyncGenerator<unknown>,
    config?: RunnableConfig,
    run?: CallbackManagerForChainRun,
  ): AsyncGenerator<unknown> {
    for await (const input of inputs) {
      if (this.hidesInside) return yield await this.run(input, config, run);
      const holds = holdsOutput(this.guard.settings);
      const watcher = new Watcher(config?.runId);
      let unchecked: { output: unknown } | undefined;
      for await (const chunk of await this.runnable.stream(input, this.configWith(watcher, config, run))) {
        if (unchecked || this.isUnchecked(watcher)) unchecked = { output: this.join(unchecked, chunk) };
        if (!unchecked || !holds) yield chunk;
      }
      const output = unchecked && (await this.verify(unchecked.output, input, watcher, config));
      if (unchecked && holds) yield output;
    }
  }

  /** Chunks that cannot be added up are snapshots, of which the last is the whole. */
  private join(before: { output: unknown } | undefined, chunk: unknown): unknown {
    try {
      return before ? this._concatOutputChunks(before.output, chunk) : chunk;
    } catch {
      return chunk;
    }
  }

  private isUnchecked(watcher: Watcher): boolean {
    return this.guard.opaque || watcher.unguardedPrompt !== undefined;
  }

  /** If the model cannot be reached, the caller's handlers are cut off from the inner runs, or they would see the draft. */
  private configWith(watcher: Watcher, config?: RunnableConfig, run?: CallbackManagerForChainRun): RunnableConfig {
    const inherited = patchConfig(ensureConfig(config), { callbacks: this.hidesInside ? [] : (run?.getChild() ?? []) });
    return mergeConfigs({ ...inherited, runId: undefined }, { callbacks: [watcher] });
  }

  private verify(output: unknown, input: unknown, watcher: Watcher, config?: RunnableConfig): Promise<unknown> {
    const { settings, repairModel } = this.guard;
    const messages = watcher.unguardedPrompt ?? messagesIn(input);
    const evidence = evidenceOf(messages, factsOf(messages, watcher.collected));
    const origin = originOf(config ?? {}, watcher.collected.runId);
    return verifyFinished(output, { settings, evidence, origin, repairModel, signal: config?.signal });
  }
}
