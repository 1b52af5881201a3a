import { Backlog, type Steps, sparingly } from '../data/backlog.js';
import type { Facts } from '../model/evidence.js';
import { remember } from '../text/cache.js';

const SLICE_MS = 5;
/** Some edge runtimes stop the clock while code runs. A slice is then measured in characters read. */
const SLICE_CHARS = 200_000;
/** What a step costs beside its text, in characters. */
const STEP_CHARS = 2000;

/** The one timer that every runtime has. It is taken now, so that a test's fake timers do not stall a check. */
const later = globalThis.setTimeout.bind(globalThis);

/** Shares the thread during one large verification, and hears an abort or the time limit whenever it does. */
export class Pace {
  /** The caller aborted, or the time is up. */
  stopped = false;
  readonly #cleared = new Set<Steps>();
  readonly #begun = new Map<Steps, { readonly rest: Iterator<number>; reach: number }>();
  readonly #deadline: number;
  #since = performance.now();
  #chars = 0;

  constructor(
    private readonly facts: Facts,
    ms: number,
    private readonly signal: AbortSignal | undefined,
  ) {
    this.#deadline = this.#since + ms;
  }

  /** Lets the event loop run, if this slice is used up. */
  rest(chars = 0): Promise<void> | undefined {
    this.#chars += chars + STEP_CHARS;
    const elapsed = performance.now() - this.#since;
    return elapsed >= SLICE_MS || (elapsed === 0 && this.#chars >= SLICE_CHARS) ? this.#yield() : undefined;
  }

  /** Takes the steps until they end or the verification is stopped. */
  async through(steps: Iterable<number>): Promise<void> {
    for (const chars of steps) {
      const resting = this.rest(chars);
      if (resting) await resting;
      if (this.stopped) return;
    }
  }

  /** What `work` gives, once any long reading that it needs has been done in steps. Undefined if stopped first. */
  async run<T>(work: () => T): Promise<{ readonly value: T } | undefined> {
    await this.rest();
    while (!this.stopped) {
      try {
        return { value: sparingly(work, this.#cleared) };
      } catch (thrown) {
        if (!(thrown instanceof Backlog)) throw thrown;
        await this.clear(thrown);
      }
    }
    return undefined;
  }

  /** Each time reads on twice as far, so that a claim is judged again only a few times, and little is read in vain. */
  async clear({ steps, first }: Backlog): Promise<void> {
    const begun = remember(this.#begun, steps, () => ({ rest: steps(this.facts), reach: SLICE_CHARS / 4 }));
    begun.reach *= 2;
    const cleared = this.#cleared;
    function* readOn() {
      first();
      for (let left = begun.reach, chars = 0; left > 0; left -= chars) {
        yield chars;
        const next = begun.rest.next();
        if (next.done) return void cleared.add(steps);
        chars = next.value;
      }
    }
    // A reading that throws will throw again inside the check that needs it, and is reported there.
    await this.through(readOn()).catch(() => cleared.add(steps));
    await this.rest(SLICE_CHARS / 4);
  }

  async #yield(): Promise<void> {
    await new Promise((resolve) => later(resolve, 0));
    this.#since = performance.now();
    this.#chars = 0;
    this.stopped ||= this.signal?.aborted === true || this.#since > this.#deadline;
  }
}
