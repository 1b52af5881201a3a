import type { Range } from '../../../model/document.js';
import type { LocalForms } from '../../../model/forms.js';
import { WORD } from '../../../text/lexicon/en.js';
import { WEEKDAYS } from '../../../text/lexicon/en-quantities.js';
import { readQuantities, readWeekdays } from '../../../text/quantities/index.js';
import type { QuantityClaim } from '../claims.js';
import {
  BARE_HOUR,
  ENDS_PHRASE,
  EXPECTED_ON,
  NO_FORECAST,
  ORDERING_WORDS,
  RELATIVE_DAYS,
  RELATIVE_TIMES,
  WEEKDAY_TO_DATE,
  WOULD_DO,
} from '../lexicon.js';

const LONGEST_FORECAST = 60;
const LONGEST_LINK = 24;

/** Whether a text places things by offsets, so that a date or time near it may have been worked out. */
export function speaksRelatively(text: string, type: 'date' | 'time', byWeekday = false): boolean {
  const cues = type === 'date' ? RELATIVE_DAYS : RELATIVE_TIMES;
  return (
    text
      .slice(0, 2000)
      .toLowerCase()
      .match(/[a-z]+/g) ?? []
  ).some((word) => cues.has(word) || (byWeekday && WEEKDAYS.includes(word)));
}

/** Times are said of many things in one breath, so a name governs one only from just before it, in the same phrase. */
export function governs(name: Range, { at, sentence }: QuantityClaim): boolean {
  if (name.start < sentence.start || name.end > at.start || at.start - name.end > LONGEST_LINK) return false;
  const between = (from: number, to: number) =>
    sentence.text.slice(Math.max(0, from - sentence.start), to - sentence.start);
  const isObject = ORDERING_WORDS.test(between(name.start - LONGEST_LINK, name.start));
  return !isObject && !ENDS_PHRASE.test(between(name.end, at.start));
}

/** "It will arrive on March 17" reports a date, where "I will move it to March 17" offers one. */
export function isForecast({ stance, sentence }: QuantityClaim): boolean {
  if (stance !== 'planned') return false;
  const said = sentence.tokens.slice(0, LONGEST_FORECAST).map(({ lower }) => lower);
  return said.includes(WORD.will) && !said.some((word) => NO_FORECAST.test(word));
}

/** "It should arrive on March 17". */
export const isExpected = (claim: QuantityClaim): boolean => EXPECTED_ON.test(leadOf(claim));

/** "Friday at 3 pm would work". */
export const isSupposed = ({ at, sentence }: QuantityClaim): boolean =>
  WOULD_DO.test(sentence.text.slice(at.end - sentence.start, at.end - sentence.start + LONGEST_LINK));

/** "At noon" and "at 3" are times that `readMoments` lets go. */
export const givesBareHour = (text: string): boolean => BARE_HOUR.test(text);

/** The words just before a date or a time. */
function leadOf({ at, sentence }: QuantityClaim): string {
  const end = at.start - sentence.start;
  return sentence.text
    .slice(Math.max(0, end - LONGEST_FORECAST), end)
    .replaceAll('*', '')
    .toLowerCase();
}

/** The days of the week that a text names with no date beside them. Monday is 0. */
export function undatedWeekdays(text: string): number[] {
  const isDated = (end: number) => {
    const [next] = readQuantities(text.slice(end, end + LONGEST_LINK).replace(WEEKDAY_TO_DATE.after, ''));
    return next?.start === 0 && next.type !== 'time';
  };
  return readWeekdays(text).flatMap(({ days, loosely, end }) => (loosely || isDated(end) ? [] : days));
}

/** The day of the week written just before a date. */
export function weekdayBefore({ at, sentence }: QuantityClaim, forms?: LocalForms): number | undefined {
  const end = at.start - sentence.start;
  const before = sentence.text.slice(Math.max(0, end - LONGEST_LINK), end).replace(WEEKDAY_TO_DATE.before, '');
  const named = readWeekdays(before, { forms }).find((one) => one.end === before.length);
  return named?.days.length === 1 ? named.days[0] : undefined;
}
