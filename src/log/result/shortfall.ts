import { isRecord } from '../../model/json.js';
import type { Rules } from '../../model/rules.js';
import { NAMES_ASKED, NAMES_MET, NAMES_THE_REST, NAMES_TRADE, NOTHING_TO_DO } from '../lexicon/caveats.js';
import { ADDS_TO_A_TOTAL, FAILED_ITEM_WORDS } from '../lexicon/fields.js';
import { SAYS } from '../lexicon/phrases.js';
import { ENDING } from '../lexicon/tools.js';
import { countedAs, failedItem, isTally, readItems, saysDone, sizeOf } from './batch.js';
import {
  editsRecord,
  explanation,
  type Field,
  fieldsOf,
  isGiven,
  isId,
  isScalar,
  isStatus,
  nameOf,
  scalarsIn,
} from './fields.js';
import { batch, because, type Reading, type Request } from './reading.js';
import type { Answer } from './record.js';
import { fold, isIntended, kindOf, readStatus } from './wording.js';

const MOST_ITEMS = 100;

/** Whether a count or a list is named for items that were not dealt with, as `out_of_stock` or `not_deleted` is. */
function namesTheRest(field: Field, request: Request): boolean {
  const name = nameOf(field);
  if (isId(field) || NOTHING_TO_DO.test(name) || isIntended(countedAs(field), request)) return false;
  return (
    field.words.some((word) => FAILED_ITEM_WORDS.has(word) && !request.words.includes(word)) ||
    [NAMES_THE_REST, SAYS.obstacle(), SAYS.failed(), SAYS.held()].some((words) => words.test(name))
  );
}

/** The two numbers of an order that was not met in full, such as `requested: 5` and `reserved: 2`. */
function shortOrder(fields: readonly Field[]): { readonly met: Field; readonly asked: number } | undefined {
  const numbers = fields.filter((field) => typeof field.value === 'number' && !isId(field));
  const met = numbers.find((field) => NAMES_MET.test(nameOf(field)));
  const unit = (field: Field) => nameOf(field).replace(NAMES_MET, '').trim();
  const asked = met && numbers.find((field) => NAMES_ASKED.test(nameOf(field)) && nameOf(field).includes(unit(met)));
  return met && asked && Number(met.value) < Number(asked.value) ? { met, asked: Number(asked.value) } : undefined;
}

const itemsIn = (value: unknown): unknown[] => (Array.isArray(value) ? value.slice(0, MOST_ITEMS) : []);
const namesIn = (value: unknown) => new Set(scalarsIn(value, 8 * MOST_ITEMS).map(fold));

/** Signs that only a part of the work was done, in a result that names no failure. */
export const SHORTFALL_RULES: Rules<Answer, Reading> = {
  'rest-set-aside': ({ fields, request }) => {
    const tallies = fields.filter((field) => isTally(field) && !isId(field) && !isGiven(field, request));
    const isWork = (field: Field) => saysDone(field, request) && !namesTheRest(field, request);
    const work = tallies.filter(isWork);
    const done = Math.max(0, ...work.map(({ value }) => sizeOf(value)));
    // 71 sent and 9 of some other kind make up the 80, whatever that kind is called.
    const makesUpTheWhole = (field: Field) =>
      done > 1 &&
      !NOTHING_TO_DO.test(nameOf(field)) &&
      !work.some(({ key }) => ADDS_TO_A_TOTAL.test(key)) &&
      tallies.some(({ value }) => value === done + sizeOf(field.value));
    const rest = tallies.filter(
      (field) =>
        !isWork(field) &&
        sizeOf(field.value) > 0 &&
        Number.isInteger(sizeOf(field.value)) &&
        (namesTheRest(field, request) || makesUpTheWhole(field)),
    );
    if (done === 0 || rest.length === 0) return undefined;
    const items = rest.flatMap(({ value }) => itemsIn(value)).map(failedItem);
    const failed = rest.reduce((sum, { value }) => sum + sizeOf(value), 0);
    const said = explanation(fields, [rest.map(nameOf), rest.map(({ value }) => itemsIn(value))]);
    return batch(done, failed, said, items);
  },

  // The result sorts the items that it was given, and needs no word that we know to show it.
  'items-not-echoed': ({ fields, request }) => {
    const input = request.input();
    const lists = fields.filter(({ value }) => Array.isArray(value) && value.length > 0);
    if (!isRecord(input) || lists.length === 0) return undefined;
    for (const given of fieldsOf(input)) {
      const items = itemsIn(given.value).filter(isScalar);
      const within = (list: Field) => {
        const names = namesIn(list.value);
        return items.filter((item) => names.has(fold(String(item))));
      };
      const [first, ...others] = lists.filter((list) => within(list).length > 0);
      if (!first) continue;
      const aside = [first, ...others].filter(
        (list) =>
          namesTheRest(list, request) ||
          (list !== first &&
            !saysDone(list, request) &&
            !NOTHING_TO_DO.test(nameOf(list)) &&
            within(list).every((item) => !within(first).includes(item))),
      );
      const echoed = new Set(fields.flatMap(within));
      // A list that is as long as the one given may hold the same items under other names.
      const isShort =
        (saysDone(first, request) || (first.key === given.key && !request.words.some((word) => ENDING.has(word)))) &&
        sizeOf(first.value) < items.length;
      const lost = aside.length > 0 ? aside.flatMap(within) : isShort ? items.filter((one) => !echoed.has(one)) : [];
      if (lost.length === 0) continue;
      const said = explanation(fields, [aside.map(nameOf), aside.map(({ value }) => value)]);
      return batch(items.length - lost.length, lost.length, said, lost.map(failedItem));
    }
    return undefined;
  },

  'order-met-in-part': ({ fields, request }) => {
    const order = shortOrder(fields);
    if (order && !isGiven(order.met, request)) {
      const met = Number(order.met.value);
      if (met > 0) return batch(met, order.asked - met, explanation(fields));
      return NAMES_TRADE.test(nameOf(order.met)) && because('pending', explanation(fields, nameOf(order.met)));
    }
    const lines = fields.flatMap(({ value }) => itemsIn(value)).filter(isRecord);
    const short = lines.filter((line) => shortOrder(fieldsOf(line)));
    const isAnyMet = lines.some((line) => shortOrder(fieldsOf(line))?.met.value !== 0);
    return (
      short.length > 0 && isAnyMet && { ...because('partial', explanation(fields)), failedItems: short.map(failedItem) }
    );
  },

  // The legs of a trip, or the channels of a post, each with an outcome of its own.
  'part-results': ({ fields, request }) => {
    if (editsRecord(fields, request)) return undefined;
    const isOutcome = (value: unknown) =>
      isRecord(value)
        ? fieldsOf(value).some(isStatus)
        : typeof value === 'string' && value.length < 40 && kindOf(value) !== 'unreadable';
    const groups = [
      fields.filter(({ value }) => isRecord(value)),
      ...fields.flatMap(({ value }) => (isRecord(value) ? [fieldsOf(value).filter((one) => !isStatus(one))] : [])),
    ];
    for (const group of groups) {
      const parts = group
        .filter((part) => isOutcome(part.value) && !isGiven(part, request))
        .map((part) => ({ name: nameOf(part), ...(isRecord(part.value) ? part.value : { status: part.value }) }));
      const kinds = parts
        .flatMap((part) => fieldsOf(part).filter(isStatus))
        .map(({ value }) => readStatus(value, request));
      // An order's delivery is rightly still under way when its payment is done.
      const isMixed =
        kinds.includes('done') && kinds.some((kind) => !['done', 'under-way', 'unreadable'].includes(kind));
      const reading = isMixed ? readItems(parts, request) : undefined;
      if (reading?.state === 'partial') return reading;
    }
    return undefined;
  },
};
