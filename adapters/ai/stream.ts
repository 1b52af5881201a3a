import { CutStreamError, type Ending, guardStream, holdsOutput, type Retry } from '../../src/engine/guard/index.js';
import { streamFrom, type Upstream } from '../../src/engine/guard/web-stream.js';
import type { Settings } from '../../src/engine/settings.js';
import { Exchange } from './exchange.js';
import { hasHostedWriters } from './hosted-tools.js';
import { PartWriter } from './part-writer.js';
import { type Item, pieceReader, withApprovals } from './pieces.js';
import { withReport } from './report.js';
import { evidenceOf, originOf, unanswerable, wantsJson } from './request.js';
import { finishReason, type Model, type Params, type Part, type Streamed, unknownUsage } from './spec.js';

const NOTICE_ID = 'claimlint-notice';

/** A failure that the AI SDK expects as an `error` part, on its way out through the guard. */
class ErrorPart {
  constructor(readonly part: Part) {}
}

function streamReader(exchange: Exchange, holds: boolean): (part: Part) => Item {
  const pieceOf = pieceReader();
  return (part) => {
    if (part.type === 'error' && holds) throw new ErrorPart(part);
    exchange.note(part);
    return part.type === 'finish' ? { kind: 'finish', part, usage: part.usage } : pieceOf(part);
  };
}

const textBlock = (delta: string | undefined): Part[] =>
  delta
    ? [
        { type: 'text-start', id: NOTICE_ID },
        { type: 'text-delta', id: NOTICE_ID, delta },
        { type: 'text-end', id: NOTICE_ID },
      ]
    : [];

async function endingParts(model: Model, params: Params, exchange: Exchange, ending: Ending<Part>): Promise<Part[]> {
  const { finish, notice, withheld } = ending;
  if (!finish && !withheld) return [];
  const { usage = unknownUsage(model), providerMetadata } = await exchange.close(ending);
  const last = withReport({ ...finish, type: 'finish', usage, providerMetadata }, ending);
  if (!withheld) return [last];
  // An `error` part is masked in the browser and invisible on `textStream`, so a notice is preferred.
  const error = unanswerable(params, ending);
  const said = error ? [{ type: 'error', error }] : textBlock(notice);
  return [...said, { ...last, finishReason: finishReason(model, error ? 'error' : 'content-filter') }];
}

export function guardedStream(settings: Settings, model: Model, params: Params, first: Streamed): Streamed {
  const holds = holdsOutput(settings);
  const exchange = new Exchange(model, params);

  async function request(upstream: Upstream, retry: Retry<Part>): Promise<Streamed> {
    try {
      return await model.doStream({ ...exchange.retry(retry), abortSignal: upstream.signal });
    } catch (error) {
      throw upstream.signal.aborted ? error : new ErrorPart({ type: 'error', error });
    }
  }

  async function* produce(upstream: Upstream): AsyncGenerator<Part> {
    const writer = new PartWriter(exchange.pairs);
    const events = guardStream<Part>(settings, {
      evidence: evidenceOf(model, params),
      origin: originOf(params),
      signal: upstream.signal,
      // A retry cannot continue half a JSON object, and a raw chunk would show its text before that is checked.
      whole: wantsJson(params) || params.includeRawChunks === true,
      finishes: true,
      async ask(retry) {
        const { stream } = retry ? await request(upstream, retry) : first;
        const items = upstream.read(stream, streamReader(exchange, holds));
        return hasHostedWriters(params) ? withApprovals(items) : items;
      },
    });
    try {
      for await (const event of events) {
        if (event.kind === 'release') yield* holds ? writer.write(event.pieces) : event.pieces.map(({ part }) => part);
        else yield* writer.close();
        if (event.kind === 'end') yield* await endingParts(model, params, exchange, event);
      }
    } catch (error) {
      yield* writer.close();
      if (!(error instanceof ErrorPart || error instanceof CutStreamError)) throw error;
      yield error instanceof ErrorPart ? error.part : { type: 'error', error };
      yield { type: 'finish', finishReason: finishReason(model, 'error'), usage: unknownUsage(model) };
    }
  }

  return { ...first, stream: streamFrom(produce, params.abortSignal) };
}
