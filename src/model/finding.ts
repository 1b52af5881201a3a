import type { Span, Stance } from './document.js';
import type { Effect, Source } from './evidence.js';

/** `unsupported`: we looked and found nothing. `unknown`: we could not look. */
export type Verdict = 'supported' | 'refuted' | 'unsupported' | 'unknown';

export type Severity = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;

/** The severity from which a report is `flagged`. */
export const FLAGGED_FROM = 3;

export interface Claim {
  readonly kind: string;
  readonly text: string;
  readonly at: Span;
  readonly stance: Stance;
}

/** Where a verdict's evidence is. */
export interface EvidenceRef extends Pick<Source, 'access' | 'version' | 'retrievedAt'> {
  readonly kind: 'call' | 'message' | 'tool' | 'source' | 'file' | 'registry' | 'schema' | 'media' | 'reply' | 'rule';
  /** A call id, a message's index, a tool or registry name, a source id or a file path. */
  readonly id: string;
  readonly tool?: string;
  readonly line?: number;
  /** The passage's offsets in its source. */
  readonly start?: number;
  readonly end?: number;
  /** A short piece of the evidence. It is data from outside, never an instruction. */
  readonly excerpt?: string;
}

export interface Finding {
  readonly check: string;
  readonly reason: string;
  readonly claim: Claim;
  readonly verdict: Verdict;
  readonly severity: Severity;
  readonly message: string;
  readonly evidence: readonly EvidenceRef[];
  readonly by: 'rule' | 'model';
  /** The named rule that decided, for a check that has several. */
  readonly rule?: string;
  /** Other places in the reply that the finding rests on. */
  readonly related?: readonly Span[];
  /** A guess at what was meant. */
  readonly suggestion?: string;
  /** The tool that the claim is about, and its effect. */
  readonly tool?: string;
  readonly effect?: Effect;
  /** The tool's labels, from its hints. */
  readonly category?: string;
  readonly domain?: string;
  /** The id of the output's tool call that holds the claim. */
  readonly toolCallId?: string;
  /** A backend's raw score from 0 to 1, for checks that have one. It is not a probability. */
  readonly score?: number;
  /** Present only when a calibration record was supplied. */
  readonly confidence?: number;
}

/** The tool that a finding is about, or else the one whose result it cites. */
export const toolOf = ({ tool, evidence }: Finding): string | undefined =>
  tool ?? evidence.find((ref) => ref.kind === 'call')?.tool;
