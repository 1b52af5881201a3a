// The parts of the AI SDK's provider specification that versions 2, 3 and 4 share (AI SDK 5, 6 and 7).
// They are declared here so that one build serves all three, and nothing is imported from `ai`.

/** Options or metadata, by provider. */
export type ByProvider = Readonly<Record<string, Readonly<Record<string, unknown>> | undefined>>;

/** A stream part or a content part. Kinds that are not named here pass through. */
export interface Part {
  readonly type: string;
  readonly id?: string;
  readonly delta?: string;
  readonly text?: string;
  readonly toolCallId?: string;
  readonly toolName?: string;
  readonly input?: unknown;
  readonly result?: unknown;
  readonly isError?: boolean;
  readonly preliminary?: boolean;
  readonly providerExecuted?: boolean;
  readonly dynamic?: boolean;
  readonly approvalId?: string;
  readonly kind?: string;
  readonly output?: unknown;
  readonly providerMetadata?: ByProvider;
  readonly providerOptions?: ByProvider;
  readonly finishReason?: unknown;
  readonly usage?: object;
  readonly error?: unknown;
}

export interface Message {
  readonly role: string;
  readonly content: string | readonly Part[];
}

export const partsOf = (message: Message | undefined): readonly Part[] =>
  typeof message?.content === 'object' ? message.content : [];

/** Any type but `function` is defined by the provider, and has an `id` such as `openai.mcp`. */
export interface Tool {
  readonly type: string;
  readonly name: string;
  readonly id?: string;
}

export interface Params {
  readonly prompt: readonly Message[];
  readonly tools?: readonly Tool[];
  readonly providerOptions?: ByProvider;
  readonly toolChoice?: { readonly type: string; readonly toolName?: string };
  readonly responseFormat?: { readonly type: string; readonly schema?: object };
  readonly includeRawChunks?: boolean;
  readonly abortSignal?: AbortSignal;
}

export interface Generated extends Omit<Part, 'type'> {
  readonly content: readonly Part[];
  /** AI SDK 7 parses this in preference to the content. */
  readonly structuredOutputText?: string;
  readonly request?: object;
  readonly response?: { readonly id?: string; readonly body?: unknown };
}

export interface Streamed {
  readonly stream: ReadableStream<Part>;
}

export interface Model {
  readonly provider?: string;
  readonly specificationVersion: string;
  doGenerate(params: Params): PromiseLike<Generated>;
  doStream(params: Params): PromiseLike<Streamed>;
}

/** A provider's model object, of any version. A model id given as a string cannot be wrapped. */
export interface LanguageModel {
  readonly specificationVersion: string;
  doGenerate(params: never): PromiseLike<unknown>;
  doStream(params: never): PromiseLike<unknown>;
}

const isFlat = (model: Model) => model.specificationVersion === 'v2';

/** AI SDK 5 wants a string, and later versions an object. Given a string, 7 silently reads it as `other`. */
export const finishReason = (model: Model, reason: 'content-filter' | 'error') =>
  isFlat(model) ? reason : { unified: reason, raw: undefined };

export const unknownUsage = (model: Model): object => (isFlat(model) ? {} : { inputTokens: {}, outputTokens: {} });
