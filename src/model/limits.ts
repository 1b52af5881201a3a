/** Past one of these the report is `incomplete` and names it. See docs/limits.md. */
export interface Limits {
  /** Characters of reply text and tool arguments. */
  readonly replyChars: number;
  /** Characters of messages, results and sources together. */
  readonly evidenceChars: number;
  /** Numbers, records, lines and sentences in those. Memory grows with these more than with characters. */
  readonly evidenceItems: number;
  /** Levels of nesting in a value or in a call's arguments. */
  readonly depth: number;
  /** Claims of one kind in one reply. */
  readonly claims: number;
  /** Time for one asynchronous check of one claim, and for all the checks of a large input. */
  readonly checkMs: number;
  /** Asynchronous checks, or judge calls, under way at once. */
  readonly concurrency: number;
  /** Judge calls in one verification. */
  readonly judgeCalls: number;
  /** Time for the judge, and for the cross-check, in one verification. */
  readonly judgeMs: number;
  /** Characters of evidence and reply that the cross-check is shown. */
  readonly crossCheckChars: number;
  /** Characters of recent conversations that are kept, with what was read of them, for their next turn. 0 keeps none. */
  readonly cacheChars: number;
}

export const DEFAULT_LIMITS: Limits = {
  replyChars: 4_000_000,
  evidenceChars: 100_000_000,
  evidenceItems: 8_000_000,
  depth: 200,
  claims: 50_000,
  checkMs: 60_000,
  concurrency: 8,
  judgeCalls: 40,
  judgeMs: 60_000,
  crossCheckChars: 60_000,
  cacheChars: 2_000_000,
};
