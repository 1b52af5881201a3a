import type { Calibration } from './calibration.js';
import type { Check } from './check.js';
import type { CrossCheckOptions } from './cross-check.js';
import type { Evidence, Output, ToolHints } from './evidence.js';
import type { Judge } from './judge.js';
import type { Lexicon } from './lexicon.js';
import type { Limits } from './limits.js';
import type { Policy, PolicyName } from './policy.js';
import type { Report } from './report.js';

/** Silences a known false alarm. It needs a `check` or a `tool`, and every field given must hold. */
export interface Ignore {
  /** A check's id, or `id/reason`. */
  readonly check?: string;
  /** The tool that the claim is about, or whose result it was compared with. */
  readonly tool?: string;
  /** The claim's exact text, or a pattern for it. */
  readonly value?: string | RegExp;
  /** A file, folder or field that the claim is at or under. */
  readonly path?: string;
}

/** Wraps each verification. `claimlint/otel` has one for OpenTelemetry. */
export interface Telemetry {
  /** A model can make up a tool's name, so only one that `isDeclared` is safe to export. */
  trace(verification: () => Promise<Report>, isDeclared?: (tool: string) => boolean): Promise<Report>;
}

/** Where an output came from, as far as the caller or the framework says. */
export interface Origin {
  readonly runId?: string;
  readonly threadId?: string;
  readonly metadata?: Readonly<Record<string, unknown>>;
}

export interface ReportContext extends Origin {
  /** The text that the report's offsets point into: the model's last reply, with any part that was withheld. */
  readonly text: string;
}

/** Text for an end user. It is sent exactly as given. */
export type Notice = string | ((report: Report) => string);

/** What the user reads when the guard steps in. */
export interface Notices {
  /** In place of a blocked reply, unless the policy has a `fallback`. */
  readonly blocked?: Notice;
  /** After a reply whose tool calls were withheld. */
  readonly callWithheld?: Notice;
  /** In place of a refuted sentence that was left out. */
  readonly corrected?: Notice;
  /** After a reply that still has a fault that could not be left out. */
  readonly unconfirmed?: Notice;
}

/** The one options type of every entry point. */
export interface Options {
  /** Default `'annotate'`, which changes nothing. */
  readonly policy?: PolicyName | Policy;
  /** Decide and report, but change nothing. */
  readonly shadow?: boolean;
  /** Evidence for every call, joined with what each call brings. */
  readonly evidence?: Evidence;
  /** Hints by tool name. */
  readonly tools?: Readonly<Record<string, ToolHints>>;
  /** Checks to add. One with a built-in's id replaces it. */
  readonly checks?: readonly Check[];
  /** Ids of checks to switch off. */
  readonly disable?: readonly string[];
  readonly ignore?: readonly Ignore[];
  /** Adds `report.explanation`: for each sentence, what was read and which rule decided. */
  readonly explain?: boolean;
  readonly lexicon?: Lexicon | readonly Lexicon[];
  readonly limits?: Partial<Limits>;
  /** One call to a model about a reply that is at risk. In an adapter, `true` asks the guarded model. */
  readonly crossCheck?: boolean | CrossCheckOptions;
  readonly judge?: Judge;
  readonly calibration?: Calibration;
  /** How much of a stream is held until it is checked. By default a sentence, or all after a write that went wrong. */
  readonly hold?: 'sentence' | 'message';
  readonly notices?: Notices;
  readonly telemetry?: Telemetry;
  /** Called once per output with its final report. A throw is logged and changes nothing. */
  onReport?(report: Report, context: ReportContext): unknown;
  /** Awaited when the policy says `review`. */
  onReview?(report: Report, output: Output): ReviewAnswer | Promise<ReviewAnswer>;
}

export type ReviewAnswer = 'allow' | 'repair' | 'block';
