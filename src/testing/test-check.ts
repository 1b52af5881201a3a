import { checks as builtInChecks } from '../checks/index.js';
import { stringify } from '../data/stringify.js';
import { createVerifier } from '../engine/verify.js';
import type { Check } from '../model/check.js';
import type { Evidence } from '../model/evidence.js';
import type { Finding } from '../model/finding.js';
import type { Options } from '../model/options.js';

interface CaseDetails {
  /** The reply. For a message, tool calls or a value, give `output` instead. */
  readonly text?: string;
  readonly output?: object;
  /** Laid over the table's evidence. */
  readonly evidence?: Evidence;
  /** The exact text of the finding's claim. */
  readonly at?: string;
  readonly reason?: string;
  readonly suggestion?: string;
}

type Case = string | CaseDetails;

export interface CheckTable {
  readonly evidence?: Evidence;
  readonly options?: Options;
  /** The check finds support, and nothing else. */
  readonly supported?: readonly Case[];
  /** The check finds no fault. In a table that has `unread`, it must also have read a claim. */
  readonly quiet?: readonly Case[];
  /** The check finds nothing at all, because the words are no claim of its kind. */
  readonly unread?: readonly Case[];
  /** The check says that it cannot tell, and finds no fault. */
  readonly unknown?: readonly Case[];
  /** The check finds a fault: `refuted` or `unsupported`. */
  readonly flagged?: readonly Case[];
}

const EXPECTATIONS = ['supported', 'quiet', 'unread', 'unknown', 'flagged'] as const;
type Expectation = (typeof EXPECTATIONS)[number];
type Register = (name: string, test: () => Promise<void>) => unknown;

const isFault = ({ verdict }: Finding) => verdict === 'refuted' || verdict === 'unsupported';

function meets(expectation: Expectation, findings: readonly Finding[], wanted: CaseDetails): boolean {
  const fits = (finding: Finding) =>
    (wanted.at ?? finding.claim.text) === finding.claim.text &&
    (wanted.reason ?? finding.reason) === finding.reason &&
    (wanted.suggestion ?? finding.suggestion) === finding.suggestion;
  if (findings.some((finding) => finding.reason === 'check-failed')) return wanted.reason === 'check-failed';
  if (expectation === 'unread') return findings.length === 0;
  if (expectation === 'flagged') return findings.filter(isFault).some(fits);
  if (findings.some(isFault)) return false;
  if (expectation === 'supported' && findings.some((finding) => finding.verdict === 'unknown')) return false;
  return expectation === 'quiet' || findings.some((finding) => finding.verdict === expectation && fits(finding));
}

const show = ({ verdict, reason, claim, message, suggestion }: Finding) =>
  `\n  ${verdict}/${reason} at ${JSON.stringify(claim.text)}: ${message}${suggestion ? ` (suggests ${suggestion})` : ''}`;

/**
 * Runs a table of replies through the real reader and one check. Each case becomes a test of `test`, which defaults
 * to the runner's global. With no runner, the returned promise runs them all and rejects at the first failure.
 */
export async function testCheck(
  check: Check,
  table: CheckTable,
  test = (globalThis as { test?: Register }).test,
): Promise<void> {
  const disable = builtInChecks.map(({ id }) => id).filter((id) => id !== check.id);
  const verifier = createVerifier({ ...table.options, checks: [check], disable });
  for (const expectation of EXPECTATIONS) {
    for (const entry of table[expectation] ?? []) {
      const wanted = typeof entry === 'string' ? { text: entry } : entry;
      const output = wanted.output ?? wanted.text ?? '';
      const name = `${check.id} ${expectation}: ${stringify(output).slice(0, 120)}`;
      const run = async () => {
        const { findings } = await verifier.verify(output, { ...table.evidence, ...wanted.evidence });
        if (expectation === 'quiet' && table.unread && findings.length === 0)
          throw new Error(`Expected ${name}, but no claim was read. If that is right, list it under "unread".`);
        if (!meets(expectation, findings, wanted))
          throw new Error(`Expected ${name}, but found:${findings.map(show).join('') || ' nothing'}`);
      };
      if (test) test(name, run);
      else await run();
    }
  }
}
