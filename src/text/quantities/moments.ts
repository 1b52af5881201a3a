import { MODAL_MONTH, NAMED_TIMES } from '../lexicon/en-quantities.js';
import { anyOf, escaped, LETTER, type Notation, perForms } from './notation.js';
import type { Day, ReadOptions, Time } from './types.js';

type Parts = Partial<Record<string, string>>;

const HOUR = '[01]?\\d|2[0-4]';
const ZONE = 'z\\b|[+-]\\d\\d:?00\\b(?! ?[ap]m)| \\(?(?:utc|gmt|[a-z][a-z]?[sde]t|[ecmp]t)\\b';
/** `{name:pattern}` is a part of the moment. These forms are the same in every language. */
const ISO_DATE = '(?<![\\d.]){year:\\d\\d\\d\\d}[-/]{m:\\d\\d}[-/]{day:\\d\\d}(?!\\d)';
const NUMERIC_DATE = '(?<![\\w./-]){either:\\d\\d?}[/.-]{other:\\d\\d?}[/.-]{year:(?:19|20)\\d\\d}(?!\\d)';
/** Not a line and column after a file's name. The "T" of an ISO timestamp may touch it. */
const BEFORE_TIME = '(?<![\\d:.]|[a-su-z_]|\\.[a-z][a-z]?[a-z]?[a-z]?:)';
/** Data that is not padded has `9:0-17:0`. Outside such a range, `3:0` is a score. */
const MINUTE = '[0-5]\\d|0(?=-\\d\\d?:\\d)|(?<=:\\d\\d?-\\d\\d?:)0';
const CLOCK = `{hour:${HOUR}}:{minute:${MINUTE}}(?::[0-5]\\d(?:\\.\\d+)?)?(?![\\d:])`;
/** With no year, only a day past the 12th shows that `12/15` is a date. */
const SHORT_DATE = /(?<![\w/.])(0?[1-9]|1[0-2])\/(1[3-9]|2\d|3[01])(?![\w/])/g;
const NAMED_TIME = new RegExp(`\\b(?:${anyOf(Object.keys(NAMED_TIMES))})`, 'gi');

/** Whether a pattern from a user's lexicon has a day or an hour, known parts only, and brackets that pair up. */
export function isMomentPattern(pattern: string): boolean {
  let rest = pattern.replace(/\{(?:day|m|month|year|hour|minute|half)\}/g, '');
  while (/\[[^[\]]*\]/.test(rest)) rest = rest.replace(/\[[^[\]]*\]/g, '');
  return /\{(?:day|hour)\}/.test(pattern) && !/[[\]{}|]/.test(rest);
}

/** Turns a pattern of `LocalForms` into a regular expression's source. */
function expand(pattern: string, { months, halves }: Notation): string {
  const parts: Parts = {
    day: `{day:3[01]|[12]\\d|0?[1-9]}(?!\\d${pattern.includes('{day}.') ? '' : '|[:.,]\\d'})`,
    m: '(?<!\\d){m:1[0-2]|0?[1-9]}',
    month: `(?<!${LETTER}){month:${anyOf(months.keys())}}`,
    year: '{year:\\d\\d\\d\\d}(?!\\d)',
    hour: `${BEFORE_TIME}{hour:${HOUR}}`,
    minute: '{minute:[0-5]?\\d}(?!\\d)',
    half: `{half:${anyOf(halves.keys())}}`,
  };
  const marks: Parts = { '[': '(?:', ']': ')?', '|': '|' };
  const source = pattern.replace(/\{(\w+)\}|[^{]/g, (all, name = '') => parts[name] ?? marks[all] ?? escaped(all));
  return `${pattern.startsWith('{day}') ? '(?<![\\w:.,$])' : ''}${source}(?!(?<=${LETTER}|\\d)${LETTER})`;
}

const readerOf = perForms((notation) => {
  const half = `{half:${anyOf(notation.halves.keys())}}`;
  const times = [
    ...notation.times.map((pattern) => expand(pattern, notation)),
    // "Am" before a time is a verb. Only scripts without spaces put the half of the day first.
    `(?:(?!${LETTER})${half} ?)?${BEFORE_TIME}${CLOCK}(?: ?${half})?`,
  ];
  const dates = [ISO_DATE, NUMERIC_DATE, ...notation.dates.map((pattern) => expand(pattern, notation))];
  const source = `${dates.join('|')}|(?:${times.join('|')})(?:{zone:${ZONE}})?`;
  const names: string[] = [];
  const numbered = source.replace(/\{(\w+):([^}]*)\}/g, (_, name, inner) => `${names.push(name) && ''}(${inner})`);
  return { notation, names, pattern: new RegExp(numbered, 'gi') };
});

function minutesOf({ hour: hours = '', minute = '0', half }: Parts, { halves }: Notation): number[] {
  const hour = Number(hours);
  if (hour > 12) return [(hour % 24) * 60 + Number(minute)];
  const morning = (hour % 12) * 60 + Number(minute);
  if (half) return [morning + (halves.get(half.toLowerCase()) ?? 0)];
  return hours.startsWith('0') ? [morning] : [morning, morning + 720];
}

function timeOf(parts: Parts, text: string, start: number, notation: Notation): Time {
  const { zone = '' } = parts;
  // In "09:00-10:00" the second time is no offset from UTC.
  const isRange = zone.startsWith('-') && !/:\d\d:\d\d/.test(text);
  return {
    type: 'time',
    start,
    end: start + text.length - (isRange ? zone.length : 0),
    minutes: minutesOf(parts, notation),
    zone: !zone || isRange ? undefined : /^z|00:?00|utc|gmt/i.test(zone) ? 'utc' : 'local',
  };
}

const dayOf = (month: number, day: number) =>
  month >= 1 && month <= 12 && day >= 1 && day <= 31 ? [month * 100 + day] : [];

function dateOf(parts: Parts, text: string, start: number, { months }: Notation): Day | undefined {
  const { year, month, m, day, either, other } = parts;
  // "The first 3 may fail."
  if (month === MODAL_MONTH && !text.startsWith(month)) return undefined;
  const days = either
    ? [...new Set([...dayOf(Number(either), Number(other)), ...dayOf(Number(other), Number(either))])]
    : dayOf(months.get(month?.toLowerCase() ?? '') ?? Number(m), Number(day));
  const end = start + text.length;
  return days.length ? { type: 'date', start, end, days, year: year ? Number(year) : undefined } : undefined;
}

function proseMoments(text: string, offset: number): (Day | Time)[] {
  const rangeOf = ({ 0: { length }, index }: RegExpExecArray) => ({
    start: offset + index,
    end: offset + index + length,
  });
  const minutesAt = (name: string) => [NAMED_TIMES[name.toLowerCase() as keyof typeof NAMED_TIMES]];
  return [
    ...[...text.matchAll(NAMED_TIME)].map((at): Time => ({ type: 'time', minutes: minutesAt(at[0]), ...rangeOf(at) })),
    ...[...text.matchAll(SHORT_DATE)].map(
      (at): Day => ({ type: 'date', days: dayOf(Number(at[1]), Number(at[2])), ...rangeOf(at) }),
    ),
  ];
}

/** The absolute dates and times of day in a text, in order. */
export function readMoments(text: string, { offset = 0, forms, prose }: ReadOptions = {}): (Day | Time)[] {
  const { notation, names, pattern } = readerOf(forms);
  const moments: (Day | Time)[] = [];
  pattern.lastIndex = 0;
  for (let match = /\d/.test(text) && pattern.exec(text); match; match = pattern.exec(text)) {
    const parts: Parts = {};
    for (let group = 0; group < names.length; group++)
      if (match[group + 1] !== undefined) parts[names[group] as string] = match[group + 1];
    const moment = (parts.hour ? timeOf : dateOf)(parts, match[0], offset + match.index, notation);
    if (!moment) {
      pattern.lastIndex = Math.max(pattern.lastIndex, match.index + 1);
      continue;
    }
    moments.push(moment);
    pattern.lastIndex = moment.end - offset;
  }
  return prose ? [...moments, ...proseMoments(text, offset)].sort((a, b) => a.start - b.start) : moments;
}
