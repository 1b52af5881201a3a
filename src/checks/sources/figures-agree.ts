import { convert } from '../../text/quantities/index.js';
import type { Figure } from './claims.js';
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

export const dimensionOf = ({ measure, unit }: Figure): string => measure?.dimension ?? unit;

function sameTime(a: Figure, b: Figure): boolean {
  const minutes = ({ unit, value }: Figure) => (unit === 'clock' ? value : value * 60);
  const gap = Math.abs(minutes(a) - minutes(b));
  return !a.measure && !b.measure && (gap === 0 || (gap === HALF_DAY && (a.slack > 0 || b.slack > 0)));
}

function sameShare(said: Figure, held: Figure): boolean {
  const [a, b] = [said, held].map(({ unit, value, share }) => (unit === 'percent' ? value : share));
  return a !== undefined && b !== undefined && Math.abs(a - b) <= b * FRACTION_ROUNDING;
}

/** 100 for 300, and 1 for 35. */
const roundness = (value: number) => 10 ** (/0*$/.exec(String(value))?.[0].length ?? 0);

function isShownBy(said: Figure, held: Figure, value: number): boolean {
  const { bound } = said;
  if (value === said.value) return true;
  const isOtherScale = dimensionOf(held) === 'temperature' && said.measure && said.unit !== held.unit;
  if (Math.abs(value - said.value) < (isOtherScale ? Math.max(1, value * OVEN_ROUNDING) : said.slack)) return true;
  // A limit that is itself "over 50" may be rounded down, and is never "over 35".
  if (bound === held.bound && (bound === 'below' || value - said.value >= roundness(said.value))) return false;
  if (bound === 'above') return value > said.value && value <= said.value * BOUND_REACH;
  return bound === 'below' && value < said.value && value >= said.value / BOUND_REACH;
}

/** Whether `said` is a fair way to write `held`, in its own unit and at its own precision. */
export function agrees(said: Figure, held: Figure): boolean {
  if (said.unit === 'clock' || held.unit === 'clock') return sameTime(said, held);
  if ((said.unit === 'percent') !== (held.unit === 'percent') && sameShare(said, held)) return true;
  if (said.alternative === held.value || held.alternative === said.value) return true;
  // "30 million pounds" is read as a weight.
  const arePounds = said.unit === '£' ? held.unit === 'lb' : said.unit === 'lb' && held.unit === '£';
  const values =
    said.measure && held.measure && !arePounds ? convert(held.value, held.measure, said.measure) : [held.value];
  return values.some((value) => isShownBy(said, held, value));
}

export function occursIn(said: Figure, { figures }: Corpus): boolean {
  const fits = (value: number) => [...(figures.get(value)?.values() ?? [])].some((held) => agrees(said, held));
  return fits(said.value) || (figures.size <= FIGURES_SCANNED && [...figures.keys()].some(fits));
}
