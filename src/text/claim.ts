import type { Reading } from '../model/check.js';
import type { Document, Range, Span, Stance } from '../model/document.js';

/** One function per kind of claim. Each runs at most once per output, and only if a check asks for its claims. */
export type Readers<Kinds> = { readonly [Kind in keyof Kinds]: (reading: Reading) => readonly Kinds[Kind][] };

/**
 * The fields that every claim has, for a stretch of the reply. Spread it last: on Node 20, an object that starts with a
 * spread and then gains fields takes some seventy times as long to build.
 */
export function claimAt<Kind extends string>(kind: Kind, document: Document, range: Range, stance: Stance) {
  return { kind, text: document.text.slice(range.start, range.end), at: document.locate(range), stance };
}

/** The place of a claim that is not in the reply's text. */
export function pointerAt(pointer: string): Span {
  return { start: 0, end: 0, line: 1, column: 1, pointer };
}
