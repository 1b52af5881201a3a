import { isRecord } from '../../model/json.js';
import type { Receipt } from '../../model/receipt.js';
import { COUNTED, MORE_FOLLOW, PAGE_OF, SHOWING_SOME, TEXT_CUT } from '../lexicon/en.js';
import {
  CONTENT_KEY,
  CUT_KEYS,
  GRAND_TOTAL_KEYS,
  LAST_PAGE_KEYS,
  LIST_KEYS,
  MORE_KEYS,
  NAMES_A_PAGE,
  PAGE_COUNT_KEYS,
  PAGE_KEYS,
  PAGING_KEYS,
  PRICE_KEY,
  SIDE_LIST_KEYS,
} from '../lexicon/fields.js';
import { SAYS } from '../lexicon/phrases.js';
import { type Field, fieldsOf, isId, isSet } from './fields.js';
import { HEAD } from './reading.js';
import { dataIn, isPythonResult, mcpContent } from './unwrap.js';
import { fold } from './wording.js';

const DEEPEST = 4;
/** Longer text is a document, unless it is JSON, and is not parsed just to count its rows. */
const LONGEST_TABLE = 100_000;

export type Listing = Pick<Receipt, 'count' | 'total' | 'more' | 'cut'>;

function listing(count: number | undefined, total: number | undefined, more: boolean, cut: boolean): Listing {
  return {
    ...(count !== undefined && { count }),
    ...(total !== undefined && { total }),
    ...(more && { more }),
    ...(cut && { cut }),
  };
}

function numberAt(fields: readonly Field[], keys: ReadonlySet<string>): number | undefined {
  const found = fields.find(({ key }) => keys.has(key))?.value;
  const value = isRecord(found) ? found.value : found;
  return (typeof value === 'number' || typeof value === 'string') && /^\d+$/.test(String(value))
    ? Number(value)
    : undefined;
}

function ofRecord(record: Record<string, unknown>, depth: number): Listing {
  const own = fieldsOf(record);
  const paging = own.flatMap(({ key, value }) => (PAGING_KEYS.has(key) && isRecord(value) ? fieldsOf(value) : []));
  const fields = [...own, ...paging];
  const cut = own.some(({ key, value }) => CUT_KEYS.has(key) && value === true);
  const hasNext = fields.some(
    ({ key, value }) => (MORE_KEYS.has(key) && isSet(value)) || (LAST_PAGE_KEYS.has(key) && value === false),
  );
  const lists = own.filter(({ key, value }) => Array.isArray(value) && !SIDE_LIST_KEYS.has(key));
  const isOneRecord =
    !hasNext && record.resourceType !== 'Bundle' && own.some((field) => isId(field) && !NAMES_A_PAGE.test(field.key));
  const named = lists.filter(({ key }) => LIST_KEYS.has(key));
  const isEmpty = lists.every(({ value }) => !isSet(value));
  const list = named[0] ?? ((lists.length === 1 || isEmpty) && own.length - lists.length <= 5 ? lists[0] : undefined);
  if (!list || isOneRecord) {
    const content = own.filter(
      ({ key, value }) => !PAGING_KEYS.has(key) && (isRecord(value) || typeof value === 'string'),
    );
    const inner = content.find(({ key }) => LIST_KEYS.has(key) || CONTENT_KEY.test(key));
    const only = own.length === 1 && isRecord(own[0]?.value) ? own[0] : undefined;
    const wrapped = isOneRecord ? undefined : (inner ?? only);
    return { ...(wrapped && ofValue(wrapped.value, depth + 1)), ...listing(undefined, undefined, hasNext, cut) };
  }
  const count = (list.value as unknown[]).length;
  // Beside a currency or a subtotal, `total` is an amount of money.
  const isPriced = own.some(({ key }) => PRICE_KEY.test(key));
  const stated = isPriced ? undefined : numberAt(fields, GRAND_TOTAL_KEYS);
  const total = stated !== undefined && stated >= count ? stated : undefined;
  const [page, pages] = [numberAt(fields, PAGE_KEYS), numberAt(fields, PAGE_COUNT_KEYS)];
  const offset = Number(record.offset ?? record.startAt ?? record.skip) || 0;
  const more = page !== undefined && pages !== undefined ? page < pages : total !== undefined && total > offset + count;
  return listing(count, total, hasNext || more, cut);
}

function ofText(text: string): Listing {
  const ends = text.length <= 2 * HEAD ? text : `${text.slice(0, HEAD)}\n${text.slice(-HEAD)}`;
  const shown = SHOWING_SOME.exec(ends)?.groups;
  const all = shown && Number(shown.all?.replaceAll(',', ''));
  const [, page, pages] = PAGE_OF.exec(ends) ?? [];
  const more = Number(shown?.to) < Number(all) || Number(page) < Number(pages) || MORE_FOLLOW.test(ends.slice(-80));
  // Some harnesses cut the middle out of a long output.
  const cut =
    TEXT_CUT.test(ends) ||
    (text.length > 2 * HEAD && /\d (?:\w{1,12} )?truncated ?[\].…]/.test(text.slice(0, LONGEST_TABLE)));
  if (shown && !cut) return listing(Number(shown.to) - Number(shown.from ?? 1) + 1, all, more, cut);
  const counted = COUNTED.exec(ends)?.slice(1).find(Boolean);
  const isNothing = text.length < HEAD && SAYS.nothing().test(fold(text.trim().split('\n', 1)[0] ?? ''));
  return listing(counted ? Number(counted) : isNothing ? 0 : undefined, undefined, more, cut);
}

function ofValue(value: unknown, depth: number): Listing {
  if (depth > DEEPEST) return {};
  const mcp = mcpContent(value);
  if (mcp) return ofValue(mcp.content, depth + 1);
  if (Array.isArray(value)) return { count: value.length };
  if (isRecord(value)) return ofRecord(value, depth);
  return typeof value === 'string' ? listingOf(value, () => dataIn(value), depth + 1) : {};
}

/** How many items a lookup returned, and whether that is all there is. One record, or a document, has no count. */
export function listingOf(text: string, data: () => unknown, depth = 0): Listing {
  const isJson = /^\s*[[{]/.test(text.slice(0, HEAD));
  const isMcp = isPythonResult(text);
  const parsed = isJson || text.length <= LONGEST_TABLE ? data() : text;
  const found = parsed === text && !isMcp ? undefined : ofValue(isMcp ? text : parsed, depth);
  return found && (isJson || isMcp) ? found : { ...ofText(text), ...found };
}
