import type { CrossCheckCost } from './cross-check.js';
import type { Range } from './document.js';
import type { Explanation } from './explanation.js';
import type { Finding, Severity } from './finding.js';
import type { Decision } from './policy.js';
import type { Receipt } from './receipt.js';
import type { Risk } from './risk.js';

export interface Coverage {
  /** Claims judged, by check. */
  readonly checked: Readonly<Record<string, number>>;
  /** Checks that did not run, and why. */
  readonly skipped: readonly { readonly check: string; readonly why: string }[];
  /** The kinds of item and part in the messages that are not known, and were left out. */
  readonly skippedItems?: readonly string[];
  /** Findings that the `ignore` option removed. */
  readonly ignored: number;
  readonly sentences: { readonly total: number; readonly withClaims: number };
  /** The kinds of evidence that were given. */
  readonly evidence: readonly string[];
  /** What checks read on their way, by topic, such as `libraries`. */
  readonly read?: Readonly<Record<string, readonly string[]>>;
}

/** A draft that was rejected and asked for again. */
export interface Attempt {
  readonly findings: readonly Finding[];
  readonly prompt: string;
}

export interface Report {
  readonly version: 1;
  readonly status: 'clean' | 'flagged' | 'incomplete' | 'nothing-to-check';
  readonly severity: Severity;
  /** In the reply's order, supported ones included. */
  readonly findings: readonly Finding[];
  /** What each call of this turn did, in order. */
  readonly receipts: readonly Receipt[];
  /** Why the reply deserves a second look. */
  readonly risks: readonly Risk[];
  readonly coverage: Coverage;
  readonly decision: Decision;
  /** The drafts before this output, oldest first. */
  readonly attempts: readonly Attempt[];
  /** On a blocked output: this turn's calls that took effect all the same. */
  readonly succeeded?: readonly { readonly id: string; readonly name: string }[];
  /** Present when the cross-check was asked. */
  readonly crossCheck?: CrossCheckCost;
  /** The parts of the model's text that were not delivered. All offsets in a report are into the model's text. */
  readonly leftOut?: readonly Range[];
  /** With the `explain` option: what became of each sentence. */
  readonly explanation?: readonly Explanation[];
  /** The decision was reported and not carried out. */
  readonly shadow?: true;
}

/** A report as any release may have stored it. The first had no receipts or risks. */
export type StoredReport = Omit<Report, 'receipts' | 'risks'> & Partial<Pick<Report, 'receipts' | 'risks'>>;
