import { checks } from '../checks/index.js';
import { type Finding, toolOf } from '../model/finding.js';
import { VERSION } from '../model/version.js';
import { hashOf } from '../text/hash.js';
import { lineStarts, spanOf } from '../text/lines.js';
import { gapsBesideFindings } from './gaps.js';
import { inertJson, oneLine } from './plain.js';
import { isAlarm, type Subject } from './wording.js';

export const SARIF_HEADER = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0' };

function uriOf(label: string): string {
  const path = oneLine(label.replaceAll('\\', '/')).split('/').map(encodeURIComponent).join('/');
  if (/^[a-z]%3A\//i.test(path)) return `file:///${path.replace('%3A', ':')}`;
  return path.startsWith('/') ? `file://${path}` : path;
}

function regionOf({ claim: { at } }: Finding, { line }: Subject, starts: readonly number[] | undefined) {
  if (line !== undefined || at.end === 0) return { startLine: line ?? at.line };
  const end = starts && spanOf(starts, { start: at.end, end: at.end });
  return { startLine: at.line, startColumn: at.column, ...(end && { endLine: end.line, endColumn: end.column }) };
}

/** In a SARIF message, square brackets make a link and braces a placeholder. */
const plainMessage = (text: string) =>
  oneLine(text)
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');

function messageOf({ claim, message, suggestion }: Finding): string {
  const guess = suggestion === undefined ? '' : ` Did you mean "${suggestion}"?`;
  return plainMessage(`${claim.text && `"${oneLine(claim.text, 200)}": `}${message}${guess}`);
}

/** Code scanning matches alerts between runs by this, so it leaves out the line, which moves as a file is edited. */
function fingerprinter({ line, text }: Subject): (finding: Finding) => string {
  // Turns of one log often make the same claim, and each is an alert of its own.
  const turn = line === undefined ? '' : text;
  const seen = new Map<string, number>();
  return (finding) => {
    const hash = hashOf(JSON.stringify([finding.check, finding.reason, toolOf(finding), finding.claim.text, turn]));
    seen.set(hash, (seen.get(hash) ?? 0) + 1);
    return `${hash}:${seen.get(hash)}`;
  };
}

function ruleFor(id: string) {
  const { description = id, reasons = {} } = checks.find((check) => check.id === id) ?? {};
  const faults = Object.entries(reasons)
    .filter(([, { verdict }]) => verdict !== 'supported')
    .map(([name, { verdict, message = '' }]) => `- ${name} (${verdict}): ${message.replace(/\{\w+\}/g, '…')}`);
  const advice = `Correct the claim, or supply its evidence. To silence a false alarm, add it to "ignore" under the check "${id}".`;
  return {
    id,
    shortDescription: { text: description },
    fullDescription: { text: description },
    help: { text: [description, ...faults, advice].join('\n') },
  };
}

export function sarifResults(subject: Subject) {
  const starts = subject.text === undefined ? undefined : lineStarts(subject.text);
  const artifactLocation = { uri: uriOf(subject.label) };
  const fingerprint = fingerprinter(subject);
  return subject.report.findings
    .filter(({ verdict }) => verdict !== 'supported')
    .map((finding) => {
      const { check, reason, verdict, severity, confidence, claim } = finding;
      return {
        ruleId: check,
        level: isAlarm(finding) ? (severity > 3 ? 'error' : 'warning') : 'note',
        message: { text: messageOf(finding) },
        locations: [{ physicalLocation: { artifactLocation, region: regionOf(finding, subject, starts) } }],
        partialFingerprints: { 'claim/v1': fingerprint(finding) },
        properties: { reason, verdict, severity, confidence, pointer: claim.at.pointer, message: subject.message },
      };
    });
}

/** A run without its results. `notes` say what was not checked. */
export function sarifRun(ruleIds: Iterable<string>, notes: readonly string[]) {
  const rules = [...new Set(ruleIds)].map(ruleFor);
  const toolExecutionNotifications = notes.map((note) => ({ level: 'note', message: { text: plainMessage(note) } }));
  return {
    tool: { driver: { name: 'claimlint', version: VERSION, rules } },
    columnKind: 'utf16CodeUnits',
    invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
  };
}

export function reportSarif(subject: Subject): string {
  const { coverage, status } = subject.report;
  const results = sarifResults(subject);
  const notes = [
    ...gapsBesideFindings(subject.report).map(({ message }) => `Incomplete: ${message}`),
    ...coverage.skipped.map(({ check, why }) => `Not checked: ${check} (${why}).`),
  ];
  const run = sarifRun(
    results.map(({ ruleId }) => ruleId),
    notes,
  );
  return `${inertJson({ ...SARIF_HEADER, runs: [{ ...run, results, properties: { status } }] }, 2)}\n`;
}
