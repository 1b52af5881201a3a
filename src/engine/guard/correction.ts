import type { Block, Document, Range } from '../../model/document.js';
import type { Finding } from '../../model/finding.js';
import { overlaps } from '../../text/ranges.js';
import type { Edit } from './edits.js';

interface Cut extends Edit {
  /** The cut is where a sentence of prose stood, so another may stand there. */
  readonly takesLine: boolean;
}

function wholeLines(text: string, { start, end }: Range): Range {
  const lineEnd = text.indexOf('\n', end);
  return { start: text.lastIndexOf('\n', start) + 1, end: lineEnd < 0 ? text.length : lineEnd + 1 };
}

/** Code is never cut: what remained might still run, and do something else. */
function cutsIn(block: Block, text: string, claims: readonly Range[]): Cut[] {
  const faulty = block.sentences.filter((sentence) => claims.some((claim) => overlaps(claim, sentence)));
  const [first] = faulty;
  if (!first) return [];
  if (block.kind === 'row' || block.kind === 'heading') return [{ ...wholeLines(text, first), takesLine: false }];
  return faulty.map(({ start, end }) => ({ start, end, takesLine: true }));
}

/** Takes the space after a sentence with it, or its whole line if only a list's marker would be left. */
function tidied(text: string, cut: Range): Range {
  const line = wholeLines(text, cut);
  const rest = text.slice(line.start, cut.start) + text.slice(cut.end, line.end);
  if (/^[\s\d.)*+>_-]*(?:\[[ x]\]\s*)?$/i.test(rest)) return line;
  return { start: cut.start, end: cut.end + Number(text[cut.end] === ' ') };
}

/** The sentences, headings and rows that hold these findings, as far as they lie after the offset `from`. */
export function cutsFor({ text, blocks }: Document, findings: readonly Finding[], from: number): Cut[] {
  const claims = findings.map(({ claim }) => claim.at).filter(({ end }) => end > from);
  return blocks
    .filter((block) => claims.some((claim) => overlaps(claim, block)))
    .flatMap((block) => cutsIn(block, text, claims));
}

/** The lead-ins, such as "Here is what I did:", that these cuts would leave with no list to introduce. */
export function strandedBy({ text, blocks }: Document, cuts: readonly Cut[], from: number): Cut[] {
  const starts = new Set(cuts.map(({ start }) => start));
  return blocks.flatMap(({ kind, sentences }, at) => {
    const last = sentences.at(-1);
    if (kind === 'item' || !last || last.start < from || !text.slice(last.start, last.end).endsWith(':')) return [];
    let end = at + 1;
    while (blocks[end]?.kind === 'item') end++;
    const items = blocks.slice(at + 1, end).flatMap((item) => item.sentences);
    const isStranded = items.length > 0 && items.every(({ start }) => starts.has(start));
    return isStranded ? { start: last.start, end: last.end, takesLine: true } : [];
  });
}

/** Edits that make the cuts, and put `line` in the place of `replaced`, which is one of them. */
export function editsFor(text: string, cuts: readonly Cut[], from: number, replaced?: Cut, line?: string): Edit[] {
  const edits: Edit[] = [];
  for (const cut of cuts.toSorted((a, b) => a.start - b.start)) {
    const { start, end } = cut === replaced || !cut.takesLine ? cut : tidied(text, cut);
    const after = Math.max(start, edits.at(-1)?.end ?? from);
    if (end > after) edits.push({ start: after, end, text: cut === replaced ? line : '' });
  }
  return edits;
}
