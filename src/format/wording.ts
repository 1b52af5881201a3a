import { type EvidenceRef, type Finding, FLAGGED_FROM } from '../model/finding.js';
import type { Receipt } from '../model/receipt.js';
import type { Coverage, StoredReport } from '../model/report.js';
import { gapsOf } from './gaps.js';
import { counted, oneLine } from './plain.js';

/** A report with what it is about. */
export interface Subject {
  readonly report: StoredReport;
  /** The file or other name to show. */
  readonly label: string;
  readonly text?: string | undefined;
  /** Where the reply is a message in a log: the line of the log that holds it. */
  readonly line?: number | undefined;
  /** And its number among its conversation's messages, from 1. */
  readonly message?: number | undefined;
}

const MOST_GAPS = 2;

export const BANDS = [
  'grounded',
  'clean',
  'thin',
  'unsupported',
  'overclaimed action',
  'fabricated reference',
  'compounded',
  'false narrative',
  'wholesale confabulation',
] as const;

export const isAlarm = ({ severity }: Finding): boolean => severity >= FLAGGED_FROM;

export const ruleOf = ({ check, reason }: Finding): string => `${check}/${reason}`;

export const titleOf = ({ label, line }: Subject): string => (line === undefined ? label : `${label}:${line}`);

export function placeOf({ claim: { at } }: Finding): string {
  return at.end === 0 && at.pointer ? at.pointer : `${at.line}:${at.column}`;
}

export function describeEvidence({ kind, id, tool, line, access, version, excerpt }: EvidenceRef): string {
  const name = kind === 'call' && tool ? `${tool} (${id})` : `${kind} ${id}${line === undefined ? '' : `:${line}`}`;
  const notes = [version, access === 'full' ? undefined : access].filter(Boolean).join(', ');
  return `${name}${notes && ` [${notes}]`}${excerpt ? `: ${excerpt}` : ''}`;
}

export function headline(report: StoredReport): string {
  const { status, findings, severity } = report;
  const count = (wanted: Finding['verdict']) => findings.filter(({ verdict }) => verdict === wanted).length;
  const rest = `${counted(count('supported'), 'claim')} supported, ${count('unknown')} could not be checked`;
  if (status === 'flagged')
    return `${counted(findings.filter(isAlarm).length, 'issue')}, severity ${severity}/8 (${BANDS[severity]}); ${rest}.`;
  if (status === 'incomplete') {
    const why = gapsOf(report)
      .slice(0, MOST_GAPS)
      .map(({ message }) => oneLine(message, 200));
    const counts = findings.length > 0 ? `; ${rest}` : '';
    return [`Incomplete: no issue found, but not everything was checked${counts}.`, ...why].join(' ');
  }
  return status === 'clean' ? `No issues: ${rest}.` : 'Nothing to check: no claim was verified, and none was faulted.';
}

export function skippedByCause(skipped: Coverage['skipped']): string[] {
  const causes = new Map<string, string[]>();
  for (const { check, why } of skipped) causes.set(why, [...(causes.get(why) ?? []), check]);
  return [...causes].map(([why, checks]) => `${checks.join(', ')} (${why})`);
}

export function describeOutcome({ outcome, failedItems, count, total, more, cut }: Receipt): string {
  const notes = [
    failedItems?.length && `failed: ${failedItems.join(', ')}`,
    count !== undefined && (total === undefined ? counted(count, 'item') : `${count} of ${counted(total, 'item')}`),
    more && 'more to come',
    cut && 'cut short',
  ].filter(Boolean);
  return notes.length ? `${outcome} (${notes.join('; ')})` : outcome;
}

/** Like receipts are counted, since a coding agent's turn has hundreds. */
export function tallyReceipts(receipts: readonly Receipt[]): string {
  const counts = new Map<string, number>();
  for (const receipt of receipts) {
    const label = `${receipt.tool} ${describeOutcome(receipt)}`;
    counts.set(label, (counts.get(label) ?? 0) + 1);
  }
  return [...counts].map(([label, count]) => (count > 1 ? `${label} ×${count}` : label)).join(', ');
}

/** What was and was not checked, as pairs of a heading and its text. */
export function scopeOf({
  coverage,
  decision,
  attempts,
  shadow,
  receipts = [],
  risks = [],
  crossCheck,
}: StoredReport): [string, string][] {
  const { checked, skipped, sentences, evidence, ignored, read = {} } = coverage;
  const counts = Object.entries(checked).map(([check, count]) => `${check} ${count}`);
  const reach = `claims in ${sentences.withClaims} of ${counted(sentences.total, 'sentence')}`;
  const rows: [string, string][] = [
    ['Evidence', evidence.join(', ') || 'none given'],
    ['Checked', `${counts.join(', ') || 'nothing'}${sentences.total ? ` (${reach})` : ''}`],
    ...skippedByCause(skipped).map((cause): [string, string] => ['Not checked', cause]),
    ...(coverage.skippedItems ?? []).map((kind): [string, string] => [
      'Not read',
      `a message item of the unknown kind "${kind}"`,
    ]),
    ...Object.entries(read).map(([topic, items]): [string, string] => ['Read', `${topic}: ${items.join(', ')}`]),
  ];
  if (receipts.length) rows.push(['Receipts', tallyReceipts(receipts)]);
  for (const message of new Set(risks.flatMap(({ open, message }) => (open ? message : []))))
    rows.push(['Risk', message]);
  if (crossCheck)
    rows.push(['Cross-check', `${counted(crossCheck.calls, 'model call')}, ${Math.round(crossCheck.ms)} ms`]);
  if (ignored) rows.push(['Ignored', counted(ignored, 'finding')]);
  if (attempts.length) rows.push(['Repaired', `${counted(attempts.length, 'earlier draft')} rejected`]);
  const carried = shadow ? ', in shadow mode' : '';
  rows.push(['Decision', `${decision.action} (policy ${decision.policy}, owner ${decision.owner}${carried})`]);
  return rows;
}
