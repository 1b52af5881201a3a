import { distance } from 'fastest-levenshtein';

/** Past this share of changed characters, a "did you mean" misleads more than it helps. */
const MOST_CHANGED = 0.34;
const LONGEST_NAME = 300;

/** The candidate that `name` is most likely a slip for, if any is close. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const wanted = name.toLowerCase();
  let best: string | undefined;
  let bestShare = MOST_CHANGED;
  for (const candidate of candidates) {
    const longer = Math.max(candidate.length, name.length);
    if (candidate === name || Math.abs(candidate.length - name.length) / longer > bestShare) continue;
    const share = distance(wanted, candidate.toLowerCase()) / longer;
    if (share < bestShare || (share === bestShare && best === undefined)) [best, bestShare] = [candidate, share];
  }
  return best;
}
