import { amountsOf, readNumerals } from './amounts.js';
import { readMoments } from './moments.js';
import { withSpelt } from './spelt.js';
import type { Amount, Quantity, ReadOptions } from './types.js';

export { mayBeYear, shows, slackOf } from './amounts.js';
export { readMoments } from './moments.js';
export { notationOf, unitNamed, unitOfField } from './notation.js';
export type { Amount, Day, Quantity, ReadOptions, Time } from './types.js';
export { convert, convertFromAny, type Unit } from './units.js';
export { daysNamed, readWeekdays, type Weekdays } from './week.js';

const WIDE = /[０-９]|(?<=[\d０-９])[：．](?=[\d０-９])/g;
const WIDE_SHIFT = 0xfee0;

/** The amounts, dates and times of any text, in order. */
export function readQuantities(written: string, options: ReadOptions = {}): Quantity[] {
  const { offset = 0, prose, forms } = options;
  const text = forms ? written.replace(WIDE, (wide) => String.fromCharCode(wide.charCodeAt(0) - WIDE_SHIFT)) : written;
  if (!prose && !/\d/.test(text)) return [];
  const moments = readMoments(text, options);
  const digits = readNumerals(text, options);
  let next = 0;
  const numerals = (prose ? withSpelt(text, digits, options) : digits).filter(({ start }) => {
    while ((moments[next]?.end ?? Infinity) <= offset + start) next++;
    return offset + start < (moments[next]?.start ?? Infinity);
  });
  const amounts = amountsOf(text, numerals, options);
  return moments.length ? [...moments, ...amounts].sort((a, b) => a.start - b.start) : amounts;
}

/** The numbers of a text that are no part of a date or a time. */
export const readAmounts = (text: string, options?: ReadOptions): Amount[] =>
  readQuantities(text, options).filter((quantity) => 'value' in quantity);
