import type { Range, Token } from '../../../model/document.js';
import type { StatementClaim } from '../claims.js';
import { CLOSED_WORDS, DAY_GROUPS, EXCEPTION_WORDS, OPEN_WORDS, RANGE_WORDS, WHOLE_WEEK } from '../lexicon/units.js';

/** What a sentence says of some days of the week. Monday is 0. */
export interface Opening extends Range {
  readonly days: readonly number[];
  readonly open: boolean;
  /** The days were named loosely, as "weekdays" or "daily". */
  readonly loosely: boolean;
  readonly hours?: readonly [from: number, to: number];
}

type Days = { start: number; end: number; days: number[]; token: Token };
type Hours = Range & { hours: readonly [number, number] };

const WEEK = [0, 1, 2, 3, 4, 5, 6];
const JOINERS = new Set([',', 'and', '&', 'on']);
const LONGEST_SCHEDULE = 150;

const through = (from: number, to: number) => WEEK.slice(0, ((to - from + 7) % 7) + 1).map((step) => (from + step) % 7);

function daysOf({ lower, text }: Token): readonly number[] | undefined {
  const [from, to] = lower.split('-').map((part) => DAY_GROUPS.get(part));
  if (lower.length === 3 && lower === text) return undefined;
  return from && to ? through(from[0] ?? 0, to[0] ?? 0) : lower.includes('-') ? undefined : from;
}

function dayRuns({ sentence }: StatementClaim): Days[] {
  const runs: Days[] = [];
  const week = WHOLE_WEEK.exec(sentence.text);
  let gap: string[] = [];
  for (const token of sentence.tokens) {
    const days = week && token.start === sentence.start + week.index ? WEEK : daysOf(token);
    if (!days) {
      gap.push(token.lower);
      continue;
    }
    const last = runs.at(-1);
    const ranged = gap.length === 1 && RANGE_WORDS.has(gap[0] ?? '');
    if (last && (ranged || gap.every((word) => JOINERS.has(word)))) {
      last.days.push(...(ranged ? through(last.days.at(-1) ?? 0, days[0] ?? 0) : days));
      last.end = token.end;
    } else runs.push({ start: token.start, end: token.end, days: [...days], token });
    gap = [];
  }
  return runs;
}

function hourRuns({ figures, sentence }: StatementClaim): Hours[] {
  const clocks = figures.filter(({ unit }) => unit === 'clock');
  return clocks.flatMap((from, index) => {
    const to = clocks[index + 1];
    const between = to && sentence.text.slice(from.end - sentence.start, to.start - sentence.start);
    const joined = to && RANGE_WORDS.has(between?.replace('.', '').trim() ?? '');
    return joined ? [{ start: from.start, end: to.end, hours: [from.value, to.value] as const }] : [];
  });
}

/** Reads "Monday to Friday from 9 to 5, and closed on Sundays". A day that is named twice is left to its last mention. */
export function readSchedule(statement: StatementClaim): Opening[] {
  const { tokens } = statement.sentence;
  const runs = tokens.length > LONGEST_SCHEDULE ? [] : dayRuns(statement);
  if (runs.length === 0) return [];
  const times = hourRuns(statement);
  const daysLead = (runs[0]?.start ?? 0) < (times[0]?.start ?? 0);
  const loose = tokens.some(({ lower }) => EXCEPTION_WORDS.has(lower));
  const near = (run: Days, list: ReadonlySet<string>, reach: number) => {
    const at = tokens.indexOf(run.token);
    return tokens.slice(Math.max(0, at - reach), at).some(({ lower }) => list.has(lower));
  };
  const saysClosed = tokens.some(({ lower }) => CLOSED_WORDS.has(lower));
  return runs.flatMap((run, index): Opening[] => {
    const later = runs.slice(index + 1).flatMap(({ days }) => days);
    const days = run.days.filter((day) => !later.includes(day));
    const loosely = /^week|^daily/.test(run.token.lower);
    if (run.token.stance === 'negated' || near(run, EXCEPTION_WORDS, 3)) return [];
    if (near(run, CLOSED_WORDS, 2)) return [{ ...run, days, loosely, open: false }];
    const [from, to] = daysLead
      ? [run.end, runs[index + 1]?.start ?? Infinity]
      : [runs[index - 1]?.end ?? 0, run.start];
    const own = times.filter(({ start }) => from <= start && start < to);
    const [only] = own;
    if (only && own.length === 1 && !(loose && runs.length === 1)) {
      return [
        {
          start: Math.min(run.start, only.start),
          end: Math.max(run.end, only.end),
          days,
          loosely,
          open: true,
          hours: only.hours,
        },
      ];
    }
    return near(run, OPEN_WORDS, 3) && !saysClosed && !near(run, EXCEPTION_WORDS, 8)
      ? [{ ...run, days, loosely, open: true }]
      : [];
  });
}
