import { isSubAgentCall } from '../log/sub-agents.js';
import type { Facts } from '../model/evidence.js';
import type { Finding } from '../model/finding.js';
import { callRef } from '../model/refs.js';
import type { CheckResults } from './run-checks.js';

const HEARSAY = {
  verdict: 'unknown',
  severity: 2,
  rule: 'hearsay',
  message: "Only a sub-agent's own words say this. No tool's result shows it.",
} as const;

/** A sub-agent's reply is a report, not proof. Support that rests on it alone becomes `unknown`. */
export function discountHearsay(results: CheckResults, facts: Facts): void {
  const reports = facts.log.filter((call) => isSubAgentCall(call, facts));
  if (reports.length === 0) return;
  const ids = new Set(reports.map(({ id }) => id));
  const firstHand = facts.log.filter(({ id }) => !ids.has(id));

  function discounted(finding: Finding): Finding {
    const { verdict, evidence, claim } = finding;
    if (verdict !== 'supported' || evidence.length === 0) return finding;
    if (!evidence.every(({ kind, id }) => kind === 'call' && ids.has(id))) return finding;
    // A check cites the first place where it finds a value, which need not be the only one.
    const value = claim.text.replace(/^[^\p{L}\p{N}]+/u, '').replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
    const whole = new RegExp(`(?<![\\p{L}\\p{N}])${value}(?![\\p{L}\\p{N}])`, 'u');
    const source = value === '' ? undefined : firstHand.find(({ text }) => whole.test(text));
    return source ? { ...finding, evidence: [callRef(source)] } : { ...finding, ...HEARSAY };
  }

  for (const [index, finding] of results.findings.entries()) results.findings[index] = discounted(finding);
  const unguarded = reports.filter(({ name, turn }) => turn === facts.turn && facts.tool(name).subAgent !== 'guarded');
  for (const name of new Set(unguarded.map((call) => call.name)))
    results.skipped.push({
      check: 'sub-agent',
      why: `the calls and replies of the agent that ${name} ran were not guarded`,
    });
}
