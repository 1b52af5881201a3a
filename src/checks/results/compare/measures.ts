import { written } from '../../../data/arithmetic.js';
import type { Passage } from '../../../data/passages.js';
import type { Range, Sentence } from '../../../model/document.js';
import { WORD } from '../../../text/lexicon/en.js';
import { notationOf } from '../../../text/quantities/index.js';
import { nameWords } from '../../../text/words.js';
import { RATIO_WORDS, WORDING } from '../lexicon.js';
import { gives } from '../lookup/gives.js';
import { meansField, telling } from '../lookup/select.js';
import { type Cell, cellAt, isText, nameOf, type Row } from '../lookup/tables.js';
import type { Turn } from '../lookup/turn.js';
import { topicsIn } from '../read/words.js';

const MOST_COLUMNS = 12;

export interface Case {
  readonly sentence: Sentence;
  readonly turn: Turn;
}

export interface Compared {
  readonly reason: 'holds' | 'contradicted' | 'unclear';
  readonly range: Range;
  readonly working: string;
  readonly passage: Passage;
}

/** Something that rows can be put in order by: a column, or the ratio of two. */
export interface Measure {
  readonly name: string;
  of(row: Row): number | undefined;
  show(row: Row): string;
}

/** A date or time as a number that sorts. */
export function instantIn({ text, moments }: Cell): number | undefined {
  const [, year, part] = /^(\d{4})(?:-[QW]?(\d\d?))?$/.exec(text) ?? /^()Q(\d)$/.exec(text) ?? [];
  if (year !== undefined && (part || /^(?:19|20)/.test(year))) return Number(year) * 100 + Number(part ?? 0);
  const month = notationOf().months.get(text.toLowerCase());
  const day = moments.find((one) => one.type === 'date');
  const time = moments.find((one) => one.type === 'time');
  if (!day && !time) return month;
  // Data is written on the 24-hour clock, so "12:30" is not half past midnight.
  const hour = Number(/(\d\d?):\d\d/.exec(text)?.[1]);
  const minute = time?.minutes.find((one) => Math.floor(one / 60) === hour) ?? time?.minutes[0] ?? 0;
  return ((day?.year ?? 0) * 10_000 + (day?.days[0] ?? 0)) * 1440 + minute;
}

const sizeIn = ({ number, unit }: Cell) => (number === undefined ? undefined : number * (unit?.size ?? 1));

function column(key: string, rows: readonly Row[], read: (cell: Cell) => number | undefined): Measure {
  // Spending is often given as negative amounts, of which the largest is the one furthest from zero.
  const sign = rows.every((row) => (cellAt(row, key)?.number ?? -1) <= 0) && read === sizeIn ? -1 : 1;
  const of = (row: Row) => {
    const cell = cellAt(row, key);
    const value = cell && read(cell);
    return value === undefined ? undefined : sign * value;
  };
  return { name: key, of, show: (row) => `${nameOf(row)} ${cellAt(row, key)?.text}` };
}

function ratio(a: Measure, b: Measure): Measure {
  const of = (row: Row) => (a.of(row) ?? Number.NaN) / (b.of(row) ?? Number.NaN);
  return { name: `${a.name} ÷ ${b.name}`, of, show: (row) => `${nameOf(row)} ${written(of(row))}` };
}

/**
 * What a sentence may be comparing rows by: the fields that its word implies, or that it names, or whose figure it
 * gives, or that the question names. Failing all of those, every field that is a number.
 */
export function measuresFor(
  subject: Row,
  implied: ReadonlySet<string>,
  near: readonly string[],
  { sentence, turn }: Case,
  isOnlyComparison = true,
): Measure[] {
  const { rows } = subject.table;
  const byDate = implied.has('dat');
  const read = byDate ? instantIn : sizeIn;
  const cells = subject.cells
    .filter(
      (cell) =>
        read(cell) !== undefined &&
        (byDate || (!subject.labels.includes(cell) && !WORDING.numberingKey.test(cell.key))),
    )
    .slice(0, MOST_COLUMNS);
  const namedBy = (said: readonly string[]) => (cell: Cell) =>
    telling(cell).some((topic) => said.some((word) => meansField(word, topic)));
  // "The highest resolution" is about a field that has no order.
  if (
    !byDate &&
    subject.cells.some(
      (cell) =>
        isText(cell) && (cell.key.includes('.') || !subject.labels.includes(cell)) && namedBy(near.slice(0, 1))(cell),
    ) &&
    !cells.some(namedBy(near))
  )
    return [];
  const isImplied = (cell: Cell) =>
    (cell.topics.some((topic) => implied.has(topic)) && !WORDING.scoreKey.test(cell.key)) ||
    (cell.unit?.money === true && implied.has('pric')) ||
    (cell.unit?.dimension === 'time' && implied.has('dur'));
  const said = topicsIn(sentence.tokens);
  const isSole =
    cells.length === 1 &&
    (/^(?:value|\d+)$/.test(cells[0]?.key ?? '') ||
      [...(turn.lookupOf(subject.table)?.topics ?? [])].some((topic) => implied.has(topic)));
  let chosen = implied.size > 0 && !byDate && !isSole ? cells.filter(isImplied) : cells;
  // What "per" divides by cannot be told, unless a field has done the dividing.
  if (
    sentence.tokens.some(({ lower }) => lower === WORD.per) &&
    cells.length > 1 &&
    !cells.some(({ key }) => nameWords(key).includes(WORD.per))
  )
    return [];
  const wantsRatio =
    near.some((word) => RATIO_WORDS.has(word) && !cells.some(namedBy([word]))) &&
    !chosen.some(({ topics, unit }) => unit?.dimension === 'share' || topics.some((topic) => RATIO_WORDS.has(topic)));
  if (wantsRatio) {
    const [large, small, third] = cells
      .toSorted((a, b) => (b.number ?? 0) - (a.number ?? 0))
      .map(({ key }) => column(key, rows, read));
    // A rate is the smaller count over the larger.
    return large && small && !third && near.some((word) => WORDING.rateStem.test(word)) ? [ratio(small, large)] : [];
  }
  const isQuoted = (cell: Cell) => turn.quantitiesIn(sentence).some((one) => gives(one, cell));
  for (const test of [namedBy(near), namedBy([...turn.asked]), ...(isOnlyComparison ? [isQuoted, namedBy(said)] : [])])
    if (chosen.some(test)) chosen = chosen.filter(test);
  return chosen.some(({ key }) => WORDING.placeKey.test(key)) ? [] : chosen.map(({ key }) => column(key, rows, read));
}
