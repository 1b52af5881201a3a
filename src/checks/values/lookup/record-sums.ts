import { type Derivation, derivationOf, sumOf } from '../../../data/arithmetic.js';
import { perPassage } from '../../../data/passages.js';
import { type DataRecord, type Figure, sheetOf } from '../../../data/records.js';
import { append, groupBy } from '../../../text/group.js';
import { QUANTITY_KEYS } from '../lexicon.js';
import { mayBeMoney, worth } from './figures.js';
import { operandOf } from './operands.js';

const MOST_FIELDS = 24;
const [MOST_GROUPED, MOST_GROUPS] = [50, 8];
const DEEPEST_COLUMN = 3;

/** A number that one record or one list yields with no choice of operands. */
export interface RecordSum {
  readonly value: number;
  readonly figures: readonly Figure[];
  readonly record: DataRecord;
  /** What is done to the sum, as it is shown. */
  readonly step: string;
  readonly isMean?: true;
}

export const workingOf = ({ figures, step }: RecordSum): Derivation =>
  derivationOf(sumOf(figures.map(operandOf)), step);

/** The figures of a list's items, grouped by field. */
function columnsOf(list: DataRecord): Figure[][] {
  const figuresInParts = ({ children }: DataRecord, levels: number): Figure[] =>
    children.flatMap((part) =>
      part.length === undefined && levels > 0 ? [...part.figures, ...figuresInParts(part, levels - 1)] : [],
    );
  const figures = [...(list.length ? list.figures : []), ...figuresInParts(list, DEEPEST_COLUMN)];
  return [...groupBy(figures, ({ record, field }) => `${record.field.key}.${field.key}`).values()];
}

const quantityOf = ({ record }: Figure) =>
  record.figures.slice(0, MOST_FIELDS).find(({ field }) => QUANTITY_KEYS.has(field.words.at(-1) ?? ''));

/** The figures of the rows that agree in some other field, as the gift cards among the payment methods do. */
function groupsOf(column: readonly Figure[]): Figure[][] {
  const groups = new Map<string, Figure[]>();
  for (const figure of column.length > 2 && column.length <= MOST_GROUPED ? column : [])
    for (const { field, value } of figure.record.values.slice(0, MOST_FIELDS))
      if (typeof value === 'string') append(groups, `${field.key} ${value}`, figure);
  return [...groups.values()].filter(({ length }) => length > 1 && length < column.length).slice(0, MOST_GROUPS);
}

function sumsOf(list: DataRecord): RecordSum[] {
  // A booking's flights are priced per head, and the heads are another list of the same record.
  const siblings = list.parent?.length === undefined ? (list.parent?.children.slice(0, MOST_FIELDS) ?? []) : [];
  const counts = new Set(
    siblings.flatMap((other) => (other !== list && other.length && other.length > 1 ? other.length : [])),
  );
  return columnsOf(list).flatMap((figures) => {
    const sum = (value: number, step = '', of = figures) => ({ value, figures: of, record: list, step });
    const total = figures.reduce((value, figure) => value + worth(figure), 0);
    const mean = { ...sum(total / figures.length, ` ÷ ${figures.length}`), isMean: true } as const;
    const sums: RecordSum[] = figures.length > 1 ? [sum(total), mean] : [];
    if (!mayBeMoney(figures[0] as Figure)) return sums;
    for (const group of groupsOf(figures)) sums.push(sum(sumOf(group.map(operandOf)).value, '', group));
    const lines = figures.flatMap((figure) => {
      const count = quantityOf(figure)?.value;
      return count === undefined ? [] : sum(worth(figure) * count, ` × ${count}`, [figure]);
    });
    const extended = lines.reduce((value, line) => value + line.value, 0);
    if (lines.length > 1) lines.push(sum(extended, ', each times its quantity'));
    return sums.concat(
      lines,
      [...counts].map((count) => sum(total * count, ` × ${count}`)),
    );
  });
}

export const recordSumsOf = perPassage((passage) =>
  passage.call
    ? sheetOf(passage).records.flatMap((record) => (record.length || record.children.length > 1 ? sumsOf(record) : []))
    : [],
);
