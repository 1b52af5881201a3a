import type { Range } from '../../../model/document.js';
import { nameWords } from '../../../text/words.js';

/** One leaf of a JSON record, with its place in the record's text. */
export interface Field extends Range {
  /** The keys that lead to it. Array indexes are left out. */
  readonly path: readonly string[];
  readonly value: string | number | boolean | null;
  /** The same for the fields of one object. */
  readonly holder: number;
}

/** Deeper keys say no more about a field, and a path per leaf would make deep nesting quadratic. */
const KEYS_KEPT = 3;
const LITERAL = /[-\d][-+.\deE]*|true|false|null/y;

function isJson(text: string): boolean {
  try {
    return /^\s*[[{]/.test(text) && Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}

function valueEnd(text: string, start: number): number {
  if (text[start] !== '"') {
    LITERAL.lastIndex = start;
    return LITERAL.test(text) ? LITERAL.lastIndex : start;
  }
  let end = start + 1;
  while (text[end] !== '"') end += text[end] === '\\' ? 2 : 1;
  return end + 1;
}

/** The leaves of a JSON text, or undefined for any other text. `JSON.parse` alone would lose their offsets. */
export function fieldsOf(text: string): Field[] | undefined {
  if (!isJson(text)) return undefined;
  const fields: Field[] = [];
  const open: { path: readonly string[]; holder: number; isObject: boolean }[] = [];
  let key: { name: string; start: number } | undefined;
  const pathHere = () => [...(open.at(-1)?.path ?? []), ...(key ? [key.name] : [])].slice(-KEYS_KEPT);
  for (let index = 0; index < text.length; ) {
    const [char, end] = [text[index], valueEnd(text, index)];
    if (char === '{' || char === '[') {
      open.push({ path: pathHere(), holder: index, isObject: char === '{' });
      key = undefined;
    } else if (char === '}' || char === ']') open.pop();
    else if (end > index) {
      const value = JSON.parse(text.slice(index, end));
      const isKey = open.at(-1)?.isObject && !key;
      if (!isKey)
        fields.push({ path: pathHere(), value, holder: open.at(-1)?.holder ?? 0, start: key?.start ?? index, end });
      key = isKey ? { name: value, start: index } : undefined;
    }
    index = Math.max(end, index + 1);
  }
  return fields;
}

/** A key as words: `OutdoorSeating` and `outdoor_seating` are "outdoor seating". */
export const keyWords = (key: string): string => nameWords(key).join(' ');

/** What a yes-or-no field says. Null is neither; undefined is for any other field. */
export function flagOf({ value }: Field): boolean | null | undefined {
  if (typeof value === 'boolean' || value === null) return value;
  if (typeof value !== 'string' || value.length > 4) return undefined;
  return /^(?:no|none)$/i.test(value) ? false : /^yes$/i.test(value) || undefined;
}
