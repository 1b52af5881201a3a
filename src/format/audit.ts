import type { EvidenceRef, Finding } from '../model/finding.js';
import type { Decision } from '../model/policy.js';
import type { Receipt } from '../model/receipt.js';
import type { Coverage, Report, StoredReport } from '../model/report.js';
import type { Risk } from '../model/risk.js';
import { gapsOf } from './gaps.js';

type AuditRef = Pick<EvidenceRef, 'kind' | 'line' | 'start' | 'end' | 'access'> & { readonly id?: string };

interface AuditFinding
  extends Pick<
    Finding,
    'check' | 'reason' | 'verdict' | 'severity' | 'by' | 'effect' | 'toolCallId' | 'score' | 'confidence'
  > {
  readonly claim: {
    readonly kind: string;
    readonly in: 'text' | 'call' | 'value';
    readonly start: number;
    readonly end: number;
  };
  readonly evidence: readonly AuditRef[];
}

/** A report with nothing in it that a user, a model, a tool or a source wrote. */
export interface AuditEvent extends Pick<Report, 'status' | 'severity' | 'crossCheck'> {
  readonly type: 'claimlint.audit';
  readonly version: 1;
  readonly shadow: boolean;
  readonly decision: Decision;
  readonly findings: readonly AuditFinding[];
  readonly receipts: readonly Pick<Receipt, 'id' | 'effect' | 'outcome' | 'rule'>[];
  readonly risks: readonly Omit<Risk, 'message' | 'tool'>[];
  /** Why the status is `incomplete`: kinds of risk, checks with their reasons, and causes of skipped checks. */
  readonly incomplete?: readonly string[];
  /** The findings of each rejected draft. */
  readonly attempts: readonly (readonly AuditFinding[])[];
  readonly coverage: Pick<Coverage, 'checked' | 'ignored' | 'sentences' | 'evidence'> & {
    readonly skipped: readonly string[];
  };
  /** On a blocked output: the ids of the calls that took effect all the same. */
  readonly succeeded?: readonly string[];
}

const withoutBlanks = <T extends object>(fields: T): T =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;

/** Only calls and messages have opaque ids. The others are paths, URLs, titles and names. */
function auditRef({ kind, id, line, start, end, access }: EvidenceRef): AuditRef {
  return withoutBlanks({ kind, id: kind === 'call' || kind === 'message' ? id : undefined, line, start, end, access });
}

/** A pointer's keys and a tool's name are left out, because the model can make either up. */
function auditFinding(finding: Finding): AuditFinding {
  const { check, reason, verdict, severity, by, effect, toolCallId, score, confidence, claim } = finding;
  const { start, end, pointer } = claim.at;
  const place = toolCallId !== undefined ? 'call' : pointer?.startsWith('/value') ? 'value' : 'text';
  return {
    ...withoutBlanks({ check, reason, verdict, severity, by, effect, toolCallId, score, confidence }),
    claim: { kind: claim.kind, in: place, start, end },
    evidence: finding.evidence.map(auditRef),
  };
}

/** Copies fields by name and never by spreading, so that a field added to reports later cannot leak through it. */
export function auditEvent(report: StoredReport): AuditEvent {
  const { receipts = [], risks = [], crossCheck } = report;
  const { action, policy, owner, causes } = report.decision;
  const { checked, skipped, ignored, sentences, evidence } = report.coverage;
  return withoutBlanks({
    type: 'claimlint.audit',
    version: 1,
    status: report.status,
    severity: report.severity,
    shadow: report.shadow === true,
    decision: { action, policy, owner, causes },
    findings: report.findings.map(auditFinding),
    receipts: receipts.map(({ id, effect, outcome, rule }) => withoutBlanks({ id, effect, outcome, rule })),
    risks: risks.map(({ kind, open, call, rule, finding }) => withoutBlanks({ kind, open, call, rule, finding })),
    incomplete: report.status === 'incomplete' ? [...new Set(gapsOf(report).map(({ cause }) => cause))] : undefined,
    crossCheck:
      crossCheck &&
      withoutBlanks({
        calls: crossCheck.calls,
        ms: crossCheck.ms,
        promptChars: crossCheck.promptChars,
        usage: crossCheck.usage,
      }),
    attempts: report.attempts.map((attempt) => attempt.findings.map(auditFinding)),
    coverage: { checked, skipped: skipped.map(({ check }) => check), ignored, sentences, evidence },
    succeeded: report.succeeded?.map(({ id }) => id),
  });
}
