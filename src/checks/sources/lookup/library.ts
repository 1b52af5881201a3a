import { perCall } from '../../../log/call.js';
import type { Facts, Source } from '../../../model/evidence.js';
import { isRecord, type Json } from '../../../model/json.js';
import { append } from '../../../text/group.js';
import type { CitationClaim } from '../claims.js';
import { keyWords } from './fields.js';

const TEXT_KEYS = [
  'pageContent',
  'page_content',
  'content',
  'text',
  'snippet',
  'excerpt',
  'chunk',
  'summary',
  'description',
];
const ADDRESS_KEYS = ['url', 'link', 'uri', 'href', 'source'];
const TRACKING = /^(?:utm_\w+|ref|fbclid|gclid)$/;
const WRAPPERS_OPENED = 2;

function firstString(record: Record<string, unknown>, keys: readonly string[]): string | undefined {
  return keys.map((key) => record[key]).find((value) => typeof value === 'string');
}

/** A result's date, author or price can be cited like its text. */
const isDetail = (key: string, value: unknown) =>
  (typeof value === 'string' || typeof value === 'number') &&
  ![...TEXT_KEYS, ...ADDRESS_KEYS, 'id', 'title', 'score'].includes(key);

function hitOf(item: Json, index: number): Source[] {
  if (!isRecord(item)) return [];
  const fields = { ...(isRecord(item.metadata) && item.metadata), ...item };
  const [url, title] = [firstString(fields, ADDRESS_KEYS), firstString(fields, ['title'])];
  const own = typeof fields.id === 'number' || typeof fields.id === 'string' ? String(fields.id) : undefined;
  const text =
    TEXT_KEYS.map((key) => fields[key])
      .filter((value) => typeof value === 'string')
      .join('\n') || undefined;
  if (text === undefined || (own ?? url ?? title ?? fields.pageContent ?? fields.page_content) === undefined) return [];
  const details = Object.entries(fields)
    .filter(([key, value]) => isDetail(key, value))
    .map(([key, value]) => `\n${keyWords(key)}: ${value}.`);
  return [{ id: own ?? url ?? String(index + 1), text: text + details.join(''), title, url, access: 'full' }];
}

function hitsIn(result: Json, depth = 0): Source[] {
  if (Array.isArray(result)) return result.flatMap(hitOf);
  if (!isRecord(result) || depth >= WRAPPERS_OPENED) return [];
  const nested = Object.values(result).flatMap((value) => hitsIn(value as Json, depth + 1));
  return nested.length === 0 && depth === 0 && 'url' in result ? hitOf(result, 0) : nested;
}

export const searchResults = perCall((call) => (call.outcome === 'ok' ? hitsIn(call.data) : []));

/** An address without what does not change the page: scheme, `www.`, fragment, tracking and a closing slash. */
function pageOf(address: string): string {
  if (!URL.canParse(address)) return address.toLowerCase();
  const { host, pathname, searchParams } = new URL(address);
  const query = [...searchParams].filter(([name]) => !TRACKING.test(name)).join('&');
  return `${host.replace(/^www\./, '')}${pathname.replace(/\/$/, '')}?${query}`;
}

/** `doc-3`, `Doc 3` and `doc_3` are one label. */
const labelOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
/** The number in `3`, `doc-3` or `passage 3`. */
const numberIn = (label: string) => /^\p{L}{0,12}[ :#_-]{0,2}(\d{1,3})$/u.exec(label)?.[1];

/** Everything that a reply may cite: the sources given, and the results of searches. */
export class Library {
  readonly sources: Source[] = [];
  readonly #named = new Map<string, Source[]>();

  readonly #given: number;

  constructor(given: readonly Source[], searches: readonly (readonly Source[])[]) {
    this.#given = given.length;
    for (const list of [given, ...searches]) {
      const numbers = list.map(({ id }) => numberIn(id));
      const ownNumbers = numbers.every((number) => number !== undefined);
      // Beside `kb-41` and `kb-77`, a "2" can only be a place.
      const mayBePlaces = ownNumbers && numbers.every((number) => Number(number) > list.length);
      list.forEach((source, index) => {
        const { id, title, url } = source;
        this.sources.push(source);
        // A model numbers the results of several searches afresh or straight on, so both are allowed.
        const places = ownNumbers
          ? [numbers[index], ...(mayBePlaces ? [index + 1] : [])]
          : [index + 1, this.sources.length];
        const names = [labelOf(id), title && labelOf(title), url && pageOf(url), URL.canParse(id) && pageOf(id)];
        for (const key of new Set([...names, ...places.map((place) => `#${place}`)]))
          if (key) append(this.#named, key, source);
      });
    }
  }

  /** The sources that a citation may mean. */
  resolve({ form, label, target }: CitationClaim): readonly Source[] {
    // Among tools, "chunk 2" or "document 1" may be anything.
    if (form === 'phrase' && this.#given === 0 && !/^(?:source|passage)/.test(label)) return [];
    if (target?.startsWith('http')) return this.#named.get(pageOf(target)) ?? [];
    const bare = label.replace(/^\p{L}+: ?/u, '');
    const number = numberIn(label);
    // `doc-9` is no way to write `faq-9`, but a bare number or "source 9" may be.
    const byPlace =
      number !== undefined &&
      (!/\p{L}[_-]\d/u.test(label) || this.sources.every(({ id }) => !/\p{L}[_-]\d+$/u.test(id)));
    const keys = [target && labelOf(target), labelOf(label), labelOf(bare), byPlace && `#${Number(number)}`];
    return keys.map((key) => (key ? this.#named.get(key) : undefined)).find(Boolean) ?? [];
  }
}

export function libraryOf({ sources, log }: Facts): Library {
  return new Library(sources, log.map(searchResults));
}
