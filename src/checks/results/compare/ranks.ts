import type { Range, Token } from '../../../model/document.js';
import { firstRule } from '../../../model/rules.js';
import { FUNCTION_WORDS, WORD } from '../../../text/lexicon/en.js';
import { singular, stem } from '../../../text/words.js';
import { CONTRAST_WORDS } from '../../values/lexicon.js';
import { DEGREES, GAINS, JUDGEMENTS, LIMIT_KEYS, RANK_SHIFTS, SUPERLATIVES, VAGUE_KEYS, WORDING } from '../lexicon.js';
import { gives } from '../lookup/gives.js';
import { isOnOffer, select } from '../lookup/select.js';
import type { Row, Table } from '../lookup/tables.js';
import { rowsNamed } from '../lookup/turn.js';
import { conditionOf, phraseFrom } from '../read/conditions.js';
import { clauseAt, opensReply } from '../read/statements.js';
import { topicsIn, topicsOf } from '../read/words.js';
import { type Case, type Compared, type Measure, measuresFor } from './measures.js';
import { NARROWINGS } from './narrowings.js';

const MOST_DEGREES = 6;
/** In a longer list, a reply nearly always narrows the field first. */
const MOST_ROWS = 20;
const NO_FIELDS: ReadonlySet<string> = new Set();

interface Degree {
  readonly token: Token;
  readonly more: boolean;
  readonly fields: ReadonlySet<string>;
  /** The words just after it: "highest | Q3 revenue". */
  readonly after: readonly Token[];
}

function degreesIn({ sentence: { tokens }, turn }: Case, superlative: boolean): Degree[] {
  const { language, phrases } = turn.context.vocabulary;
  if (language !== 'en')
    return (['highest', 'lowest'] as const).flatMap((name) =>
      (superlative ? phrases[name].find(tokens) : []).map(({ first }) => ({
        token: tokens[first] as Token,
        more: name === 'highest',
        fields: NO_FIELDS,
        after: [],
      })),
    );
  return tokens.flatMap((token, at) => {
    const [before = '', next = ''] = [tokens[at - 1]?.lower, tokens[at + 1]?.lower];
    const isAuxiliary = WORDING.degreeWord.test(before);
    const degree = DEGREES.get(token.lower);
    if (!degree || token.stance !== 'asserted' || (!isAuxiliary && WORDING.needsDegreeWord.test(token.lower)))
      return [];
    if (
      WORDING.degreeWord.test(token.lower) &&
      (DEGREES.has(next) || next === WORD.of || before === WORD.at || (superlative && before !== WORD.the))
    )
      return [];
    if (token.lower === WORD.first && !WORDING.happens.test(before)) return [];
    if (SUPERLATIVES.test(isAuxiliary ? before : token.lower) !== superlative) return [];
    const more = isAuxiliary && before.startsWith('l') ? !degree.more : degree.more;
    return { token, more, fields: degree.fields, after: phraseFrom(tokens, at + 1) };
  });
}

/** "Best" says nothing of a field unless more of that field is plainly better. */
function measuresOf(row: Row, { token, fields, after }: Degree, one: Case, isAlone = true): Measure[] {
  const before = clauseAt(one.sentence, token)
    .filter(({ end }) => end <= token.start)
    .slice(-2);
  const near = topicsIn([...after.slice(0, 4), ...(after.length === 0 ? before : [])]);
  const measures = measuresFor(row, fields, near, one, isAlone);
  const isGain = ({ name }: Measure) => name.includes('÷') || topicsOf(name).some((topic) => GAINS.has(topic));
  return JUDGEMENTS.has(token.lower)
    ? measures.filter(isGain).slice(0, near.some((word) => WORDING.preferenceStem.test(word)) ? 0 : undefined)
    : measures;
}

/** "The cheapest flights" are several. In "the most orders", the noun is the field. */
const isPlural = ([next]: readonly Token[], { rows }: Table) =>
  next !== undefined &&
  singular(next.lower) !== next.lower &&
  !FUNCTION_WORDS.has(next.lower) &&
  !rows[0]?.cells.some(({ topics }) => topics.includes(stem(next.lower)));

/** The figures of one record are ranked only if they are alike, and not `{ total, count }`. */
const isLike = ({ rows }: Table, { labels }: Row) =>
  labels.length > 0 &&
  !rows.some(({ labels: [name] }) =>
    topicsOf(name?.text ?? '').some((topic) => VAGUE_KEYS.has(topic) || LIMIT_KEYS.has(topic)),
  );

/** A row that the sentence does not name may be known by a figure that it alone has. */
function rowByFigure({ rows }: Table, { sentence, turn }: Case) {
  const found = turn.quantitiesIn(sentence).flatMap((said) => {
    const [row, other] = rows.filter(({ cells }) => cells.some((cell) => gives(said, cell)));
    return row && !other ? { row, start: said.start, end: said.end } : [];
  });
  return new Set(found.map(({ row }) => row)).size === 1 ? found[0] : undefined;
}

type Subject = Range & { readonly row: Row };

/** The row that a superlative is said of: the one named next to it, or else the only one that the sentence gives. */
function subjectOf({ token }: Degree, table: Table, isAlone: boolean, one: Case): Subject | undefined {
  const { text } = one.turn.context.document;
  const named = rowsNamed(one.turn.mentionsIn(one.sentence), table);
  const isApart = (from: number, to: number) =>
    WORDING.parting.test(text.slice(from, to).replace(WORDING.apposition, ''));
  const left = named.findLast(({ end }) => end <= token.start);
  if (left && !isApart(left.end, token.start)) return left;
  // In "the cheapest economy option", the name only narrows the choice.
  if (table.kind === 'figures' && named.some(({ start }) => start >= token.end && start - token.end <= 1))
    return undefined;
  const right = named.find(({ start }) => start >= token.end && !isApart(token.end, start));
  const isSole = new Set(named.map(({ row }) => row)).size === 1;
  if (right || !isAlone)
    return right ?? (isSole && WORDING.andAlso.test(text.slice(left?.end, token.start)) ? left : undefined);
  return named.length === 0 ? rowByFigure(table, one) : isSole ? named[0] : undefined;
}

/** A word beside the superlative, or a number in the question, may be a filter that cannot be applied. */
function isUnfiltered(words: readonly Token[], { table, cells }: Row, { sentence, turn }: Case): boolean {
  const condition = conditionOf(words);
  const unread = select(condition, table, turn).unread.filter(
    (topic) => !turn.asked.has(topic) && !cells.some(({ topics }) => topics.includes(topic)),
  );
  // In "the earliest upcoming one", the unread word is not the noun.
  const isQualified =
    unread[0] !== undefined &&
    unread[0] === stem(words[0]?.lower ?? '') &&
    words[1]?.kind === 'word' &&
    !FUNCTION_WORDS.has(words[1].lower);
  const hasLimit = turn.hasLimitBeyond(table);
  const isAnswer = opensReply(sentence, turn.context);
  return unread.length <= Number(isAnswer) && !isQualified && !hasLimit && table.rows.length <= MOST_ROWS;
}

function ranked(degree: Degree, table: Table, isAlone: boolean, one: Case): Compared | undefined {
  const { token, more, after } = degree;
  const { sentence, turn } = one;
  const at = sentence.tokens.indexOf(token);
  const isShifted = sentence.tokens
    .slice(Math.max(0, at - 4), at + 2)
    .some(({ lower }) => RANK_SHIFTS.has(lower.split('-')[0] ?? ''));
  const subject =
    isShifted || /^\d/.test(after[0]?.text ?? '') || isPlural(after, table)
      ? undefined
      : subjectOf(degree, table, isAlone, one);
  if (!subject || (table.kind === 'figures' && subject.row.cells.length === 2 && !isLike(table, subject.row)))
    return undefined;
  const { row } = subject;
  const measures = measuresOf(row, degree, one, isAlone);
  const words = after.filter(({ end }) => end <= subject.start || subject.end <= token.start);
  const filters = [words, turn.questionTokens].map(
    (tokens) => select({ topics: topicsIn(tokens), scope: [] }, table, turn).rows,
  );
  const rivals = table.rows.filter((other) =>
    filters.every((rows) => !rows.includes(row) || rows.length === 1 || rows.includes(other)),
  );
  const lead = (by: Measure, other: Row) =>
    ((by.of(other) ?? Number.NaN) - (by.of(row) ?? Number.NaN)) * (more ? 1 : -1);
  const ahead = (by: Measure) =>
    rivals.filter((other) => lead(by, other) > 0).sort((a, b) => lead(by, b) - lead(by, a));
  const [measure] = measures;
  const place = { range: token, passage: table.passage };
  if (!measure || measures.some((by) => ahead(by).length === 0)) {
    const isSure = measure && measures.length === 1 && turn.lookupOf(table)?.state !== 'partial';
    return isSure ? { reason: 'holds', working: `${measure.show(row)}, and none beyond it`, ...place } : undefined;
  }
  const winner = ahead(measure).find((other) => isOnOffer(other) || !isOnOffer(row));
  const rivalry = { row, ahead: ahead(measure), measure, token, words, ...one };
  const reason = isUnfiltered(words, row, one) && !firstRule(NARROWINGS, rivalry) ? 'contradicted' : 'unclear';
  return winner && { reason, working: `${measure.show(winner)} against ${measure.show(row)}`, ...place };
}

/** "West was highest". */
export function extreme(one: Case): Compared | undefined {
  const degrees = one.sentence.block.cells ? [] : degreesIn(one, true).slice(0, MOST_DEGREES);
  const found = degrees.flatMap((degree) => {
    const readings = one.turn.ranked.flatMap((table) => ranked(degree, table, degrees.length === 1, one) ?? []);
    return readings.find(({ reason }) => reason === 'holds') ?? readings[0] ?? [];
  });
  return found.find(({ reason }) => reason === 'contradicted') ?? found[0];
}

/** "A is cheaper than B", or of two rows, "B has the higher rate". */
export function pair(one: Case): Compared | undefined {
  const { sentence, turn } = one;
  for (const degree of degreesIn(one, false))
    for (const table of turn.ranked) {
      const { token, more } = degree;
      const clause = clauseAt(sentence, token);
      const named = rowsNamed(turn.mentionsIn(sentence), table).filter(({ start }) => start >= (clause[0]?.start ?? 0));
      const than = clause.find(
        ({ lower, start }) => start > token.start && (lower === WORD.than || JUDGEMENTS.has(token.lower)),
      );
      const first = named.findLast(({ end }) => end <= token.start)?.row;
      const second = than ? named.find(({ start, row }) => start >= than.start && row !== first)?.row : undefined;
      const other =
        second ??
        (table.rows.length === 2 &&
        table.rows[0]?.cells[1]?.key !== 'value' &&
        !sentence.tokens.some(({ lower }) => CONTRAST_WORDS.has(lower)) &&
        turn.context.log.every((call) => call.turn === turn.context.turn) &&
        than?.lower !== WORD.than &&
        named.filter(({ end }) => end <= token.start).every(({ row }) => row === first)
          ? table.rows.find((row) => row !== first)
          : undefined);
      if (!first || !other) continue;
      const measures = measuresOf(first, degree, one);
      const gaps = measures.map(
        (by) => ((by.of(first) ?? Number.NaN) - (by.of(other) ?? Number.NaN)) * (more ? 1 : -1),
      );
      const [measure] = measures;
      const isAbout =
        degree.fields.size > 0 ||
        second ||
        degree.after.length === 0 ||
        measure?.name.includes('÷') ||
        topicsIn(degree.after).some((topic) => topicsOf(measure?.name ?? '').includes(topic));
      if (!measure || !isAbout || !(gaps.every((gap) => gap < 0) || gaps.every((gap) => gap > 0))) continue;
      return {
        reason: (gaps[0] ?? 0) > 0 ? 'holds' : 'contradicted',
        range: token,
        working: `${measure.show(first)} and ${measure.show(other)}`,
        passage: table.passage,
      };
    }
  return undefined;
}
