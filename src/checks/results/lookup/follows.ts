import { derive, derivePercent, deriveScaled } from '../../../data/arithmetic.js';
import { passageOf } from '../../../data/passages.js';
import { sheetOf } from '../../../data/records.js';
import type { Context } from '../../../model/check.js';
import { type Amount, convertFromAny, readAmounts, shows } from '../../../text/quantities/index.js';
import { columnOf } from './tables.js';
import { lookupsOf, type Turn, turnOf } from './turn.js';

/** With more figures than this, nearly any number is one step from some of them. */
const MOST_OPERANDS = 24;
const LONGEST_RESULTS = 3000;
const EARLIER_CALLS = 3;

/** The figures that a reply may have worked with. Undefined when they are too many to rule a number out. */
function operandsOf(context: Context): number[] | undefined {
  const calls = context.log.filter(({ turn }, at, { length }) => turn === context.turn || at >= length - EARLIER_CALLS);
  if (calls.reduce((total, { text }) => total + text.length, 0) > LONGEST_RESULTS) return undefined;
  const given = calls.flatMap((call) => sheetOf(passageOf(call)).figures).map(({ value }) => value);
  const asked = readAmounts(context.fromEvidence(lookupsOf).question, { prose: true }).map(({ value }) => value);
  const operands = [...new Set([...given, ...asked])].filter(Boolean);
  if (operands.length > MOST_OPERANDS) return undefined;
  const totals = context.once(turnOf).ranked.flatMap(({ rows }) =>
    rows.length < 2
      ? []
      : [
          rows.length,
          ...(rows[0]?.cells ?? []).flatMap(({ key, number }) => {
            const total = columnOf(rows, key).reduce((sum, cell) => sum + (cell.number ?? 0), 0);
            return number === undefined ? [] : [total, total / rows.length];
          }),
        ],
  );
  return [...new Set([...operands, ...totals])];
}

/** Whether a number may have been worked out from the figures at hand. `strictly` leaves no benefit of the doubt. */
export function isFollowedFrom(amount: Amount, turn: Turn, strictly = false): boolean {
  const { context } = turn;
  const values = context.once(operandsOf);
  if (!values) return !strictly;
  const fits = (value: number) =>
    shows(amount, value) ||
    (amount.step >= 1 && amount.value % 10 === 0 && amount.value > 99 && Math.abs(value / amount.value - 1) < 0.02);
  const operands = values.map((value) => ({ value }));
  if (amount.type === 'percent')
    return (
      values.some((value) => fits(value * 100) || fits(100 - value) || fits(100 - value * 100)) ||
      Boolean(derivePercent(fits, operands) ?? derive(fits, operands))
    );
  const { measure } = amount;
  return (
    values.some(
      (value) => fits(value) || fits(value / 100) || (measure && convertFromAny(value, measure).some(fits)),
    ) ||
    Boolean(
      derive(fits, operands) ??
        deriveScaled(fits, operands, { rates: values, counts: [7, 12, 30, 52, 365], divided: true }),
    )
  );
}
