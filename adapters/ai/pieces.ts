import type { Finish, Piece } from '../../src/engine/guard/index.js';
import type { Part } from './spec.js';

export type Item = Piece<Part> | Finish<Part>;

/** The provider's summary of the history so far. Anthropic's arrives as text, but is no part of the reply. */
export const isCompaction = (part: Part): boolean =>
  part.providerMetadata?.anthropic?.type === 'compaction' || part.kind === 'openai.compaction';

const callIn = ({ toolCallId: id = '', toolName: name = '', input }: Part) => ({ id, name, input });

/** Sorts the parts of one answer, streamed or not, into the guard's kinds. */
export function pieceReader(): (part: Part) => Piece<Part> {
  // Only the first part of a streamed call says who runs it.
  const byProvider = new Set<string | undefined>();
  let compacting = false;
  return (part) => {
    if (isCompaction(part) || (compacting && part.type.startsWith('text-'))) {
      compacting = part.type === 'text-start' || part.type === 'text-delta';
      return { kind: 'ran', part };
    }
    switch (part.type) {
      case 'text':
        return { kind: 'text', text: part.text ?? '', part };
      case 'text-delta':
        return { kind: 'text', text: part.delta ?? '', part };
      case 'tool-input-start':
      case 'tool-input-delta':
      case 'tool-input-end':
        if (part.providerExecuted) byProvider.add(part.id);
        return { kind: byProvider.has(part.id) ? 'ran' : 'call', part };
      case 'tool-call':
        if (part.providerExecuted) return { kind: 'ran', content: part, part };
        return { kind: 'call', call: callIn(part), part };
      case 'tool-result':
      case 'source':
        return { kind: 'ran', content: part.preliminary ? undefined : part, part };
      case 'tool-approval-request':
        return { kind: 'ran', part };
      default:
        return { kind: 'other', part };
    }
  };
}

/** A hosted call that awaits approval has not run, so it is checked like any other. Only the next part tells. */
export async function* withApprovals(items: AsyncIterable<Item> | Iterable<Item>): AsyncGenerator<Item> {
  let hosted: Item | undefined;
  for await (const item of items) {
    const { part } = item;
    if (hosted && part.type === 'tool-approval-request' && part.toolCallId === hosted.part.toolCallId) {
      yield { kind: 'call', call: { ...callIn(hosted.part), hosted: true }, part: hosted.part };
      yield { kind: 'call', part };
      hosted = undefined;
      continue;
    }
    if (hosted) yield hosted;
    hosted = item.kind === 'ran' && part.type === 'tool-call' && part.dynamic ? item : undefined;
    if (!hosted) yield item;
  }
  if (hosted) yield hosted;
}
