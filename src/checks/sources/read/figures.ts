import type { Range, Token } from '../../../model/document.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import {
  ABOVE_WORDS,
  BELOW_WORDS,
  IMPLIED_NOUNS,
  NEAR_WORDS,
  PER_WORDS,
  PERIOD_ADVERBS,
} from '../../../text/lexicon/en-quantities.js';
import {
  type Amount,
  type Day,
  mayBeYear,
  type Quantity,
  type Time,
  unitNamed,
} from '../../../text/quantities/index.js';
import type { Figure } from '../claims.js';
import { LINKS } from '../lexicon.js';
import { isFiller, stem } from './stem.js';

/** A run of digits or of letters, or a mark: "23-year-old" has three. */
export interface Piece extends Range {
  readonly lower: string;
  readonly token: Token;
  readonly clause: number;
  readonly phrase: number;
}

type Reading = Pick<Figure, 'value' | 'unit'> & Partial<Figure>;

const LARGEST_COUNTED = 10;
/** "About 200" stands for anything within this share of it. */
const ROUGHLY = 0.1;
/** "$8 per user per month" names its period this many words on. */
const PERIOD_REACH = 5;
const HALF_DAY = 720;

function periodIn(after: readonly Piece[], phrase: number): string | undefined {
  for (const [index, { lower, phrase: own }] of after.slice(0, PERIOD_REACH).entries()) {
    if (own !== phrase || /^\d/.test(lower)) break;
    const unit = PER_WORDS.has(lower) ? unitNamed(after[index + 1]?.lower ?? '') : undefined;
    const period = unit?.dimension === 'time' ? unit.name : PERIOD_ADVERBS.get(lower);
    if (period) return period;
  }
  return undefined;
}

function ofAmount(amount: Amount, pieces: readonly Piece[], first: number): Reading {
  const { value, alternative, step, ordinal, inWords, measureEnd: end } = amount;
  const next = IMPLIED_NOUNS.get(pieces[first]?.lower ?? '') ?? amount.unit;
  // "The 1990s" are no seconds.
  const measure = ordinal || (mayBeYear(amount) && next === 's') ? undefined : amount.measure;
  if (!measure && mayBeYear(amount)) return { value, unit: 'year-number', slack: 0.5 };
  const noun = /^\p{L}/u.test(next) && !FUNCTION_WORDS.has(next) && !ordinal ? stem(next) : '';
  const [unit, share] = [measure?.name ?? noun, measure ? undefined : amount.share];
  if (inWords === 'implied') return { value, unit, measure, share, counted: true };
  const [lead = '', earlier = ''] = [pieces[first - 1]?.lower, pieces[first - 2]?.lower];
  const comparative = lead === LINKS.comparison ? earlier : lead;
  const after = pieces.slice(first, first + 2 * PERIOD_REACH).filter(({ start }) => start >= end);
  const period = periodIn(after, pieces[first]?.phrase ?? 0);
  const isWholeWeek = value === 7 && unit === 'day' && period === 'week';
  return {
    ...{ end: ordinal ? end + next.length : end, value, alternative, unit, measure, share, period },
    slack: Math.max(step / 2, NEAR_WORDS.has(lead) ? value * ROUGHLY : 0),
    bound: ABOVE_WORDS.has(comparative) ? 'above' : BELOW_WORDS.has(comparative) ? 'below' : undefined,
    counted: value <= LARGEST_COUNTED && (measure ? isWholeWeek : Boolean(ordinal || inWords || isFiller(noun))),
  };
}

/** A date that reads two ways bears out either day, and claims neither. */
const ofDate = ({ days, year }: Day): Reading[] => [
  ...days.map((day) => ({ value: day % 100, unit: 'day-number', counted: days.length > 1 })),
  ...(year ? [{ value: year, unit: 'year-number' }] : []),
];

/** With no "am" or "pm", a time is taken as written, and may be half a day out. */
function ofTime({ minutes: [morning = 0, afternoon] }: Time): Reading {
  if (afternoon === undefined) return { value: morning, unit: 'clock' };
  return { value: morning < 60 ? afternoon : morning, unit: 'clock', slack: HALF_DAY };
}

/** A quantity as it is compared, with what the words around it add. It starts in the piece at `first`. */
export function figuresOf(quantity: Quantity, pieces: readonly Piece[], first: number): Figure[] {
  const { start, end, type } = quantity;
  const readings =
    type === 'date' ? ofDate(quantity) : [type === 'time' ? ofTime(quantity) : ofAmount(quantity, pieces, first)];
  const [phrase, lead] = [pieces[first]?.phrase ?? 0, pieces[first - 1]?.lower ?? ''];
  return readings.map((reading) => ({ start, end, phrase, lead, slack: 0, counted: false, ...reading }));
}
