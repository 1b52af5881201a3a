import type { StoredReport } from '../model/report.js';

/** One reason why a report is `incomplete`. */
export interface Gap {
  /** A risk's kind, a finding's check and reason, or why checks were skipped. It holds no text from the conversation. */
  readonly cause: string;
  readonly message: string;
}

/** Evidence that was not given leaves nothing open. */
const NOT_GIVEN = /^no .* given$/;

/** The gaps that a list of the findings does not show. */
export const gapsBesideFindings = (report: StoredReport): Gap[] => gapsOf({ ...report, findings: [] });

/** What keeps a report from passing, each message once. Empty unless it is `incomplete`. */
export function gapsOf({ status, findings, coverage, risks = [] }: StoredReport): Gap[] {
  if (status !== 'incomplete') return [];
  const gaps = [
    ...risks.flatMap(({ open, finding, kind, message }) =>
      open && finding === undefined ? { cause: kind, message } : [],
    ),
    ...findings.flatMap(({ verdict, check, reason, message }) =>
      verdict === 'unknown' ? { cause: `${check}/${reason}`, message } : [],
    ),
    ...coverage.skipped.flatMap(({ why }) =>
      NOT_GIVEN.test(why) ? [] : { cause: why, message: `A check was skipped: ${why}.` },
    ),
  ];
  return [...new Map(gaps.map((gap) => [gap.message, gap])).values()];
}
