import type { Token } from '../../../model/document.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { singular, stem } from '../../../text/words.js';
import {
  AVAILABILITY_KEYS,
  DEGREES,
  GAINS,
  JUDGEMENTS,
  LIMIT_KEYS,
  RANK_SHIFTS,
  SUPERLATIVES,
  VAGUE_KEYS,
  WORDING,
} from '../lexicon.js';
import { gives } from '../lookup/gives.js';
import { isFinished, select } from '../lookup/select.js';
import type { Row, Table } from '../lookup/tables.js';
import { rowsNamed } from '../lookup/turn.js';
import { conditionOf, phraseFrom } from '../read/conditions.js';
import { clauseAt, reportsOf } from '../read/statements.js';
import { topicsIn, topicsOf } from '../read/words.js';
import { type Case, type Compared, type Measure, measuresFor } from './measures.js';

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
      (DEGREES.has(next) || next === 'of' || before === 'at' || (superlative && before !== 'the'))
    )
      return [];
    if (SUPERLATIVES.test(isAuxiliary ? before : token.lower) !== superlative) return [];
    const more = isAuxiliary && before.startsWith('l') ? !degree.more : degree.more;
    return { token, more, fields: degree.fields, after: phraseFrom(tokens, at + 1) };
  });
}

/** "Best" says nothing of a field unless more of that field is plainly better. */
function measuresOf(row: Row, { token, fields, after }: Degree, one: Case): Measure[] {
  const before = clauseAt(one.sentence, token)
    .filter(({ end }) => end <= token.start)
    .slice(-2);
  const near = topicsIn([...after.slice(0, 4), ...(after.length === 0 ? before : [])]);
  const measures = measuresFor(row, fields, near, one);
  const isGain = ({ name }: Measure) => name.includes('÷') || topicsOf(name).some((topic) => GAINS.has(topic));
  return JUDGEMENTS.has(token.lower)
    ? measures.filter(isGain).slice(0, near.some((word) => WORDING.preferenceStem.test(word)) ? 0 : undefined)
    : measures;
}

const isOnOffer = (row: Row) =>
  !isFinished(row) &&
  !row.cells.some(
    ({ topics, flag, number }) =>
      (flag === false || number === 0) && topics.some((topic) => AVAILABILITY_KEYS.has(topic)),
  );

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

/** "West was highest". */
export function extreme(one: Case): Compared | undefined {
  const { sentence, turn } = one;
  const degrees = degreesIn(one, true);
  for (const degree of sentence.block.cells ? [] : degrees)
    for (const table of turn.ranked) {
      const { token, more, after } = degree;
      const at = sentence.tokens.indexOf(token);
      if (
        sentence.tokens
          .slice(Math.max(0, at - 4), at + 2)
          .some(({ lower }) => RANK_SHIFTS.has(lower.split('-')[0] ?? '')) ||
        /^\d/.test(after[0]?.text ?? '') ||
        isPlural(after, table)
      )
        continue;
      const named = rowsNamed(turn.mentionsIn(sentence), table);
      const isApart = (from: number, to: number) =>
        WORDING.parting.test(turn.context.document.text.slice(from, to).replace(WORDING.apposition, ''));
      const left = named.findLast(({ end }) => end <= token.start);
      const subject =
        left && !isApart(left.end, token.start)
          ? left
          : (named.find(({ start }) => start >= token.end && !isApart(token.end, start)) ??
            (degrees.length === 1 && new Set(named.map(({ row }) => row)).size === 1 ? named[0] : undefined) ??
            (degrees.length === 1 && named.length === 0 ? rowByFigure(table, one) : undefined));
      const measures = subject ? measuresOf(subject.row, degree, one) : [];
      const [measure] = measures;
      if (
        !subject ||
        !measure ||
        (table.kind === 'figures' && table.rows[0]?.cells.length === 2 && !isLike(table, subject.row))
      )
        continue;
      const { row } = subject;
      const filters = [
        after.filter(({ end }) => end <= subject.start || subject.end <= token.start),
        turn.questionTokens,
      ].map((tokens) => select({ topics: topicsIn(tokens), scope: [] }, table, turn));
      const rivals = table.rows.filter((other) =>
        filters.every(({ rows }) => !rows.includes(row) || rows.length === 1 || rows.includes(other)),
      );
      const beats = (by: Measure, other: Row) =>
        ((by.of(other) ?? Number.NaN) - (by.of(row) ?? Number.NaN)) * (more ? 1 : -1) > 0;
      const best = (by: Measure) =>
        rivals
          .filter((other) => beats(by, other))
          .sort((a, b) => ((by.of(b) ?? 0) - (by.of(a) ?? 0)) * (more ? 1 : -1));
      const held = measures.find((by) => best(by).length === 0);
      const result = { range: token, passage: table.passage };
      if (held)
        return measures.length === 1 && turn.lookupOf(table)?.state !== 'partial'
          ? { reason: 'holds', working: `${held.show(row)}, and none beyond it`, ...result }
          : undefined;
      const winner = best(measure).find((other) => isOnOffer(other) || !isOnOffer(row));
      if (!winner) continue;
      // A word of the sentence or a number in the question may be a filter that cannot be read.
      const own = conditionOf(after.filter(({ end }) => end <= subject.start || subject.end <= token.start));
      const unread = select(own, table, turn).unread.filter(
        (topic) => !turn.asked.has(topic) && !row.cells.some(({ topics }) => topics.includes(topic)),
      );
      const hasLimit = turn.questionTokens.some(
        ({ kind, lower }) => kind === 'number' && !turn.lookupOf(table)?.topics.has(lower),
      );
      const isAnswer = reportsOf(turn.context)
        .slice(0, 2)
        .some((report) => report.sentence === sentence);
      const isClear = unread.length <= 1 && !hasLimit && (isAnswer || unread.length === 0) && table.rows.length <= 20;
      return {
        reason: isClear ? 'contradicted' : 'unclear',
        working: `${measure.show(winner)} against ${measure.show(row)}`,
        ...result,
      };
    }
  return undefined;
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
        ({ lower, start }) => start > token.start && (lower === 'than' || JUDGEMENTS.has(token.lower)),
      );
      const first = named.findLast(({ end }) => end <= token.start)?.row;
      const second = than ? named.find(({ start, row }) => start >= than.start && row !== first)?.row : undefined;
      const other =
        second ??
        (table.rows.length === 2 &&
        table.rows[0]?.cells[1]?.key !== 'value' &&
        than?.lower !== 'than' &&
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
