import type { Finding } from '../model/finding.js';
import { explanationOf } from './explanation.js';
import { gapsBesideFindings } from './gaps.js';
import { oneLine, printable } from './plain.js';
import { describeEvidence, headline, isAlarm, placeOf, ruleOf, type Subject, scopeOf, titleOf } from './wording.js';

export interface TextStyle {
  readonly color?: boolean | undefined;
  /** Show supported claims too. */
  readonly all?: boolean | undefined;
}

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 } as const;
const BEFORE_CLAIM = 40;
const WIDEST = 110;
const MOST_EVIDENCE = 3;

export const paint = (style: TextStyle, tone: keyof typeof CODES, text: string): string =>
  style.color ? `\u001b[${CODES[tone]}m${text}\u001b[0m` : text;

function toneOf(finding: Finding): keyof typeof CODES {
  if (finding.verdict === 'supported') return 'green';
  return isAlarm(finding) ? 'red' : 'yellow';
}

const WIDE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u3002\uff01-\uff60]/gu;
const cellsOf = (text: string) => [...text.replace(/\p{M}/gu, '').replace(WIDE, '..')].length;

/** The claim's line, cut to a window around it, over its underline. */
function underlined(finding: Finding, text: string | undefined, style: TextStyle): string[] {
  const { at, text: claimed } = finding.claim;
  if (text === undefined || at.end === 0) return claimed ? [`"${oneLine(claimed, WIDEST)}"`] : [];
  const cut = at.column - 1 > BEFORE_CLAIM;
  const before = `${cut ? '…' : ''}${text.slice(at.start - Math.min(at.column - 1, BEFORE_CLAIM), at.start)}`;
  const room = WIDEST - before.length;
  const [rest = ''] = text.slice(at.start, at.start + room + 1).split(/[\r\n]/);
  const marks = '^'.repeat(Math.max(1, cellsOf(rest.slice(0, Math.min(room, at.end - at.start)))));
  return [
    `| ${printable(before + (rest.length > room ? `${rest.slice(0, room)}…` : rest))}`,
    `| ${' '.repeat(cellsOf(before))}${paint(style, toneOf(finding), marks)}`,
  ];
}

function findingText(finding: Finding, text: string | undefined, style: TextStyle): string {
  const { verdict, severity, message, evidence, related = [], suggestion, confidence, by } = finding;
  const notes = [
    ...(severity ? [`severity ${severity}`] : []),
    ...(by === 'model' ? ['judged by a model'] : []),
    ...(confidence === undefined ? [] : [`confidence ${Math.round(confidence * 100)}%`]),
  ];
  const head = [
    oneLine(placeOf(finding)),
    paint(style, toneOf(finding), verdict),
    paint(style, 'dim', oneLine(`${ruleOf(finding)}${notes.length ? ` (${notes.join(', ')})` : ''}`)),
  ];
  const body = [
    ...underlined(finding, text, style),
    oneLine(message),
    ...evidence
      .slice(0, MOST_EVIDENCE)
      .map((ref) => paint(style, 'dim', `Evidence: ${oneLine(describeEvidence(ref))}`)),
    ...related.slice(0, MOST_EVIDENCE).map(({ line, column }) => paint(style, 'dim', `See also: ${line}:${column}`)),
    ...(suggestion === undefined ? [] : [`Did you mean "${oneLine(suggestion)}"? (a guess)`]),
  ];
  return `  ${head.join('  ')}\n${body.map((line) => `    ${line}\n`).join('')}\n`;
}

function explanationText(subject: Subject, style: TextStyle): string[] {
  return explanationOf(subject).map(
    ({ heading, lines }) =>
      `  ${heading}\n${lines.map((line) => `    ${paint(style, 'dim', oneLine(line))}\n`).join('')}`,
  );
}

/** The title, the findings and any explanation, without the summary. Empty when there is nothing to show. */
export function findingsText(subject: Subject, style: TextStyle, notes: readonly string[] = []): string {
  const shown = subject.report.findings.filter(({ verdict }) => style.all || verdict !== 'supported');
  const explained = explanationText(subject, style);
  if (shown.length + explained.length + notes.length === 0) return '';
  const findings = shown.map((finding) => findingText(finding, subject.text, style));
  const number = subject.message === undefined ? '' : paint(style, 'dim', ` (message ${subject.message})`);
  const rest = [...notes.map((note) => `  ${paint(style, 'yellow', oneLine(note))}\n`), ...explained];
  return `${paint(style, 'bold', oneLine(titleOf(subject)))}${number}\n${findings.join('')}${rest.join('')}${rest.length ? '\n' : ''}`;
}

/** A turn of a replay has no summary, so what keeps it open beside its findings is listed with them. */
export function turnText(subject: Subject, style: TextStyle): string {
  const notes = gapsBesideFindings(subject.report).map(({ cause, message }) => `incomplete  ${message} (${cause})`);
  return findingsText(subject, style, notes);
}

export const reportText = (subject: Subject, style: TextStyle): string =>
  findingsText(subject, style) + summaryText(subject, style);

export function summaryText({ report }: Subject, style: TextStyle): string {
  const tone = report.status === 'flagged' ? 'red' : report.status === 'clean' ? 'green' : 'yellow';
  const scope = scopeOf(report).map(([name, text]) => `${paint(style, 'dim', `${name}:`)} ${oneLine(text, 2000)}\n`);
  return `${paint(style, tone, headline(report))}\n${scope.join('')}`;
}
