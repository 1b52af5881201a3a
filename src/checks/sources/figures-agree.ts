import type { Figure } from './claims.js';
import { UNITS } from './lexicon/units.js';
import type { Corpus } from './lookup/corpus.js';

/** "Over 200" is a fair way to put 230, and not 2,000. */
const BOUND_REACH = 1.5;
/** Rounded and converted figures are sought one by one, so only in sources with at most this many. */
const FIGURES_SCANNED = 5000;
const HALF_DAY = 720;
/** Recipes give 350°F as 180°C. */
const OVEN_ROUNDING = 0.03;
/** "One in five" is a fair way to put 19%. */
const FRACTION_ROUNDING = 0.08;

export const dimensionOf = ({ unit }: Figure): string => UNITS.get(unit)?.dimension ?? unit;

function sameTime(a: Figure, b: Figure): boolean {
  if (UNITS.has(a.unit) || UNITS.has(b.unit)) return false;
  const minutes = ({ unit, value }: Figure) => (unit === 'clock' ? value : value * 60);
  const gap = Math.abs(minutes(a) - minutes(b));
  return gap === 0 || (gap === HALF_DAY && (a.slack > 0 || b.slack > 0));
}

const isTemperature = ({ unit }: Figure) => unit === 'celsius' || unit === 'fahrenheit';

function sameTemperature(said: Figure, held: Figure): boolean {
  const value = said.unit === 'celsius' ? (held.value - 32) / 1.8 : held.value * 1.8 + 32;
  return Math.abs(value - said.value) <= Math.max(1, said.value * OVEN_ROUNDING);
}

const percentOf = ({ unit, value, share }: Figure) => (unit === 'percent' ? value : share);

function sameShare(said: Figure, held: Figure): boolean {
  const [a, b] = [percentOf(said), percentOf(held)];
  return a !== undefined && b !== undefined && Math.abs(a - b) <= b * FRACTION_ROUNDING;
}

/** 100 for 300, and 1 for 35. */
const roundness = (value: number) => 10 ** (/0*$/.exec(String(value))?.[0].length ?? 0);

/** "30 million pounds" is read as a weight. */
const arePounds = (a: Figure, b: Figure) => a.unit === 'gbp' && b.unit === 'lb';

/** Whether `said` is a fair way to write `held`, in its own unit and at its own precision. */
export function agrees(said: Figure, held: Figure): boolean {
  if (said.unit === 'clock' || held.unit === 'clock') return sameTime(said, held);
  if (said.unit !== held.unit && isTemperature(said) && isTemperature(held)) return sameTemperature(said, held);
  if ((said.unit === 'percent') !== (held.unit === 'percent') && sameShare(said, held)) return true;
  const [from, to] = arePounds(said, held) || arePounds(held, said) ? [] : [UNITS.get(held.unit), UNITS.get(said.unit)];
  if (from && to && from.dimension !== to.dimension) return false;
  const value = from && to ? (held.value * from.size) / to.size : held.value;
  if (value === said.value) return true;
  if (said.unit === 'year-number' || said.unit === 'day-number') return false;
  if (Math.abs(value - said.value) < said.slack) return true;
  // A limit that is itself "over 50" may be rounded down, and is never "over 35".
  if (
    said.bound &&
    said.bound === held.bound &&
    (said.bound === 'below' || value - said.value >= roundness(said.value))
  )
    return false;
  if (said.bound === 'above') return value > said.value && value <= said.value * BOUND_REACH;
  return said.bound === 'below' && value < said.value && value >= said.value / BOUND_REACH;
}

export function occursIn(said: Figure, { figures }: Corpus): boolean {
  const fits = (value: number) => [...(figures.get(value)?.values() ?? [])].some((held) => agrees(said, held));
  return fits(said.value) || (figures.size <= FIGURES_SCANNED && [...figures.keys()].some(fits));
}
