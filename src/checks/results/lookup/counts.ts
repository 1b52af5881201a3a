import { remember } from '../../../text/cache.js';
import { groupBy } from '../../../text/group.js';
import { holds } from './select.js';
import type { Cell, Table } from './tables.js';

const DAY_MS = 86_400_000;
const MOST_DATES = 12;

/** Every count that a table gives without a threshold. */
export function countsIn({ rows }: Table) {
  const columns = new Map<string, Cell[]>();
  const byWord = new Map<string, number>();
  for (const { cells } of rows) {
    for (const cell of cells) remember(columns, cell.key, (): Cell[] => []).push(cell);
    for (const word of new Set(cells.flatMap((cell) => [...holds(cell), `${cell.key} ${cell.text}`])))
      byWord.set(word, (byWord.get(word) ?? 0) + 1);
  }
  const all = [...columns.values()];
  const sums = new Set(all.map((cells) => cells.reduce((total, { number = 0 }) => total + number, 0)));
  const distinct = new Set(all.map((cells) => new Set(cells.map(({ text }) => text)).size));
  // A word that one row alone has sets it apart only where other rows are alike.
  const hasGroups = all.length > 1 || [...byWord.values()].some((count) => count > 1);
  const groups = [...byWord.values()].flatMap((count) =>
    count > 1 || hasGroups ? [count, rows.length - count] : count,
  );
  // `{ T1: "empty", T2: "full" }` is one row, whose cells are the things counted.
  const [only, second] = rows;
  const alike = only && !second ? [...groupBy(only.cells, ({ text }) => text).values()] : [];
  groups.push(
    ...alike.flatMap(({ length }) =>
      length > 1 ? [length, (only?.cells.length ?? 0) - length, only?.cells.length ?? 0, 1] : [],
    ),
  );
  const dates = all
    .flat()
    .flatMap(({ text }) => Date.parse(/^\d{4}-\d\d-\d\d/.exec(text)?.[0] ?? '') || [])
    .slice(0, MOST_DATES);
  const gaps = dates.flatMap((from) => dates.map((to) => Math.round((to - from) / DAY_MS)));
  return {
    sums,
    distinct,
    all: new Set([0, rows.length, ...sums, ...distinct, ...groups, ...gaps]),
    /** With numbers or dates, a threshold could pick out any number of rows. */
    hasRanges: all.some(
      (cells) => cells.length > 1 && cells.some(({ number, moments }) => number !== undefined || moments.length > 0),
    ),
  };
}
