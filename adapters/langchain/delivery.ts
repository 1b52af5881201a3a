import { AIMessage, AIMessageChunk, type MessageContent, type UsageMetadata } from '@langchain/core/messages';
import { EditWatch } from '../../src/engine/guard/edit-watch.js';
import { type Ending, type GuardEvent, type Piece, withoutRawText } from '../../src/engine/guard/index.js';
import { reportMetadata } from './attached-report.js';
import type { Fields } from './bound-options.js';
import { type Answer, blocksOf, hostedMetadata, isThinking } from './hosted-work.js';
import { isCallBlock, type Part, toChunk } from './pieces.js';

type ChunkFields = Exclude<ConstructorParameters<typeof AIMessageChunk>[0], string | unknown[]>;

/** Providers repeat the text and the calls in their metadata, so a withheld answer keeps none of it. */
function withheldMetadata(ending: Ending<Part>): Fields {
  const { id, model_name, model_provider }: Fields = ending.finish?.message?.response_metadata ?? {};
  return { ...(id !== undefined && { id }), model_name, model_provider, finish_reason: 'content_filter' };
}

/** The metadata of the delivered message, which says `text`. `answers` are all that the model gave for it. */
function metadataOf(ending: Ending<Part>, answers: readonly Answer[], text: string) {
  const { withheld, corrected, finish } = ending;
  const kept = (fields: Fields) => (corrected ? withoutRawText(fields) : fields);
  const { additional_kwargs = {}, response_metadata = {} } = withheld ? {} : (finish?.message ?? {});
  const hosted = hostedMetadata(answers, text, !withheld);
  return {
    additional_kwargs: { ...kept(additional_kwargs), ...hosted.additional_kwargs },
    response_metadata: {
      ...(withheld ? withheldMetadata(ending) : kept(response_metadata)),
      ...hosted.response_metadata,
      ...reportMetadata(ending),
    },
  };
}

/** The blocks of an answer that is not what the provider first sent, in a form that it will take back as history. */
function rebuilt(
  pieces: readonly Piece<Part>[],
  message: Answer,
  text: string,
  { withheld, report }: Ending<Part>,
): MessageContent {
  const own = withheld ? [] : blocksOf(message);
  const ran = pieces.flatMap(({ kind, part: { block } }) =>
    kind === 'ran' && block && !own.includes(block) ? [block] : [],
  );
  if (ran.length === 0 && (withheld || typeof message.content === 'string')) return text;
  // Nothing before the first answer's opening thoughts has changed, so their signatures hold.
  const opening = report.attempts.length > 0 ? 0 : own.findIndex((block) => !isThinking(block));
  const blocks = [...ran, ...own.filter((block, at) => at < opening || !isThinking(block))];
  if (!withheld && text === message.text) return blocks as MessageContent;
  const rest = blocks.filter((block) => block.type !== 'text');
  const said = text === '' ? [] : [{ type: 'text', text }];
  return [...rest.filter((block) => !isCallBlock(block)), ...said, ...rest.filter(isCallBlock)] as MessageContent;
}

/** The message that a call which is not streamed returns. `rejected` are the answers before the last. */
export function deliverWhole(
  ending: Ending<Part> & { pieces: readonly Piece<Part>[] },
  rejected: readonly Answer[] = [],
): Answer {
  if (ending.error) throw ending.error;
  const { pieces, withheld, corrected, notice = '', report } = ending;
  const message = ending.finish?.message as AIMessage;
  const changed = withheld || corrected || report.attempts.length > 0;
  const text = changed
    ? pieces.map((piece) => (piece.kind === 'text' ? piece.text : '')).join('') + notice
    : message.text;
  const { id, name, tool_calls, invalid_tool_calls } = message;
  // A copy, because a model with a cache hands out the same message again.
  const Message = withheld ? AIMessage : (message.constructor as typeof AIMessage);
  return new Message({
    ...{ id, name, usage_metadata: ending.usage as UsageMetadata | undefined },
    ...(!withheld && { tool_calls, invalid_tool_calls }),
    ...metadataOf(ending, [...rejected, message], text),
    content: changed ? rebuilt(pieces, message, text, ending) : message.content,
  });
}

/** Turns what the guard releases into the chunks of one message, however many answers it took. */
export class ChunkWriter {
  /** The fields that every chunk needs. All other metadata waits for the last chunk, because it may quote the draft. */
  private common: Pick<ChunkFields, 'id' | 'response_metadata'> = {};
  /** Chunks are merged by index, so a retry's blocks must not take the numbers of released ones. */
  private firstIndex = 0;
  private nextIndex = 0;

  /** All the text that has gone out. */
  private text = '';
  private readonly edits = new EditWatch();

  /** `rejected` grows by one answer with each retry. */
  constructor(
    private readonly untouched: boolean,
    private readonly rejected: readonly Answer[],
  ) {}

  async *watch(chunks: AsyncIterable<AIMessageChunk>): AsyncGenerator<AIMessageChunk> {
    for await (const chunk of chunks) {
      const { model_provider, output_version } = chunk.response_metadata ?? {};
      this.common = {
        id: this.common.id ?? chunk.id,
        response_metadata: {
          ...this.common.response_metadata,
          ...(model_provider && { model_provider }),
          ...(output_version && { output_version }),
        },
      };
      yield chunk;
    }
  }

  *write(event: GuardEvent<Part>): Generator<AIMessageChunk> {
    if (event.kind === 'retry') this.firstIndex = this.nextIndex;
    else if (event.kind === 'end') yield this.last(event);
    else yield* this.released(event.pieces);
  }

  /** Plain text that is released together goes out as one chunk. */
  private *released(pieces: readonly Piece<Part>[]): Generator<AIMessageChunk> {
    let text = '';
    for (const piece of pieces) {
      this.edits.note(piece, piece.part.written);
      const { plain, block, reasoning, message } = piece.part;
      if (plain && piece.kind === 'text') text += piece.text;
      if (piece.kind === 'text') this.text += piece.text;
      if (
        block &&
        (((this.rejected.length > 0 || this.edits.seen) && isThinking(block)) ||
          (piece.kind === 'text' && piece.text === ''))
      )
        continue;
      if (!block && !reasoning && !message) continue;
      if (text !== '') yield this.chunk({ content: text });
      text = '';
      if (message) yield toChunk(message);
      else if (!block) yield this.chunk({ additional_kwargs: { reasoning_content: reasoning } });
      else {
        const content = [this.numbered(piece.kind === 'text' ? { ...block, text: piece.text } : block)];
        yield this.chunk({ content: content as MessageContent });
      }
    }
    if (text !== '') yield this.chunk({ content: text });
  }

  private last(ending: Ending<Part>): AIMessageChunk {
    if (ending.error) throw ending.error;
    if (this.untouched) return this.chunk({ response_metadata: reportMetadata(ending) });
    const { withheld, notice = '' } = ending;
    const whole = toChunk(ending.finish?.message ?? new AIMessage(''));
    const metadata = metadataOf(ending, [...this.rejected, whole], this.text + notice);
    const { reasoning_content: _released, ...additional_kwargs }: Fields = metadata.additional_kwargs;
    const content = notice && this.nextIndex > 0 ? [{ type: 'text', text: notice, index: this.nextIndex++ }] : notice;
    const chunks = whole.tool_call_chunks?.map((chunk) => this.numbered(chunk)) ?? [];
    return this.chunk({
      content,
      additional_kwargs,
      usage_metadata: ending.usage as UsageMetadata | undefined,
      ...(!withheld && (chunks.length > 0 ? { tool_call_chunks: chunks } : { tool_calls: whole.tool_calls })),
      response_metadata: metadata.response_metadata,
    });
  }

  private numbered<Block extends { index?: unknown }>(block: Block): Block {
    if (typeof block.index !== 'number') return block;
    const index = this.firstIndex + block.index;
    this.nextIndex = Math.max(this.nextIndex, index + 1);
    return { ...block, index };
  }

  private chunk(fields: ChunkFields): AIMessageChunk {
    const response_metadata = { ...this.common.response_metadata, ...fields.response_metadata };
    const { content = '' } = fields;
    // A chunk that is marked as standard content must hold blocks, even when it is empty.
    const standard = (response_metadata as Fields).output_version === 'v1' && typeof content === 'string';
    const blocks = standard ? (content === '' ? [] : [{ type: 'text', text: content }]) : content;
    return new AIMessageChunk({ ...fields, content: blocks, id: this.common.id, response_metadata });
  }
}
