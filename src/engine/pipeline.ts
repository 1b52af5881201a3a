import { joinEvidence, type ReadEvidence, readEvidence } from '../log/facts.js';
import type { ReadOutput } from '../log/output.js';
import { recallOf } from '../log/recall.js';
import { unreadReceipts } from '../log/receipts.js';
import { messageOf } from '../model/errors.js';
import type { Evidence, Output } from '../model/evidence.js';
import type { Limits } from '../model/limits.js';
import type { ReportContext } from '../model/options.js';
import type { Report } from '../model/report.js';
import { startRun } from './context.js';
import { discountHearsay } from './hearsay.js';
import { limitFinding, refusal } from './limits.js';
import { assertModalities } from './modalities.js';
import { Pace } from './pace.js';
import { checkReplyFields } from './reply-fields.js';
import { reportOf } from './report.js';
import { type CheckResults, runChecks } from './run-checks.js';
import { assertEvidence, type Settings } from './settings.js';

export interface Scope {
  readonly signal?: AbortSignal | undefined;
  /** Marks a look at an unfinished stream: only claims that end after this offset, and no model or telemetry. */
  readonly partialFrom?: number;
  /** Hears the report as it stands when the cross-check is asked. */
  readonly onAsking?: (report: Report) => void;
}

/** Reads one call's evidence, joined with the standing evidence. A stream does this once for all its sentences. */
export function gather(settings: Settings, evidence: Evidence, own?: ReadOutput): ReadEvidence {
  assertEvidence(evidence);
  assertModalities(evidence, settings.checks);
  const recall = recallOf(settings.limits.cacheChars);
  return readEvidence(joinEvidence(settings.evidence, evidence), settings.hints, own, recall);
}

/** From about this much text, checking may take long enough to hold up other work. */
const LARGE = { reply: 8000, evidence: 200_000 };

/** The reading that any reply needs. */
function* groundwork({ facts, extent }: ReadEvidence, limits: Limits): Generator<number> {
  if (extent.chars <= limits.evidenceChars) yield* extent.count(limits.evidenceItems);
  for (const call of facts.log) {
    if (call.turn === facts.turn) facts.receipt(call);
    // Taking the text of a result that came as an object writes it out.
    if (call.turn === facts.turn || extent.objectChars > LARGE.evidence) yield call.text.length;
  }
}

async function readCheckDecide(
  settings: Settings,
  output: Output,
  evidence: ReadEvidence,
  { signal, partialFrom, onAsking }: Scope,
): Promise<Report> {
  const { facts, extent } = evidence;
  const { limits } = settings;
  const isLarge = extent.size > LARGE.evidence || output.text.length > LARGE.reply;
  const pace = isLarge ? new Pace(facts, limits.checkMs, signal) : undefined;
  if (pace) await pace.through(groundwork(evidence, limits));
  signal?.throwIfAborted();
  const cutShort = (results: Partial<CheckResults>, limit = limitFinding('checkMs', limits)): CheckResults => ({
    skipped: [],
    ...results,
    findings: [...(results.findings ?? []), limit],
    unread: true,
  });
  if (pace?.stopped) return reportOf(cutShort({ receipts: unreadReceipts(facts) }), facts, settings);
  const refused = refusal(output, extent, limits);
  if (refused) return reportOf(cutShort({}, refused), facts, settings);

  const run = await startRun(output, facts, settings, signal);
  const checks = partialFrom === undefined ? settings.checks : settings.checks.filter((one) => !one.wholeReply);
  const results = await runChecks(checks, run.context, partialFrom, pace);
  if (partialFrom === undefined && (output.value !== undefined || facts.schema != null))
    for (const finding of await checkReplyFields(run.context, facts, settings, pace)) results.findings.push(finding);
  discountHearsay(results, facts);
  if (pace?.stopped) return reportOf(cutShort(results), facts, settings);
  // Of a look at an unfinished stream, only the findings are used.
  if (partialFrom !== undefined) return reportOf(results, facts, settings);
  if (!settings.judge && !settings.crossCheck) return reportOf(results, facts, settings, run);
  const { consultModels } = await import('./model-tier/index.js');
  return consultModels(settings, results, facts, run, onAsking);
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
