import { isRecord } from '../../model/json.js';
import type { Rules } from '../../model/rules.js';
import { baseOfPast } from '../../text/verbs.js';
import { NOTE_KEYS, NOTHING_TO_DO } from '../lexicon/caveats.js';
import {
  ADDS_TO_A_TOTAL,
  BATCH_KEYS,
  CHANGE_WORDS,
  COUNTING_WORDS,
  COUNTS_RECORDS,
  ERROR_KEYS,
  FAILED_ITEM_WORDS,
  HTTP_KEYS,
  NAME_WORDS,
  NAMES_A_BATCH,
  QUANTITY_KEYS,
  REASON_KEYS,
  RESULT_LIST_KEYS,
  SUCCESS_KEYS,
  TOTAL_KEYS,
  WRITTEN_WORDS,
} from '../lexicon/fields.js';
import { SAYS } from '../lexicon/phrases.js';
import { EDITING } from '../lexicon/tools.js';
import {
  explanation,
  type Field,
  fieldsOf,
  isExplanation,
  isId,
  isScalar,
  isSet,
  isStatus,
  scalarsIn,
} from './fields.js';
import { batch, type FailedItem, type Reading, type Request } from './reading.js';
import type { Answer } from './record.js';
import { isIntended, isSettled, kindOf, readStatus, wordsOf } from './wording.js';

const MOST_ITEMS_NAMED = 100;

/** The word that says what a field counts, as `failed` in `numberRecordsFailed`. */
export function countedAs({ key, words }: Field): string {
  const telling = words.filter((word) => !COUNTING_WORDS.has(word));
  return telling.length === 0 ? key : telling.join('');
}

export function saysDone(field: Field, request: Request): boolean {
  const word = countedAs(field);
  return CHANGE_WORDS.has(word) || word === 'accepted' || SAYS.done().test(word) || isIntended(word, request);
}

export function sizeOf(value: unknown): number {
  if (typeof value === 'number') return value;
  if (Array.isArray(value)) return value.length;
  if (!isRecord(value)) return 0;
  const members = Object.values(value);
  return members.every((one) => typeof one === 'number') ? members.reduce((a, b) => a + b, 0) : members.length;
}

export const isTally = ({ value }: Field): boolean => typeof value === 'number' || Array.isArray(value);
const largest = (fields: readonly Field[]) => Math.max(0, ...fields.map(({ value }) => sizeOf(value)));

/** A receipt holds no result text, so only what is shaped like an id is published. */
export function failedItem(item: unknown, position: number): FailedItem {
  const fields = isRecord(item) ? fieldsOf(item) : [];
  const named = fields.filter(({ words, value }) => isScalar(value) && NAME_WORDS.has(words.at(-1) ?? ''));
  const labels = isRecord(item) ? [...fields.filter(isId), ...named].map(({ value }) => value) : [item];
  const names = scalarsIn(labels.length > 0 ? labels : fields[0]?.value, 6);
  const id = labels.length > 0 ? names.find((name) => /^[^\s?]{1,64}$/.test(name)) : undefined;
  return { id: id ?? `#${position + 1}`, names };
}

/** Elasticsearch keys each item by its operation, and FHIR puts the status in `response`. */
function ownFields(item: Record<string, unknown>): Record<string, unknown> {
  const [only, other] = Object.values(item);
  if (isRecord(item.response)) return { ...item, ...item.response };
  return other === undefined && isRecord(only) && !('error' in item) ? only : item;
}

function stateOfItem(item: Record<string, unknown>, request: Request): 'failed' | 'pending' | 'done' {
  let state: 'pending' | 'done' = 'done';
  for (const field of fieldsOf(item)) {
    const { key, value } = field;
    if (SUCCESS_KEYS.has(key) ? value === false : ERROR_KEYS.has(key) && isSet(value)) return 'failed';
    if (HTTP_KEYS.has(key) && isScalar(value) && /^[45]\d\d\b/.test(String(value))) return 'failed';
    if (value === false && request.words.length > 0 && isIntended(key, request)) return 'failed';
    if (!isStatus(field)) continue;
    const kind = readStatus(field.value, request);
    if (kind === 'pending') state = 'pending';
    else if (kind === 'failed' || kind === 'denied' || kind === 'timeout') return 'failed';
  }
  return state;
}

/** Whether an item differs from one that plainly worked in a way that tells against it, in words that we don't know. */
function isOddOneOut(fields: readonly Field[], model: readonly Field[], request: Request): boolean {
  const inModel = ({ key }: Field) => model.find((field) => field.key === key);
  const isExplained = fields.some(
    (field) =>
      (REASON_KEYS.has(field.key) || NOTE_KEYS.has(field.key)) && isSet(field.value) && !isSet(inModel(field)?.value),
  );
  return fields.some((field) => {
    const other = inModel(field);
    if (!other || !isSet(other.value)) return false;
    if (!isSet(field.value)) return isExplained || (field.value === false && saysDone(field, request));
    if (typeof field.value !== 'string' || typeof other.value !== 'string') return false;
    const word = other.value.slice(0, 48).toLowerCase();
    // A column of any name is a status when it holds one word of success.
    const isColumn =
      /^\S+$/.test(other.value) && !isId(field) && !WRITTEN_WORDS.has(field.key) && !NAME_WORDS.has(field.key);
    if (!(isStatus(other) || isColumn) || !(kindOf(word) === 'done' || isIntended(word, request))) return false;
    if (readStatus(field.value, request) === 'done' || request.words.some((word) => EDITING.has(word))) return false;
    return (
      !NOTHING_TO_DO.test(wordsOf(field.value).join(' ')) &&
      (isExplained || !(isSettled(field.value, request) || baseOfPast(field.value.toLowerCase())))
    );
  });
}

/** A list with one result for each item of a batch. */
export function readItems(list: readonly unknown[], request: Request): Reading | undefined {
  const items = list.filter(isRecord).map(ownFields);
  const states = items.map((item) => stateOfItem(item, request));
  const first = items.slice(0, MOST_ITEMS_NAMED).map(fieldsOf);
  const models = first.filter((_, at) => states[at] === 'done').slice(0, 2);
  for (const [at, fields] of first.entries())
    if (states[at] === 'done' && models.some((model) => isOddOneOut(fields, model, request))) states[at] = 'failed';
  const undone = [...states.keys()].filter((at) => states[at] !== 'done');
  if (undone.length === 0) return undefined;
  const shown = undone.slice(0, MOST_ITEMS_NAMED);
  const reasons = shown.slice(0, 5).map((at) => {
    const fields = fieldsOf(items[at] ?? {});
    const telling = fields.filter((field) => isStatus(field) || ERROR_KEYS.has(field.key));
    return explanation(
      fields,
      telling.map(({ value }) => value),
    );
  });
  const failedItems = shown.map((at) => failedItem(items[at], at));
  const reading = batch(items.length - undone.length, undone.length, reasons.join('; '), failedItems);
  return states.every((state) => state === 'pending') ? { state: 'pending', obstacle: reading.obstacle } : reading;
}

export const BATCH_RULES: Rules<Answer, Reading> = {
  'item-results': ({ fields, request }) => {
    for (const { key, value } of fields) {
      if (!Array.isArray(value) || FAILED_ITEM_WORDS.has(key) || ERROR_KEYS.has(key)) continue;
      // A record's own lists, such as an order's past payments, are not results of this call.
      const isRecordsOwn = fields.some((field) => isId(field) && !NAMES_A_BATCH.test(field.key));
      if (isRecordsOwn && !RESULT_LIST_KEYS.has(key)) continue;
      const reading = readItems(value, request);
      if (reading && (reading.state === 'partial' || BATCH_KEYS.has(key))) return reading;
    }
    return undefined;
  },

  // A result for each item, keyed by the item's name.
  'item-map': ({ record, request }) => {
    const map = isRecord(record.results) ? record.results : record;
    const entries = Object.entries(map).slice(0, MOST_ITEMS_NAMED);
    const isWord = (value: string) =>
      /^[a-z_]+$/i.test(value) && (entries.length > 2 || readStatus(value, request) !== 'unreadable');
    const isResult = (value: unknown) =>
      typeof value === 'string'
        ? isWord(value)
        : isRecord(value) &&
          fieldsOf(value).some((field) => SUCCESS_KEYS.has(field.key) || ERROR_KEYS.has(field.key) || isStatus(field));
    if (
      entries.length < 2 ||
      !entries.every(([, value]) => isResult(value)) ||
      fieldsOf(map).some(
        (field) =>
          isStatus(field) ||
          isId(field) ||
          isExplanation(field) ||
          ERROR_KEYS.has(field.key) ||
          WRITTEN_WORDS.has(field.key),
      )
    )
      return undefined;
    return readItems(
      entries.map(([name, value]) => ({ name, ...(isRecord(value) ? value : { status: value }) })),
      request,
    );
  },

  'failed-items': ({ fields, request }) => {
    const lost = fields.filter((field) => {
      const word = countedAs(field);
      return FAILED_ITEM_WORDS.has(word) && sizeOf(field.value) > 0 && !isIntended(word, request);
    });
    if (lost.length === 0) return undefined;
    const failed = largest(lost);
    const counted = fields.filter((field) => isTally(field) && saysDone(field, request));
    const total = largest(fields.filter(({ key }) => TOTAL_KEYS.has(key)));
    const claimsSuccess = fields.some(
      ({ key, value }) => (SUCCESS_KEYS.has(key) && value === true) || /^unprocessed/.test(key),
    );
    const isErrorOnly = lost.every(({ key }) => ERROR_KEYS.has(key) && key !== 'failed');
    if (counted.length === 0 && total === 0 && !claimsSuccess && isErrorOnly) return undefined;

    // "Processed" counts the failures too.
    const kept = counted.filter((field) => countedAs(field) !== 'processed');
    const all = total || largest(counted);
    const done = kept.length > 0 ? largest(kept) : Math.max(all - failed, 0);
    const listed = lost.flatMap(({ key, value }) =>
      Array.isArray(value) ? value.slice(0, MOST_ITEMS_NAMED).filter((one) => isRecord(one) || !/err/.test(key)) : [],
    );
    // A position in a list of failures is not a position in the batch.
    const items = listed.map(failedItem).map(({ id, names }, at) => ({ id: id === `#${at + 1}` ? '' : id, names }));
    const said = explanation(
      fields,
      lost.map(({ key, value }) => [key, value]),
    );
    const reading = batch(done, failed, said, items);
    const outcome = lost.some(({ key }) => ERROR_KEYS.has(key)) ? 'error' : undefined;
    const isUncounted = claimsSuccess && counted.length === 0 && total === 0;
    return isUncounted ? { ...reading, state: 'partial', tally: undefined, outcome } : { ...reading, outcome };
  },
};

/** How many the arguments ask for: a quantity, or the length of their list of things to act on. */
function askedFor(request: Request, counts: readonly Field[]): number {
  const input = request.input();
  const fields = isRecord(input) ? fieldsOf(input) : [];
  const quantities = fields.filter(({ key }) => QUANTITY_KEYS.has(key));
  // `updated: 1` counts the one record, whatever it holds.
  if (quantities.length > 0) return counts.some(({ key }) => COUNTS_RECORDS.test(key)) ? 0 : largest(quantities);
  const lists = fields.filter(({ words, value }) => Array.isArray(value) && COUNTING_WORDS.has(words.at(-1) ?? ''));
  const isOneRecord = fields.some(isId) || counts.every(({ value }) => value === 1);
  return lists.length === 1 && !isOneRecord ? largest(lists) : 0;
}

/** Rules over counts that hold only once nothing says that the work is still going on. */
export const COUNT_RULES: Rules<Answer, Reading> = {
  'nothing-changed': ({ fields, request }) => {
    const counts = fields.filter(
      (field) => isTally(field) && (saysDone(field, request) || (field.key === 'count' && fields.length === 1)),
    );
    const isNone = counts.length > 0 && counts.every(({ value }) => sizeOf(value) === 0);
    // A new record may well have counters at zero.
    const isRecordsOwn =
      fields.length > 5 && fields.some(isId) && !counts.some((one) => CHANGE_WORDS.has(countedAs(one)));
    const isConfirmed = fields.some((field) => field.value === true && isIntended(countedAs(field), request));
    return isNone && !isRecordsOwn && !isConfirmed && { state: 'unchanged', obstacle: explanation(fields) };
  },

  'fewer-than-requested': ({ fields, request }) => {
    const counts = fields.filter((field) => isTally(field) && !TOTAL_KEYS.has(field.key) && saysDone(field, request));
    const done = counts.reduce((sum, { value }) => sum + sizeOf(value), 0);
    if (done === 0 || !Number.isInteger(done) || request.given().has(String(done))) return undefined;
    // After an item is added or removed, `total` is how many there are now. Beside a payment it is money.
    const isGrandTotal = fields.some(isId) || counts.some((one) => ADDS_TO_A_TOTAL.test(one.key));
    const stated = largest(
      fields.filter(
        (field) =>
          (TOTAL_KEYS.has(field.key) || TOTAL_KEYS.has(countedAs(field))) &&
          !(isGrandTotal && field.words.includes('total')),
      ),
    );
    const asked = stated || askedFor(request, counts);
    if (done >= asked) return undefined;
    const [input, echoed] = [
      request.input(),
      scalarsIn(
        counts.map(({ value }) => value),
        MOST_ITEMS_NAMED,
      ),
    ];
    const given = isRecord(input) ? Object.values(input).find((one) => sizeOf(one) === asked) : undefined;
    const missing = Array.isArray(given) ? given.filter((item) => !echoed.includes(String(item))) : [];
    const items = missing.length === asked - done ? missing.slice(0, MOST_ITEMS_NAMED).map(failedItem) : undefined;
    return batch(done, asked - done, explanation(fields), items);
  },
};
