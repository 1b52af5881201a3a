const MOST_ENTRIES = 4000;

/**
 * Remembers a pure function of a word or a name. Keys longer than `longestKey` are not kept: from 13 characters on,
 * V8 makes a substring point into its parent, and keeping the word would keep the whole reply.
 */
export function memoise<T>(compute: (key: string) => T, longestKey = 12): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    let value = known.get(key);
    if (value !== undefined) return value;
    value = compute(key);
    if (known.size >= MOST_ENTRIES) known.clear();
    if (key.length <= longestKey) known.set(key, value);
    return value;
  };
}

interface Store<Key, T> {
  get(key: Key): T | undefined;
  has(key: Key): boolean;
  set(key: Key, value: T): unknown;
}

/** What a map holds for a key, computed and stored if it holds nothing yet. */
export function remember<Key, T>(store: Store<Key, T>, key: Key, compute: () => T): T {
  let value = store.get(key);
  if (value === undefined && !store.has(key)) {
    value = compute();
    store.set(key, value);
  }
  return value as T;
}

/**
 * Computes once for each object, and forgets with the object. Further arguments count only the first time.
 * Calls and messages are rebuilt on every turn, so what has a `cacheKey` is remembered by that.
 */
export function perObject<Key extends object, Rest extends unknown[], T>(
  compute: (key: Key, ...rest: Rest) => T,
): (key: Key, ...rest: Rest) => T {
  const known = new WeakMap<object, T>();
  return (key, ...rest) => remember(known, (key as { cacheKey?: object }).cacheKey ?? key, () => compute(key, ...rest));
}

/** A bounded cache whose entries hold only for as long as their stamp, such as a file's text, stays the same. */
export class Recent<T> {
  readonly #entries = new Map<string, { stamp: unknown; value: T }>();

  constructor(private readonly capacity: number) {}

  get(key: string, stamp: unknown, compute: () => T): T {
    const held = this.#entries.get(key);
    const entry = held && held.stamp === stamp ? held : { stamp, value: compute() };
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    if (this.#entries.size > this.capacity) this.#entries.delete(this.#entries.keys().next().value as string);
    return entry.value;
  }
}
