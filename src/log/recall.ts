import { remember } from '../text/cache.js';

/** What keeping an entry costs beside its text, in characters. */
const ENTRY_CHARS = 300;
/** A conversation shorter than this is read again as quickly as it is looked up. */
const SHORTEST = 20_000;

/**
 * Keeps what was read of long conversations, for a next turn that arrives as new objects. A key only says where to
 * look: an entry is used when all of its content is equal, so that it holds nothing which the caller did not just give.
 */
export class Recall {
  readonly #entries = new Map<string, { readonly value: object; readonly chars: number }>();
  #chars = 0;

  constructor(private readonly capacity: number) {}

  /** One that does not fit would push out every other, and then its own start. */
  suits(chars: number): boolean {
    return chars >= SHORTEST && chars <= this.capacity;
  }

  /** `fresh`, or the value kept under `key` if it is the same. The least recently used make room. */
  intern<T extends object>(key: string, fresh: T, chars: number, isSame: (kept: T) => boolean): T {
    const kept = this.#entries.get(key);
    const entry = kept && isSame(kept.value as T) ? kept : { value: fresh, chars: chars + ENTRY_CHARS };
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    this.#chars += entry.chars - (kept?.chars ?? 0);
    if (this.#chars > this.capacity) this.#shrink();
    return entry.value as T;
  }

  /** A walk from a map's start passes every deleted entry, so room is made for many at once. */
  #shrink(): void {
    for (const [key, { chars }] of this.#entries) {
      if (this.#chars <= this.capacity * 0.9) return;
      this.#entries.delete(key);
      this.#chars -= chars;
    }
  }
}

const byCapacity = new Map<number, Recall>();

/** Shared, since `verify` with options, and many a route handler, make a new verifier for each request. */
export const recallOf = (capacity: number): Recall => remember(byCapacity, capacity, () => new Recall(capacity));
