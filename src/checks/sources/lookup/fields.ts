import { parseData } from '../../../data/parse.js';
import { passageOfSource } from '../../../data/passages.js';
import { type DataRecord, sheetOf, type Value } from '../../../data/records.js';
import type { Range } from '../../../model/document.js';
import type { Source } from '../../../model/evidence.js';
import { nameWords } from '../../../text/words.js';

/** A value of a source that is data, with its place in the source's text. */
export interface Field extends Range, Pick<Value, 'value' | 'record'> {
  /** The last keys that lead to it. */
  readonly path: readonly string[];
}

/** Deeper keys say no more about a field. */
const KEYS_KEPT = 3;
/** How far past one value the next is looked for. */
const REACH = 2000;

function keysTo(record: DataRecord | undefined): string[] {
  if (!record?.parent) return [];
  const above = keysTo(record.parent);
  return record.parent.length === undefined ? [...above, record.key ?? record.field.key].slice(-KEYS_KEPT) : above;
}

/** A list of bullets, or of `Topic: a sentence`, is valid YAML too. */
const isSentence = ({ value }: Value) => typeof value === 'string' && /^(?:\S+ ){3}|\w\.$/.test(value.slice(0, 200));

/** The values of a source in any format of data, or undefined when it is prose. */
export function fieldsOf(source: Source): Field[] | undefined {
  const text = source.text ?? '';
  const format = parseData(text)?.format;
  const values = format ? sheetOf(passageOfSource(source)).values : [];
  if (!format || (format === 'yaml' && 2 * values.filter(isSentence).length >= values.length)) return undefined;
  let end = 0;
  return values.map(({ value, field, record }) => {
    // Only the start of a value is looked for, since each format has its own escapes.
    const opening = /^[\w .:-]{0,20}/.exec(String(value))?.[0].toLowerCase() ?? '';
    const ahead = text.slice(end, end + REACH).toLowerCase();
    const [key, at] = [ahead.indexOf(field.key.toLowerCase()), value === null ? -1 : ahead.indexOf(opening)];
    const from = key >= 0 && key < at ? key : at;
    const start = end + Math.max(0, ahead[from - 1] === '"' ? from - 1 : from);
    if (at >= 0) end = Math.min(text.length, end + at + String(value).length + Number(ahead[at - 1] === '"'));
    const path = [...keysTo(record), ...(field === record.field && (record.key || record.length) ? [] : [field.key])];
    return { value, record, start, end: Math.max(start, end), path: path.slice(-KEYS_KEPT) };
  });
}

/** A key as words: `OutdoorSeating` and `outdoor_seating` are "outdoor seating". */
export const keyWords = (key: string): string => nameWords(key).join(' ');
