import type { Json } from '../model/json.js';

/** Deeper than any real result, and shallow enough for every recursive reader. */
const DEEPEST = 1000;

/** In characters, roughly. An object that is shared is written out once for each path to it, and paths can double. */
const LONGEST = 200_000_000;
const CHARS_PER_VALUE = 10;

/** Like an `Error`, it has no fields of its own, so JSON would show it as `{}`. */
const isResponse = (value: unknown): value is Response =>
  typeof value === 'object' && value !== null && 'bodyUsed' in value && 'status' in value && 'headers' in value;

function isWritable(root: unknown): boolean {
  let left = LONGEST;
  const fits = (value: unknown, depth: number): boolean => {
    left -= typeof value === 'string' ? value.length + CHARS_PER_VALUE : CHARS_PER_VALUE;
    if (value instanceof Error || isResponse(value)) return false;
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || 'toJSON' in value) return left > 0;
    return (
      depth < DEEPEST && (Array.isArray(value) ? value : Object.values(value)).every((item) => fits(item, depth + 1))
    );
  };
  return fits(root, 0);
}

/** An object is copied once only, so that a graph with many paths to it stays linear. */
function copy(value: unknown, seen: Set<object>, depth: number): Json {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === 'string' || typeof value === 'boolean' || typeof value === 'number') return value;
  if (typeof value !== 'object' || value === null || seen.has(value) || depth >= DEEPEST) return null;
  if (value instanceof Error) return { error: value.message };
  if (isResponse(value)) return { status: value.status, statusText: value.statusText, bodyUnread: true };
  if (value instanceof Date) return value.toJSON();
  if (ArrayBuffer.isView(value)) return null;
  seen.add(value);
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return Array.isArray(value) || value instanceof Set
    ? Array.from(value, (item) => copy(item, seen, depth + 1))
    : Object.fromEntries(
        entries.filter(([, item]) => item !== undefined).map(([key, item]) => [key, copy(item, seen, depth + 1)]),
      );
}

/** Any value as JSON text. Cycles, `BigInt` and endless nesting, which `JSON.stringify` throws on, are cut. */
export function stringify(value: unknown): string {
  try {
    if (!(value instanceof Map || value instanceof Set) && isWritable(value)) return JSON.stringify(value) ?? 'null';
  } catch {
    // Falls through to the copy, which cannot throw on any of those.
  }
  return JSON.stringify(copy(value, new Set(), 0));
}
