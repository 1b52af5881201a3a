import { type AIMessage, AIMessageChunk } from '@langchain/core/messages';
import type { Finish, Piece, WrittenCall } from '../../src/engine/guard/index.js';
import type { Json } from '../../src/model/json.js';
import type { Fields, Structure } from './bound-options.js';
import { approvalsIn, isApproval, isHostedBlock, toolOutputsOf } from './hosted-work.js';

/** What to deliver for a piece. With no field set, the piece is read by the checks and nothing is delivered. */
export interface Part {
  /** Text that came as a plain string. */
  readonly plain?: true;
  /** A text's characters as the model wrote them. */
  readonly written?: string;
  readonly block?: Fields;
  readonly reasoning?: string;
  /** An untouched chunk, or in a finish the whole answer. */
  readonly message?: AIMessage | AIMessageChunk;
}

export type Item = Piece<Part> | Finish<Part>;
type BlockKind = 'call' | 'ran' | 'other';

const CALL_BLOCK = /^(?:tool_use|tool_call|tool_call_chunk|invalid_tool_call|function_?call|input_json_delta)$/i;

export const isCallBlock = (block: Fields): boolean => CALL_BLOCK.test(String(block.type)) || isApproval(block.value);

function kindOf(block: Fields, opened: Map<unknown, BlockKind>): BlockKind {
  // An argument delta belongs to the block that was opened with the same index.
  const known = block.type === 'input_json_delta' ? opened.get(block.index) : undefined;
  const kind = known ?? (isCallBlock(block) ? 'call' : isHostedBlock(block) ? 'ran' : 'other');
  opened.set(block.index, kind);
  return kind;
}

function* textPieces({ text, annotations, citations, ...bare }: Fields): Generator<Piece<Part>> {
  if (typeof text === 'string' && text !== '') yield { kind: 'text', text, part: { block: bare, written: text } };
  if (![annotations, citations].some((list) => Array.isArray(list) && list.length > 0)) return;
  // Citations travel in a block of their own: the text may be cut in two, and each half would repeat them.
  const block = { ...bare, text: '', ...(annotations ? { annotations } : { citations }) };
  yield { kind: 'ran', content: block, part: {} };
  yield { kind: 'other', part: { block } };
}

function* contentPieces(message: AIMessage | AIMessageChunk, opened: Map<unknown, BlockKind>): Generator<Piece<Part>> {
  const { content, additional_kwargs } = message;
  const reasoning = additional_kwargs?.reasoning_content;
  if (typeof reasoning === 'string' && reasoning !== '') yield { kind: 'other', part: { reasoning } };
  const outputs = toolOutputsOf(message);
  for (const item of outputs) yield { kind: 'ran', content: item, part: {} };
  for (const block of (typeof content === 'string' ? [content] : content) as (string | Fields)[]) {
    if (typeof block === 'string') {
      if (block !== '') yield { kind: 'text', text: block, part: { plain: true, written: block } };
    } else if (block.type === 'text' || block.type === 'text_delta') yield* textPieces(block);
    else {
      const kind = kindOf(block, opened);
      // LangChain's standard content repeats each output as a block, without the tool's name or its result.
      yield kind === 'ran'
        ? { kind, content: outputs.length > 0 ? undefined : block, part: { block } }
        : { kind, part: { block } };
    }
  }
}

/** LangChain completes cut-off JSON by guessing, so streamed arguments are taken as they were written. */
export function callsOf(message: AIMessage | AIMessageChunk): WrittenCall[] {
  const chunks = 'tool_call_chunks' in message ? (message.tool_call_chunks ?? []) : [];
  // Anthropic's client streams a hosted tool's arguments as a call with no id and no name.
  const invalid = message.invalid_tool_calls?.filter(({ id, name }) => id || name) ?? [];
  return [...(message.tool_calls ?? []), ...invalid].map(({ id, name, args }, index) => {
    const own = chunks.filter((chunk) => id !== undefined && chunk.id === id && !('isCustomTool' in chunk));
    const input = own.length > 0 ? own.map((chunk) => chunk.args ?? '').join('') : (args ?? {});
    return { id: id ?? `new_call_${index + 1}`, name: name ?? '', input };
  });
}

function argumentsOf({ input }: WrittenCall): Json | undefined {
  try {
    return typeof input === 'string' ? JSON.parse(input) : (input as Json);
  } catch {
    return undefined;
  }
}

function* lastPieces(message: AIMessage | AIMessageChunk, structure: Structure | undefined): Generator<Item> {
  let value: Json | undefined;
  for (const call of callsOf(message)) {
    const extracted = value === undefined && structure?.tools.has(call.name) ? argumentsOf(call) : undefined;
    if (extracted === undefined) yield { kind: 'call', call, part: {} };
    else value = extracted;
  }
  for (const call of approvalsIn(message)) yield { kind: 'call', call, part: {} };
  yield { kind: 'finish', part: { message }, usage: message.usage_metadata, value };
}

export const piecesOfMessage = (message: AIMessage | AIMessageChunk, structure?: Structure): Item[] => [
  ...contentPieces(message, new Map()),
  ...lastPieces(message, structure),
];

/** A model that cannot stream answers `stream()` with one whole message. */
export function toChunk(message: AIMessage | AIMessageChunk): AIMessageChunk {
  if (AIMessageChunk.isInstance(message)) return message;
  const { id, name, content, additional_kwargs, response_metadata, usage_metadata, tool_calls = [] } = message;
  const tool_call_chunks = tool_calls.map((call, index) => ({
    ...call,
    type: 'tool_call_chunk' as const,
    args: JSON.stringify(call.args),
    index,
  }));
  const fields = { id, name, content, additional_kwargs, response_metadata, usage_metadata, tool_call_chunks };
  return new AIMessageChunk(fields as ConstructorParameters<typeof AIMessageChunk>[0]);
}

/** These clients always say why an answer ended. For a model of any other kind, silence proves nothing. */
function wasCut({ response_metadata, additional_kwargs }: AIMessage | AIMessageChunk): boolean {
  const {
    model_provider,
    finish_reason,
    status,
    stop_reason = additional_kwargs?.stop_reason,
  }: Fields = response_metadata ?? {};
  return (model_provider === 'openai' || model_provider === 'anthropic') && !(finish_reason ?? status ?? stop_reason);
}

/** With `untouched`, each chunk goes through as it came and the other pieces are only read. */
export async function* piecesOfStream(
  chunks: AsyncIterable<AIMessage | AIMessageChunk>,
  structure: Structure | undefined,
  untouched: boolean,
  onEnd: (whole: AIMessage | AIMessageChunk) => void,
): AsyncGenerator<Item> {
  const opened = new Map<unknown, BlockKind>();
  let whole: AIMessage | AIMessageChunk | undefined;
  for await (const chunk of chunks) {
    whole = whole ? toChunk(whole).concat(toChunk(chunk)) : chunk;
    if (untouched) yield { kind: 'other', part: { message: chunk } };
    for (const piece of contentPieces(chunk, opened)) yield untouched ? { ...piece, part: {} } : piece;
    if ('tool_call_chunks' in chunk && chunk.tool_call_chunks?.some(({ id, name }) => id || name))
      yield { kind: 'call', part: {} };
  }
  if (!whole || (!untouched && wasCut(whole))) return;
  onEnd(whole);
  yield* lastPieces(whole, structure);
}
