import { hasWord } from '../../../text/around.js';
import { LIST_WORDS, RANGE_WORDS } from '../../../text/lexicon/en-quantities.js';
import { readWeekdays, type Weekdays } from '../../../text/quantities/index.js';
import type { StatementClaim } from '../claims.js';
import { CLOSED_WORDS, EXCEPTION_WORDS, OPEN_WORDS } from '../lexicon.js';

/** What a sentence says of some days of the week. */
export interface Opening extends Weekdays {
  readonly open: boolean;
  readonly hours?: readonly [from: number, to: number];
}

const LONGEST_SCHEDULE = 150;

/** Days that are listed together: "Mondays, and Thursday to Saturday". */
function dayLists({ sentence: { text, start: offset, tokens } }: StatementClaim): Weekdays[] {
  const lists: Weekdays[] = [];
  for (const named of readWeekdays(text, { offset })) {
    const last = lists.at(-1);
    const gap = tokens.filter(({ start }) => last && last.end <= start && start < named.start);
    if (!last || !gap.every(({ lower }) => LIST_WORDS.has(lower))) lists.push(named);
    else lists[lists.length - 1] = { ...last, end: named.end, days: [...last.days, ...named.days] };
  }
  return lists;
}

function hourRanges({ figures, sentence }: StatementClaim) {
  const clocks = figures.filter(({ unit }) => unit === 'clock');
  return clocks.flatMap((from, index) => {
    const to = clocks[index + 1];
    const between = to && sentence.text.slice(from.end - sentence.start, to.start - sentence.start);
    const joined = to && RANGE_WORDS.has(between?.replace('.', '').trim() ?? '');
    return joined ? { start: from.start, end: to.end, hours: [from.value, to.value] as const } : [];
  });
}

/** Reads "Monday to Friday from 9 to 5, and closed on Sundays". A day that is named twice is left to its last mention. */
export function readSchedule(statement: StatementClaim): Opening[] {
  const { tokens } = statement.sentence;
  const lists = tokens.length > LONGEST_SCHEDULE ? [] : dayLists(statement);
  const times = hourRanges(statement);
  const daysLead = (lists[0]?.start ?? 0) < (times[0]?.start ?? 0);
  return lists.flatMap((list, index): Opening | [] => {
    const at = tokens.findIndex(({ end }) => end > list.start);
    const follows = (words: ReadonlySet<string>, reach: number) =>
      hasWord(tokens.slice(Math.max(0, at - reach), at), words);
    const days = list.days.filter((day) => !lists.slice(index + 1).some((later) => later.days.includes(day)));
    if (tokens[at]?.stance === 'negated' || follows(EXCEPTION_WORDS, 3)) return [];
    if (follows(CLOSED_WORDS, 2)) return { ...list, days, open: false };
    const [from = 0, to = Infinity] = daysLead
      ? [list.end, lists[index + 1]?.start]
      : [lists[index - 1]?.end, list.start];
    const [own, other] = times.filter(({ start }) => from <= start && start < to);
    if (own && !other && !(hasWord(tokens, EXCEPTION_WORDS) && lists.length === 1)) {
      const [start, end] = [Math.min(list.start, own.start), Math.max(list.end, own.end)];
      return { ...list, start, end, days, open: true, hours: own.hours };
    }
    const isOpen = follows(OPEN_WORDS, 3) && !hasWord(tokens, CLOSED_WORDS) && !follows(EXCEPTION_WORDS, 8);
    return isOpen ? { ...list, days, open: true } : [];
  });
}
