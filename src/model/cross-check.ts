export interface Prompt {
  readonly system: string;
  readonly user: string;
}

export interface TokenUsage {
  readonly inputTokens?: number | undefined;
  readonly outputTokens?: number | undefined;
}

export interface AskAnswer {
  readonly text: string;
  readonly usage?: TokenUsage | undefined;
}

/** One call to a chat model, with no tools and no history. It gives the model's text, with its usage if that is known. */
export type Ask = (prompt: Prompt, signal: AbortSignal) => string | AskAnswer | PromiseLike<string | AskAnswer>;

export interface CrossCheckOptions {
  /** In an adapter: the model to ask. The default is the one that is guarded. */
  readonly model?: object;
  /** Asks any other model. `verify()` needs it. */
  readonly ask?: Ask;
  /** Default `'risky'`. */
  readonly when?: 'risky' | 'always';
}

/** What the cross-check took. In an adapter it is summed over the drafts of one reply. */
export interface CrossCheckCost {
  readonly calls: number;
  readonly ms: number;
  readonly promptChars: number;
  readonly usage?: TokenUsage;
}
