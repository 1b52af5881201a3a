import { reportLedger } from '../ledger.js';
import { inertJson, oneLine } from '../plain.js';
import { SARIF_HEADER, sarifResults, sarifRun } from '../sarif.js';
import { textTable } from '../table.js';
import { paint, type TextStyle, turnText } from '../text.js';
import type { Subject } from '../wording.js';
import { hasIssue, type ReplaySummary, ranked, type Tally } from './summary.js';

/** Renders a replay piece by piece, so that no turn is kept once it is written. */
export interface ReplayWriter {
  turn(subject: Subject): string;
  end(summary: ReplaySummary): string;
}

const MOST_ROWS = 20;

const needsAttention = ({ report }: Subject) => hasIssue(report) || report.status === 'incomplete';

function tallyTable(heading: string, tallies: ReadonlyMap<string, Tally>): string {
  if (tallies.size === 0) return '';
  const columns = ['issues', 'stopped', 'refuted', 'unsupported', 'unknown', 'supported'] as const;
  const rows = ranked(tallies).map(([name, tally]) => [name, ...columns.map((column) => tally[column])]);
  const shown = heading === 'tool' ? rows.slice(0, MOST_ROWS) : rows;
  const more = rows.length > shown.length ? `and ${rows.length - shown.length} more; --json lists them all\n` : '';
  return `${textTable([[heading, ...columns], ...shown])}${more}\n`;
}

function text(style: TextStyle): ReplayWriter {
  return {
    turn: (subject) =>
      style.all || hasIssue(subject.report) || subject.report.explanation?.length ? turnText(subject, style) : '',
    end(summary) {
      const hint = summary.statuses.incomplete && !style.all ? ' Add --all to see what could not be checked.' : '';
      const scope = summary.scope.map(([name, value]) => `${oneLine(`${name}: ${value}`, 2000)}\n`).join('');
      const tables = tallyTable('check', summary.byCheck) + tallyTable('tool', summary.byTool);
      return `${tables}${paint(style, 'bold', summary.headline)}${hint}\n${scope}`;
    },
  };
}

/** Writes one JSON document whose first list grows as the run goes. */
function growingList(opening: string) {
  let count = 0;
  return {
    add: (item: object) => `${count++ ? ',' : opening}\n${inertJson(item)}`,
    close: (rest: object) => `${count ? '' : opening}\n],${inertJson(rest).slice(1)}`,
  };
}

function json({ all }: TextStyle): ReplayWriter {
  const list = growingList('{"version":1,"turns":[');
  return {
    turn(subject) {
      const { label: file, line, message, text, report } = subject;
      return all || needsAttention(subject) ? list.add({ file, line, message, text, report }) : '';
    },
    end: (summary) => `${list.close({ summary })}\n`,
  };
}

function sarif({ all }: TextStyle): ReplayWriter {
  const list = growingList(`${inertJson(SARIF_HEADER).slice(0, -1)},"runs":[{"results":[`);
  return {
    turn: (subject) => (all || needsAttention(subject) ? sarifResults(subject).map(list.add).join('') : ''),
    end(summary) {
      const notes = [...summary.scope.map((row) => row.join(': ')), ...summary.problems];
      return `${list.close(sarifRun(summary.byCheck.keys(), notes))}]}\n`;
    },
  };
}

const ledger = (): ReplayWriter => ({ turn: (subject) => `${reportLedger(subject)}\n`, end: () => '' });

export const REPLAY_WRITERS = { text, json, ledger, sarif };
