import { checks } from '../checks/index.js';
import type { Finding } from '../model/finding.js';
import { lineStarts, spanOf } from '../text/lines.js';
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

export function sarifResults(subject: Subject) {
  const starts = subject.text === undefined ? undefined : lineStarts(subject.text);
  const artifactLocation = { uri: uriOf(subject.label) };
  return subject.report.findings
    .filter(({ verdict }) => verdict !== 'supported')
    .map((finding) => {
      const { check, reason, verdict, severity, confidence, claim } = finding;
      return {
        ruleId: check,
        level: isAlarm(finding) ? (severity > 3 ? 'error' : 'warning') : 'note',
        message: { text: messageOf(finding) },
        locations: [{ physicalLocation: { artifactLocation, region: regionOf(finding, subject, starts) } }],
        properties: { reason, verdict, severity, confidence, pointer: claim.at.pointer },
      };
    });
}

/** A run without its results. `notes` say what was not checked. */
export function sarifRun(ruleIds: Iterable<string>, notes: readonly string[]) {
  const rules = [...new Set(ruleIds)].map((id) => ({
    id,
    shortDescription: { text: checks.find((check) => check.id === id)?.description ?? id },
  }));
  const toolExecutionNotifications = notes.map((note) => ({ level: 'note', message: { text: plainMessage(note) } }));
  return {
    tool: { driver: { name: 'claimlint', rules } },
    columnKind: 'utf16CodeUnits',
    invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
  };
}

export function reportSarif(subject: Subject): string {
  const { coverage, status } = subject.report;
  const results = sarifResults(subject);
  const notes = coverage.skipped.map(({ check, why }) => `Not checked: ${check} (${why}).`);
  const run = sarifRun(
    results.map(({ ruleId }) => ruleId),
    notes,
  );
  return `${inertJson({ ...SARIF_HEADER, runs: [{ ...run, results, properties: { status } }] }, 2)}\n`;
}
