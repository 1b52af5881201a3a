import type { Range } from '../../../model/document.js';
import type { Day, QuantityClaim, Time } from '../claims.js';
import { MONTHS, RELATIVE_DAYS, RELATIVE_TIMES, WEEKDAYS } from '../lexicon.js';

const LONGEST_FORECAST = 60;
const LONGEST_LINK = 24;
const MONTH = `(?:${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join('|')}|sept)`;
const DAY = '(?:3[01]|[12]\\d|0?[1-9])';
const YEAR = '(?:,? (\\d{4})(?!\\d))?';
const ORDINAL = '(?:st|nd|rd|th)?';
const MERIDIEM = '(?: ?([ap])(?:m\\b|\\.m\\b))';
const MOMENT = new RegExp(
  [
    '(?<![\\d.])(\\d{4})[-/](\\d\\d)[-/](\\d\\d)(?!\\d)',
    '(?<![\\w./-])(\\d\\d?)[/.-](\\d\\d?)[/.-]((?:19|20)\\d\\d)(?!\\d)',
    `\\b(${MONTH})\\.? (${DAY})${ORDINAL}\\b(?![:.,]\\d)${YEAR}`,
    `(?<![\\w:.,$])(${DAY})${ORDINAL} (?:of )?(${MONTH})\\b${YEAR}`,
    `(?<![\\d:.]|[a-su-z_]|\\.[a-z]{1,4}:)([01]?\\d|2[0-4])(?::([0-5]\\d)(?::[0-5]\\d(?:\\.\\d{1,9})?)?(?![\\d:])${MERIDIEM}?|${MERIDIEM})(z\\b|[+-]\\d\\d:?00\\b(?! ?[ap]m)| \\(?(?:utc|gmt|[a-z]{1,2}[sde]t|[ecmp]t)\\b)?`,
  ].join('|'),
  'gi',
);

const monthNumber = (name: string) => MONTHS.findIndex((month) => month.startsWith(name.slice(0, 3).toLowerCase())) + 1;
const dayOf = (month: number, day: number) =>
  month >= 1 && month <= 12 && day >= 1 && day <= 31 ? [month * 100 + day] : [];

function minutesOf(hours: string, minutes: string | undefined, meridiem: string | undefined): number[] {
  const [hour, minute] = [Number(hours), Number(minutes ?? 0)];
  if (hour > 12) return [(hour % 24) * 60 + minute];
  const morning = (hour % 12) * 60 + minute;
  if (meridiem) return [meridiem.toLowerCase() === 'p' ? morning + 720 : morning];
  return hours.startsWith('0') ? [morning] : [morning, morning + 720];
}

function momentOf(match: RegExpExecArray, start: number): Day | Time | undefined {
  const [text, isoYear, isoMonth, isoDay, first, second, year, ...rest] = match;
  const [monthFirst, dayAfter, yearAfter, dayFirst, monthAfter, yearLast, hours, minutes, half, bareHalf, zone] = rest;
  const end = start + text.length;
  if (hours) {
    // In "09:00-10:00" the second time is no offset from UTC.
    const isRange = zone?.startsWith('-') && !/:\d\d:\d\d/.test(text);
    const zoned = zone === undefined || isRange ? undefined : /^z|00:?00|utc|gmt/i.test(zone) ? 'utc' : 'local';
    return {
      type: 'time',
      start,
      end: end - (isRange ? (zone?.length ?? 0) : 0),
      minutes: minutesOf(hours, minutes, half ?? bareHalf),
      zone: zoned,
    };
  }
  const name = monthFirst ?? monthAfter;
  if (name === 'may' && monthAfter) return undefined;
  const days = name
    ? dayOf(monthNumber(name), Number(dayAfter ?? dayFirst))
    : isoYear
      ? dayOf(Number(isoMonth), Number(isoDay))
      : [...dayOf(Number(first), Number(second)), ...dayOf(Number(second), Number(first))];
  const inYear = isoYear ?? year ?? yearAfter ?? yearLast;
  return days.length ? { type: 'date', start, end, days, year: inYear ? Number(inYear) : undefined } : undefined;
}

/** The absolute dates and times of day in a text, in order. `offset` is added to their places. */
export function readMoments(text: string, offset = 0): (Day | Time)[] {
  const moments: (Day | Time)[] = [];
  MOMENT.lastIndex = 0;
  for (let match = MOMENT.exec(text); match; match = MOMENT.exec(text)) {
    const moment = momentOf(match, offset + match.index);
    if (!moment) continue;
    moments.push(moment);
    MOMENT.lastIndex = moment.end - offset;
  }
  return moments;
}

/** Whether a text places things by offsets, so that a date or time near it may have been worked out. */
export function speaksRelatively(text: string, type: 'date' | 'time', byWeekday = false): boolean {
  const cues = type === 'date' ? RELATIVE_DAYS : RELATIVE_TIMES;
  return (
    text
      .slice(0, 2000)
      .toLowerCase()
      .match(/[a-z]+/g) ?? []
  ).some((word) => cues.has(word) || (byWeekday && WEEKDAYS.has(word)));
}

/** Times are said of many things in one breath, so a name governs one only from just before it, in the same phrase. */
export function governs(name: Range, { at, sentence }: QuantityClaim): boolean {
  if (name.start < sentence.start || name.end > at.start || at.start - name.end > LONGEST_LINK) return false;
  const between = (from: number, to: number) =>
    sentence.text.slice(Math.max(0, from - sentence.start), to - sentence.start);
  const isObject = /\b(?:before|after|between|until|and)\b/i.test(between(name.start - LONGEST_LINK, name.start));
  return !isObject && !/[,;]|\band\b/.test(between(name.end, at.start));
}

/** "It will arrive on March 17" reports a date, where "I will move it to March 17" offers one. */
export function isForecast({ stance, sentence }: QuantityClaim): boolean {
  if (stance !== 'planned') return false;
  const said = sentence.tokens.slice(0, LONGEST_FORECAST).map(({ lower }) => lower);
  return said.includes('will') && !said.some((word) => /^(?:i|we|you|be|can|could|would)$/.test(word));
}

/** "It should arrive on March 17". */
export const isExpected = (claim: QuantityClaim): boolean =>
  /\b(?:should|expected to|will|['’]ll) (?:arrive|be (?:delivered|there)|get it|have it) (?:on |by )?(?:\w+day,? )?$/.test(
    leadOf(claim),
  );

/** "At noon" and "at 3" are times that `readMoments` lets go. */
export const givesBareHour = (text: string): boolean =>
  /\b(?:noon|midday|(?:at|to|for) \d\d?\b(?![:.]\d| ?[ap]\.?m))/i.test(text);

/** The words just before a date or a time. */
export function leadOf({ at, sentence }: QuantityClaim): string {
  const end = at.start - sentence.start;
  return sentence.text
    .slice(Math.max(0, end - LONGEST_FORECAST), end)
    .replaceAll('*', '')
    .toLowerCase();
}

const WEEKDAY = new RegExp(
  `\\b(${[...WEEKDAYS].join('|')})\\b(\\W{1,3}(?:the )?(?:${MONTH}\\b|\\d+(?![\\d:]| ?[ap]m)))?`,
  'gi',
);

/** The days of the week that a text names, and whether a date follows each. */
export const weekdaysIn = (text: string): { day: string; dated: boolean }[] =>
  [...text.matchAll(WEEKDAY)].map(([, day = '', date]) => ({ day: day.toLowerCase(), dated: date !== undefined }));

/** The day of the week written just before a date, in lower case. */
export function weekdayBefore({ at, sentence }: QuantityClaim): string | undefined {
  const end = at.start - sentence.start;
  const before = sentence.text.slice(Math.max(0, end - LONGEST_LINK), end).toLowerCase();
  const word = /([a-z]+),? (?:the )?$/.exec(before)?.[1];
  return word && WEEKDAYS.has(word) ? word : undefined;
}
