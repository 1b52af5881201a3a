import { derivePercent } from '../../../data/arithmetic.js';
import type { Token } from '../../../model/document.js';
import { PREPOSITIONS, WORD } from '../../../text/lexicon/en.js';
import { shows } from '../../../text/quantities/index.js';
import {
  BETTERING,
  EARLIER_KEYS,
  FALLS,
  GAINS,
  RISES,
  SPAN_OPENS,
  STEADILY,
  STRETCH_WORDS,
  WORDING,
} from '../lexicon.js';
import { gives } from '../lookup/gives.js';
import { isPassage, telling } from '../lookup/select.js';
import { type Cell, cellAt, type Row, show, type Table } from '../lookup/tables.js';
import { rowsNamed } from '../lookup/turn.js';
import { clauseAt, opensReply } from '../read/statements.js';
import { lineOf, topicsIn, topicsOf } from '../read/words.js';
import { type Case, type Compared, instantIn, measuresFor } from './measures.js';

const MOST_ROWS = 100;

/** The rows of a table in order of time, if each has a date of its own. */
function seriesOf({ rows }: Table): Row[] | undefined {
  const key = rows[0]?.cells.find(
    (cell) => instantIn(cell) !== undefined && (cell.number === undefined || /year/i.test(cell.key)),
  )?.key;
  const times = new Map(
    rows.map((row) => [row, instantIn(cellAt(row, key ?? '') ?? ({ text: '', moments: [] } as unknown as Cell))]),
  );
  const distinct = new Set(times.values());
  if (rows.length < 2 || rows.length > MOST_ROWS || distinct.has(undefined) || distinct.size < rows.length)
    return undefined;
  const isLabel = rows.every(({ labels, cells }) => (labels[0] ?? cells[0])?.key === key);
  return isLabel && !rows.some(isPassage)
    ? rows.toSorted((a, b) => (times.get(a) ?? 0) - (times.get(b) ?? 0))
    : undefined;
}

/** Rows with no dates are in order of time if the sentence goes from one to a later one: "between autumn and spring". */
function spanIn(table: Table, { sentence, turn }: Case): Row[] | undefined {
  const [from, to, third] = rowsNamed(turn.mentionsIn(sentence), table);
  const isSpan = from && to && !third && SPAN_OPENS.test(turn.context.document.text.slice(sentence.start, from.start));
  return isSpan && table.rows.indexOf(from.row) < table.rows.indexOf(to.row) ? [from.row, to.row] : undefined;
}

function inSeries(token: Token, rises: boolean, series: readonly Row[], one: Case): Compared | undefined {
  const { sentence, turn } = one;
  const [first, last] = [series[0] as Row, series.at(-1) as Row];
  const clause = clauseAt(sentence, token);
  const named = [
    ...new Set(rowsNamed(turn.mentionsIn(sentence), first.table).map(({ row }) => series.indexOf(row))),
  ].sort((a, b) => a - b);
  const [measure, other] = measuresFor(
    series[named.at(-1) ?? series.length - 1] ?? last,
    new Set(),
    topicsIn(clause),
    one,
  );
  if (!measure || other) return undefined;
  const topics = [...topicsOf(measure.name), ...(turn.lookupOf(first.table)?.topics ?? [])];
  if (BETTERING.has(token.lower) && !topics.some((topic) => GAINS.has(topic))) return undefined;
  const isQuoted = turn
    .quantitiesIn(sentence)
    .some((said) => series.some((row) => row.cells.some((cell) => cell.key === measure.name && gives(said, cell))));
  const isAnswer = turn.context.document.sentences.slice(0, 2).includes(sentence) && first.table.passage.call;
  if (!isQuoted && !isAnswer && named.length === 0 && !topicsIn(clause).some((topic) => topics.includes(topic)))
    return undefined;
  const steps = series.slice(1).map((_, at) => [at, at + 1]);
  const isSteady = STEADILY.test(lineOf(clause));
  const isOfAStretch = !opensReply(sentence, turn.context, 1) || clause.some(({ lower }) => STRETCH_WORDS.has(lower));
  const [from = 0, to = series.length - 1] = named.length > 1 ? [named[0], named.at(-1)] : [];
  // With no two periods named, any step that touches the one named, or the whole span, may be meant.
  const spans = isSteady
    ? steps.slice(from, to)
    : named.length > 1
      ? named.flatMap((a) => [
          ...named.flatMap((b) => (a < b ? [[a, b]] : [])),
          ...(named.length > 2 || sentence.clauses.length > 1 ? steps.filter(([, b]) => b === a) : []),
        ])
      : named.length === 1
        ? WORDING.startingPoint.test(lineOf(clause)) || named[0] === 0
          ? [...steps.filter((step) => step.includes(named[0] ?? 0)), [named[0] ?? 0, to]]
          : steps.filter(([, b]) => b === named[0])
        : [[0, to], ...(isOfAStretch ? steps : steps.slice(-1))];
  const valueAt = (at = 0) => measure.of(series[at] as Row) ?? Number.NaN;
  const goes = ([a, b]: number[]) => (valueAt(b) - valueAt(a)) * (rises ? 1 : -1) > 0;
  const real = spans.filter(([a, b]) => a !== b && !Number.isNaN(valueAt(a) + valueAt(b)));
  const percent = turn
    .quantitiesIn(sentence)
    .find(
      (said) =>
        said.type === 'percent' &&
        said.start >= token.end &&
        said.start - token.end < 8 &&
        !WORDING.toALevel.test(turn.context.document.text.slice(token.end, said.start)),
    );
  const fits = (value: number) =>
    percent?.type === 'percent' && (shows(percent, value) || Math.abs(value - percent.value) < 0.15 * percent.value);
  const isSized = (span: number[]) =>
    !percent ||
    derivePercent(
      fits,
      span.map((at) => ({ value: valueAt(at) })),
    ) ||
    fits(Math.abs(valueAt(span[0]) - valueAt(span[1]))) ||
    fits(100 * Math.abs(valueAt(span[0]) - valueAt(span[1])));
  const wrong = isSteady
    ? real.find((span) => !goes(span))
    : real.some((span) => goes(span) && isSized(span))
      ? undefined
      : real[0];
  const shown = wrong ?? real.find(goes);
  const working = shown?.map((at) => measure.show(series[at] as Row)).join(', then ');
  return working
    ? { reason: wrong ? 'contradicted' : 'holds', range: token, working, passage: first.table.passage }
    : undefined;
}

/** `{ revenue: 90, previous_revenue: 100 }`, or `{ change_pct: -10 }`. */
function inRecord(token: Token, rises: boolean, { cells, table }: Row, { sentence, turn }: Case): Compared | undefined {
  const numbers = cells.filter(({ number }) => number !== undefined);
  const earlier = numbers.filter(({ topics }) => topics.some((topic) => EARLIER_KEYS.has(topic)));
  const change = numbers.filter(({ key }) => WORDING.changeKey.test(key));
  const quoted = change.find((cell) =>
    turn
      .quantitiesIn(sentence)
      .some((said) => said.start - token.end < 8 && said.start >= token.end && gives(said, cell)),
  );
  const [before] = earlier;
  const own = (cell: Cell) =>
    telling(cell)
      .filter((topic) => !EARLIER_KEYS.has(topic) && !WORDING.presentStem.test(topic))
      .join();
  const now =
    before && earlier.length === 1 ? numbers.filter((cell) => cell !== before && own(cell) === own(before)) : [];
  const gap =
    quoted?.number ?? (now.length === 1 && numbers.length <= 4 ? (now[0]?.number ?? 0) - (before?.number ?? 0) : 0);
  const working = quoted ? show(quoted) : [before, now[0]].flatMap((cell) => (cell ? show(cell) : [])).join(', ');
  // Past the answer, a sentence must say that it is about this figure.
  const said = topicsIn(clauseAt(sentence, token));
  const isAboutIt =
    quoted || opensReply(sentence, turn.context, 1) || now[0]?.topics.some((topic) => said.includes(topic));
  return gap === 0 || !isAboutIt
    ? undefined
    : { reason: gap > 0 === rises ? 'holds' : 'contradicted', range: token, working, passage: table.passage };
}

/** "Revenue grew 3.8% in February". */
export function direction(one: Case): Compared | undefined {
  const { sentence, turn } = one;
  const moves = sentence.tokens.filter(({ lower, stance }, at, tokens) => {
    if (stance !== 'asserted' || !(RISES.has(lower) || FALLS.has(lower))) return false;
    if (/^fall/.test(lower) && PREPOSITIONS.has(tokens[at + 1]?.lower ?? '')) return false;
    // "Lower in January than in March" names its periods in either order.
    if (lower.endsWith('er') && WORDING.where.test(tokens[at + 1]?.lower ?? '')) return false;
    // "Lower the thermostat" is advice, and "a 5% increase" is a report.
    const isReport = WORDING.beforeAChange.test(tokens[at - 1]?.lower ?? '') || tokens[at + 1]?.lower === WORD.than;
    if (WORDING.mayBeAnOrder.test(lower) && !isReport) return false;
    // "Up" and "down" are mostly parts of other verbs.
    const isPlain =
      WORDING.beforeUpOrDown.test(tokens[at - 1]?.lower ?? '') ||
      WORDING.afterUpOrDown.test(tokens[at + 1]?.lower ?? '');
    return !WORDING.upOrDown.test(lower) || (isPlain && tokens[at + 1]?.lower !== WORD.to);
  });
  const [token] = moves;
  if (!token || sentence.block.cells || moves.some(({ lower }) => RISES.has(lower) !== RISES.has(token.lower)))
    return undefined;
  const found = [...new Set([...turn.ranked, ...turn.tables])].flatMap((table) => {
    const series = seriesOf(table) ?? spanIn(table, one);
    const [row] = table.rows;
    const rises = RISES.has(token.lower);
    return (
      (series
        ? inSeries(token, rises, series, one)
        : table.kind === 'record' && !BETTERING.has(token.lower) && row && inRecord(token, rises, row, one)) || []
    );
  });
  return found.find(({ reason }) => reason === 'holds') ?? found[0];
}
