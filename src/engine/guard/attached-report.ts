import type { Finding } from '../../model/finding.js';
import type { Report } from '../../model/report.js';
import { withoutModelText } from '../model-tier/reasons.js';
import type { Ending } from './model-call.js';

const fullReports = new WeakMap<Report, Report>();

function withoutText({ check, reason, claim, verdict, severity, by }: Finding): Finding {
  const at = { start: claim.at.start, end: claim.at.end, line: claim.at.line, column: claim.at.column };
  return { check, reason, claim: { ...claim, text: '', at }, verdict, severity, by, message: '', evidence: [] };
}

/** The copy of a report that travels with the output. It is streamed and stored, so it quotes nothing rejected. */
export function attachedReport({ report, withheld }: Pick<Ending<unknown>, 'report' | 'withheld'>): Report {
  if (!withheld && !report.leftOut && !report.crossCheck && report.attempts.length === 0) return report;
  const isWithheld = ({ toolCallId, claim: { at } }: Finding) =>
    withheld === 'all' ||
    (withheld && toolCallId !== undefined) ||
    report.leftOut?.some(({ start, end }) => at.start < end && start < at.end);
  // An explanation quotes every sentence, those that were left out too.
  const { explanation: _, ...unexplained } = report;
  const attached: Report = {
    ...(withheld || report.leftOut ? unexplained : report),
    findings: report.findings.map((finding) =>
      isWithheld(finding) ? withoutText(finding) : withoutModelText(finding),
    ),
    attempts: report.attempts.map(({ findings }) => ({ findings: findings.map(withoutText), prompt: '' })),
  };
  fullReports.set(attached, report);
  return attached;
}

/** A provider's metadata, less the fields that spell out the text as the model wrote it. */
export const withoutRawText = (metadata: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(metadata).filter(([key]) => key !== 'logprobs' && key !== '__raw_response'));

/** Makes `fullReport` give the final report for one that went out before the cross-check had answered. */
export function supersede(early: Report, final: Report): void {
  fullReports.set(early, final);
}

/** The report that a copy was made from, unless the copy has been serialised since. */
export const fullReport = (attached: Report): Report => fullReports.get(attached) ?? attached;
