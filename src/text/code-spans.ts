import type { Range } from '../model/document.js';

/** `start` and `end` take in the backticks; `content` leaves them out, and one space of padding. */
export interface CodeSpan extends Range {
  readonly content: Range;
}

function isEscaped(text: string, index: number, floor: number): boolean {
  let backslashes = 0;
  while (index - backslashes > floor && text[index - backslashes - 1] === '\\') backslashes++;
  return backslashes % 2 === 1;
}

function unpad(text: string, start: number, end: number): Range {
  const content = text.slice(start, end);
  const padded = /^[ \n]/.test(content) && /[ \n]$/.test(content.slice(-1)) && /[^ \n]/.test(content);
  return padded ? { start: start + 1, end: end - 1 } : { start, end };
}

/** Inline code as CommonMark reads it: a run of backticks closes at the next run of the same length. */
export function codeSpans(text: string, { start, end }: Range): CodeSpan[] {
  const slice = text.slice(start, end);
  if (!slice.includes('`')) return [];
  const runs = [...slice.matchAll(/`+/g)].map((run) => ({ at: start + run.index, length: run[0].length }));
  // Queues by length keep the search for a closer linear when many openers have none.
  const byLength = new Map<number, number[]>();
  for (const { at, length } of runs.toReversed()) {
    const queue = byLength.get(length);
    if (queue) queue.push(at);
    else byLength.set(length, [at]);
  }
  const spans: CodeSpan[] = [];
  let position = start;
  for (const run of runs) {
    if (run.at < position) continue;
    const escaped = isEscaped(text, run.at, position) ? 1 : 0;
    const length = run.length - escaped;
    const queue = byLength.get(length) ?? [];
    while (queue.length && (queue.at(-1) as number) <= run.at) queue.pop();
    const closer = queue.at(-1);
    if (closer === undefined) continue;
    position = closer + length;
    spans.push({ start: run.at + escaped, end: position, content: unpad(text, run.at + run.length, closer) });
  }
  return spans;
}
