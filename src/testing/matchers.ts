import { verify } from '../engine/verify.js';
import { formatReport } from '../format/format-report.js';
import { hasIssue } from '../format/replay/summary.js';
import { readOutput } from '../log/output.js';
import type { Evidence } from '../model/evidence.js';
import { isRecord } from '../model/json.js';
import type { Options } from '../model/options.js';
import type { Report } from '../model/report.js';

/** Extend the runner's own matcher types with this. */
export interface ClaimlintMatchers {
  /** Passes when a reply, or a report, has no issue and nothing in it was left unchecked. */
  toBeGrounded(evidence?: Evidence, options?: Options): Promise<void>;
}

interface MatcherResult {
  pass: boolean;
  message(): string;
}

const isReport = (value: unknown): value is Report =>
  isRecord(value) && Array.isArray(value.findings) && 'decision' in value;

function resultOf(report: Report, text?: string): MatcherResult {
  const pass = !hasIssue(report) && report.status !== 'incomplete';
  const expected = pass ? 'Expected an issue in the reply, and found none.' : 'Expected the reply to be grounded.';
  return { pass, message: () => `${expected}\n\n${formatReport(report, { text, all: pass })}` };
}

/** For `expect.extend(matchers)` in Vitest and Jest. */
export const matchers = {
  toBeGrounded(received: unknown, evidence?: Evidence, options?: Options): MatcherResult | Promise<MatcherResult> {
    if (isReport(received)) return resultOf(received);
    const { text } = readOutput(received).output;
    return verify(received as string | object, evidence, options).then((report) => resultOf(report, text));
  },
};
