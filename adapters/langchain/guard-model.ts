import type { CallbackManagerForLLMRun, Callbacks } from '@langchain/core/callbacks/manager';
import {
  BaseChatModel,
  type BaseChatModelCallOptions,
  type BindToolsInput,
} from '@langchain/core/language_models/chat_models';
import type { BaseMessage } from '@langchain/core/messages';
import { ChatGenerationChunk, type ChatResult } from '@langchain/core/outputs';
import type { Runnable, RunnableConfig } from '@langchain/core/runnables';
import { holdsOutput } from '../../src/engine/guard/index.js';
import { ConfigError } from '../../src/model/errors.js';
import { boundOptions, type Fields } from './bound-options.js';
import { type Guard, GuardedCall } from './guarded-call.js';
import { copyWith, MODEL, replaceModels } from './replace-models.js';

/** In the metadata of a guard's runs, for handlers to tell them from unguarded ones. */
export const GUARDED = 'claimlint_guarded';

const CONFIG = Symbol('config');

type CallOptions = BaseChatModel['ParsedCallOptions'] & { [CONFIG]?: RunnableConfig };

const handlersIn = (callbacks: Callbacks | undefined) =>
  Array.isArray(callbacks) ? callbacks : (callbacks?.handlers ?? []);

/** Tool calls are numbered from here, so that none shares its index with a content block. */
const FIRST_CALL_INDEX = 1000;

/**
 * Takes a chat model's place. LangChain streams a model's tokens to every consumer before middleware can act on them,
 * so the real model runs with no listeners, and this one emits only what has been verified.
 */
export class GuardModel extends BaseChatModel {
  readonly [MODEL]: BaseChatModel;
  readonly #guard: Guard;
  /** The model with its tools. */
  readonly #bound: Runnable;
  readonly #boundOptions: Fields;

  constructor(model: BaseChatModel, guard: Guard, binding?: { model: Runnable; options: Fields }) {
    const options = { ...boundOptions(model), ...binding?.options };
    const movesHandlers = holdsOutput(guard.settings) && handlersIn(model.callbacks).length > 0;
    // The real model runs with no listeners, so its handlers and its tags, such as `nostream`, move to this one.
    super({
      callbacks: [...(movesHandlers ? handlersIn(model.callbacks) : []), ...handlersIn(options.callbacks as Callbacks)],
      tags: [...(model.tags ?? []), ...((options.tags as string[] | undefined) ?? [])],
      metadata: { ...model.metadata, ...(options.metadata as Fields | undefined), [GUARDED]: true },
    });
    this[MODEL] = model;
    this.#guard = guard;
    const bound = binding?.model ?? model;
    this.#bound = movesHandlers ? replaceModels(bound, (inner) => copyWith(inner, { callbacks: undefined })) : bound;
    this.#boundOptions = options;
    const base = BaseChatModel.prototype;
    this.disableStreaming =
      model.disableStreaming ||
      (model._streamResponseChunks === base._streamResponseChunks && model.stream === base.stream);
  }

  _llmType(): string {
    return 'claimlint';
  }

  /** `responseFormat` reads this to choose the provider's native structured output. */
  override get profile() {
    return this[MODEL].profile;
  }

  override get callKeys(): string[] {
    return this[MODEL].callKeys;
  }

  override getName(suffix?: string): string {
    return this[MODEL].getName(suffix);
  }

  override toJSON() {
    return this[MODEL].toJSON();
  }

  override getLsParams(options: CallOptions) {
    return this[MODEL].getLsParams({ ...this.#boundOptions, ...options });
  }

  override invocationParams(options?: CallOptions) {
    const model = 'invocationParams' in this.#bound ? (this.#bound as BaseChatModel) : this[MODEL];
    return model.invocationParams(options);
  }

  override getNumTokens(...content: Parameters<BaseChatModel['getNumTokens']>): Promise<number> {
    return this[MODEL].getNumTokens(...content);
  }

  override bindTools(tools: BindToolsInput[], options?: Partial<BaseChatModelCallOptions>): GuardModel {
    const model = this[MODEL].bindTools?.(tools, options);
    if (!model) throw new ConfigError(`${this.getName()} cannot call tools: it has no bindTools method.`);
    return new GuardModel(this[MODEL], this.#guard, { model, options: { ...options, tools } });
  }

  /** The provider's own pipeline, with a guard in its model's place. */
  override withStructuredOutput: BaseChatModel['withStructuredOutput'] = (schema: object, config?: object) => {
    const model = this[MODEL];
    const guard = { ...this.#guard, isExtraction: () => true };
    const pipeline = model.withStructuredOutput(schema, config);
    const guarded = guardModels(pipeline, guard);
    if (guarded !== pipeline) return guarded;
    // This provider's pipeline is a closure over `this`, so it is built again with a guard as `this`.
    return model.withStructuredOutput.call(new GuardModel(model, guard), schema, config);
  };

  /** The base class does not pass the run's config to `_generate`, which needs its evidence and checkpointer. */
  protected override _separateRunnableConfigFromCallOptionsCompat(
    options?: Partial<BaseChatModelCallOptions>,
  ): [RunnableConfig, this['ParsedCallOptions']] {
    const [config, callOptions] = super._separateRunnableConfigFromCallOptionsCompat(options);
    return [config, Object.assign(callOptions, { [CONFIG]: config })];
  }

  async _generate(messages: BaseMessage[], options: CallOptions, run?: CallbackManagerForLLMRun): Promise<ChatResult> {
    // A model made with `streaming: true` is expected to feed token callbacks during `invoke`.
    if ((this[MODEL] as { streaming?: boolean }).streaming && !this.disableStreaming) {
      let whole: ChatGenerationChunk | undefined;
      for await (const chunk of this._streamResponseChunks(messages, options, run))
        whole = whole?.concat(chunk) ?? chunk;
      return { generations: whole ? [whole] : [] };
    }
    const message = await this.#call(messages, options, run?.runId).whole();
    const usage = message.usage_metadata;
    const tokenUsage = usage && {
      promptTokens: usage.input_tokens,
      completionTokens: usage.output_tokens,
      totalTokens: usage.total_tokens,
    };
    if (tokenUsage && 'tokenUsage' in message.response_metadata)
      Object.assign(message.response_metadata, { tokenUsage });
    const { finish_reason }: Fields = message.response_metadata;
    const generationInfo = finish_reason === undefined ? undefined : { finish_reason };
    return { generations: [{ text: message.text, message, generationInfo }], llmOutput: tokenUsage && { tokenUsage } };
  }

  override _combineLLMOutput(...outputs: ChatResult['llmOutput'][]): ChatResult['llmOutput'] {
    return this[MODEL]._combineLLMOutput?.(...outputs);
  }

  override async *_streamResponseChunks(messages: BaseMessage[], options: CallOptions, run?: CallbackManagerForLLMRun) {
    for await (const message of this.#call(messages, options, run?.runId).stream()) {
      const chunk = new ChatGenerationChunk({ message, text: message.text });
      yield chunk;
      await run?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, { chunk });
    }
  }

  /** The base class's conversion drops the metadata, and merges the first tool call into the text, as both have index 0. */
  override async *_streamChatModelEvents(messages: BaseMessage[], options: CallOptions) {
    const call = this.#call(messages, options);
    let responseMetadata: Fields = {};
    async function* chunks() {
      for await (const message of call.stream()) {
        responseMetadata = { ...responseMetadata, ...message.response_metadata };
        if (typeof message.content === 'string') {
          message.tool_call_chunks = message.tool_call_chunks?.map((chunk) =>
            chunk.index === undefined ? chunk : { ...chunk, index: FIRST_CALL_INDEX + chunk.index },
          );
        }
        yield new ChatGenerationChunk({ message, text: message.text });
      }
    }
    for await (const event of super._streamChatModelEvents.call({ _streamResponseChunks: chunks }, messages, options)) {
      yield event.event === 'message-finish' ? { ...event, responseMetadata } : event;
    }
  }

  #call(messages: BaseMessage[], { [CONFIG]: config, ...options }: CallOptions, runId?: string): GuardedCall {
    return new GuardedCall(this.#guard, {
      model: this.#bound,
      messages,
      options,
      allOptions: { ...this.#boundOptions, ...options },
      config: { ...config, signal: options.signal },
      runId,
      chatModel: this[MODEL],
    });
  }
}

/** A copy of a chain or model with a guard in each chat model's place. */
export const guardModels = (chain: Runnable, guard: Guard): Runnable =>
  replaceModels(chain, (model) => new GuardModel(model, guard));
