import type { Range } from '../../../model/document.js';
import type { Amount } from '../claims.js';
import { CURRENCIES, MAGNITUDES } from '../lexicon.js';

const GROUPED =
  "[1-9]\\d{0,2}(?:(?:,\\d\\d){0,3}(?:[,.'’\\u00a0\\u202f]\\d{3}){1,5}(?:[.,]\\d{1,6})?|(?: \\d{3}){1,4}(?:,\\d\\d)?(?= ?€))";
const NUMBER = new RegExp(
  `(?<![A-Za-z_\\d]|[A-Za-z_][-.]|\\d[.,:])(?:${GROUPED}|\\d{1,15}(?:[.,]\\d{1,17})?)(?![\\d_]|[.,:]\\d)`,
  'g',
);
const BEFORE = /(?<=(([$€£¥₹₩]|\b[A-Z]{3})[ \u00a0*-]{0,3}))/y;
const AFTER = /(\*{0,2}[ \u00a0\u202f-]?)([%$€£¥₹₩¢円元]|°[CF]?|[A-Za-zó]{1,20}(?![\w]))/y;
const RANGE_END = /(?:[-–]| to )(\d{1,3}(?:\.\d{1,3})?)( [a-z]{3,8}\b|[A-Za-z]{1,2}\b)/y;

function wordAfter(text: string, at: number): { word: string; end: number; touches: boolean } {
  AFTER.lastIndex = at;
  const [whole = '', gap = '', word = ''] = AFTER.exec(text) ?? [];
  return { word, end: at + whole.length, touches: gap === '' };
}

/** Which mark is the decimal one is told by its place: last, and not before a group of three. */
function digitsOf(written: string): Pick<Amount, 'value' | 'alternative' | 'step'> {
  const mark = Math.max(written.lastIndexOf('.'), written.lastIndexOf(','));
  if (mark < 0) return { value: Number(written.replace(/\D/g, '')), step: 1 };
  const [head, tail] = [written.slice(0, mark), written.slice(mark + 1)];
  const whole = { value: Number(written.replace(/\D/g, '')), step: 1 };
  const decimal = { value: Number(`${head.replace(/\D/g, '')}.${tail.replace(/\D/g, '')}`), step: 10 ** -tail.length };
  if (head.includes(written.charAt(mark))) return whole;
  if (tail.length !== 3 || !/^[1-9]\d{0,2}$/.test(head)) return decimal;
  return written[mark] === ',' ? whole : { ...decimal, alternative: whole.value };
}

/** The start of a range shares the magnitude of its end: "$3.2–3.4B". */
function magnitudeOfRange(text: string, at: number, written: string): number | undefined {
  RANGE_END.lastIndex = at;
  const [, end, word = ''] = RANGE_END.exec(text) ?? [];
  return Number(end) > Number(written) ? MAGNITUDES.get(word.trim().toLowerCase()) : undefined;
}

function amountAt(text: string, from: number, written: string, offset: number): Amount | undefined {
  BEFORE.lastIndex = from;
  const [, sign = '', symbol] = BEFORE.exec(text) ?? [];
  let currency = symbol && CURRENCIES.get(symbol.toLowerCase());
  const start = currency ? from - sign.length : from;
  let end = from + written.length;
  let next = wordAfter(text, end);
  if (!next.word && /[A-Za-z]/.test(text.charAt(end))) return undefined;
  // A lone letter is a magnitude only where it cannot be metres, minutes or bytes.
  const isScale = next.word.length > 2 || (next.touches && (currency || /^[kKM]$|^bn$/.test(next.word)));
  let scale = isScale ? MAGNITUDES.get(next.word.toLowerCase()) : undefined;
  if (scale) [end, next] = [next.end, wordAfter(text, next.end)];
  else if (currency) scale = magnitudeOfRange(text, end, written);
  const unit = next.word.toLowerCase();
  const trailing =
    unit.length === 1 && /^ ?\d/.test(text.slice(next.end, next.end + 2)) ? undefined : CURRENCIES.get(unit);
  const isPercent = unit === '%' || unit === 'percent';
  if (isPercent || (trailing && !currency)) end = next.end;
  if (!currency && /^(?:cents?|¢)$/.test(unit)) scale = 0.01;
  currency ??= trailing;
  const { value, alternative, step } = digitsOf(written);
  const type = isPercent ? 'percent' : currency ? 'money' : 'number';
  const by = scale ?? 1;
  const scaled = scale ? Number((value * scale).toPrecision(15)) : value;
  return {
    type,
    start: offset + start,
    end: offset + end,
    value: scaled,
    alternative: alternative && alternative * by,
    step: step * by,
    currency,
    unit: isPercent ? '%' : unit,
  };
}

/** The numbers in a text, with their currency, magnitude and precision. Those inside `taken` ranges are left out. */
export function readAmounts(text: string, offset = 0, taken: readonly Range[] = []): Amount[] {
  const amounts: Amount[] = [];
  let next = 0;
  for (const { 0: written, index } of text.matchAll(NUMBER)) {
    while ((taken[next]?.end ?? Number.POSITIVE_INFINITY) <= offset + index) next++;
    if ((taken[next]?.start ?? Number.POSITIVE_INFINITY) <= offset + index) continue;
    const amount = amountAt(text, index, written, offset);
    if (amount) amounts.push(amount);
  }
  return amounts;
}

/** How far a true value may lie from `amount` and still be written so. */
export const slackOf = ({ step }: Pick<Amount, 'step'>): number => step / 2 + 1e-9;

/** Whether `value`, rounded to the precision shown, is `amount`. */
export function shows(amount: Amount, value: number): boolean {
  return (
    Math.abs(amount.value - value) <= slackOf(amount) || Math.abs((amount.alternative ?? Number.NaN) - value) <= 0.5
  );
}
