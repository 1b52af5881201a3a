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
