import { fieldOf } from '../../../data/field.js';
import { type Passage, perPassage } from '../../../data/passages.js';
import { type DataRecord, flagOf, sheetOf, type Value } from '../../../data/records.js';
import { isRecord } from '../../../model/json.js';
import {
  type Amount,
  type Day,
  readQuantities,
  type Time,
  type Unit,
  unitOfField,
} from '../../../text/quantities/index.js';
import { nameWords } from '../../../text/words.js';
import { SWITCHED, TOTAL_ROWS, VAGUE_KEYS, WORDING } from '../lexicon.js';
import { topicsOf, topicsOfKey } from '../read/words.js';

const MOST_ROWS = 500;
const MOST_CELLS = 60;
const MOST_TABLES = 100;
/** More than this is a document or a program's output, whose lines are not records. */
const [MOST_LINES, LONGEST_LINE] = [30, 160];
const LONGEST_VALUE = 80;
const LABELLED = /^([\p{L}][\p{L} _/()'-]{0,30}): +(.+)$/u;
const FIGURE = /^(?:[$€£]?[\d.,]{1,15} ?[%°]?|\d{4}-\d\d-\d\d)$/;
const PERIOD = /^\d{4}-(?:\d\d|[QW]\d\d?)$/;

export interface Cell {
  readonly row: Row;
  /** The keys from the row down to it, such as `assignee.name`. Cells of one column share it. */
  readonly key: string;
  readonly topics: readonly string[];
  readonly text: string;
  /** Its number, with its sign. For a list inside the row, its length. */
  readonly number?: number | undefined;
  readonly unit?: Unit | undefined;
  readonly moments: readonly (Day | Time)[];
  /** For a yes-or-no field. Null is a field left empty. */
  readonly flag?: boolean | null | undefined;
  readonly isList?: boolean;
}

export interface Row {
  readonly table: Table;
  readonly cells: Cell[];
  /** The cells that a reply would call it by. */
  readonly labels: Cell[];
}

/** The items of one list, the lines of a short text, one record alone, or figures to compare that no list holds. */
export interface Table {
  readonly passage: Passage;
  readonly kind: 'list' | 'lines' | 'record' | 'figures';
  /** The stems of the list's key. */
  readonly topics: readonly string[];
  readonly rows: Row[];
}

/** "41 (52s ago)" and "5/8" are numbers. "Room 4", "3.2.0" and "12 Angry Men" are names. */
const isNumber = (text: string, { start, end, measureEnd }: Amount) =>
  !/\p{L}/u.test(text.slice(0, start)) &&
  /^(?:$|[ %]*[(/]| \S+$)/.test(text.slice(Math.max(end, measureEnd))) &&
  !/^\S*\d[.-]\d+[.-]/.test(text);

function cellOf(row: Row, key: string, value: Value['value']): Cell {
  const text = value === null ? '' : String(value).trim();
  const isEmpty = value === null || /^(?:|\(none\)|n\/a|-|—)$/i.test(text);
  const found =
    typeof value === 'string' && text.length <= LONGEST_VALUE && !PERIOD.test(text) ? readQuantities(text) : [];
  const [first] = found;
  const amount = first && 'value' in first && isNumber(text, first) ? first : undefined;
  return {
    row,
    key,
    // Of `order.assignee.name`, the last part that says anything.
    topics:
      key
        .split('.')
        .map(topicsOfKey)
        .findLast((topics) => topics.some((topic) => !VAGUE_KEYS.has(topic))) ?? topicsOfKey(key),
    text,
    number: typeof value === 'number' ? value : amount && amount.value * (/^[-−]/.test(text) ? -1 : 1),
    unit: amount?.measure ?? unitOfField(nameWords(key)),
    moments: found.filter((one) => one.type === 'date' || one.type === 'time') as (Day | Time)[],
    flag: isEmpty
      ? null
      : (flagOf({ value }) ??
        (WORDING.stateKey.test(key) || /^\d/.test(key) ? undefined : SWITCHED.get(text.toLowerCase()))),
  };
}

export const isText = ({ number, moments, flag }: Cell): boolean =>
  number === undefined && flag === undefined && moments.length === 0;

function addRow(
  table: Table,
  entries: readonly (readonly [string, Value['value'] | { length: number }])[],
  name?: string,
): void {
  const row: Row = { table, cells: [], labels: [] };
  for (const [key, value] of [...(name ? [['name', name] as const] : []), ...entries.slice(0, MOST_CELLS)])
    row.cells.push(
      typeof value === 'object' && value
        ? { ...cellOf(row, key, value.length), isList: true }
        : cellOf(row, key, value),
    );
  const isNaming = ({ key, flag, number }: Cell) =>
    flag === undefined &&
    (number === undefined || /id$|number/i.test(key)) &&
    (fieldOf(key).naming || WORDING.namingKey.test(key));
  const first =
    row.cells.find((cell) => isText(cell) || cell.moments.length > 0) ??
    (table.kind === 'list' && row.cells.length > 1 ? row.cells[0] : undefined);
  row.labels.push(...row.cells.filter((cell) => cell === first || (isNaming(cell) && !cell.key.includes('.'))));
  if (!TOTAL_ROWS.has(first?.text.toLowerCase() ?? '') || table.rows.length < 2) table.rows.push(row);
}

/** A record's values with those of the objects inside it. A list inside it is a table of its own. */
function entriesOf(record: DataRecord, prefix = ''): [string, Value['value'] | { length: number }][] {
  const own = record.values
    .slice(0, MOST_CELLS)
    .map(({ field, value }, at): [string, Value['value']] => [
      record.length === undefined
        ? record.key && field === record.field
          ? prefix.slice(0, -1)
          : prefix + field.key
        : `${at}`,
      value,
    ]);
  const inner = record.children.slice(0, MOST_CELLS).flatMap((child) => {
    const key = prefix + (child.key ?? child.field.key);
    const length = child.length ?? (isKeyed(child) ? child.children.length : undefined);
    return length === undefined ? entriesOf(child, `${key}.`) : [[key, { length }] as [string, { length: number }]];
  });
  return [...own, ...inner].slice(0, MOST_CELLS);
}

/** A line's parts, each with its label if it has one, and its numbers under the word that follows them. */
function entriesOfLine(line: string): [string, string][] {
  const parts = line.replace(/^[-*•] +|\*\*/g, '').split(/ +\| +|\t| {2,}|;|, (?=[\p{L} ]{2,30}: )/u);
  return parts.flatMap((part, at): [string, string][] => {
    const [, label, value = ''] = LABELLED.exec(part.trim()) ?? [];
    if (label) return [[label, value]];
    const found = readQuantities(part);
    const lead = part.slice(0, found[0]?.start).trim();
    if (found.length === 0 || (found.length === 1 && !lead)) return [[`${at}`, part]];
    if (
      parts.length > 1 &&
      found.length === 1 &&
      /^\p{L}+$/u.test(lead) &&
      found[0]?.type === 'number' &&
      found[0].measure
    )
      return [[lead, part.slice(found[0].start)]];
    const keyOf = (one: (typeof found)[number]) => ('value' in one ? (one.measure?.dimension ?? one.unit) : one.type);
    const textOf = (one: (typeof found)[number]) =>
      part.slice(one.start, 'value' in one ? Math.max(one.end, one.measureEnd) : one.end);
    const rest = part
      .slice(Math.max(...found.map((one) => ('value' in one ? Math.max(one.end, one.measureEnd) : one.end))))
      .replace(/^[\s:-]+/, '');
    return [
      ...[lead, rest]
        .map((text, end): [string, string] => [`${at + end / 2}`, text])
        .filter(([, text]) => /\p{L}{2}/u.test(text)),
      ...found.map((one): [string, string] => [keyOf(one), textOf(one)]),
    ];
  });
}

/** `{ "north": {…}, "south": {…} }` is a list whose items are filed by name. */
function isKeyed({ children, values, length }: DataRecord): boolean {
  const shapes = new Set(children.slice(0, MOST_CELLS).map((child) => child.key ?? child.values[0]?.field.key));
  const isFiled = children.every(({ key }) => key);
  return (
    length === undefined &&
    children.length > 1 &&
    values.length <= 1 &&
    children.every((child) => child.length === undefined) &&
    (isFiled || shapes.size === 1)
  );
}

/** What a result or a source holds, as rows and columns. */
export const tablesIn = perPassage((passage): Table[] => {
  const tables: Table[] = [];
  const open = (kind: Table['kind'], key: string) => {
    tables.push({ passage, kind, topics: key.endsWith('()') ? [] : topicsOf(key), rows: [] });
    return tables.at(-1) as Table;
  };
  const addLines = (all: readonly string[]) => {
    const lines = all.map((line) => line.trim()).filter((line) => /[\p{L}\d]/u.test(line));
    if (lines.length > MOST_LINES || lines.some(({ length }) => length > LONGEST_LINE)) return;
    const entries = lines.map(entriesOfLine);
    const table = open('lines', '');
    for (const line of entries) addRow(table, line);
    const labelled = entries.flat().filter(([key]) => /^\p{L}/u.test(key));
    if (labelled.length > 0 && new Set(labelled.map(([key]) => key)).size === labelled.length)
      addRow(open('record', ''), labelled);
  };
  for (const record of sheetOf(passage).records) {
    if (tables.length >= MOST_TABLES) break;
    const { parent, children, values, length, field } = record;
    const isRow = parent?.length !== undefined && children.length === 0;
    // `{ kitchen: 21, office: 18.9 }` can be ranked as a list can.
    const figures = values.filter(({ value }) => typeof value === 'number' || FIGURE.test(`${value}`));
    if (
      length === undefined &&
      (!parent || (!parent.parent && parent.length === undefined && !isKeyed(parent))) &&
      figures.length > 1 &&
      figures.length >= values.length - 1
    ) {
      const table = open('figures', field.key);
      for (const { field: own, value } of figures.slice(0, MOST_CELLS))
        addRow(table, [[table.topics.length > 0 ? field.key : 'value', value]], own.key);
    }
    const isWrapper = values.some(({ field, value }) => field.key === 'type' && value === 'text');
    const texts = values.flatMap(({ field, value }) =>
      typeof value === 'string' &&
      (field.key.endsWith('()') ||
        (isWrapper && field.key === 'text') ||
        (!parent && (!field.key || value.includes('\n'))))
        ? value
        : [],
    );
    if (texts.length > 0) addLines(texts.flatMap((text) => text.split('\n', 4 * MOST_LINES)));
    else if ((length !== undefined && !isRow) || isKeyed(record)) {
      const items = children.filter(
        (child) => !child.values.some(({ field, value }) => field.key === 'type' && value === 'text'),
      );
      if (items.length < children.length) continue;
      const table = open('list', field.key);
      for (const item of items.slice(0, MOST_ROWS))
        addRow(table, entriesOf(item), length === undefined ? (item.key ?? item.field.key) : undefined);
      for (const { value } of length === undefined ? [] : values.slice(0, MOST_ROWS)) addRow(table, [['name', value]]);
    } else if (length === undefined && !isWrapper && (!parent || (field.key === 'text' && parent.parent)))
      addRow(open('record', ''), entriesOf(record));
  }
  return tables;
});

/** One tool's answers about several things, as one table: the weather in three cities. */
export function tableAcross(records: readonly Table[]): Table[] {
  const inputs = records.map(({ passage }) => (isRecord(passage.call?.input) ? passage.call.input : {}));
  const key = Object.keys(inputs[0] ?? {}).find(
    (name) => new Set(inputs.map((input) => input[name])).size === inputs.length,
  );
  const [first, second] = records;
  if (!first || !second || !key) return [];
  const table: Table = { passage: first.passage, kind: 'figures', topics: [], rows: [] };
  for (const [at, { rows }] of records.entries())
    addRow(
      table,
      rows[0]?.cells.filter(({ isList }) => !isList).map(({ key, text }) => [key, text] as const) ?? [],
      String(inputs[at]?.[key]),
    );
  return [table];
}

export const cellAt = (row: Row, key: string): Cell | undefined => row.cells.find((cell) => cell.key === key);

export const columnOf = (rows: readonly Row[], key: string): Cell[] => rows.flatMap((row) => cellAt(row, key) ?? []);

/** A cell as a finding shows it. */
export const show = ({ key, text }: Cell): string => (/^\p{L}/u.test(key) ? `${key}: ${text || 'empty'}` : text);

export const nameOf = ({ labels, cells }: Row): string => (labels[0] ?? cells[0])?.text ?? '';
