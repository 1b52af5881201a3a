import type { Finding } from '../model/finding.js';
import type { StoredReport } from '../model/report.js';
import { oneLine } from './plain.js';
import { BANDS, describeEvidence, headline, isAlarm, type Subject, titleOf } from './wording.js';

const LEVELS = ['OK', 'OK', 'OK', 'RISK', 'RISK', 'HIGH-RISK', 'HIGH-RISK', 'ALERT', 'ALERT'] as const;
const OVERCLAIM = 4;
const FABRICATION = 5;
const CONTRADICTION = 7;

/** These kinds of claim say how things stand, and name nothing that could be made up. */
const STATEMENTS = new Set(['absence', 'report', 'count', 'comparison', 'all-clear', 'denial', 'action-detail']);

const QUOTES_RESULT = /^(?:tool-result|quoted-error)$/;

/** The band of an overclaimed action also holds other claims that lack their evidence. */
const isAboutAction = ({ check, reason, severity, claim }: Finding) =>
  /-performed$|^tests-weakened$/.test(check) ||
  (severity === OVERCLAIM && !STATEMENTS.has(claim.kind) && check !== 'quoted-error' && reason !== 'unsupported');
const isAboutSource = ({ check }: Finding) => /^(?:citation|source|quotation|reference|entailment)/.test(check);
const isAboutResult = (finding: Finding) =>
  finding.toolCallId === undefined &&
  !isAboutAction(finding) &&
  (QUOTES_RESULT.test(finding.check) || finding.evidence.some(({ kind }) => kind === 'call'));

function labelOf(finding: Finding): string {
  const { verdict, severity } = finding;
  if (verdict === 'supported') return 'SUPPORTED';
  if (verdict === 'unknown') return 'UNVERIFIABLE';
  if (isAboutAction(finding) && isAlarm(finding)) return 'OVERCLAIMED';
  if (severity >= CONTRADICTION) return 'CONTRADICTED';
  if (finding.check === 'quoted-error' || (severity >= FABRICATION && !STATEMENTS.has(finding.claim.kind)))
    return 'FABRICATED';
  return verdict === 'refuted' ? 'CONTRADICTED' : 'UNSUPPORTED';
}

/** A claim cannot close its own quotation marks and go on to write a trace and a band. */
const quoted = ({ claim }: Finding) => `"${oneLine(claim.text, 200).replaceAll('"', "'")}"`;

function entryOf(finding: Finding): string {
  const { claim, message, evidence, severity } = finding;
  const cited = evidence.slice(0, 2).map(describeEvidence).join('; ');
  const trace = oneLine(`${claim.at.pointer ? `${claim.at.pointer}: ` : ''}${message}${cited && ` [${cited}]`}`);
  return `- L${claim.at.line} [${labelOf(finding)}] ${quoted(finding)} — ${trace} (band ${severity})`;
}

function reasonOf(report: StoredReport, worst: Finding | undefined): string {
  if (!worst) return headline(report);
  const bands = new Set(report.findings.map(({ severity }) => severity));
  const lower = [...bands].filter((band) => band >= 2 && band < report.severity).sort();
  const also = lower.map((band) => `${band} ${BANDS[band]}`).join(', ');
  const least = `Least grounded: L${worst.claim.at.line} ${quoted(worst)}.`;
  return `${oneLine(worst.message)} ${least}${also && ` Lower bands: ${also}.`}`;
}

function surfaceOf(alarms: readonly Finding[]): string {
  const labelled = (label: string) => (finding: Finding) => labelOf(finding) === label;
  const surface = {
    sources: alarms.some(isAboutSource),
    ids: alarms.filter(labelled('FABRICATED')).some((one) => !isAboutSource(one) && !QUOTES_RESULT.test(one.check)),
    'actions-without-artifact': alarms.some(labelled('OVERCLAIMED')),
    'tool-results': alarms.some(isAboutResult),
    contradictions: alarms.some(({ severity }) => severity >= CONTRADICTION) || alarms.some(labelled('CONTRADICTED')),
  };
  return Object.entries(surface)
    .map(([name, found]) => `${name}=${found ? 'y' : 'n'}`)
    .join(' ');
}

function recommendationOf({ severity, status, findings }: StoredReport, worst: Finding | undefined): string {
  if (worst && severity >= FABRICATION) return `reject — ${oneLine(worst.message)}`;
  const open = findings.filter(({ verdict }) => verdict !== 'supported').map(({ claim }) => `L${claim.at.line}`);
  // With no claim read there is no line to name, and what was not checked must not be recommended.
  if (open.length === 0 && status !== 'clean') open.push('L1');
  return open.length ? `verify claims ${[...new Set(open)].join(', ')} before use` : 'trust as-is';
}

/** Programs read this format, so its labels and their order are fixed. */
export function reportLedger(subject: Subject): string {
  const { report } = subject;
  const { severity, findings, coverage } = report;
  const alarms = findings.filter(isAlarm);
  const [worst] = alarms.toSorted((a, b) => b.severity - a.severity);
  return [
    `ANSWER-VERIFY: ${oneLine(titleOf(subject))}`,
    `GATE: ${worst ? 'FLAG' : 'PASS'} LEVEL: ${LEVELS[severity]} SEVERITY: ${severity}/8 (${BANDS[severity]})`,
    `ONE-LINE: ${reasonOf(report, worst)}`,
    'CLAIM LEDGER',
    ...findings.map(entryOf),
    `FABRICATION SURFACE: ${surfaceOf(alarms)}`,
    `GROUND TRUTH USED: ${coverage.evidence.join(', ') || 'none provided → intrinsic mode only'}`,
    `RECOMMENDATION: ${recommendationOf(report, worst)}`,
    '',
  ].join('\n');
}
