import { type Passage, passageRef, passagesOf, perPassage } from '../../../data/passages.js';
import { sheetOf } from '../../../data/records.js';
import { stringify } from '../../../data/stringify.js';
import type { Context } from '../../../model/check.js';
import type { Facts } from '../../../model/evidence.js';
import type { EvidenceRef } from '../../../model/finding.js';
import type { LocalForms } from '../../../model/forms.js';
import { perObject } from '../../../text/cache.js';
import { ENGLISH_FORMS } from '../../../text/lexicon/en-quantities.js';
import { type Day, readMoments, readWeekdays, type Time } from '../../../text/quantities/index.js';
import { nameWords } from '../../../text/words.js';
import { AVAILABILITY_WORDS, DURATION_WORDS, FORECAST, MONTHLY, NAMES_A_ZONE, SPAN } from '../lexicon.js';
import { undatedWeekdays } from '../read/moments.js';

/** In minutes. "01:30" may be the gap between two times. */
const LONGEST_SPAN = 360;
const MOST_DURATIONS = 60;
const MOST_TERMS = 8;
const LONG_PASSAGE = 50_000;
const ISO_DATE = /(?<![\d.])\d{4}-\d\d-\d\d(?!\d)/g;
const SHORT_DATE = /(?<![\w/])(\d\d?)\/(\d\d?)(?:\/\d\d)?(?![\w/])/g;
const EPOCH = /(?<![\w.])1\d{9}(?:\d{3})?(?!\w)/g;

interface Moments {
  /** Month times 100 plus day, to the years that it is given with. */
  readonly days: Map<number, Set<number | undefined>>;
  /** What "6/3" would be if it were a date. */
  readonly shortDays: Set<number>;
  readonly minutes: Set<number>;
  /** Some time in it is in UTC, so a reply may give it in another. */
  zoned: boolean;
  /** Some time in it is in a named zone, which need not be the one that a reply names. */
  localised: boolean;
}

function readMomentsIn({ text }: Passage, forms?: LocalForms): Moments {
  const moments: Moments = {
    days: new Map(),
    shortDays: new Set(),
    minutes: new Set(),
    zoned: false,
    localised: false,
  };
  const stamps = (text.match(EPOCH) ?? []).map((digits) => new Date(Number(digits.padEnd(13, '0'))).toISOString());
  for (const moment of readMoments(`${text.replace(/(?:\\n|[\\\s])+/g, ' ')} ${stamps.join(' ')}`, { forms })) {
    if (moment.type === 'date')
      for (const day of moment.days) moments.days.set(day, (moments.days.get(day) ?? new Set()).add(moment.year));
    else for (const minute of moment.minutes) moments.minutes.add(minute);
    moments.localised ||= moment.type === 'time' && moment.zone === 'local';
    moments.zoned ||= moment.type === 'time' && moment.zone === 'utc';
  }
  for (const [, first, second] of text.matchAll(SHORT_DATE))
    for (const day of [Number(first) * 100 + Number(second), Number(second) * 100 + Number(first)])
      if (!moments.days.has(day)) moments.shortDays.add(day);
  return moments;
}

/** In minutes. A field that names no unit may be in any. */
const durationsOf = perPassage((passage) => {
  const lengths = sheetOf(passage).figures.filter(({ field, written }) =>
    [...field.words, written?.unit ?? ''].some((word) => DURATION_WORDS.has(word)),
  );
  return [...new Set(lengths.flatMap(({ value }) => [value, value * 60, value / 60]))].slice(0, MOST_DURATIONS);
});

const isoDatesIn = perPassage(({ text }) => new Set(text.match(ISO_DATE)));

const weekdaysOf = perPassage(({ text }) => [...new Set(undatedWeekdays(text))]);

function shifted(day: number, year: number | undefined, by: number): number {
  const date = new Date(Date.UTC(year ?? 2024, Math.floor(day / 100) - 1, (day % 100) + by));
  return (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
}

/** The dates and times of day that someone other than the model supplied. Passages are read only as far as needed. */
export class Calendar {
  private readonly passages: readonly Passage[];

  private chosen: Passage[] | undefined;

  constructor(
    private readonly facts: Facts,
    private readonly momentsOf: (passage: Passage) => Moments,
  ) {
    this.passages = passagesOf(facts);
  }

  find(moment: Day | Time, shown: string): EvidenceRef | undefined {
    const holder = this.stampedWith(moment) ?? this.holderOf(moment, this.passages);
    return holder && passageRef(holder, shown);
  }

  /** The year of a day, if every mention of that day gives the same one. */
  yearOf(day: number): number | undefined {
    const years = new Set(this.passages.flatMap((passage) => [...(this.momentsOf(passage).days.get(day) ?? [])]));
    return years.size === 1 ? [...years][0] : undefined;
  }

  /** Whether the text names a weekday that the evidence gives with no date: "by Thursday". */
  leavesUndated(text: string): boolean {
    const days = readWeekdays(text).flatMap(({ days, loosely }) => (loosely ? [] : days));
    return days.length > 0 && this.passages.some((passage) => weekdaysOf(passage).some((day) => days.includes(day)));
  }

  /** Whether the model itself passed the moment to a call that succeeded. */
  wasChosen(moment: Day | Time): boolean {
    return this.holderOf(moment, this.arguments()) !== undefined;
  }

  /** Whether the day is the last of a period that a lookup was given, whose end is the day after. */
  endsPeriod({ days, year }: Day): boolean {
    const next = days.map((day) => shifted(day, year, 1));
    return this.arguments().some(
      (passage) =>
        this.momentsOf(passage).days.size > 1 && next.includes([...this.momentsOf(passage).days.keys()].at(-1) ?? 0),
    );
  }

  /** Whether this turn looked up when someone is free or busy, and got spans of time and not a list of starts. */
  givesSpans(turn: number): boolean {
    return this.passages.some(
      ({ call, text }) =>
        call?.turn === turn && nameWords(call.name).some((word) => AVAILABILITY_WORDS.has(word)) && SPAN.test(text),
    );
  }

  /** Whether a change made in this turn fixed a date, so that there is no longer one to work out. */
  fixesDate(turn: number): boolean {
    return this.arguments().some(
      (passage) =>
        passage.call?.turn === turn &&
        this.facts.tool(passage.call.name).effect !== 'read' &&
        this.momentsOf(passage).days.size > 0,
    );
  }

  /** The times of day that a change made in this turn fixed, where no time zone could move them. */
  fixedTimes(turn: number): number[] {
    return this.arguments().flatMap((passage) => {
      if (passage.call?.turn !== turn || this.facts.tool(passage.call.name).effect === 'read') return [];
      const { minutes, zoned, localised } = this.momentsOf(passage);
      return zoned || localised || NAMES_A_ZONE.test(passage.text) ? [] : [...minutes].filter(Boolean);
    });
  }

  /** Whether this turn looked up when something is expected. */
  givesForecast(turn: number): boolean {
    return this.passages.some(({ call, text }) => call?.turn === turn && FORECAST.test(text));
  }

  private arguments(): readonly Passage[] {
    this.chosen ??= this.facts.log.flatMap((call) =>
      call.outcome === 'ok'
        ? { text: stringify(call.input), origin: { kind: 'call' as const, id: call.id }, cacheKey: {}, call }
        : [],
    );
    return this.chosen;
  }

  /** A long result mostly gives its dates in ISO form, and those are found without reading every other form. */
  private stampedWith(moment: Day | Time): Passage | undefined {
    if (moment.type !== 'date' || moment.year === undefined) return undefined;
    const stamps = moment.days.map((day) => `${moment.year}-${String(day).padStart(4, '0').replace(/../, '$&-')}`);
    const holds = (passage: Passage) => stamps.some((stamp) => isoDatesIn(passage).has(stamp));
    return this.passages.find((passage) => passage.text.length > LONG_PASSAGE && holds(passage));
  }

  private holderOf(moment: Day | Time, passages: readonly Passage[]): Passage | undefined {
    return passages.find((passage) => {
      const { days, minutes } = this.momentsOf(passage);
      if (moment.type === 'time') return moment.minutes.some((minute) => minutes.has(minute));
      return moment.days.some((day) => {
        const years = days.get(day);
        return years && (moment.year === undefined || years.has(moment.year) || years.has(undefined));
      });
    });
  }

  /** Whether this turn's results give any moment of that type, for the reply to have drifted from. */
  reports(type: 'date' | 'time', turn: number): boolean {
    return this.passages.some(
      (passage) =>
        passage.call?.turn === turn && this.momentsOf(passage)[type === 'date' ? 'days' : 'minutes'].size > 0,
    );
  }

  /** Whether a known moment becomes this one in another time zone, past midnight, after a duration, or as a gap. */
  mayBeWorkedOut(moment: Day | Time): boolean {
    return this.passages.some((passage) => {
      const { days, shortDays, minutes, zoned, localised } = this.momentsOf(passage);
      if (moment.type === 'time') {
        const [minute = 0] = moment.minutes;
        const isEnd = (length: number) => moment.minutes.some((end) => minutes.has(end - length));
        if (minutes.size > 0 && durationsOf(passage).some(isEnd)) return true;
        const isSpan = (known: number) =>
          moment.minutes.length === 1 && minute < LONGEST_SPAN && minutes.has(known + minute);
        return [...minutes].some(
          (known) =>
            ((zoned || (moment.zone !== undefined && localised)) && (known - minute) % 30 === 0) || isSpan(known),
        );
      }
      if (moment.days.some((day) => shortDays.has(day))) return true;
      const isSameDayOfMonth = (day: number) => [...days.keys()].some((known) => known % 100 === day % 100);
      if (moment.days.some(isSameDayOfMonth) && MONTHLY.test(passage.text)) return true;
      const terms = sheetOf(passage)
        .figures.filter(({ field }) => field.words.at(-1) === 'day')
        .slice(0, MOST_TERMS);
      if (terms.some(({ value }) => moment.days.some((day) => days.has(shifted(day, moment.year, -value)))))
        return true;
      const steps = zoned ? [-1, 1] : /\d\+1\b/.test(passage.text) ? [-1] : [];
      return steps.some((by) => moment.days.some((day) => days.has(shifted(day, moment.year, by))));
    });
  }
}

const calendarReader = perObject((forms: LocalForms) => {
  const momentsOf = perPassage((passage) => readMomentsIn(passage, forms));
  return (facts: Facts) => new Calendar(facts, momentsOf);
});

/** The evidence is read by the forms of the reply's language, since the user writes in that too. */
export const calendarOf = (context: Context): Calendar =>
  context.fromEvidence(calendarReader(context.vocabulary.forms ?? ENGLISH_FORMS));
