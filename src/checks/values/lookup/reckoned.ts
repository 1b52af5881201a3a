import { shows } from '../../../text/quantities/index.js';
import { isFactor, isGap, isMadeUp, isScaled } from '../read/reckoning.js';
import { type AmountClaim, fitsOf } from './binding.js';
import { isMiscopied, isNearMiss } from './near-miss.js';

const LONGEST_SUM = 3;
/** Pay periods, months, weeks and days in a year. */
const PERIODS = new Set([12, 24, 26, 52, 365]);

export interface Surroundings {
  /** The amounts just before it in the reply, grounded or not: if one is wrong, the finding belongs to that one. */
  readonly before: readonly AmountClaim[];
  /** The grounded amounts just after it. */
  readonly after: readonly number[];
  /** The prices of the record that it is said of. */
  readonly own: readonly number[];
  /** The prices in the latest results. */
  readonly latest: readonly number[];
  /** The last amounts of the previous reply. */
  readonly previous: readonly number[];
  /** The counts in its sentence. */
  readonly counts: readonly number[];
  /** Whether the evidence holds a count. */
  isKnown(count: number): boolean;
}

/** What a run of amounts comes to when each is added or taken away. */
const balancesOf = ([first = 0, ...rest]: readonly number[]) =>
  rest.reduce((sums, value) => sums.flatMap((sum) => [sum + value, sum - value]), [first]).map(Math.abs);

function followsFromNeighbours(claim: AmountClaim, { before, after, own, previous, counts }: Surroundings): boolean {
  const last = before
    .filter((other) => !isFactor(other))
    .slice(-LONGEST_SUM)
    .map(({ quantity }) => quantity.value);
  const line = [...last, ...after.slice(0, LONGEST_SUM)];
  const inBlock = before.at(-1)?.sentence.block === claim.sentence.block;
  const runs = [
    ...line.flatMap((_, from) => [line.slice(from, from + 2), line.slice(from, from + LONGEST_SUM)]),
    ...(inBlock
      ? [...own.slice(0, LONGEST_SUM), ...previous.slice(-1)].map((price) => [price, ...last.slice(-1)])
      : []),
  ];
  const scaled = previous.flatMap((value) => counts.flatMap((count) => [value * count, value / count]));
  return [...runs.filter(({ length }) => length > 1).flatMap(balancesOf), ...scaled].some(fitsOf(claim));
}

/** "$96.15 a paycheck, $2,499.90 a year": a whole multiple, by a number that the calendar or the evidence gives. */
function isMultiple(claim: AmountClaim, { before, isKnown }: Surroundings): boolean {
  return before.some(({ quantity: { value } }) => {
    const times = Math.round(claim.quantity.value / value);
    return times > 1 && shows(claim.quantity, value * times) && (PERIODS.has(times) || isKnown(times));
  });
}

/**
 * Whether an amount that the ladder does not reach may have been worked out all the same. A wrong amount takes the
 * place of a true one, so it is not if it resembles a price that the reply leaves out.
 */
export function mayBeReckoned(claim: AmountClaim, surroundings: Surroundings): boolean {
  if (isMadeUp(claim)) return true;
  const { before, own, latest } = surroundings;
  const isSaid = (value: number) => before.some(({ quantity }) => shows(quantity, value));
  if (before.some(({ quantity }) => quantity.value === claim.quantity.value)) return true;
  const unsaid = [...own, ...latest].filter((value) => !isSaid(value));
  if (unsaid.some((value) => isMiscopied(claim.quantity, value))) return false;
  if (followsFromNeighbours(claim, surroundings) || isMultiple(claim, surroundings)) return true;
  const hasBase = before.at(-1)?.sentence.block === claim.sentence.block && (own.length === 0 || own.some(isSaid));
  return (isGap(claim) || (hasBase && isScaled(claim))) && !unsaid.some((value) => isNearMiss(claim.quantity, value));
}
