import type { Content } from '../claims.js';
import { type Corpus, type Excerpt, figureKey } from './corpus.js';

/** How many excerpts are read for one word. A commoner word tells them apart poorly, and would make the work quadratic. */
const POSTINGS_READ = 200;
const CANDIDATES = 24;
const FILLER_WEIGHT = 0.3;

export interface Alignment {
  readonly excerpt: Excerpt;
  /** The stems and figures of the claim that the excerpt holds, with their weights. */
  readonly shared: ReadonlyMap<string, number>;
  readonly score: number;
}

/** The excerpts that share the most with a claim, best first. Rare words count for more. */
export function align({ terms, figures }: Content, corpora: readonly Corpus[]): Alignment[] {
  const wanted = new Map([
    ...terms.map(({ stem, whole, filler }) => [stem, { whole, weight: filler ? FILLER_WEIGHT : 1 }] as const),
    ...figures.map(
      (figure) => [figureKey(figure), { whole: undefined, weight: figure.counted ? FILLER_WEIGHT : 1 }] as const,
    ),
  ]);
  const found = new Map<Excerpt, { excerpt: Excerpt; shared: Map<string, number>; score: number }>();
  for (const [key, { whole, weight }] of wanted) {
    const holders: Excerpt[] = [];
    for (const corpus of corpora) {
      if (holders.length >= POSTINGS_READ) break;
      holders.push(...corpus.holding(key).slice(0, POSTINGS_READ), ...corpus.holding(whole).slice(0, POSTINGS_READ));
    }
    const worth = weight / (1 + Math.log(holders.length) / 2);
    for (const excerpt of holders) {
      const entry = found.get(excerpt) ?? { excerpt, shared: new Map(), score: 0 };
      if (!entry.shared.has(key)) entry.score += worth;
      entry.shared.set(key, worth);
      found.set(excerpt, entry);
    }
  }
  return [...found.values()].sort((a, b) => b.score - a.score).slice(0, CANDIDATES);
}

/** Up to `most` alignments that between them hold as much of the claim as they can. */
export function cover(alignments: readonly Alignment[], most: number): Alignment[] {
  const chosen: Alignment[] = [];
  const covered = new Set<string>();
  const gain = ({ shared }: Alignment) =>
    [...shared].reduce((sum, [key, worth]) => (covered.has(key) ? sum : sum + worth), 0);
  while (chosen.length < most) {
    const gains = alignments.map(gain);
    const best = alignments[gains.indexOf(Math.max(...gains))];
    if (!best || gain(best) === 0) break;
    chosen.push(best);
    for (const key of best.shared.keys()) covered.add(key);
  }
  return chosen;
}
