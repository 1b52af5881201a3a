/** Adds to the list that a map holds under a key, and starts that list if there is none. */
export function append<Key, T>(lists: Map<Key, T[]>, key: Key, ...items: T[]): void {
  const list = lists.get(key);
  if (list) list.push(...items);
  else lists.set(key, items);
}

/** As `Map.groupBy`, which Node 20 lacks. Items with no key are left out. */
export function groupBy<Key, T>(items: Iterable<T>, keyOf: (item: T) => Key | undefined): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined) append(groups, key, item);
  }
  return groups;
}
