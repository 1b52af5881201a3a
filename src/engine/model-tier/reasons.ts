import type { Finding } from '../../model/finding.js';

export const CROSS_CHECK = 'cross-check';

export const REASONS = {
  contradicted: ['refuted', 7, 'The evidence shows otherwise.'],
  omitted: ['unsupported', 4, 'The reply does not say what came of a call.'],
  'not-run': ['unsupported', 4, 'The log shows no such call.'],
  unsupported: ['unsupported', 4, 'Nothing in the evidence gives this.'],
  cleared: ['supported', 0, 'A rule flagged this, and the cross-check found its evidence.'],
  'no-fault': ['supported', 0, 'The cross-check read the reply against the evidence and found no fault.'],
  unquoted: ['unknown', 2, 'The cross-check reported a fault, but what it quoted is not there.'],
  'not-shown': ['unknown', 2, 'The cross-check found no support, but it could not be shown all of the evidence.'],
  'partly-read': [
    'unknown',
    1,
    'The cross-check found no fault, but some evidence was cut. Raise limits.crossCheckChars.',
  ],
  'over-budget': ['unknown', 2, 'The reply is too long for the cross-check. Raise limits.crossCheckChars.'],
  pending: ['unknown', 2, 'The cross-check has yet to answer. onReport gets the final report.'],
  unreadable: ['unknown', 2, "The cross-check's answer could not be read."],
  'timed-out': ['unknown', 2, 'The cross-check ran out of time. Raise limits.judgeMs.'],
  'check-failed': ['unknown', 2, 'The cross-check could not finish:'],
} as const;

/** The finding less what the model wrote, which may repeat a system prompt or a provider's error. */
export function withoutModelText(finding: Finding): Finding {
  if (finding.check !== CROSS_CHECK) return finding;
  const message = REASONS[finding.reason as keyof typeof REASONS][2].replace(/:$/, '.');
  return { ...finding, message, evidence: finding.evidence.map(({ excerpt: _, ...ref }) => ref) };
}
