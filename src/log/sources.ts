import { ConfigError } from '../model/errors.js';
import type { Source } from '../model/evidence.js';
import { isRecord } from '../model/json.js';
import { describe } from './forms/describe.js';
import { stringOr } from './forms/entry.js';

const idOr = (value: unknown) => (typeof value === 'number' ? String(value) : stringOr(value));

function readSource(raw: unknown, index: number): Source {
  const place = String(index + 1);
  if (typeof raw === 'string') return { id: place, text: raw, access: 'full' };
  if (isRecord(raw) && typeof raw.pageContent === 'string') {
    const metadata = isRecord(raw.metadata) ? raw.metadata : {};
    const origin = stringOr(metadata.source);
    const url = stringOr(metadata.url) ?? (origin?.startsWith('http') ? origin : undefined);
    const id = idOr(raw.id) ?? idOr(metadata.id) ?? origin ?? place;
    return { id, text: raw.pageContent, title: stringOr(metadata.title) ?? origin, url, access: 'full' };
  }
  if (isRecord(raw) && (typeof raw.text === 'string' || (raw.text == null && idOr(raw.id) !== undefined))) {
    const source = raw as Partial<Source>;
    const text = source.text ?? undefined;
    return {
      ...source,
      id: idOr(raw.id) ?? place,
      text,
      access: source.access ?? (text === undefined ? 'unavailable' : 'full'),
    };
  }
  throw new ConfigError(
    `sources[${index}] is not a source: ${describe(raw)}. Give { id, text } or a LangChain document.`,
  );
}

/** By the caller's object, or for plain strings by their list. What was read from a source is cached on its identity. */
const lastRead = new WeakMap<object, Source>();
const lastReadLists = new WeakMap<object, readonly Source[]>();

const isSame = (a: Source, b: Source) =>
  [a, b].every((one) => Object.keys(one).every((key) => a[key as keyof Source] === b[key as keyof Source]));

export function readSources(sources: unknown): readonly Source[] {
  if (!Array.isArray(sources)) throw new ConfigError(`"sources" must be a list, but it is ${describe(sources)}.`);
  const earlier = lastReadLists.get(sources);
  const read = sources.map((raw: unknown, index) => {
    const fresh = readSource(raw, index);
    const known = isRecord(raw) ? lastRead.get(raw) : earlier?.[index];
    if (known && isSame(known, fresh)) return known;
    if (isRecord(raw)) lastRead.set(raw, fresh);
    return fresh;
  });
  lastReadLists.set(sources, read);
  return read;
}
