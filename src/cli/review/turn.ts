import { stringify } from '../../data/stringify.js';
import { gapsBesideFindings } from '../../format/gaps.js';
import { type Html, html } from '../../format/html/page.js';
import { card, explanationHtml, marked } from '../../format/html/reply.js';
import { inertJson, oneLine } from '../../format/plain.js';
import { isStopped } from '../../format/replay/summary.js';
import { isAlarm, type Subject, titleOf } from '../../format/wording.js';
import { readOutput } from '../../log/output.js';
import type { Evidence, Facts } from '../../model/evidence.js';
import { type Finding, toolOf } from '../../model/finding.js';
import type { Report } from '../../model/report.js';
import { hashOf } from '../../text/hash.js';
import { callsHtml } from './calls.js';
import type { Flag } from './marks.js';

const LONGEST_REQUEST = 700;
const LONGEST_REPLY = 20_000;

export interface ReviewedTurn extends Subject {
  readonly report: Report;
  readonly output: object;
  readonly evidence: Evidence;
  readonly message: number;
}

/** The findings that a person is asked to judge, the worst first. */
export function flagsOf(report: Report): Finding[] {
  const causes = new Set(isStopped(report) ? report.decision.causes.map(({ finding }) => finding) : []);
  return report.findings
    .filter((finding, index) => isAlarm(finding) || causes.has(index))
    .sort((a, b) => b.severity - a.severity);
}

function controls(turn: ReviewedTurn, finding: Finding, log: number): Html {
  const { check, reason, severity, claim } = finding;
  const { start, end, pointer } = claim.at;
  const flag: Flag = {
    id: hashOf(JSON.stringify([titleOf(turn), turn.message, check, reason, claim.text, start, pointer])),
    check,
    reason,
    tool: toolOf(finding),
    severity,
    value: claim.text,
    span: end > start ? { start, end } : undefined,
    log,
    at: turn.evidence.messages?.length ?? 0,
  };
  // Escaped as JSON first, because the page replaces control characters and an ignore entry needs the exact text.
  return html`<p class="marks" data-flag="${inertJson(flag)}"></p>`;
}

/** One turn: what was asked and said on one side, what was found and what ran on the other. */
export function turnHtml(turn: ReviewedTurn, facts: Facts, anchor: string, log: number | undefined): Html {
  const { report, text = '' } = turn;
  const flags = flagsOf(report);
  const open = report.findings.filter((finding) => finding.verdict !== 'supported' && !flags.includes(finding));
  const listed = [...flags, ...open];
  const cards = listed.map((finding, index) =>
    card(finding, index + 1, anchor, log !== undefined && index < flags.length && controls(turn, finding, log)),
  );
  const reach = Math.max(LONGEST_REPLY, ...flags.slice(0, 1000).map(({ claim }) => claim.at.end));
  const request = facts.messages.findLast(({ role }) => role === 'user')?.text;
  const asked = readOutput(turn.output).output.toolCalls.map(
    ({ name, input, unparsed }) => html`<pre>${name} ${oneLine(unparsed ?? stringify(input), 1500)}</pre>`,
  );
  return html`<article><h3>${titleOf(turn)} <small>· message ${turn.message} · ${report.decision.action}</small></h3>
<div class="pair"><div>${request !== undefined && html`<h4>The user asked</h4><p class="request" dir="auto">${oneLine(request, LONGEST_REQUEST)}</p>`}
${text && html`<h4>The reply</h4><div class="reply" dir="auto">${marked(text.slice(0, reach), listed, anchor)}${text.length > reach && ' […]'}</div>`}
${asked.length > 0 && html`<h4>The calls that it asks for</h4>${asked}`}${explanationHtml(turn)}</div>
<div><h4>Findings</h4><ol class="findings">${cards.slice(0, flags.length)}${gapsBesideFindings(report).map(({ message }) => html`<li class="amber">${message}</li>`)}</ol>${
    open.length > 0 &&
    html`<details${flags.length === 0 && html` open`}><summary>${open.length} not settled</summary><ol class="findings">${cards.slice(flags.length)}</ol></details>`
  }
<h4>What ran</h4>${callsHtml(facts, flags.length > 0 ? flags : open, text)}</div></div></article>
`;
}
