import type { Range } from '../../model/document.js';
import type { Finish, Piece } from './model-call.js';

/** A range of the text, and what takes its place. */
export interface Edit extends Range {
  readonly text?: string;
}

/**
 * Applies edits, which are in order and do not overlap, to pieces whose text starts at `offset`. A piece is emptied
 * and never removed, since it may carry metadata.
 */
export function applyEdits<Item extends Piece<unknown> | Finish<unknown>>(
  items: readonly Item[],
  edits: readonly Edit[],
  offset = 0,
): Item[] {
  let end = offset;
  let next = 0;
  return items.map((item) => {
    if (item.kind !== 'text') return item;
    const start = end;
    end += item.text.length;
    let text = '';
    let from = start;
    for (let edit = edits[next]; edit && edit.start < end; edit = edits[++next]) {
      if (edit.start >= start) text += item.text.slice(from - start, edit.start - start) + (edit.text ?? '');
      from = Math.min(edit.end, end);
      if (edit.end > end) break;
    }
    text += item.text.slice(from - start);
    return text === item.text ? item : { ...item, text };
  });
}
