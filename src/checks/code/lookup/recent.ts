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
