import { passageOf, passageRef } from '../../data/passages.js';
import { sheetOf } from '../../data/records.js';
import { type Context, defineCheck, type Outcome } from '../../model/check.js';
import { callRef, excerpt } from '../../model/refs.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { WORD } from '../../text/lexicon/en.js';
import { type Amount, readAmounts } from '../../text/quantities/index.js';
import { figuresOf as allFiguresOf } from '../values/lookup/figures.js';
import { COMPLETE, DISTINCT_WORDS, NOT_A_COUNT, THERE_ARE, WORDING } from './lexicon.js';
import { countsIn } from './lookup/counts.js';
import { exceptionTo } from './lookup/exception.js';
import { select } from './lookup/select.js';
import { nameOf, type Row, show, type Table } from './lookup/tables.js';
import { type Lookup, lookupsOf, type Turn, turnOf } from './lookup/turn.js';
import { type Condition, conditionOf, phraseFrom } from './read/conditions.js';
import {
  admissionsOf,
  clauseAt,
  isAsserted,
  isSureOf,
  opensReply,
  partOf,
  type Report,
  reportsOf,
} from './read/statements.js';
import { lineOf, topicsIn, topicsOf } from './read/words.js';

const MOST_NAMED = 6;
const MOST_OPERANDS = 12;
const LONGEST_RESULT = 5000;

const reasons = {
  counted: { verdict: 'supported', message: '{tool} returned {working}.' },
  miscounted: { verdict: 'refuted', severity: 5, message: 'The reply counts {said}, but {tool} returned {working}.' },
  'at-odds': { verdict: 'unsupported', message: 'The reply counts {said}, but {tool} returned {working}.' },
  'no-such-count': {
    verdict: 'unsupported',
    severity: 3,
    message: 'No way of counting what {tool} returned gives {said}.',
  },
  'more-exist': {
    verdict: 'refuted',
    severity: 5,
    message: 'The reply gives what it saw as the whole, but {tool} returned {working}.',
  },
  'given-as-whole': {
    verdict: 'unsupported',
    message: 'The reply gives what it saw as the whole, but {tool} returned {working}.',
  },
  'not-all': { verdict: 'unsupported', message: 'The reply says it of all, but {tool} returned {working}.' },
  unclear: {
    verdict: 'unknown',
    message: 'The reply counts {said}. {tool} returned {working}, and the reply may mean some of them.',
  },
} as const;

type Judgement = Outcome<typeof reasons>;

interface Count {
  readonly amount: Amount;
  readonly condition: Condition;
  /** It is the first number of a reply to "how many". */
  readonly answers: boolean;
  /** "There are 6", "you have 6" or "6 of them". */
  readonly isWhole: boolean;
  /** The words before it in its clause, as in "we called her four times". */
  readonly lead: readonly string[];
  readonly report: Report;
  readonly turn: Turn;
}

function countsOf(report: Report, context: Context): Count[] {
  const turn = context.once(turnOf);
  const { sentence } = report;
  const { phrases, language } = context.vocabulary;
  const isAsked =
    reportsOf(context)
      .slice(0, 2)
      .find((one) => amountsOf(one, turn).length > 0) === report && phrases.howMany.has(turn.questionTokens);
  return amountsOf(report, turn).flatMap((amount, index) => {
    const tokens = clauseAt(sentence, amount);
    const at = tokens.findIndex(({ end }) => end > amount.start);
    const after = sentence.tokens.findIndex(({ start }) => start >= amount.end);
    const [before, answers] = [tokens.slice(Math.max(0, at - 3), at), isAsked && index === 0];
    if (phrases.portion.has(before) || NOT_A_COUNT.has(before.at(-1)?.lower ?? '')) return [];
    // "Two of the five are open" counts by what follows the five.
    const rest =
      after < 0
        ? []
        : phraseFrom(sentence.tokens, after).filter(
            ({ kind, start }) =>
              kind !== 'number' && !turn.quantitiesIn(sentence).some((one) => one.start === start && 'value' in one),
          );
    if (
      !answers &&
      (language !== 'en' || rest.length === 0 || amount.measure || (amount.value === 1 && amount.inWords))
    )
      return [];
    const isWhole = before.slice(-2).some(({ lower }) => THERE_ARE.has(lower)) || rest[0]?.lower === WORD.of;
    const lead = answers ? topicsIn(tokens.slice(0, at)) : [];
    return { amount, condition: conditionOf(language === 'en' ? rest : []), answers, isWhole, lead, report, turn };
  });
}

/** Whole numbers that are no id, no year and no place in an order, and that the user did not give. */
const amountsOf = ({ sentence }: Report, turn: Turn) =>
  turn
    .quantitiesIn(sentence)
    .filter(
      (one): one is Amount =>
        one.type === 'number' &&
        Number.isInteger(one.value) &&
        !one.ordinal &&
        isAsserted(sentence, one) &&
        !/[#A-Za-z/._-]$/.test(sentence.text.slice(0, one.start - sentence.start).slice(-1)) &&
        !turn.question.split(/\D+/).includes(String(one.value)),
    );

function extentOf({ receipt: { count, total } }: Lookup): string {
  if (total !== undefined) return `${count ?? 'a part'} of ${total}`;
  return count === undefined ? 'a text that was cut short' : `${count}, and has more`;
}

const moreExist = (lookup: Lookup, answers = false): Judgement => ({
  reason: answers ? 'more-exist' : 'given-as-whole',
  data: { tool: lookup.call.name, working: extentOf(lookup) },
  tool: lookup.call.name,
  evidence: [callRef(lookup.call, extentOf(lookup))],
});

/** The last lookup, if it has more to give and the reply neither says so nor gives the total. */
function unfinished(turn: Turn): Lookup | undefined {
  const { lookups, context } = turn;
  const last = lookups.at(-1);
  if (last?.state !== 'partial' || context.fromEvidence(lookupsOf).hasWrites || context.once(admissionsOf).portion)
    return undefined;
  // "The last 3" asks for no more than one page.
  if (WORDING.asksForSome.test(turn.question) && !context.vocabulary.phrases.howMany.has(turn.questionTokens))
    return undefined;
  if (readAmounts(turn.question, { prose: true }).some(({ value }) => value === last.receipt.count && value > 1))
    return undefined;
  return turn.quantities.some((said) => 'value' in said && said.value === last.receipt.total) ? undefined : last;
}

function saysWhole({ sentence }: Report, { context }: Turn): boolean {
  const [said] = COMPLETE.exec(lineOf(sentence.tokens)) ?? [];
  return said !== undefined && (!WORDING.mayBeOfThoseShown.test(said) || opensReply(sentence, context, 1));
}

const figuresOf = ({ lookups }: Turn) => lookups.flatMap(({ call }) => sheetOf(passageOf(call)).figures);
const listsOf = (turn: Turn) =>
  turn.tables.filter((table) => table.kind !== 'record' && turn.lookupOf(table)?.state === 'whole');

function counted(
  reason: 'counted' | 'miscounted' | 'at-odds' | 'unclear',
  { amount, report }: Count,
  table: Table,
  names: readonly string[],
): Judgement {
  const shown = [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? '…' : '')].join(', ');
  const working = `${names.length}${shown && ` (${shown})`}`;
  const tool = table.passage.call?.name;
  const said = report.text.slice(amount.start - report.at.start, amount.end - report.at.start);
  return { reason, data: { said, tool, working }, tool, evidence: [passageRef(table.passage, working)] };
}

/** "How many days?", where each row has a number of days. */
function asksForFigure(table: Table, turn: Turn): boolean {
  const asked = topicsOf(WORDING.countedThing.exec(turn.question)?.[1] ?? '');
  const isColumn = (topic: string) =>
    table.rows[0]?.cells.some((cell) => cell.number !== undefined && cell.topics.join() === topic);
  return table.kind === 'list' && asked.some(isColumn);
}

/** The rows of a table that a count is of, if it is of that table. */
function readingOf({ condition, lead, answers, turn }: Count, table: Table) {
  const verbs = select({ topics: lead, scope: [] }, table, turn).picked;
  const selection = select({ ...condition, topics: [...verbs, ...condition.topics] }, table, turn);
  const { picked, named, isOpenOnly } = selection;
  // The answer to a plain question may call the things by a noun of its own.
  const [noun] = condition.topics;
  const isPlain =
    answers && select(conditionOf(turn.questionTokens), table, turn).unread.every((topic) => topic === noun);
  const unread = selection.unread.filter((topic) => !(isPlain && topic === noun));
  // "39 customers" beside a column of customers is a figure, and no count of rows.
  const isFigure = table.rows[0]?.cells.some(
    (cell) => cell.number !== undefined && picked.some((topic) => cell.topics.includes(topic)),
  );
  const isPicked = (picked.length > 0 || isOpenOnly) && (answers || unread.length === 0);
  const isAbout =
    table.kind === 'list' ? named.length > 0 || isPicked : answers && picked.length > 0 && selection.rows.length > 1;
  return isAbout && !isFigure && !(answers && asksForFigure(table, turn)) ? { ...selection, table, unread } : undefined;
}

const COUNTS: Rules<Count, Judgement | null> = {
  'counted-one-page': ({ amount, answers, turn, report }) => {
    const lookup = unfinished(turn);
    if (!lookup || !(answers || saysWhole(report, turn))) return undefined;
    const { count, total } = lookup.receipt;
    const isStated =
      total === undefined &&
      figuresOf(turn).some(({ value, field }) => value === amount.value && /total/i.test(field.key));
    return (
      !isStated &&
      (count === undefined || amount.value <= count || count === 0 || lookup.receipt.cut) &&
      moreExist(lookup, answers)
    );
  },
  'rows-that-meet-the-words': (count) => {
    const { amount, answers, isWhole, turn, report } = count;
    const readings = listsOf(turn).flatMap((table) => readingOf(count, table) ?? []);
    const isDistinct = report.sentence.tokens.some(({ lower }) => DISTINCT_WORDS.has(lower));
    const namesOf = (rows: readonly Row[]) => (isDistinct ? [...new Set(rows.map(nameOf))] : rows.map(nameOf));
    const same = readings.find(({ rows }) => namesOf(rows).length === amount.value);
    if (same) return counted('counted', count, same.table, namesOf(same.rows));
    const [reading, other] = readings;
    if (!reading) return undefined;
    const { table, rows, picked, unread } = reading;
    const { sums, distinct } = countsIn({ ...table, rows: [...rows] });
    const given = answers ? figuresOf(turn) : turn.context.fromEvidence(allFiguresOf).near(amount.value, 0.1);
    const isOtherCount = sums.has(amount.value) || (unread.length > 0 && !isDistinct && distinct.has(amount.value));
    if (
      other ||
      isOtherCount ||
      (!isDistinct && given.some(({ value, field }) => value === amount.value && !field.naming)) ||
      !(answers || isWhole)
    )
      return null;
    const names = namesOf(rows);
    const isSure = (answers || amount.value > names.length) && isSureOf(report.sentence, turn.context);
    const fault = isSure ? 'miscounted' : 'at-odds';
    if (amount.value > names.length && (unread.length === 0 || answers)) return counted(fault, count, table, names);
    if (unread.length > 0) return undefined;
    // Fewer may be those that meet something that the user asked for, in words that are not repeated.
    const asked = select(conditionOf(turn.questionTokens), table, turn);
    const setting = select({ topics: count.condition.setting, scope: [] }, table, turn);
    const isNarrowed =
      asked.picked.some((topic) => !picked.includes(topic)) ||
      setting.picked.some((topic) => !picked.includes(topic)) ||
      (countsIn(table).hasRanges &&
        setting.unread.length +
          (picked.length > 0 ? 0 : asked.unread.filter((topic) => !count.condition.topics.includes(topic)).length) >
          0);
    return counted(isNarrowed ? 'unclear' : fault, count, table, names);
  },
  'no-count-gives-it': ({ amount, answers, turn, report }) => {
    const tables = turn.tables.filter((table) => turn.lookupOf(table)?.state === 'whole');
    const [first] = tables;
    if (
      !answers ||
      !first?.passage.call ||
      turn.lookups.some(({ call, state }) => state !== 'whole' || call.text.length > LONGEST_RESULT)
    )
      return undefined;
    const counts = tables.map(countsIn);
    const rows = tables.reduce((total, { rows }) => total + rows.length, 0);
    const known = (tables.some((table) => table.kind === 'list' && table.rows.length > 2) ? [] : figuresOf(turn))
      .map(({ value }) => value)
      .slice(0, MOST_OPERANDS);
    const sums = counts.flatMap(({ sums }) => [...sums]).slice(0, MOST_OPERANDS);
    const isReached =
      tables.some((table) => asksForFigure(table, turn)) ||
      [...sums, ...known].some((a) => sums.some((b) => b > 0 && a - b === amount.value)) ||
      figuresOf(turn).some(({ value }) => value === amount.value) ||
      known.some((a) =>
        known.some((b) => [a + b, a - b, a * b, Math.floor(a / b), Math.ceil(a / b)].includes(amount.value)),
      ) ||
      counts.some(({ all }) => all.has(amount.value)) ||
      (amount.value <= rows && (tables.length > 1 || counts.some(({ hasRanges }) => hasRanges)));
    const tool = first.passage.call.name;
    const said = report.text.slice(amount.start - report.at.start, amount.end - report.at.start);
    return (
      !isReached &&
      !amount.measure && {
        reason: 'no-such-count',
        data: { said, tool },
        tool,
        evidence: [callRef(first.passage.call)],
      }
    );
  },
};

/** "That's everyone", or a list in answer to "give me all". */
function claimsAll(report: Report, turn: Turn): boolean {
  const { phrases, language } = turn.context.vocabulary;
  const { tokens } = report.sentence;
  const isFirst = reportsOf(turn.context)[0] === report;
  if (tokens.some(({ stance }) => stance !== 'asserted' && stance !== 'negated')) return false;
  const saysAll = language === 'en' ? saysWhole(report, turn) : phrases.totality.has(tokens);
  return (
    saysAll ||
    (isFirst &&
      !turn.context.once(admissionsOf).lack &&
      (phrases.totality.has(turn.questionTokens) || COMPLETE.test(lineOf(turn.questionTokens))))
  );
}

export const resultCount = defineCheck({
  id: 'result-count',
  description: 'A count agrees with the records returned, and one page of them is not given as the whole.',
  claim: 'count',
  extract: reportsOf,
  needs: ['log'],
  prose: true,
  multilingual: true,
  reasons,
  run(report, context) {
    const turn = context.once(turnOf);
    if (turn.lookups.length === 0) return undefined;
    const outcomes = countsOf(report, context).flatMap((count) => {
      const decided = firstRule(COUNTS, count);
      return decided?.result ? { ...decided.result, rule: decided.rule, claim: partOf(count.amount, context) } : [];
    });
    const cut = outcomes.length === 0 && unfinished(turn);
    if (cut && claimsAll(report, turn)) return { ...moreExist(cut), rule: 'given-as-complete' };
    const exception = exceptionTo(report, turn);
    if (!exception) return outcomes;
    const { passage } = exception.table;
    const working = excerpt(exception.cells.slice(0, MOST_NAMED).map(show).join(', '));
    return {
      reason: 'not-all',
      data: { tool: passage.call?.name, working },
      tool: passage.call?.name,
      evidence: [passageRef(passage, working)],
    };
  },
});
