import { convert, type Quantity, shows } from '../../../text/quantities/index.js';
import type { Cell } from './tables.js';

/** Whether a quantity of the reply is a cell's value. Undefined when they are of different kinds. */
export function gives(said: Quantity, { number, unit, moments }: Cell): boolean | undefined {
  if (!('value' in said)) {
    const own = moments.filter(({ type }) => type === said.type);
    const unitsOf = (one: typeof said) => (one.type === 'date' ? one.days : one.minutes);
    return own.length > 0 ? own.some((one) => unitsOf(one).some((value) => unitsOf(said).includes(value))) : undefined;
  }
  if (number === undefined || (unit && said.measure && unit.dimension !== said.measure.dimension)) return undefined;
  const size = Math.abs(number);
  const scaled = said.type === 'percent' ? [size * 100] : said.type === 'money' ? [size / 100] : [];
  return [size, ...scaled, ...(unit && said.measure ? convert(size, unit, said.measure) : [])].some((value) =>
    shows(said, value),
  );
}
