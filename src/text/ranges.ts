import type { Range } from '../model/document.js';

export const overlaps = (a: Range, b: Range): boolean => a.start < b.end && b.start < a.end;

/** Finds the first of some sorted ranges that overlaps another. It only moves forward, so ask in the order of the text. */
export function overlapFinder<T extends Range>(ranges: readonly T[]): (range: Range) => T | undefined {
  let next = 0;
  return ({ start, end }) => {
    while ((ranges[next]?.end ?? Infinity) <= start) next++;
    return (ranges[next]?.start ?? Infinity) < end ? ranges[next] : undefined;
  };
}
