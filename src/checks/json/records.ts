import { passageOf } from '../../data/passages.js';
import { sheetOf, type Value } from '../../data/records.js';
import type { Call, Facts } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { remember } from '../../text/cache.js';
import { nameWords } from '../../text/words.js';
import { idShape } from '../values/read/id-shape.js';
import { CODE_ENDINGS, CODE_KEYS, CODED_THINGS, NAME_ENDINGS, NAMED_THINGS, NO_VALUE } from './lexicon.js';

export interface HeldRecord {
  readonly call: Call;
  readonly values: readonly Value[];
  readonly ids: ReadonlySet<string>;
}

const MOST_PER_ID = 20;
const AMOUNT = /^-?[$€£¥]?(?:\d{1,15}|\d{1,3}(?:,\d{3}){1,4})(?:\.\d\d)?$/;

/** `orderTotal` and `order_total` are one field. */
export const fieldKey = (name: string): string => nameWords(name).join('_');

/** A code with no digits looks like any word in capitals, so only its key can tell, as `booking_ref` does. */
export function isLetterCode(key: string, value: string): boolean {
  if (!/^[A-Z]{5,12}$/.test(value) || /^(.)\1+$/.test(value) || NO_VALUE.has(value.toLowerCase())) return false;
  const [last = '', thing = ''] = nameWords(key).reverse();
  return CODE_KEYS.has(last) || (CODE_ENDINGS.has(last) && CODED_THINGS.has(thing));
}

/** Whether a key such as `room` or `guest_name` holds a name that is copied as it stands. */
export function namesThing(key: string): boolean {
  const [last = '', thing = ''] = nameWords(key).reverse();
  return NAMED_THINGS.has(NAME_ENDINGS.has(last) ? thing : last);
}

const isIdKey = (name: string) => /(?:^|_)id$/.test(fieldKey(name));

/** Gate B22 is where a flight leaves from, and does not say which flight it is. */
function identifies(name: string, value: string): boolean {
  const shape = idShape(value);
  return shape ? shape !== 'weak' || !namesThing(name) : isLetterCode(name, value);
}

/** Ids of different kinds share numbers, so one that is only digits goes with its key, as in `order_id 5521`. */
export const idsOf = (record: Readonly<Record<string, unknown>>): string[] =>
  Object.entries(record).flatMap(([name, value]) => {
    if (typeof value !== 'string' && typeof value !== 'number') return [];
    if (/^\d{3,30}$/.test(String(value))) return isIdKey(name) ? `${fieldKey(name)} ${value}` : [];
    return typeof value === 'string' && identifies(name, value) ? value : [];
  });

/** A number, or an amount written as text, such as "$1,249.90". Text with no decimals or sign may be a code. */
export function numberOf(value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  const isAmount = typeof value === 'string' && AMOUNT.test(value) && /[$€£¥]|\.\d\d$/.test(value);
  return isAmount ? Number(value.replace(/[^\d.-]/g, '')) : undefined;
}

/** The objects in successful results, newest first, by each id that they hold. Pass to `context.fromEvidence`. */
export function recordsById(facts: Facts): ReadonlyMap<string, readonly HeldRecord[]> {
  const byId = new Map<string, HeldRecord[]>();
  for (const call of facts.log.toReversed())
    for (const { values, parent, length } of call.outcome === 'ok' ? sheetOf(passageOf(call)).records : []) {
      if (length !== undefined) continue;
      const own = Object.fromEntries(values.map(({ field, value }) => [field.key, value]));
      // A result need not repeat the id that it was asked for.
      const isAnswer = !parent && !Object.keys(own).some(isIdKey) && facts.tool(call.name).effect === 'read';
      const ids = new Set([...idsOf(own), ...(isAnswer && isRecord(call.input) ? idsOf(call.input) : [])]);
      for (const id of ids) {
        const held = remember(byId, id, () => []);
        if (held.length < MOST_PER_ID) held.push({ call, values, ids });
      }
    }
  return byId;
}
