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
/** A digit that is no part of a name, as those of `ORD-1042` are. */
const STARTS_A_NUMBER = /(?<![A-Za-z_\d]|[A-Za-z_][-.])\d/;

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
  readonly values: readonly Value[];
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
  readonly values: readonly Value[];
  /** In order of value. */
  readonly figures: Figure[];
}

const NONE: readonly never[] = [];

/** Most of a record's lists hold two items at most, and V8 answers the first `push` with room for seventeen. */
function appended<T>(list: readonly T[], item: T): readonly T[] {
  if (list.length === 0) return [item];
  if (list.length === 1) return [list[0] as T, item];
  (list as T[]).push(item);
  return list;
}

/** Values outnumber all else and few are asked for, so they are kept three slots apiece, and made objects on demand. */
type Slots = (Value['value'] | Field | DataRecord)[];

const valueAt = (slots: Slots, at: number) =>
  ({ value: slots[at], field: slots[at + 1], record: slots[at + 2] }) as Value;

class SheetRecord implements DataRecord {
  readonly depth: number;
  names: readonly string[] = NONE;
  figures: readonly Figure[] = NONE;
  children: readonly DataRecord[] = NONE;
  key?: string;
  length?: number;
  currency?: string | undefined;
  /** Its values are among the slots from `#from` up to here, with those of the records inside it. */
  to = 0;
  readonly #from: number;
  readonly #slots: Slots;
  #values: Value[] | undefined;

  constructor(
    readonly passage: Passage,
    readonly parent: DataRecord | undefined,
    readonly field: Field,
    slots: Slots,
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
    this.#slots = slots;
    this.#from = slots.length;
  }

  get values(): readonly Value[] {
    if (!this.#values) {
      this.#values = [];
      for (let at = this.#from; at < this.to; at += 3)
        if (this.#slots[at + 2] === this) this.#values.push(valueAt(this.#slots, at));
    }
    return this.#values;
  }
}

class ReadSheet implements Sheet {
  #values: Value[] | undefined;

  constructor(
    readonly records: DataRecord[],
    readonly figures: Figure[],
    private readonly slots: Slots,
  ) {}

  get values(): readonly Value[] {
    this.#values ??= Array.from({ length: this.slots.length / 3 }, (_, index) => valueAt(this.slots, 3 * index));
    return this.#values;
  }
}

class SheetReader {
  readonly records: DataRecord[] = [];
  readonly slots: Slots = [];
  readonly figures: Figure[] = [];
  constructor(private readonly passage: Passage) {}

  open(parent: DataRecord | undefined, field: Field): SheetRecord {
    const record = new SheetRecord(this.passage, parent, field, this.slots);
    if (parent) parent.children = appended(parent.children, record);
    this.records.push(record);
    return record;
  }

  fill(data: Json, record: SheetRecord): void {
    if (Array.isArray(data)) {
      record.length = data.length;
      for (const item of data) this.take(item, record.field, record);
    } else if (isRecord(data)) {
      const isItem = record.parent?.length !== undefined;
      const members = withNamedColumns(data) as Record<string, Json>;
      for (const key of Object.keys(members)) {
        const value = members[key] as Json;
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
    if (!STARTS_A_NUMBER.test(text) || TIMESTAMP.test(text)) return;
    const isNumber = /^-?\d{1,15}(?:\.\d+)?$/.test(text);
    if (isNumber) this.add(Math.abs(Number(text)), field, record);
    const lines = isNumber ? [] : text.split('\n');
    for (const line of lines) this.line(line, field, record, lines.length > 1);
  }

  /** Data may come inside a string, as in an MCP result. What is nested deeper than any real record is left out. */
  private take(given: Json, field: Field, record: SheetRecord): void {
    const mayHoldData = typeof given === 'string' && given !== record.passage.text && /^[[{]|\n/.test(given);
    const value = mayHoldData ? parseResult(given) : given;
    if (value && typeof value === 'object') {
      if (record.depth < DEEPEST) this.fill(value, this.open(record, field));
      return;
    }
    record.to = this.slots.push(value, field, record);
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

  private filedUnder(key: string, parent: DataRecord): SheetRecord {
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
  const data = call ? call.data : parseResult(body);
  reader.fill(typeof data === 'string' && source ? text : data, root);
  if (typeof data !== 'string' && source) reader.prose(text.slice(body.length), root.field, root);
  reader.nameByInput(call?.input, root);
  // An error that repeats the model's own amount does not ground it.
  const echoed = new Set(
    call && text.length <= LONGEST_ERROR && call.outcome !== 'ok'
      ? readAmounts(stringify(call.input)).map(({ value }) => value)
      : [],
  );
  const figures = echoed.size > 0 ? reader.figures.filter(({ value }) => !echoed.has(value)) : reader.figures;
  return new ReadSheet(
    reader.records,
    figures.sort((a, b) => a.value - b.value),
    reader.slots,
  );
});
