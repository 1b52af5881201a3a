import type { Facts } from '../model/evidence.js';
import { perObject } from '../text/cache.js';

/** Work in small steps. Each step gives the number of characters that it read. */
export type Steps = (facts: Facts) => Iterator<number>;

/**
 * Checks are synchronous and read evidence on demand, so one claim can set off the reading of a whole log. This is
 * thrown instead. The engine does the reading in steps, between which the event loop runs, and judges the claim again.
 * So code that fills an index from such readings must store it only once it is whole.
 */
export class Backlog {
  constructor(
    /** The reading of every item, which the check may or may not go on to ask for. */
    readonly steps: Steps,
    /** Reads the item that was asked for. */
    readonly first: () => unknown,
  ) {}
}

/** Characters that one reading may go through in one go: a few milliseconds' worth. */
const ALLOWANCE = 50_000;

let watch: { left: number; readonly cleared: ReadonlySet<Steps> } | undefined;

/** Runs `work`, which throws a `Backlog` rather than read much. Those in `cleared` are not thrown again. */
export function sparingly<T>(work: () => T, cleared: ReadonlySet<Steps>): T {
  watch = { left: ALLOWANCE, cleared };
  try {
    return work();
  } finally {
    watch = undefined;
  }
}

const NO_STEPS: Steps = () => [].values();

/** Marks a place where long work may be broken off. Its progress must be stored, so that it goes on from there. */
export function checkpoint(chars: number): void {
  if (!watch) return;
  watch.left -= chars;
  if (watch.left < 0) throw new Backlog(NO_STEPS, () => undefined);
}

/** Like `perObject`, for a reading whose cost grows with a text. `all` gives the items that it may be asked of. */
export function perText<Item extends { readonly text?: string | undefined }, T>(
  read: (item: Item) => T,
  all: (facts: Facts) => readonly Item[],
): (item: Item) => T {
  const once: (item: Item) => T = perObject((item: Item) => {
    if (watch && !watch.cleared.has(steps)) {
      watch.left -= item.text?.length ?? 0;
      if (watch.left < 0) throw new Backlog(steps, () => once(item));
    }
    return read(item);
  });
  function* steps(facts: Facts) {
    for (const item of all(facts)) {
      once(item);
      yield item.text?.length ?? 0;
    }
  }
  return once;
}
