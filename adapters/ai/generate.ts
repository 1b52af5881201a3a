import { guardWhole, type Piece, type Retry } from '../../src/engine/guard/index.js';
import type { Settings } from '../../src/engine/settings.js';
import type { Json } from '../../src/model/json.js';
import { Exchange } from './exchange.js';
import { hasHostedWriters } from './hosted-tools.js';
import { type Item, pieceReader, withApprovals } from './pieces.js';
import { isReasoning, isSigned, isStoredItem, type ReasoningPairs } from './reasoning.js';
import { withReport } from './report.js';
import { evidenceOf, originOf, unanswerable, wantsJson } from './request.js';
import { finishReason, type Generated, type Model, type Params, type Part } from './spec.js';

/** Text that is not JSON stays a string, and so fails any object's schema. */
function valueIn({ structuredOutputText: text }: Generated): Json | undefined {
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    return text;
  }
}

/** The content of an answer that is not what the provider first sent, in a form that it will take back as history. */
function rebuilt(pieces: readonly Piece<Part>[], pairs: ReasoningPairs, first: Generated): Part[] {
  // Nothing before the first answer's opening thoughts has changed, so their signatures hold.
  const opening = first.content.slice(
    0,
    first.content.findIndex((part) => !isReasoning(part)),
  );
  return pieces.flatMap((piece): Part[] => {
    const { part } = piece;
    if (isReasoning(part))
      return isStoredItem(part) || (isSigned(part.providerMetadata) && !opening.includes(part)) ? [] : [part];
    if (piece.kind !== 'text' || piece.text === part.text) return [...pairs.before(part), part];
    return piece.text === '' ? [] : [{ type: 'text', text: piece.text }];
  });
}

export async function guardedGenerate(
  settings: Settings,
  model: Model,
  params: Params,
  first: Generated,
): Promise<Generated> {
  const exchange = new Exchange(model, params);
  let last = first;
  async function ask(retry?: Retry<Part>) {
    if (retry) last = await model.doGenerate(exchange.retry(retry));
    const { content, usage, providerMetadata, response } = last;
    const finish = { type: 'finish', providerMetadata };
    for (const part of [{ type: 'response-metadata', id: response?.id }, ...content, finish]) exchange.note(part);
    const value = wantsJson(params) ? valueIn(last) : undefined;
    const items: Item[] = [...content.map(pieceReader()), { kind: 'finish', part: finish, usage, value }];
    return hasHostedWriters(params) ? withApprovals(items) : items;
  }
  const ending = await guardWhole(settings, {
    evidence: evidenceOf(model, params),
    origin: originOf(params),
    signal: params.abortSignal,
    ask,
  });
  const closed = await exchange.close(ending);
  const error = ending.error ?? unanswerable(params, ending);
  if (error) throw error;

  const { withheld, corrected, notice, pieces } = ending;
  const content = last === first && !withheld && !corrected ? first.content : rebuilt(pieces, exchange.pairs, first);
  // A retry's request holds the draft and the repair prompt, which must not be kept in the step.
  const result = { ...withReport({ ...last, ...closed }, ending), content, request: first.request };
  if (!withheld && !corrected) return result;
  // These two fields repeat the text that was left out.
  const scrubbed = { ...result, structuredOutputText: undefined, response: { ...last.response, body: undefined } };
  if (!withheld) return scrubbed;
  return {
    ...scrubbed,
    content: notice ? [...content, { type: 'text', text: notice }] : content,
    finishReason: finishReason(model, 'content-filter'),
  };
}
