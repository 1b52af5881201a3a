import type { VerificationError } from '../../model/errors.js';
import type { Evidence } from '../../model/evidence.js';
import type { Json } from '../../model/json.js';
import type { Origin } from '../../model/options.js';
import type { Report } from '../../model/report.js';

/** A tool call as the model wrote it. A string `input` is JSON text, and is parsed strictly. */
export interface WrittenCall {
  readonly id: string;
  readonly name: string;
  readonly input: unknown;
  /** The provider will run it once it is approved. Its server's tools are in no manifest. */
  readonly hosted?: true;
}

/** One part of a model's answer. `part` is the framework's own object, which the guard hands back untouched. */
export type Piece<Part> =
  /** May come back cut in two at a sentence's end, both halves with the same `part`. */
  | { readonly kind: 'text'; readonly text: string; readonly part: Part }
  /** Held until the answer is verified, with all that follows it. `call` is set once for each complete call. */
  | { readonly kind: 'call'; readonly call?: WrittenCall; readonly part: Part }
  /** What the provider did itself, so it outlives a rejected draft. `content` is a message part that joins the evidence. */
  | { readonly kind: 'ran'; readonly content?: unknown; readonly part: Part }
  /** Keeps its place, and is dropped with a rejected draft if it is still held. */
  | { readonly kind: 'other'; readonly part: Part };

/** The end of one answer. It is never released: the last one comes back in the `Ending`. */
export interface Finish<Part> {
  readonly kind: 'finish';
  readonly part: Part;
  readonly usage?: object | undefined;
  /** Structured output that is not in the text. */
  readonly value?: Json | undefined;
}

export type Answer<Part> = AsyncIterable<Piece<Part> | Finish<Part>> | Iterable<Piece<Part> | Finish<Part>>;

/** What to add to the original messages: `draft` as the assistant, unless it is empty, then `prompt` as the user. */
export interface Retry<Part> {
  readonly draft: string;
  readonly prompt: string;
  /** The calls of the rejected draft. None of them ran. */
  readonly calls: readonly WrittenCall[];
  /** Whether the retry has a use for tools. It is a hint: the guard judges every call that comes back. */
  readonly tools: boolean;
  /** Whether the guard could accept a call that writes. */
  readonly writes: boolean;
  /** What the provider has run so far. If there is any, switch the provider's own tools off. */
  readonly ran: readonly Part[];
}

/** One call of a model, in no framework's terms. */
export interface ModelCall<Part> {
  readonly evidence: Evidence;
  /** Passed on to `onReport`. */
  readonly origin?: Origin | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Release nothing until all is verified, as for JSON. Evidence with a `schema` implies it. */
  readonly whole?: boolean;
  /** The answer is not streamed: it has all come, and the caller gets none of it before the ending. */
  readonly arrived?: boolean;
  /** False where the model cannot be asked again, so a repair counts as exhausted. */
  readonly repairable?: boolean;
  /** False where the text has gone out whatever the guard says, so the report must not claim that any was left out. */
  readonly editable?: boolean;
  /** Every whole answer ends with a `Finish`. One that does not was cut, and the guard throws a `CutStreamError`. */
  readonly finishes?: boolean;
  ask(retry?: Retry<Part>): Answer<Part> | Promise<Answer<Part>>;
}

export interface Ending<Part> {
  readonly report: Report;
  /** The last answer's finish. */
  readonly finish: Part | undefined;
  /** Summed over all attempts. */
  readonly usage: object | undefined;
  /** `calls`: the text was released and the tool calls were not. `all`: the output was blocked. */
  readonly withheld?: 'calls' | 'all';
  /** The text is not as the model wrote it. Build the output from the pieces' `text`, and drop raw copies of it. */
  readonly corrected?: true;
  /** Text to append whenever something was withheld. */
  readonly notice?: string;
  /** Set when the output was blocked and the policy has no fallback. Throw it where the caller can catch it. */
  readonly error?: VerificationError;
}

export type GuardEvent<Part> =
  | { readonly kind: 'release'; readonly pieces: readonly Piece<Part>[] }
  /** The draft was rejected. What is released from here on belongs to a new answer. */
  | { readonly kind: 'retry' }
  | ({ readonly kind: 'end' } & Ending<Part>);
