import type { ClaimKind, ClaimKinds } from '../checks/claims.js';
import type { Document, Range, Span, Stance } from './document.js';
import type { Call, EvidenceKind, Facts, Output } from './evidence.js';
import type { Claim, EvidenceRef, Severity, Verdict } from './finding.js';
import type { Vocabulary } from './lexicon.js';
import type { Limits } from './limits.js';

/** One way that a check can come out. */
export interface Reason {
  readonly verdict: Verdict;
  /** Defaults to 0 when supported, 1 when unknown, 3 when unsupported and 5 when refuted. */
  readonly severity?: Severity;
  /** `{name}` is filled from the outcome's `data`. */
  readonly message?: string;
  /** For `unknown`: none of the evidence given was meant to settle this, so the report is not `incomplete`. */
  readonly beyondEvidence?: true;
  /** It rests on something being missing from the log. Where the log is known to have gaps, it becomes `unknown`. */
  readonly absence?: true;
  /** It is left out when another check has flagged what the reply says of the same call, which is the same fault. */
  readonly lastResort?: true;
}

export type Reasons = Readonly<Record<string, Reason>>;

export interface OutcomeDetails {
  readonly data?: Readonly<Record<string, string | number | undefined>>;
  readonly evidence?: readonly EvidenceRef[];
  readonly suggestion?: string | undefined;
  readonly related?: readonly Span[];
  /** The tool that the claim is about. */
  readonly tool?: string | undefined;
  /** Narrows the finding to a part of the claim. */
  readonly claim?: Pick<Claim, 'text' | 'at'>;
  readonly score?: number;
  /** The named rule that decided. */
  readonly rule?: string;
  /** What is missing would have come after this call, so history that is hidden before it excuses nothing. */
  readonly since?: Call | undefined;
}

/** A `supported` outcome must point at its evidence. */
export type Outcome<R extends Reasons = Reasons> = {
  [Name in keyof R & string]: OutcomeDetails & { readonly reason: Name } & (R[Name]['verdict'] extends 'supported'
      ? { readonly evidence: readonly EvidenceRef[] }
      : unknown);
}[keyof R & string];

/** Undefined says that, given this evidence, the words were no claim of this kind after all. */
export type Outcomes<R extends Reasons = Reasons> = Outcome<R> | readonly Outcome<R>[] | undefined;

/** What a claim reader works from. It has no evidence: claims are read before they are judged. */
export interface Reading {
  readonly document: Document;
  readonly output: Output;
  readonly vocabulary: Vocabulary;
  /** Every claim of a kind in this output, whatever its stance. */
  claims<Kind extends ClaimKind>(kind: Kind): readonly ClaimKinds[Kind][];
  /** Records that a named rule passed over these words, so that an explanation can say why. */
  leaveAlone(range: Range, rule: string): void;
}

export interface Context extends Facts, Reading {
  readonly limits: Limits;
  readonly signal: AbortSignal | undefined;
  /** Computes once per verification. Pass a function that is defined once, since it is the cache's key. */
  once<T>(compute: (context: Context) => T): T;
  /** Computes once per body of evidence, which a stream checks many sentences against. */
  fromEvidence<T>(compute: (facts: Facts) => T): T;
  /** Lists something that was read, such as a library, in the report's coverage. */
  noteRead(topic: string, item: string): void;
}

export interface CheckDefinition<C extends Claim, R extends Reasons> {
  readonly id: string;
  readonly description: string;
  /** The evidence without which the check is skipped. A nested list asks for any one of its entries. */
  readonly needs?: readonly (EvidenceKind | readonly EvidenceKind[])[];
  /** The stances of the claims to judge. Default: `asserted` alone. */
  readonly stances?: readonly Stance[];
  /** The check depends on reading words, so it runs only in English and in a language that the application describes. */
  readonly prose?: true;
  /** With `prose`: it takes its words from the vocabulary, so it runs in the other built-in languages too. */
  readonly multilingual?: true;
  /** It judges what a reply leaves unsaid, so in a stream it runs only when the reply is complete. */
  readonly wholeReply?: true;
  /** What it looks for could be in an attached image or file. Given one, its `unsupported` becomes `unknown`. */
  readonly mayBeAttached?: true;
  readonly reasons: R;
  run(claim: C, context: Context): Outcomes<R> | Promise<Outcomes<R>>;
}

export interface Check extends CheckDefinition<Claim, Reasons> {
  /** The kind of claim that the check judges. */
  readonly claim: string;
  extract?(context: Context): readonly Claim[];
}

/** Defines a check on one of the built-in kinds of claim. */
export function defineCheck<Kind extends ClaimKind, const R extends Reasons>(
  check: CheckDefinition<ClaimKinds[Kind], R> & { readonly claim: Kind; readonly extract?: never },
): Check;
/** Defines a check that brings its own kind of claim. */
export function defineCheck<C extends Claim, const R extends Reasons>(
  check: CheckDefinition<C, R> & { readonly claim: string; extract(context: Context): readonly C[] },
): Check;
export function defineCheck(check: object): Check {
  return check as Check;
}
