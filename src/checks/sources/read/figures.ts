import type { Range } from '../../../model/document.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { readAmounts } from '../../../text/quantities/index.js';
import type { Figure } from '../claims.js';
import {
  CURRENCIES,
  FRACTIONS,
  LOOSE_NUMBER_WORDS,
  MONTHS,
  NAMED_TIMES,
  NUMBER_WORDS,
  ORDINAL_ENDINGS,
  PERIOD_ADVERBS,
  RANGE_WORDS,
  RATE_WORDS,
  SCALE_LETTERS,
  SCALES,
  TEMPERATURE,
  UNITS,
  WHOLE_WEEK,
} from '../lexicon/units.js';
import { ABOVE_WORDS, APPROXIMATORS, BELOW_WORDS } from '../lexicon/words.js';
import { isFiller, stem } from './stem.js';

/** A run of digits or of letters, or a mark: "23-year-old" has three. */
export interface Piece extends Range {
  readonly lower: string;
  readonly phrase: number;
}

const LARGEST_COUNTED = 10;
/** "About 200" stands for anything within this share of it. */
const ROUGHLY = 0.1;
/** "$8 per user per month" names its period this many words on. */
const PERIOD_REACH = 5;
const VERSION = /^v(\d+\.\d+)\.\d+$/;
const HOUR = 60;
const HALF_DAY = 12 * HOUR;

class FigureReader {
  readonly figures: Figure[] = [];
  /** The pieces that were read as part of a figure. */
  readonly used = new Set<Piece>();

  constructor(private readonly pieces: readonly Piece[]) {}

  private word(index: number): string {
    return this.pieces[index]?.lower ?? '';
  }

  read(index: number): number {
    const word = this.word(index);
    const named = NAMED_TIMES.get(word);
    if (named !== undefined) return this.add(index, index + 1, { value: named, unit: 'clock' });
    const release = VERSION.exec(word)?.[1];
    if (release) {
      // Version 3.2.1 is a name, and bears out "3.2" as well.
      this.add(index, index + 1, { value: Number(release), unit: '', counted: true });
      this.used.delete(this.pieces[index] as Piece);
      return index + 1;
    }
    // The two halves of "1 ½".
    if (/^\d\d?$/.test(word) && this.word(index + 1).startsWith('0.'))
      return this.amount(index, index + 2, Number(word) + Number(this.word(index + 1)));
    if (/^\d/.test(word))
      return this.clock(index) ?? this.amount(index, index + 1, readAmounts(word)[0]?.value ?? Number.NaN);
    const spelt = NUMBER_WORDS.get(word);
    if (spelt !== undefined) {
      const ones = spelt >= 20 ? (NUMBER_WORDS.get(this.word(index + 1)) ?? 10) : 10;
      return ones < 10 ? this.amount(index, index + 2, spelt + ones) : this.amount(index, index + 1, spelt);
    }
    const loose =
      LOOSE_NUMBER_WORDS.get(word) ?? (/^an?$/.test(word) && UNITS.has(this.word(index + 1)) ? 1 : undefined);
    if (loose === undefined) return index + 1;
    return this.add(index, index + 1, {
      value: loose,
      unit: word === 'twice' ? stem('times') : (UNITS.get(this.word(index + 1))?.name ?? ''),
      counted: true,
    });
  }

  /** The half of the day named at `index`, and how many pieces name it. */
  private meridiem(index: number): { offset: number; length: number } | undefined {
    const length = this.word(index).length === 1 ? 2 : 1;
    const word = length === 2 ? this.word(index) + this.word(index + 1) : this.word(index);
    return word === 'am' || word === 'pm' ? { offset: word === 'pm' ? HALF_DAY : 0, length } : undefined;
  }

  private clock(index: number): number | undefined {
    const [, hours, minutes] = /^(\d\d?)(?:[:.](\d\d?)(?::\d\d)?)?$/.exec(this.word(index)) ?? [];
    const half = this.meridiem(index + 1);
    if (hours === undefined || !(half || this.word(index).includes(':'))) return undefined;
    const written = Number(hours) * HOUR + Number(minutes ?? 0);
    const value = half && Number(hours) <= 12 ? (written % HALF_DAY) + half.offset : written % (2 * HALF_DAY);
    const slack = !half && Number(hours) <= 12 ? HALF_DAY : 0;
    return this.add(index, index + 1 + (half?.length ?? 0), { value, unit: 'clock', slack });
  }

  private scaleAt(index: number, isMoney: boolean): number | undefined {
    const word = this.word(index);
    const [before, piece] = [this.pieces[index - 1], this.pieces[index]];
    const isLetter = before?.end === piece?.start && (word !== 'm' || isMoney || before?.lower.includes('.'));
    return SCALES.get(word) ?? (word === 'mn' ? 1e6 : isLetter ? SCALE_LETTERS.get(word) : undefined);
  }

  private amount(index: number, after: number, written: number): number {
    if (!Number.isFinite(written)) return after;
    const sign = UNITS.get(this.word(index - 1));
    const currency = sign && CURRENCIES.has(sign.dimension) ? sign : undefined;
    // The start of a range shares the scale and unit of its end: "2 to 3 million".
    const word = this.word(index);
    const mayBeYear = /^(?:1[5-9]|20)\d\d$/.test(word);
    // "From 80 million in 2019 to 96 million" has no range from 2019.
    const isRange =
      /^\d/.test(this.word(after + 1)) &&
      RANGE_WORDS.has(this.word(after)) &&
      !(mayBeYear && this.word(after + 1).length < 4);
    const tail = isRange ? after + 2 : after;
    const degrees = this.temperature(index, after, tail, written);
    if (degrees) return degrees;
    const scale = this.scaleAt(tail, currency !== undefined);
    const next = this.word(scale ? tail + 1 : tail);
    const ordinal = ORDINAL_ENDINGS.has(next);
    const known = currency ?? UNITS.get(next === 'per' && this.word(tail + 1) === 'cent' ? '%' : next);
    const isYear = !known && !scale && mayBeYear;
    const isDay = !known && written <= 31 && [this.word(index - 1), next].some((near) => MONTHS.includes(near));
    const noun = /^\p{L}/u.test(next) && !FUNCTION_WORDS.has(next) && !ordinal ? stem(next) : '';
    const unit = known?.name ?? (isYear ? 'year-number' : isDay ? 'day-number' : noun);
    const value = written * (scale ?? 1);
    const lead = this.word(currency ? index - 2 : index - 1);
    const comparative = lead === 'than' ? this.word(currency ? index - 3 : index - 2) : lead;
    const rounding = ((scale ?? 1) * (readAmounts(word)[0]?.step ?? 1)) / 2;
    const end =
      tail === after ? after + Number(scale !== undefined) + Number(ordinal || (!!known && !currency)) : after;
    return this.add(currency ? index - 1 : index, end, {
      value,
      unit,
      slack: APPROXIMATORS.has(lead) && !isYear ? Math.max(rounding, value * ROUGHLY) : rounding,
      period: this.periodAfter(end),
      bound: isYear
        ? undefined
        : ABOVE_WORDS.has(comparative)
          ? 'above'
          : BELOW_WORDS.has(comparative)
            ? 'below'
            : undefined,
      counted:
        value <= LARGEST_COUNTED &&
        (known ? this.isWholeWeek(index) : !isDay && (ordinal || isFiller(noun) || !/^\d/.test(word))),
    });
  }

  private temperature(index: number, after: number, tail: number, value: number): number | undefined {
    if (!/^[°dcf]/.test(this.word(tail))) return undefined;
    const [words, celsius] = TEMPERATURE.exec(`${this.word(tail)} ${this.word(tail + 1)}`) ?? [];
    // "2 c flour" is cups.
    if (!words || (words.length === 1 && value < LARGEST_COUNTED)) return undefined;
    const end = tail === after ? after + words.split(' ').length : after;
    return this.add(index, end, { value, unit: celsius ? 'celsius' : 'fahrenheit', slack: 0.5 });
  }

  private periodAfter(end: number): string | undefined {
    const phrase = this.pieces[end - 1]?.phrase;
    for (let index = end; index < end + PERIOD_REACH; index++) {
      const word = this.word(index);
      if (this.pieces[index]?.phrase !== phrase || /^\d/.test(word)) break;
      const unit = RATE_WORDS.has(word) ? UNITS.get(this.word(index + 1)) : undefined;
      const period = unit?.dimension === 'time' ? unit.name : PERIOD_ADVERBS.get(word);
      if (period) return period;
    }
    return undefined;
  }

  private numberAt(index: number): number {
    return NUMBER_WORDS.get(this.word(index)) ?? Number.parseFloat(this.word(index));
  }

  /** The percentage spelt by "two thirds", "one in four" or "3 out of 5", if that starts at `index`. */
  private shareFrom(index: number): number | undefined {
    const next = this.word(index + 1);
    const whole =
      next === 'in' ? this.numberAt(index + 2) : next === 'out' ? this.numberAt(index + 3) : FRACTIONS.get(next);
    const part = whole && (this.word(index) === 'a' ? 1 : this.numberAt(index));
    return part && part < whole && whole <= 1000 ? (100 * part) / whole : undefined;
  }

  private shareAt(index: number): number | undefined {
    if (this.word(index) === 'half') return 50;
    const before = this.word(index - 1);
    const back = FRACTIONS.has(this.word(index)) ? 1 : before === 'in' ? 2 : this.word(index - 2) === 'out' ? 3 : 0;
    return this.shareFrom(index - back);
  }

  private isWholeWeek(index: number): boolean {
    return WHOLE_WEEK.test([0, 1, 2, 3].map((step) => this.word(index + step)).join(' '));
  }

  private add(from: number, to: number, figure: Pick<Figure, 'value' | 'unit'> & Partial<Figure>): number {
    const run = this.pieces.slice(from, to);
    const [first, last] = [run[0] as Piece, run.at(-1) as Piece];
    for (const piece of run) this.used.add(piece);
    const { start, phrase } = first;
    const { value, unit, slack = 0, bound, counted = false, period } = figure;
    const [lead, share] = [this.word(from - 1), UNITS.has(unit) ? undefined : this.shareAt(from)];
    this.figures.push({ start, end: last.end, phrase, value, unit, slack, bound, counted, lead, period, share });
    return to;
  }
}

/** Reads the numbers of a sentence, with their scales, units and the precision that they are written to. */
export function readFigures(pieces: readonly Piece[]): { figures: Figure[]; used: ReadonlySet<Piece> } {
  const reader = new FigureReader(pieces);
  for (let index = 0; index < pieces.length; ) index = reader.read(index);
  return reader;
}
