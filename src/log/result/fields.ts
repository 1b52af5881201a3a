import { isRecord } from '../../model/json.js';
import { NOTE_KEYS, REMARK_WORDS } from '../lexicon/caveats.js';
import { ID_WORDS, MESSAGE_KEYS, NO_ERROR, NOT_THE_STATUS, REASON_KEYS, STATUS_WORDS } from '../lexicon/fields.js';
import { EDITING } from '../lexicon/tools.js';
import { HEAD, type Request } from './reading.js';
import { fold, wordsOf } from './wording.js';

/** An envelope's fields come first, and a record with more than this is data. */
const MOST_FIELDS = 200;

export interface Field {
  /** The name in lower case, without separators. */
  readonly key: string;
  readonly words: readonly string[];
  readonly value: unknown;
}

export function fieldsOf(record: Record<string, unknown>): Field[] {
  return Object.keys(record)
    .slice(0, MOST_FIELDS)
    .map((name) => {
      const words = wordsOf(name.slice(0, 80));
      const value = record[name];
      // Python services and XML write flags as text.
      const isFlag = typeof value === 'string' && value.length <= 5 && /^(?:true|false)$/i.test(value);
      return { key: words.join(''), words, value: isFlag ? value.length === 4 : value };
    });
}

export function isSet(value: unknown): boolean {
  if (typeof value === 'string') return value !== '' && !(value.length < 10 && NO_ERROR.has(value.toLowerCase()));
  if (Array.isArray(value)) return value.length > 0;
  return isRecord(value) ? Object.keys(value).length > 0 : Boolean(value);
}

export const isScalar = (value: unknown): value is string | number =>
  (typeof value === 'string' && value !== '') || typeof value === 'number';

const hasWordAtAnEnd = ({ words }: Field, list: ReadonlySet<string>) =>
  list.has(words.at(-1) ?? '') || list.has(words[0] ?? '');

export const isId = (field: Field): boolean =>
  isScalar(field.value) && (ID_WORDS.has(field.words.at(-1) ?? '') || field.words[0] === 'id');

export const isStatus = (field: Field): field is Field & { value: string } =>
  typeof field.value === 'string' && hasWordAtAnEnd(field, STATUS_WORDS) && !NOT_THE_STATUS.test(field.key);

export const nameOf = ({ words }: Field): string => words.join(' ');

export const isGiven = ({ value }: Field, { given }: Request): boolean =>
  isScalar(value) && given().has(fold(String(value)));

/** Whether the call set this very flag, as in `set_alerts({ enabled: false })`. */
export function wasAskedFor({ key, value }: Field, request: Request): boolean {
  const input = request.input();
  return isRecord(input) && fieldsOf(input).some((given) => given.key === key && given.value === value);
}

/** An edit commonly returns the whole record that it was given. */
export const editsRecord = (fields: readonly Field[], request: Request): boolean =>
  request.words.some((word) => EDITING.has(word)) && fields.some((field) => isId(field) && isGiven(field, request));

export const isRemark = ({ key, words }: Field): boolean =>
  NOTE_KEYS.has(key) || (words.length === 2 && REMARK_WORDS.has(words[1] ?? ''));

export const isExplanation = ({ key, value }: Field): boolean =>
  (REASON_KEYS.has(key) || MESSAGE_KEYS.has(key)) && isSet(value);

/** The strings and numbers in a value, in order, up to `most` of them. */
export function scalarsIn(value: unknown, most: number, found: string[] = [], depth = 0): string[] {
  if (isScalar(value)) found.push(String(value));
  else if (typeof value === 'object' && value !== null && depth < 6) {
    for (const item of Array.isArray(value) ? value : Object.values(value)) {
      if (found.length >= most) break;
      scalarsIn(item, most, found, depth + 1);
    }
  }
  return found;
}

/** The words that explain a result: the value that decided it, and any message or reason beside it. */
export function explanation(fields: readonly Field[], deciding?: unknown): string {
  const values = [
    deciding,
    ...fields.filter((field) => isExplanation(field) || isRemark(field)).map(({ value }) => value),
  ];
  return [...new Set(scalarsIn(values, 12).map((text) => text.slice(0, HEAD)))].join('; ');
}
