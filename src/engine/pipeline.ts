import { joinEvidence, type ReadEvidence, readEvidence } from '../log/facts.js';
import type { ReadOutput } from '../log/output.js';
import { messageOf } from '../model/errors.js';
import type { Evidence, Output } from '../model/evidence.js';
import type { ReportContext } from '../model/options.js';
import type { Report } from '../model/report.js';
import { startRun } from './context.js';
import { discountHearsay } from './hearsay.js';
import { refusal } from './limits.js';
import { assertModalities } from './modalities.js';
import { consultModels } from './model-tier/index.js';
import { checkReplyFields } from './reply-fields.js';
import { reportOf } from './report.js';
import { runChecks } from './run-checks.js';
import { assertEvidence, type Settings } from './settings.js';

export interface Scope {
  readonly signal?: AbortSignal | undefined;
  /** Marks a look at an unfinished stream: only claims that end after this offset, and no model or telemetry. */
  readonly partialFrom?: number;
}

/** Reads one call's evidence, joined with the standing evidence. A stream does this once for all its sentences. */
export function gather(settings: Settings, evidence: Evidence, own?: ReadOutput): ReadEvidence {
  assertEvidence(evidence);
  assertModalities(evidence, settings.checks);
  return readEvidence(joinEvidence(settings.evidence, evidence), settings.hints, own);
}

async function readCheckDecide(
  settings: Settings,
  output: Output,
  { facts, extent }: ReadEvidence,
  scope: Scope,
): Promise<Report> {
  const refused = refusal(output, extent, settings.limits);
  if (refused) return reportOf({ findings: [refused], skipped: [], unread: true }, facts, settings);
  const run = await startRun(output, facts, settings, scope.signal);
  const checks = scope.partialFrom === undefined ? settings.checks : settings.checks.filter((one) => !one.wholeReply);
  const results = await runChecks(checks, run.context, scope.partialFrom);
  if (scope.partialFrom === undefined && (output.value !== undefined || facts.schema != null))
    for (const finding of await checkReplyFields(run.context, facts, settings)) results.findings.push(finding);
  discountHearsay(results, facts);
  // Of a look at an unfinished stream, only the findings are used.
  if (scope.partialFrom !== undefined) return reportOf(results, facts, settings);
  const asksModel = settings.judge || settings.crossCheck;
  return asksModel ? consultModels(settings, results, facts, run) : reportOf(results, facts, settings, run);
}

/** Read, check and decide. Acting on the decision is left to the caller. */
export function examine(
  settings: Settings,
  output: Output,
  evidence: ReadEvidence,
  scope: Scope = {},
): Promise<Report> {
  const verification = () => readCheckDecide(settings, output, evidence, scope);
  return settings.telemetry && scope.partialFrom === undefined
    ? settings.telemetry.trace(verification, (tool) => evidence.facts.tools.has(tool) || settings.hints.has(tool))
    : verification();
}

/** Hands a final report to `onReport`. A failing listener must not change the decision. */
export async function announce(settings: Settings, report: Report, context: ReportContext): Promise<void> {
  try {
    await settings.onReport?.(report, context);
  } catch (error) {
    console.warn(`claimlint: onReport failed: ${messageOf(error)}`);
  }
}
