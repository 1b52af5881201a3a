import { isRecord, type Json } from '../model/json.js';
import { type Amount, readAmounts, unitNamed } from '../text/quantities/index.js';
import { type Field, fieldOf, labelBefore, nameKey } from './field.js';
import { NO, YES } from './lexicon.js';
import { parseResult } from './parse.js';
import { type Passage, perPassage } from './passages.js';
import { stringify } from './stringify.js';
import { withNamedColumns } from './tables.js';

const LONGEST_NAME = 60;
const LONGEST_ERROR = 400;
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

/** A string, number, boolean or null in a record. An item of a list has the list's field. */
export interface Value {
  readonly value: string | number | boolean | null;
  readonly field: Field;
  readonly record: DataRecord;
}

/** An object, a list or a line of prose. */
export interface DataRecord {
  readonly passage: Passage;
  readonly parent: DataRecord | undefined;
  readonly field: Field;
  readonly depth: number;
  /** What a reply would call it by: its id, its name, or the key that it is filed under. */
  names: readonly string[];
  values: readonly Value[];
  figures: readonly Figure[];
  children: readonly DataRecord[];
  /** The key that it is filed under, when that is a name and not a field. */
  key?: string;
  /** Of a list. */
  length?: number;
  currency?: string | undefined;
}

export interface Sheet {
  /** The root, then the others as they open. */
  readonly records: DataRecord[];
  /** In the order written. */
  readonly values: Value[];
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
  readonly values: Value[] = [];
  readonly figures: Figure[] = [];
  constructor(private readonly passage: Passage) {}

  open(parent: DataRecord | undefined, field: Field): DataRecord {
    const depth = parent ? parent.depth + 1 : 0;
    const { passage } = this;
    const record = { passage, parent, field, depth, names: NONE, values: NONE, figures: NONE, children: NONE };
    if (parent) parent.children = appended(parent.children, record);
    this.records.push(record);
    return record;
  }

  fill(data: Json, record: DataRecord): void {
    if (Array.isArray(data)) {
      record.length = data.length;
      for (const item of data) this.take(item, record.field, record);
    } else if (isRecord(data)) {
      const isItem = record.parent?.length !== undefined;
      for (const [key, value] of Object.entries(withNamedColumns(data)) as [string, Json][]) {
        const field = fieldOf(key);
        // A table's header, such as "Unit Weight", is written as a name is.
        const isFiled = field.isName && flagOf({ value } as Value) === undefined && (!isItem || isRecord(value));
        if (isFiled) this.fill(value, this.filedUnder(key, record));
        else this.take(value, field, record);
      }
      if (typeof data.currency === 'string') record.currency = unitNamed(data.currency.toLowerCase())?.dimension;
      if (record.names.length === 0 && isItem) this.name(Object.values(data)[0], record);
    } else this.take(data, record.field, record);
  }

  prose(text: string, field: Field, record: DataRecord): void {
    if (!/(?<![A-Za-z_\d])\d/.test(text) || TIMESTAMP.test(text)) return;
    const isNumber = /^-?\d{1,15}(?:\.\d+)?$/.test(text);
    if (isNumber) this.add(Math.abs(Number(text)), field, record);
    const lines = isNumber ? [] : text.split('\n');
    for (const line of lines) this.line(line, field, record, lines.length > 1);
  }

  /** Data may come inside a string, as in an MCP result. What is nested deeper than any real record is left out. */
  private take(given: Json, field: Field, record: DataRecord): void {
    const mayHoldData = typeof given === 'string' && given !== record.passage.text && /^[[{]|\n/.test(given);
    const value = mayHoldData ? parseResult(given) : given;
    if (value && typeof value === 'object') {
      if (record.depth < DEEPEST) this.fill(value, this.open(record, field));
      return;
    }
    const held = { value, field, record };
    record.values = appended(record.values, held);
    this.values.push(held);
    if (typeof value === 'number') this.add(Math.abs(value), field, record);
    if (typeof value !== 'string') return;
    if (field.naming) this.name(value, record);
    this.prose(value, field, record);
  }

  /** The arguments of a lookup say what its result is about. */
  nameByInput(input: Json | undefined, record: DataRecord): void {
    if (!isRecord(input) || record.length !== undefined || record.names.length > 0) return;
    const values = Object.entries(input);
    for (const [key, value] of values) if (values.length === 1 || fieldOf(key).naming) this.name(value, record);
  }

  private filedUnder(key: string, parent: DataRecord): DataRecord {
    const record = this.open(parent, parent.field);
    record.key = key;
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

/** What a yes-or-no field says. Null is a field left empty; undefined is any other field. */
export function flagOf({ value }: Pick<Value, 'value'>): boolean | null | undefined {
  if (typeof value === 'boolean' || value === null) return value;
  const word = typeof value === 'string' && value.length <= 5 ? value.toLowerCase() : '';
  return NO.has(word) ? false : YES.has(word) || undefined;
}

/** A passage as records and their numbers, whether it came as data or as prose. */
export const sheetOf = perPassage((passage): Sheet => {
  const reader = new SheetReader(passage);
  const { call, source, text } = passage;
  const root = reader.open(undefined, fieldOf(call ? `${call.name}()` : ''));
  const body = source?.text ?? text;
  const data = call ? call.result : parseResult(body);
  reader.fill(typeof data === 'string' && source ? text : data, root);
  if (typeof data !== 'string' && source) reader.prose(text.slice(body.length), root.field, root);
  reader.nameByInput(call?.input, root);
  // An error that repeats the model's own amount does not ground it.
  const echoed = new Set(
    call && text.length <= LONGEST_ERROR && call.outcome !== 'ok'
      ? readAmounts(stringify(call.input)).map(({ value }) => value)
      : [],
  );
  return {
    records: reader.records,
    values: reader.values,
    figures: reader.figures.filter(({ value }) => !echoed.has(value)).sort((a, b) => a.value - b.value),
  };
});
