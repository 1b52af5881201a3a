import type { Range, Span } from '../model/document.js';

/** The offset at which each line starts, whichever line ending the text uses. */
export function lineStarts(text: string): number[] {
  const starts = [0];
  const ending = /\r\n?|\n/g;
  while (ending.test(text)) starts.push(ending.lastIndex);
  return starts;
}

export function spanOf(starts: readonly number[], { start, end }: Range): Span {
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((starts[middle] as number) <= start) low = middle;
    else high = middle - 1;
  }
  return { start, end, line: low + 1, column: start - (starts[low] as number) + 1 };
}
