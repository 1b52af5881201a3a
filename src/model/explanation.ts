import type { Range, Span } from './document.js';

/** Words that were read and not judged. */
export interface LeftAlone {
  readonly at: Range;
  /** The kind of claim that they were read as, if they were. */
  readonly claim?: string;
  /** A check's named rule, or one of the engine's own, such as `planned` or `no-claim`. */
  readonly rule: string;
}

/** What became of one sentence. It holds offsets and no text, so it may travel with a reply that was withheld. */
export interface Explanation {
  readonly at: Span;
  /** The indexes of the findings in this sentence. */
  readonly findings: readonly number[];
  readonly leftAlone: readonly LeftAlone[];
}
