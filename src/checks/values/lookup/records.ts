import { parseResult } from '../../../data/parse.js';
import { stringify } from '../../../data/stringify.js';
import { parseTable, withNamedColumns } from '../../../data/tables.js';
import { isRecord, type Json } from '../../../model/json.js';
import { type Amount, readAmounts, unitNamed } from '../../../text/quantities/index.js';
import { type Field, fieldOf, labelBefore, nameKey } from '../read/fields.js';
import { type Passage, perPassage } from './passages.js';

const LONGEST_NAME = 60;
const LONGEST_ERROR = 400;
const LONGEST_DATED = 5000;
const TIMESTAMP = /^(?:\d{4}-\d\d-\d\d[T ]?)?(?:\d\d:[\d:.]+(?:Z|[+-][\d:]+)?)?$/;
const DEEPEST = 32;

/** A number in the evidence, with the field and the record that it belongs to. */
export interface Figure {
  readonly value: number;
  readonly field: Field;
  readonly record: DataRecord;
  /** How it was written, when it stood in prose. */
  readonly written?: Amount | undefined;
  /** In prose, it stood after a label of its own: "Rating: 4.5". */
  readonly labelled?: boolean;
}

/** An object, a list or a line of prose. */
export interface DataRecord {
  readonly passage: Passage;
  readonly parent: DataRecord | undefined;
  readonly field: Field;
  readonly depth: number;
  /** What a reply would call it by: its id, its name, or the key that it is filed under. */
  names: readonly string[];
  figures: readonly Figure[];
  children: readonly DataRecord[];
  /** Its texts that may hold a date or a time. */
  dated: readonly string[];
  /** Of a list. */
  length?: number;
  currency?: string | undefined;
}

export interface Sheet {
  readonly records: DataRecord[];
  /** In order of value. */
  readonly figures: Figure[];
}

const NONE: readonly never[] = [];

/** Most of a record's lists hold one item or none, and V8 answers the first `push` with room for seventeen. */
function appended<T>(list: readonly T[], item: T): readonly T[] {
  if (list.length === 0) return [item];
  (list as T[]).push(item);
  return list;
}

class SheetReader implements Sheet {
  readonly records: DataRecord[] = [];
  readonly figures: Figure[] = [];
  constructor(private readonly passage: Passage) {}

  open(parent: DataRecord | undefined, field: Field): DataRecord {
    const depth = parent ? parent.depth + 1 : 0;
    const record = {
      passage: this.passage,
      parent,
      field,
      depth,
      names: NONE,
      figures: NONE,
      children: NONE,
      dated: NONE,
    };
    if (parent) parent.children = appended(parent.children, record);
    this.records.push(record);
    return record;
  }

  take(value: Json, field: Field, record: DataRecord): void {
    if (typeof value === 'number') this.add(Math.abs(value), field, record);
    else if (typeof value === 'string') this.text(value, field, record);
    // Values nested deeper than any real record are not looked for.
    else if (value && typeof value === 'object' && record.depth < DEEPEST) this.fill(value, this.open(record, field));
  }

  fill(data: Json, record: DataRecord): void {
    if (Array.isArray(data)) {
      record.length = data.length;
      for (const item of data) this.take(item, record.field, record);
    } else if (isRecord(data)) {
      for (const [key, value] of Object.entries(withNamedColumns(data))) {
        const field = fieldOf(key);
        if (field.isName) this.fill(value as Json, this.filedUnder(key, record));
        else this.take(value as Json, field, record);
      }
      if (typeof data.currency === 'string') record.currency = unitNamed(data.currency.toLowerCase())?.dimension;
      if (record.names.length === 0 && record.parent?.length) this.name(Object.values(data)[0], record);
    } else this.take(data, record.field, record);
  }

  /** The arguments of a lookup say what its result is about. */
  nameByInput(input: Json | undefined, record: DataRecord): void {
    if (!isRecord(input) || record.length !== undefined || record.names.length > 0) return;
    const values = Object.entries(input);
    for (const [key, value] of values) if (values.length === 1 || fieldOf(key).naming) this.name(value, record);
  }

  private filedUnder(key: string, parent: DataRecord): DataRecord {
    const record = this.open(parent, parent.field);
    this.name(key, record);
    return record;
  }

  private name(value: unknown, record: DataRecord): void {
    if (typeof value === 'string' && value.length > 2 && value.length <= LONGEST_NAME && /\p{L}/u.test(value))
      record.names = appended(record.names, nameKey(value));
  }

  private add(value: number, field: Field, record: DataRecord, written?: Amount, labelled = false): void {
    const figure = { value, field, record, written, labelled };
    record.figures = appended(record.figures, figure);
    this.figures.push(figure);
  }

  private text(text: string, field: Field, record: DataRecord): void {
    if (field.naming) this.name(text, record);
    if (!/(?<![A-Za-z_\d])\d/.test(text)) return;
    if (text.length <= LONGEST_DATED) record.dated = appended(record.dated, text);
    if (TIMESTAMP.test(text)) return;
    const data = /^-?\d{1,15}(?:\.\d+)?$/.test(text)
      ? Number(text)
      : /^[[{]/.test(text)
        ? parseResult(text)
        : (parseTable(text) ?? text);
    const lines = typeof data === 'string' ? text.split('\n') : [];
    if (typeof data !== 'string') this.take(data, field, record);
    for (const line of lines) this.line(line, field, record, lines.length > 1);
  }

  private line(line: string, field: Field, parent: DataRecord, ownRecord: boolean): void {
    if (!/\d/.test(line)) return;
    // In a row of CSV a comma parts two numbers; elsewhere it may group the digits of one.
    const text = /[^\d\s],\d|\d,[^\d\s]/.test(line) && !line.includes(', ') ? line.replaceAll(',', ' ') : line;
    const amounts = readAmounts(text);
    if (amounts.length === 0) return;
    const record = ownRecord ? this.open(parent, field) : parent;
    if (this.passage.call && line.length < 1000)
      for (const [, key = '', value] of line.matchAll(/(?:^|, )([A-Za-z ]{2,30}): ([^,]+)/g))
        if (fieldOf(key).naming) this.name(value, record);
    for (const amount of amounts) {
      const label = labelBefore(text, amount.start);
      for (const value of [amount.value, amount.alternative])
        if (value !== undefined) this.add(value, label ?? field, record, amount, label !== undefined);
    }
  }
}

/** A passage as records and their numbers, whether it came as data or as prose. */
export const sheetOf = perPassage((passage): Sheet => {
  const reader = new SheetReader(passage);
  const { call, text } = passage;
  const root = reader.open(undefined, fieldOf(call ? `${call.name}()` : ''));
  reader.fill(call ? call.result : parseResult(text), root);
  reader.nameByInput(call?.input, root);
  // An error that repeats the model's own amount does not ground it.
  const echoed = new Set(
    call && text.length <= LONGEST_ERROR && call.outcome !== 'ok'
      ? readAmounts(stringify(call.input)).map(({ value }) => value)
      : [],
  );
  return {
    records: reader.records,
    figures: reader.figures.filter(({ value }) => !echoed.has(value)).sort((a, b) => a.value - b.value),
  };
});
