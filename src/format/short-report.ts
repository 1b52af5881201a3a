import type { Finding } from '../model/finding.js';
import type { Report } from '../model/report.js';
import { counted, oneLine } from './plain.js';
import { findingsText, summaryText } from './text.js';

const MOST_ITEMS = 10;
const LONGEST_CLAIM = 200;

const trimmed = (finding: Finding): Finding => ({
  ...finding,
  claim: { ...finding.claim, text: oneLine(finding.claim.text, LONGEST_CLAIM) },
  evidence: finding.evidence.slice(0, 2),
});

/** What a model needs in order to mend its answer: the worst faults and what went wrong. `omitted` counts the other findings. */
export function shortReport(report: Report): Report & { readonly omitted: number } {
  const { findings, receipts, risks, decision, coverage } = report;
  const kept = [...findings.entries()]
    .filter(([, { verdict }]) => verdict !== 'supported')
    .sort(([, a], [, b]) => b.severity - a.severity)
    .slice(0, MOST_ITEMS)
    .sort(([a], [b]) => a - b);
  const renumbered = <T extends { readonly finding?: number }>(item: T): T[] => {
    if (item.finding === undefined) return [item];
    const finding = kept.findIndex(([index]) => index === item.finding);
    return finding < 0 ? [] : [{ ...item, finding }];
  };
  return {
    ...report,
    findings: kept.map(([, finding]) => trimmed(finding)),
    omitted: findings.length - kept.length,
    receipts: receipts.filter(({ outcome }) => outcome !== 'done').slice(-MOST_ITEMS),
    risks: risks
      .filter(({ open }) => open)
      .flatMap(renumbered)
      .slice(0, MOST_ITEMS),
    decision: { ...decision, causes: decision.causes.flatMap(renumbered) },
    coverage: { ...coverage, read: undefined },
    explanation: undefined,
  };
}

export function shortText(report: Report, text: string): string {
  const short = shortReport(report);
  const more = report.findings.filter(({ verdict }) => verdict !== 'supported').length - short.findings.length;
  const faults = findingsText({ report: short, text, label: 'reply' }, {});
  const summary = summaryText({ report: { ...short, findings: report.findings }, label: 'reply' }, {});
  return `${faults}${more > 0 ? `And ${counted(more, 'lesser finding')}.\n` : ''}${summary}`;
}
