import type { Amount } from '../../../text/quantities/index.js';

/** As a share of the true amount. */
const DRIFT = 0.15;

const digitsOf = (value: number, step: number) => String(Math.round(value / step));

/** Whether an amount is a true one miscopied: ten times off, or with one digit changed or two swapped. */
export function isMiscopied({ value, step }: Amount, actual: number): boolean {
  if ([10, 0.1].some((by) => Math.abs(value - actual * by) < 0.005)) return true;
  const [said, meant] = [digitsOf(value, step), digitsOf(actual, step)];
  if (said.length !== meant.length || said.replace(/0+$/, '').length < 2) return false;
  const differing = [...said].flatMap((digit, at) => (digit === meant[at] ? [] : at));
  const [first = 0, second = 0] = differing;
  return (
    differing.length === 1 || (differing.length === 2 && said[first] === meant[second] && said[second] === meant[first])
  );
}

/** Whether an amount looks like a true one gone wrong. */
export const isNearMiss = (amount: Amount, actual: number): boolean =>
  Math.abs(amount.value - actual) <= actual * DRIFT || isMiscopied(amount, actual);
