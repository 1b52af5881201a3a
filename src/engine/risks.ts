import { receiptsOf } from '../log/receipts.js';
import type { Context } from '../model/check.js';
import type { Finding } from '../model/finding.js';
import type { Risk } from '../model/risk.js';
import { reasonOf } from './finding.js';
import type { Settings } from './settings.js';

/** Why a reply deserves a second look. `context` is absent when a limit kept the reply from being read. */
export function risksOf(findings: readonly Finding[], { checks }: Settings, context?: Context): Risk[] {
  const risks: Risk[] = [];
  for (const { id, tool, effect, outcome } of context ? receiptsOf(context) : []) {
    if (outcome === 'done') continue;
    const kind = effect === 'read' ? 'lookup-failed' : 'write-not-done';
    risks.push({ kind, open: true, message: `The outcome of ${tool} is "${outcome}".`, call: id, tool });
  }
  for (const [index, finding] of findings.entries()) {
    if (finding.verdict !== 'unknown' || reasonOf(finding, checks)?.beyondEvidence) continue;
    risks.push({ kind: 'unsettled-claim', open: true, message: 'A claim was seen and not settled.', finding: index });
  }
  return risks;
}
