import type { Effect } from './evidence.js';
import type { Finding, Verdict } from './finding.js';
import type { Report } from './report.js';

/** From the mildest to the strictest. */
export const ACTIONS = ['allow', 'annotate', 'repair', 'review', 'block'] as const;
export type Action = (typeof ACTIONS)[number];

type OneOrMore<T> = T | readonly T[];

/** A finding matches when every field given holds. */
export interface Match {
  /** A check's id, or `id/reason`. */
  readonly check?: OneOrMore<string>;
  readonly reason?: OneOrMore<string>;
  readonly verdict?: OneOrMore<Verdict>;
  readonly minSeverity?: number;
  readonly tool?: OneOrMore<string>;
  readonly effect?: OneOrMore<Effect>;
  /** The labels that the `tools` option gives the tool. */
  readonly category?: OneOrMore<string>;
  readonly domain?: OneOrMore<string>;
  /** Whether the claim is in a tool call that has yet to run, or in the reply itself. */
  readonly in?: 'call' | 'reply';
  /** A judge's findings match only a rule that says `by: 'model'` or names their check. */
  readonly by?: OneOrMore<Finding['by']>;
}

export interface Rule {
  readonly when: Match;
  readonly action: Action;
}

/** How far a backend's score of support must reach. It can only make a decision stricter. */
export interface Threshold {
  /** Default: every scored finding. */
  readonly when?: Match;
  /** Under this score a claim is uncertain, and never simply allowed. */
  readonly calibrated: number;
  /** Under this score the output is blocked. */
  readonly noGo?: number;
  /** What an uncertain claim calls for. Default `annotate`. */
  readonly uncertain?: Exclude<Action, 'allow'>;
}

export interface Policy {
  /** For editors, in a policy file. */
  readonly $schema?: string;
  readonly version?: 1;
  readonly id: string;
  readonly owner: string;
  /** For each finding the first match wins. A finding that matches none is annotated unless it is supported. */
  readonly rules: readonly Rule[];
  /** For each scored finding the first match wins. */
  readonly thresholds?: readonly Threshold[];
  /** Retries of the model call. Default 2. */
  readonly maxRepairs?: number;
  /** What happens to faulty text when the retries run out. Default `annotate`. A faulty call is always withheld. */
  readonly exhausted?: 'annotate' | 'correct' | 'review' | 'block';
  /** Text that replaces a blocked reply, in place of a `VerificationError`. It is sent exactly as given. */
  readonly fallback?: string | ((report: Report) => string);
}

export type PolicyName = 'annotate' | 'repair' | 'strict';

export interface Decision {
  readonly action: Action;
  readonly policy: string;
  readonly owner: string;
  /** Indexes of the findings that led to the action, and of the rule or threshold that each met, if any. */
  readonly causes: readonly { readonly finding: number; readonly rule?: number; readonly threshold?: number }[];
}
