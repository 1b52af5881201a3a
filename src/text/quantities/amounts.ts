import { ORDINAL_ENDINGS, RANGE_WORDS, UNIT_PHRASE } from '../lexicon/en-quantities.js';
import { matchesOf } from '../words.js';
import { anyOf, LETTER, perForms } from './notation.js';
import type { Amount, ReadOptions } from './types.js';

/** A number as it is written, before its magnitude and unit are read. */
export type Numeral = Pick<
  Amount,
  'start' | 'end' | 'value' | 'step' | 'alternative' | 'inWords' | 'ordinal' | 'share'
>;

const LATIN_WORD = new RegExp(`^${LETTER}+$`);
/** "2 c flour" is cups. */
const LOWEST_BARE_DEGREES = 10;
const LONGEST_LINK = 10;

const patternsOf = perForms((notation) => {
  const signs = [...notation.units.keys(), ...notation.magnitudes.keys()].filter((word) => !LATIN_WORD.test(word));
  const currencies = signs.filter((sign) => notation.units.get(sign)?.money && !/[\p{Lo}¢]/u.test(sign));
  const spaced = `(?: \\d{3}){1,4}(?:,\\d\\d?)?${notation.decimal === ',' ? '' : '(?= ?€)'}`;
  const grouped = `[1-9]\\d{0,2}(?:(?:,\\d\\d){0,3}(?:[,.'’\\u00a0\\u202f]\\d{3}){1,5}(?:[.,]\\d{1,6})?|${spaced})`;
  const digits = `(?:${grouped}|\\d{1,15}(?:[.,]\\d{1,17})?)(?![\\d_]|[.,:]\\d)`;
  return {
    notation,
    number: new RegExp(`(?<![A-Za-z_\\d]|[A-Za-z_][-.]|\\d[.,:])${digits}`, 'g'),
    before: new RegExp(
      `(?<=((${anyOf(currencies.map((sign) => sign.toUpperCase()))}|\\b[A-Z]{3})[ \\u00a0*-]{0,3}))`,
      'y',
    ),
    after: new RegExp(`(\\*{0,2}[ \\u00a0\\u202f-]?)(${anyOf(signs)}|[°ºª]|${LETTER}{1,20}(?!\\w|${LETTER}))`, 'iy'),
  };
});
type Patterns = ReturnType<typeof patternsOf>;

/** Which mark is the decimal one is told by its place: last, and not before a group of three. */
function numeralOf(written: string, start: number, decimalMark: string): Numeral {
  const end = start + written.length;
  const mark = Math.max(written.lastIndexOf('.'), written.lastIndexOf(','));
  const whole = Number(written.replace(/\D/g, ''));
  const [head, tail] = [written.slice(0, mark), written.slice(mark + 1)];
  if (mark < 0 || head.includes(written.charAt(mark))) return { start, end, value: whole, step: 1 };
  const [value, step] = [Number(`${head.replace(/\D/g, '')}.${tail.replace(/\D/g, '')}`), 10 ** -tail.length];
  if (tail.length !== 3 || !/^[1-9]\d{0,2}$/.test(head)) return { start, end, value, step };
  if (written[mark] === decimalMark) return { start, end, value, step, alternative: whole };
  return { start, end, value: whole, step: 1, alternative: decimalMark === ',' ? value : undefined };
}

/** The numbers that are written in digits. */
export function readNumerals(text: string, { forms }: ReadOptions): Numeral[] {
  const { number, notation } = patternsOf(forms);
  return matchesOf(number, text).map(({ 0: written, index }) => numeralOf(written, index, notation.decimal));
}

function wordAfter(text: string, at: number, { after }: Patterns) {
  after.lastIndex = at;
  const [whole = '', gap = '', written = ''] = after.exec(text) ?? [];
  return { written, word: written.toLowerCase(), end: at + whole.length, touches: gap === '' };
}

function unitAfter(text: string, at: number, value: number, patterns: Patterns) {
  const next = wordAfter(text, at, patterns);
  UNIT_PHRASE.lastIndex = at;
  const [phrase, celsius, fahrenheit] = UNIT_PHRASE.exec(text) ?? [];
  if (phrase && (phrase.length > 2 || phrase.includes('°') || value >= LOWEST_BARE_DEGREES)) {
    const name = celsius ? 'celsius' : fahrenheit ? 'fahrenheit' : 'percent';
    return { word: next.word, end: at + phrase.length, measure: patterns.notation.units.get(name) };
  }
  const measure = patterns.notation.units.get(next.word);
  // In "2 $5 coffees" the sign is the next number's.
  const isPrefix = measure?.money && /^\p{Sc}$/u.test(next.word) && /^ ?\d/.test(text.slice(next.end, next.end + 2));
  return { word: next.word, end: next.end, measure: isPrefix ? undefined : measure };
}

const times = (value: number, scale: number) => (scale === 1 ? value : Number((value * scale).toPrecision(15)));

function amountOf(
  text: string,
  numeral: Numeral,
  offset: number,
  patterns: Patterns,
  inMoneyRange: boolean,
): Amount | undefined {
  const { before, notation } = patterns;
  before.lastIndex = numeral.start;
  const [, lead = '', sign = ''] = before.exec(text) ?? [];
  const named = notation.units.get(sign.toLowerCase());
  const leading = named?.money && named;
  const next = wordAfter(text, numeral.end, patterns);
  if (!next.word && /[A-Za-z]/.test(text.charAt(numeral.end))) return undefined;
  const magnitude = notation.magnitudes.get(next.word);
  // A letter or two is a magnitude only where it cannot be metres, minutes or bytes.
  const isScale =
    !/^(?:[a-z]|mm)$/.test(next.word) || (next.touches && (leading || inMoneyRange || /^[kKM]$/.test(next.written)));
  const scaled = isScale ? magnitude : undefined;
  const numberEnd = scaled ? next.end : numeral.end;
  const unit = unitAfter(text, numberEnd, numeral.value, patterns);
  const found = leading || unit.measure;
  const measure = found?.money ? notation.units.get(found.dimension) : found;
  const type = measure?.money ? 'money' : measure?.name === 'percent' ? 'percent' : 'number';
  const scale = (scaled ?? 1) * (found?.money ? found.size : 1);
  const otherScale = !scaled && next.touches && magnitude ? numeral.value * magnitude : undefined;
  return {
    type,
    start: offset + numeral.start - (leading ? lead.length : 0),
    end: offset + (type === 'number' || leading ? numberEnd : unit.end),
    value: times(numeral.value, scale),
    alternative: numeral.alternative ? times(numeral.alternative, scale) : otherScale,
    step: numeral.step * scale,
    scale,
    currency: measure?.money && measure.name,
    unit: type === 'percent' ? '%' : unit.word,
    measure,
    measureEnd: offset + (measure && !leading ? unit.end : numberEnd),
    ordinal: numeral.ordinal || (next.touches && ORDINAL_ENDINGS.has(next.word)),
    inWords: numeral.inWords,
    share: numeral.share,
  };
}

export const mayBeYear = ({ value, start, end, type }: Amount): boolean =>
  type === 'number' && end - start === 4 && value >= 1500 && value < 2100;

/** The start of a range shares the magnitude and unit of its end: "$3.2–3.4B", "10 to 15 minutes". */
function asRangeStart(first: Amount, last: Amount): Amount {
  const scale = first.scale === 1 && last.value > first.value * last.scale ? last.scale : 1;
  const { type, currency, unit, measure } = first.measure ? first : last;
  return { ...first, type, currency, unit, measure, value: times(first.value, scale), step: first.step * scale };
}

/** Chinese and Japanese write 12,500 as "1万2500". */
function joined(high: Amount, low: Amount): Amount {
  const { type, currency, measure } = high.measure ? high : low;
  return { ...low, type, currency, measure, start: high.start, value: high.value + low.value };
}

/** Reads the currency, magnitude and unit around each number. */
export function amountsOf(text: string, numerals: readonly Numeral[], { offset = 0, forms }: ReadOptions): Amount[] {
  const patterns = patternsOf(forms);
  const amounts: Amount[] = [];
  for (const numeral of numerals) {
    const previous = amounts.at(-1);
    const gap = previous ? offset + numeral.start - previous.end : Infinity;
    const link = gap > 0 && gap < LONGEST_LINK ? text.slice(numeral.start - gap, numeral.start) : '';
    // A dash between spaces more often follows a label: "Option 1 - 45 minutes".
    const isRange = RANGE_WORDS.has(link.trim()) && !/^ . $/.test(link);
    let amount = gap < 0 ? undefined : amountOf(text, numeral, offset, patterns, isRange && previous?.type === 'money');
    if (!amount) continue;
    if (previous && gap === 0 && previous.scale > amount.value) amount = joined(amounts.pop() as Amount, amount);
    else if (previous && isRange && !mayBeYear(previous) && !mayBeYear(amount))
      amounts[amounts.length - 1] = asRangeStart(previous, amount);
    amounts.push(amount);
  }
  return amounts;
}

/** How far a true value may lie from `amount` and still be written so. */
export const slackOf = ({ step }: Pick<Amount, 'step'>): number => step / 2 + 1e-9;

/** Whether `value`, rounded to the precision shown, is `amount`. */
export function shows(amount: Pick<Amount, 'value' | 'step' | 'alternative'>, value: number): boolean {
  const { alternative = Number.NaN } = amount;
  return (
    Math.abs(amount.value - value) <= slackOf(amount) ||
    Math.abs(alternative - value) <= (Number.isInteger(alternative) ? 0.5 : 0.0005)
  );
}
