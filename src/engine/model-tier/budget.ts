const CUT = '[cut]';
/** Long text is kept or cut in runs of this many characters. */
const RUN = 400;
/** Past this, only a text's start is searched for what the reply speaks of. */
const SEARCHED = 2_000_000;
const MOST_TERMS = 200;

/** The largest size that each text may keep, so that short ones stay whole and all together fit in `room`. */
export function fairShare(lengths: readonly number[], room: number): number {
  let left = room;
  for (const [index, length] of lengths.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (lengths.length - index));
    if (length > share) return share;
    left -= length;
  }
  return Infinity;
}

/** The words and numbers by which to find what the reply speaks of. */
export const termsOf = (reply: string): string[] =>
  [...new Set(reply.toLowerCase().match(/[\p{L}\p{N}]{4,}|\d{2,}/gu))].slice(0, MOST_TERMS);

/** Some providers refuse half of a surrogate pair. */
const wellFormed = (text: string) => text.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');

/** Keeps the start and the end, where status and paging are, and then the runs with the reply's rarest terms. */
export function shorten(text: string, size: number, terms: readonly string[]): string {
  if (text.length <= size) return text;
  const edge = Math.min(RUN, Math.max(0, Math.floor((size - CUT.length) / 2)));
  const middle = text.slice(edge, Math.min(text.length - edge, SEARCHED));
  const wanted = Math.max(0, Math.floor((size - 2 * edge - CUT.length) / (RUN + CUT.length)));
  const runs = Array.from({ length: wanted && Math.floor(middle.length / RUN) }, (_, index) => {
    const run = middle.slice(index * RUN, (index + 1) * RUN);
    return { index, run, lower: run.toLowerCase(), score: 0 };
  });
  for (const term of terms) {
    const holders = runs.filter(({ lower }) => lower.includes(term));
    for (const holder of holders) holder.score += 1 / holders.length;
  }
  const kept = runs.sort((a, b) => b.score - a.score).slice(0, wanted);
  let shown = text.slice(0, edge);
  let next = 0;
  for (const { index, run } of kept.sort((a, b) => a.index - b.index)) {
    shown = index === next ? shown + run : wellFormed(shown) + CUT + wellFormed(run[0] ?? '') + run.slice(1);
    next = index + 1;
  }
  return wellFormed(shown) + CUT + wellFormed(text.slice(text.length - edge));
}
