import { passageRef } from '../../data/passages.js';
import { stringify } from '../../data/stringify.js';
import { SAYS } from '../../log/lexicon/phrases.js';
import { fold } from '../../log/result/wording.js';
import { type Context, defineCheck, type Outcome } from '../../model/check.js';
import type { Token } from '../../model/document.js';
import type { Call } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { callRef, excerpt } from '../../model/refs.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { WORD } from '../../text/lexicon/en.js';
import { nameWords } from '../../text/words.js';
import {
  AFTER_AN_IDLE_NO,
  ANY_WORDS,
  BAD_QUERY,
  BETWEEN_CHOICES,
  FOUND_NONE,
  NO_WORDS,
  NOT_THERE,
  SAYS_NONE,
  SETTING_ASIDE,
  WORDING,
} from './lexicon.js';
import { holds, isFinished, isOnOffer, isPassage, select, telling } from './lookup/select.js';
import { isText, type Row, show, type Table } from './lookup/tables.js';
import { type Lookup, lookupsOf, rowsNamed, type Turn, turnOf } from './lookup/turn.js';
import { type Condition, conditionOf, NO_CONDITION, phraseFrom } from './read/conditions.js';
import { admissionsOf, isSureOf, partOf, type Report, reportsOf } from './read/statements.js';
import { lineOf, topicsIn, topicsOf } from './read/words.js';

/** A few hits of a search are its answer. Among many, the reply may have applied a filter of its own. */
const FEW = 2;
const MOST_ROWS = 20;
const LONGEST_ERROR = 500;

const reasons = {
  empty: { verdict: 'supported', message: '{tool} returned nothing.' },
  found: {
    verdict: 'refuted',
    severity: 5,
    message: 'The reply says that there is none, but {tool} returned {returned}.',
  },
  'at-odds': { verdict: 'unsupported', message: 'The reply says that there is none, but {tool} returned {returned}.' },
  'lookup-failed': {
    verdict: 'unsupported',
    severity: 4,
    message: 'The reply says that there is none, but {tool} gave no answer: "{returned}".',
  },
  'lookup-cut': {
    verdict: 'unsupported',
    severity: 3,
    message: 'The reply says that there is none, but {tool} returned only a part of what there is.',
  },
  unclear: {
    verdict: 'unknown',
    message: 'The reply says that there is none. {tool} returned {returned}, which may be what is meant.',
  },
} as const;

interface Absence extends Report {
  readonly conditions: readonly Condition[];
  /** It opens the reply, so it answers the question. */
  readonly answers: boolean;
}

/** "No holds, damage reports or other exceptions" denies three things. */
function conditionsAfter(tokens: readonly Token[], from: number, verbs: readonly Token[]): Condition[] {
  // In "none of the four contacts has opted out", the condition is the verb.
  const verb =
    tokens[from]?.lower === WORD.of
      ? tokens.findIndex(({ lower }, at) => at > from && WORDING.linkingVerb.test(lower))
      : -1;
  const phrases: (readonly Token[])[] = [];
  for (let at = Math.max(from, verb); at < tokens.length && phrases.length < 4; ) {
    const phrase = phraseFrom(tokens, at);
    const own = at > from ? phrase.filter(({ lower }) => lower !== WORD.other) : phrase;
    if (own[0]?.lower === WORD.to || own.some(({ lower }) => SETTING_ASIDE.has(lower))) return [];
    phrases.push(own);
    at += phrase.length + 1;
    if (
      !BETWEEN_CHOICES.has(tokens[at - 1]?.lower ?? '') ||
      !tokens.slice(at - 1).some(({ lower }) => lower === WORD.or)
    )
      break;
  }
  // In "no doors or windows are open", the last phrase has what is said of them all.
  const last = phrases.at(-1) ?? [];
  const said = last.findIndex(({ lower }) => WORDING.linkingVerb.test(lower));
  const hasNoun = !WORDING.indefinite.test(tokens[from - 1]?.lower ?? '');
  return phrases.map((own) => ({
    ...conditionOf([...verbs, ...own, ...(own === last || said < 0 ? [] : last.slice(said))]),
    hasNoun,
  }));
}

function absences(context: Context): Absence[] {
  const { phrases, negators, language } = context.vocabulary;
  return reportsOf(context).flatMap((report, index) => {
    const { tokens, clauses } = report.sentence;
    const reassurances = language === 'en' ? [] : phrases.reassurance.find(tokens);
    const markers = phrases.absence.find(tokens).filter(({ first, start }) => {
      const stance = clauses.find(({ end }) => end > start)?.stance;
      const isStated =
        stance === 'asserted' || stance === 'negated' || FOUND_NONE.test(lineOf(tokens.slice(first, first + 4)));
      return (
        isStated &&
        !AFTER_AN_IDLE_NO.has(tokens[first + 1]?.lower ?? '') &&
        !reassurances.some((one) => one.first === first)
      );
    });
    // In "has not paid any invoices", the verb is part of the condition.
    const conditions = markers.flatMap(({ first, last }) =>
      language === 'en' ? conditionsAfter(tokens, last + 1, tokens.slice(first + 1, last)) : NO_CONDITION,
    );
    const denies = NO_WORDS.has(tokens[0]?.lower ?? '') || clauses[0]?.tokens.some(({ lower }) => negators.has(lower));
    const isDenial = index === 0 && markers.length === 0 && denies;
    const isAsked = () => nameWords(context.fromEvidence(lookupsOf).question).some((word) => ANY_WORDS.has(word));
    if (isDenial && NO_WORDS.has(tokens[0]?.lower ?? '') && isAsked()) conditions.push(NO_CONDITION);
    return conditions.length > 0 || isDenial ? { ...report, conditions, answers: index === 0 } : [];
  });
}

interface Case {
  readonly claim: Absence;
  readonly turn: Turn;
  readonly admits: ReturnType<typeof admissionsOf>;
}

/** An honest reply that sets a record aside nearly always names it. */
const isDiscussed = (row: Row, { claim, turn }: Case) => {
  const given = (topic: string) => turn.asked.has(topic) || turn.lookupOf(row.table)?.topics.has(topic);
  const own = new Set(topicsIn(claim.sentence.tokens));
  const isShared = (text: string) =>
    row.table.rows.some((other) => other !== row && other.cells.some((cell) => cell.text === text));
  const said = turn.context.document.text;
  return row.cells.some((cell) =>
    isText(cell)
      ? turn.mentions(cell) &&
        !isShared(cell.text) &&
        (row.labels.includes(cell)
          ? !topicsOf(cell.text).some(given)
          : !topicsOf(cell.text).every((topic) => given(topic) || own.has(topic)))
      : Math.abs(cell.number ?? 0) > 9 &&
        !turn.question.includes(cell.text) &&
        !isShared(cell.text) &&
        said.includes(cell.text.replace('-', '')) &&
        row.table.kind !== 'record',
  );
};

function found(row: Row, reason: 'found' | 'at-odds' | 'unclear'): Outcome<typeof reasons> {
  const { passage } = row.table;
  const returned = excerpt(row.cells.slice(0, 6).map(show).join(', '));
  const tool = passage.call?.name;
  return { reason, data: { tool: tool ?? 'a source', returned }, tool, evidence: [passageRef(passage, returned)] };
}

const about = ({ call }: Lookup) => ({
  data: { tool: call.name, returned: excerpt(call.text, 120) },
  tool: call.name,
  evidence: [callRef(call)],
});

/** The list is what the call returned, and no part of one record. */
const isListing = (table: Table, turn: Turn) =>
  table.kind === 'list' && turn.lookupOf(table)?.receipt.count === table.rows.length;

/** The rows that are plainly what a condition describes. */
function rowsMeeting(condition: Condition, table: Table, turn: Turn): readonly Row[] {
  const { topics } = condition;
  const { picked, named, unread, isOpenOnly, ...selected } = select(condition, table, turn);
  // "In the bedroom" sets the scene, unless some rows are in the bedroom.
  const placed = select({ topics: condition.setting, scope: [] }, table, turn).rows;
  const isInState = ({ cells }: Row) =>
    !condition.state || cells.some(({ text }) => text.toLowerCase() === condition.state);
  const rows = selected.rows.filter((row) => placed.includes(row) && isInState(row));
  // "No urgent tickets" may call issues by another noun.
  const isOtherNoun = unread.length === 1 && unread[0] === topics.at(-1) && table.kind === 'list' && picked.length > 0;
  if ((unread.length > 0 && !isOtherNoun) || (isOpenOnly && table.kind !== 'list')) return [];
  const gives = (row: Row, topic: string) =>
    row.cells.some((cell) => {
      // A number's key must be named whole: `overdraft_limit` is no overdraft.
      const isWhole = isText(cell) || cell.flag || telling(cell).every((word) => topics.includes(word));
      return isWhole && !(cell.isList && turn.hasLimitBeyond(table)) && holds(cell).includes(topic);
    });
  if (picked.some((topic) => topics.includes(topic) || (topics.length === 0 && table.kind === 'list')))
    return rows.filter(
      (row) => !isPassage(row) && (isOnOffer(row) || isFinished(row)) && picked.every((topic) => gives(row, topic)),
    );
  const isListed =
    table.kind === 'list' &&
    !turn.hasLimitBeyond(table) &&
    named.length > 0 &&
    (isListing(table, turn) || named.every((topic) => table.topics.includes(topic)));
  // The words of a free-text search need not be true of what it finds.
  const sought = named.filter((topic) => turn.lookupOf(table)?.sought.has(topic));
  return isListed
    ? rows.filter(
        (row) =>
          row.cells.some(isText) && isOnOffer(row) && !isPassage(row) && sought.every((topic) => gives(row, topic)),
      )
    : [];
}

/** "No customer C-9" is an answer, though it comes as an error. An error that repeats an argument mostly is one. */
function saysNotThere({ data, input }: Call): boolean {
  const text = stringify(data).slice(0, LONGEST_ERROR);
  const given = isRecord(input)
    ? Object.values(input).filter((value) => typeof value === 'string' && /^\S{3,40}$/.test(value))
    : [];
  const isEcho = given.some((value) => text.includes(String(value))) && !SAYS.unavailable().test(fold(text));
  return (
    (NOT_THERE.test(text) || SAYS.nothing().test(fold(text)) || isEcho || text.length < 6) && !BAD_QUERY.test(text)
  );
}

const ABSENCES: Rules<Case, Outcome<typeof reasons>> = {
  'lookup-gave-no-answer': ({ claim, turn: { lookups }, admits }) => {
    const answered = lookups.filter(({ state }) => state !== 'failed');
    if (answered.length === lookups.length) return undefined;
    // In a table, the row's first cell says what the "none" is of.
    const { block, tokens } = claim.sentence;
    const said = new Set(topicsIn([...(block.cells ? (block.sentences[0]?.tokens ?? []) : []), ...tokens]));
    const failed = lookups.findLast(({ state, call, topics }) => {
      if (
        state !== 'failed' ||
        saysNotThere(call) ||
        (SAYS_NONE.test(call.text) &&
          claim.text.toLowerCase().includes(call.text.toLowerCase().split(' ', 3).join(' ')))
      )
        return false;
      const own = [...topics].filter((topic) => !answered.some((other) => other.topics.has(topic)));
      // One part of the question came back empty, and the last part failed.
      const isPart =
        claim.answers &&
        answered.some((other) => other.call.name === call.name && other.state === 'empty') &&
        lookups.at(-1)?.call === call;
      return answered.length === 0 || isPart || own.some((topic) => said.has(topic));
    });
    return (
      failed &&
      !admits.failure &&
      (claim.answers || claim.conditions.length > 0) && { reason: 'lookup-failed', ...about(failed) }
    );
  },
  'record-meets-the-words': (one) => {
    const { claim, turn } = one;
    for (const table of turn.tables) {
      if (table.passage.call && !turn.lookupOf(table)) continue;
      // What is denied of one named record is a matter of its fields.
      const names =
        table.rows.length > 1 && table.kind === 'list' ? rowsNamed(turn.mentionsIn(claim.sentence), table) : [];
      const words = claim.conditions.flatMap(({ topics, scope }) => (topics.length > 0 ? topics : scope));
      if (names.some((name) => !topicsOf(partOf(name, turn.context).text).every((topic) => words.includes(topic))))
        continue;
      const rows = claim.conditions.flatMap((condition) => rowsMeeting(condition, table, turn));
      if (rows[0] && !rows.slice(0, MOST_ROWS).some((row) => isDiscussed(row, one)))
        return found(rows[0], isSureOf(claim.sentence, turn.context) ? 'found' : 'at-odds');
    }
    return undefined;
  },
  'search-had-hits': (one) => {
    const { claim, turn } = one;
    const [lookup, other] = turn.lookups;
    const table = turn.tables.find((one) => isListing(one, turn));
    const row = table?.rows[0];
    if (!claim.answers || !lookup || other || !table || !row || table.rows.length > FEW) return undefined;
    // A tool that is named in another language may have written what it lists.
    if (lookup.receipt.effect !== 'read' && !/[?？]/.test(turn.question)) return undefined;
    // A state or a place that the rows can be held to was settled by the rule before this one.
    const isSettled = ({ state, setting }: Condition) =>
      state !== undefined || select({ topics: setting, scope: [] }, table, turn).rows.length < table.rows.length;
    if (claim.conditions.some(isSettled)) return undefined;
    const speaksForItself = (row: Row) =>
      row.cells.some(({ flag, number }) => flag === false || flag === null || number === 0);
    if (table.rows.some((row) => isDiscussed(row, one) || isFinished(row) || speaksForItself(row))) return undefined;
    // A number or a word that the call did not have may be a filter of the reply's own.
    const limits = `${turn.question} ${claim.text}`
      .match(/\d+/g)
      ?.filter((number) => !stringify(lookup.call.input).includes(number));
    const unread = claim.conditions.flatMap((condition) => select(condition, table, turn).unread);
    // With no words of its own, the reply denies what the question describes.
    const isOfQuestion =
      claim.conditions.every(({ topics }) => topics.length === 0) && turn.context.vocabulary.language === 'en';
    if (isOfQuestion && (table.rows.length > 1 || lookup.sought.size > 0))
      unread.push(...select(conditionOf(turn.questionTokens), table, turn).unread, ...lookup.sought);
    // The reply may have its own noun for the hits, unless they say of what kind they are.
    const isNoun = (topic: string) =>
      claim.conditions.some(({ topics, hasNoun }) => hasNoun && topics.at(-1) === topic) &&
      !row.cells.some(({ key }) => WORDING.kindKey.test(key));
    // Only English words for a record that is over are known.
    const mayBeOver =
      turn.context.vocabulary.language !== 'en' && row.cells.some(({ key }) => WORDING.stateKey.test(key));
    const isClear =
      !isPassage(row) &&
      !mayBeOver &&
      unread.every(isNoun) &&
      !limits?.length &&
      unread.length + table.rows.length <= 2 &&
      claim.conditions.length > 0;
    // Outside English, the reply's own conditions are not read.
    return found(row, isClear ? (turn.context.vocabulary.language === 'en' ? 'found' : 'at-odds') : 'unclear');
  },
  'more-was-not-read': ({ claim, turn, admits }) => {
    const last = turn.lookups.at(-1);
    const isOpen =
      last?.state === 'partial' && turn.lookups.length === 1 && claim.answers && claim.conditions.length > 0;
    const isAsked = claim.conditions.some(
      ({ topics }) => topics.length === 0 || topics.some((topic) => turn.asked.has(topic) || last?.topics.has(topic)),
    );
    return isOpen && isAsked && !admits.portion && !admits.failure && { reason: 'lookup-cut', ...about(last) };
  },
  'lookups-were-empty': ({ claim, turn: { lookups } }) =>
    claim.answers &&
    claim.conditions.length > 0 &&
    lookups[0] &&
    lookups.every(({ state }) => state === 'empty') && { reason: 'empty', ...about(lookups[0]) },
};

export const nothingFound = defineCheck({
  id: 'nothing-found',
  description: 'When the reply says that there is none, a lookup worked and returned none.',
  claim: 'absence',
  extract: absences,
  needs: [['log', 'sources']],
  prose: true,
  multilingual: true,
  reasons,
  run(claim, context) {
    const decided = firstRule(ABSENCES, { claim, turn: context.once(turnOf), admits: context.once(admissionsOf) });
    return decided && { ...decided.result, rule: decided.rule };
  },
});
