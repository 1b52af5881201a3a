import { describe } from '../../log/forms/describe.js';
import { ConfigError } from '../../model/errors.js';
import type { Evidence } from '../../model/evidence.js';
import type { Options } from '../../model/options.js';
import { actionsOf } from '../decide.js';
import { assertEvidence } from '../settings.js';
import { guardStream } from './guard.js';
import type { Piece, Retry } from './model-call.js';
import { assertNoPreset, guardSettings, holdsOutput } from './rejection.js';
import { streamFrom, type Upstream } from './web-stream.js';

type Text = string | ReadableStream<string> | AsyncIterable<string>;

export interface StreamOptions extends Options {
  readonly signal?: AbortSignal;
  /** Asks the model again, with `draft` as its own last message and `prompt` as the user's next. */
  regenerate?(retry: {
    readonly draft: string;
    readonly prompt: string;
    readonly signal: AbortSignal;
  }): Text | Promise<Text>;
}

function pieceOf(text: string): Piece<undefined> {
  if (typeof text === 'string') return { kind: 'text', text, part: undefined };
  throw new ConfigError('verificationStream takes strings. Pipe bytes through a TextDecoderStream first.');
}

const isWebStream = (source: Text): source is ReadableStream<string> => 'getReader' in Object(source);

async function* piecesOf(source: Text, upstream: Upstream): AsyncGenerator<Piece<undefined>> {
  if (typeof source === 'string') yield pieceOf(source);
  else if (isWebStream(source)) yield* upstream.read(source, pieceOf);
  else if (source?.[Symbol.asyncIterator]) for await (const text of source) yield pieceOf(text);
  else
    throw new ConfigError(`regenerate must return a string or a stream of strings, but it gave ${describe(source)}.`);
}

/** Guards any stream of text: `text.pipeThrough(verificationStream({ messages }, { policy: 'strict' }))`. */
export function verificationStream(evidence: Evidence, options: StreamOptions = {}): TransformStream<string, string> {
  assertNoPreset(options);
  const { signal, regenerate, ...rest } = options;
  const settings = guardSettings(rest);
  assertEvidence(evidence);
  const { id, exhausted = 'annotate' } = settings.policy;
  if (
    holdsOutput(settings) &&
    !regenerate &&
    (exhausted === 'annotate' || rest.policy === 'repair') &&
    actionsOf(settings.policy).includes('repair')
  ) {
    throw new ConfigError(
      `Policy "${id}" repairs, and a text stream has no model to ask again. Give a regenerate function, or use the "strict" policy, which blocks.`,
    );
  }
  const input = new TransformStream<string, string>();
  const readable = streamFrom(async function* (upstream) {
    const ask = async (retry?: Retry<undefined>) => {
      if (!retry || !regenerate) return piecesOf(input.readable, upstream);
      return piecesOf(
        await regenerate({ draft: retry.draft, prompt: retry.prompt, signal: upstream.signal }),
        upstream,
      );
    };
    const call = { evidence, signal: upstream.signal, repairable: regenerate !== undefined, ask };
    for await (const event of guardStream(settings, call)) {
      if (event.kind === 'retry') continue;
      const text =
        event.kind === 'end' ? event.notice : event.pieces.map((piece) => ('text' in piece ? piece.text : '')).join('');
      if (text) yield text;
    }
  }, signal);
  return { readable, writable: input.writable };
}
