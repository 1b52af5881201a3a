import { AIMessage, type AIMessageChunk } from '@langchain/core/messages';
import type { RunnableConfig } from '@langchain/core/runnables';
import {
  type Ending,
  guardStream,
  guardWhole,
  holdsOutput,
  type ModelCall,
  type Retry,
} from '../../src/engine/guard/index.js';
import { addUsage } from '../../src/engine/guard/usage.js';
import type { Settings } from '../../src/engine/settings.js';
import { VerificationError } from '../../src/model/errors.js';
import { askingModel } from './ask.js';
import { type Fields, manifestOf, type Structure, structureOf } from './bound-options.js';
import { ChunkWriter, deliverWhole } from './delivery.js';
import { canInterrupt, openJournal } from './draft-journal.js';
import { Exchange, type Request } from './exchange.js';
import { type Part, piecesOfMessage, piecesOfStream, toChunk } from './pieces.js';
import { collectedFor, originOf, runIdIn } from './run-evidence.js';
import { evidenceOf, factsOf, type RunFacts } from './run-facts.js';

/** How LangChain marks an error as not worth retrying. Early 1.x releases export no function to set it. */
const RETRYABLE = Symbol.for('langchain.errors.retryable');

export interface Guard {
  readonly settings: Settings;
  /** Names the tools that carry structured output and never run. */
  readonly isExtraction?: (tool: string) => boolean;
  readonly onVerified?: () => void;
}

function plain(message: AIMessage): object {
  const { id, name, content, additional_kwargs, response_metadata, usage_metadata } = message;
  const calls = { tool_calls: message.tool_calls, invalid_tool_calls: message.invalid_tool_calls };
  return { id, name, content, additional_kwargs, response_metadata, usage_metadata, ...calls };
}

/** One call of a chat model, under the policy. */
export class GuardedCall {
  private readonly structure: Structure | undefined;
  private readonly settings: Settings;
  private readonly facts: RunFacts;
  private readonly exchange: Exchange;

  constructor(
    private readonly guard: Guard,
    private readonly request: Request,
  ) {
    this.settings = askingModel(guard.settings, request.chatModel, request.config);
    this.structure = structureOf(request.allOptions, guard.isExtraction);
    this.exchange = new Exchange(request);
    this.facts = factsOf(request.messages, collectedFor(request.config.callbacks));
  }

  async whole(): Promise<AIMessage | AIMessageChunk> {
    const { model, config } = this.request;
    const journal = this.mayInterrupt ? await openJournal(config, this.facts) : undefined;
    let asked = 0;
    const ask = async (retry?: Retry<Part>) => {
      const { messages, options } = this.exchange.next(retry);
      const recorded = journal?.call.drafts[asked++];
      const message = recorded
        ? new AIMessage(recorded)
        : await model.invoke(messages, this.configWith(options, config.signal));
      if (!recorded) journal?.call.drafts.push(plain(message));
      this.exchange.latest = message;
      return piecesOfMessage(message, this.structure);
    };
    try {
      const ending = await guardWhole(this.settings, {
        ...this.callWith(journal?.call.facts),
        signal: config.signal,
        ask,
      });
      return deliverWhole({ ...ending, ...(await this.settle(ending)) }, this.exchange.rejected);
    } catch (error) {
      journal?.attachTo(error);
      throw error;
    }
  }

  async *stream(): AsyncGenerator<AIMessageChunk> {
    // A resumed node starts again, and would repeat any sentence released before the interrupt.
    if (this.mayInterrupt) return yield toChunk(await this.whole());
    const { model, config } = this.request;
    const untouched = !holdsOutput(this.guard.settings);
    const writer = new ChunkWriter(untouched, this.exchange.rejected);
    const done = new AbortController();
    const signal = config.signal ? AbortSignal.any([config.signal, done.signal]) : done.signal;
    const ask = async (retry?: Retry<Part>) => {
      const { messages, options } = this.exchange.next(retry);
      const chunks = writer.watch(await model.stream(messages, this.configWith(options, signal)));
      return piecesOfStream(chunks, this.structure, untouched, (whole) => {
        this.exchange.latest = whole;
      });
    };
    const call = {
      ...this.callWith(this.facts, true),
      signal,
      whole: this.structure !== undefined,
      finishes: true,
      ask,
    };
    try {
      for await (const event of guardStream(this.settings, call))
        yield* writer.write(event.kind === 'end' ? { ...event, ...(await this.settle(event)) } : event);
    } finally {
      done.abort();
    }
  }

  private get mayInterrupt(): boolean {
    const { settings } = this.guard;
    return settings.onReview !== undefined && holdsOutput(settings) && canInterrupt(this.request.config);
  }

  private callWith(facts = this.facts, streamed = false): Omit<ModelCall<Part>, 'ask'> {
    const { messages, allOptions, config, runId } = this.request;
    const evidence = evidenceOf(messages, facts, manifestOf(allOptions.tools));
    const incomplete = this.exchange.hidesHistory(streamed) ? (['log'] as const) : undefined;
    return {
      evidence: { ...evidence, schema: this.structure?.schema, incomplete },
      origin: originOf(config, runIdIn(config) ?? runId),
      repairable: this.exchange.mayRetry,
    };
  }

  private configWith(options: Fields, signal: AbortSignal | undefined): RunnableConfig {
    // Without an explicit empty list the model inherits the run's handlers, and its draft streams straight to them.
    return { ...options, configurable: this.request.config.configurable, signal, callbacks: [] };
  }

  /** Throws if the output is refused. Otherwise returns what has changed in the ending. */
  private async settle(ending: Ending<Part>): Promise<Partial<Ending<Part>>> {
    const { withheld, error, notice, report } = ending;
    const { model, config } = this.request;
    this.guard.onVerified?.();
    const closing = withheld && this.exchange.closing();
    // The caller must learn that the output was blocked, even if this request fails.
    const message =
      closing &&
      (await model.invoke(closing.messages, this.configWith(closing.options, config.signal)).catch(() => undefined));
    // A parser would fail on a notice or, worse, make an object of it.
    const refusal = error ?? (withheld && this.structure && new VerificationError(notice?.trim() ?? '', report));
    // Retry middleware would otherwise start the repairs again, and repeat the sentences already streamed.
    if (refusal) throw Object.defineProperty(refusal, RETRYABLE, { value: false, configurable: true });
    return message ? { finish: { message }, usage: addUsage(ending.usage, message.usage_metadata) } : {};
  }
}
