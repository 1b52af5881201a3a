import { createHash } from 'node:crypto';
import { definitions, type Html, html, page } from '../../format/html/page.js';
import { counted } from '../../format/plain.js';
import { type ReplaySummary, ranked, type Tally } from '../../format/replay/summary.js';
import { ruleOf, titleOf } from '../../format/wording.js';
import { joinEvidence, readEvidence } from '../../log/facts.js';
import { readOutput } from '../../log/output.js';
import { toolOf } from '../../model/finding.js';
import type { Options } from '../../model/options.js';
import { saveMarks } from './downloads.js';
import { HeldLogs } from './held-logs.js';
import { runReview } from './script.js';
import { REVIEW_STYLE } from './style.js';
import { flagsOf, type ReviewedTurn, turnHtml } from './turn.js';

/** Turns with no flag need no judging, so a sample of them is enough. */
const MOST_INCOMPLETE = 200;
/** With more turns than this, the groups start closed and serve as a table of contents. */
const MOST_OPEN = 100;

interface Group {
  readonly rule: string;
  readonly tool: string | undefined;
  readonly turns: { readonly severity: number; readonly html: Html }[];
}

const totalOf = ({ supported, refuted, unsupported, unknown }: Tally) => supported + refuted + unsupported + unknown;

/** A table whose last column is a bar, so that every length can also be read as a number. */
function chart(by: 'check' | 'tool', tallies: ReadonlyMap<string, Tally>) {
  if (tallies.size === 0) return false;
  const rows = ranked(tallies).map(([name, tally]) => {
    const counts = {
      red: tally.issues,
      amber: totalOf(tally) - tally.issues - tally.supported,
      green: tally.supported,
    };
    const bar = Object.entries(counts).map(
      ([tone, count]) => count > 0 && html`<span class="${tone}" style="flex:${count}"></span>`,
    );
    return html`<tr><th scope="row" data-by="${by}">${name}</th><td>${counts.red}</td><td>${counts.amber}</td><td>${counts.green}</td><td>${tally.stopped}</td><td><div class="bar" aria-hidden="true">${bar}</div></td></tr>
`;
  });
  return html`<div><h2>By ${by}</h2>
<div class="rows"><table><thead><tr><th>${by}</th><th>✗ issues</th><th>? open</th><th>✓ supported</th><th>turns stopped</th><th>share</th></tr></thead>
<tbody>${rows}</tbody></table></div></div>`;
}

const CONTROLS = html`<form hidden role="search">
<input type="search" name="search" aria-label="Search" placeholder="Search">
<select name="check" aria-label="Check"><option value="">All checks</option></select>
<select name="tool" aria-label="Tool"><option value="">All tools</option></select>
<select name="severity" aria-label="Severity"><option value="">Any severity</option></select>
<select name="mark" aria-label="Mark"><option value="">Any mark</option><option value="none">Not marked</option><option value="right">Marked right</option><option value="wrong">Marked wrong</option></select>
<button type="reset">Clear filters</button><output name="count"></output>
<button type="button" name="cases">Download eval cases</button><button type="button" name="ignore">Download ignore entries</button>
</form><p class="keys soft" hidden><kbd>j</kbd> next flag · <kbd>k</kbd> previous · <kbd>r</kbd> it is right · <kbd>w</kbd> it is wrong · <kbd>/</kbd> search</p>`;

function script() {
  const source = `(${runReview})(${saveMarks})`;
  return { source, hash: createHash('sha256').update(source).digest('base64') };
}

/** The page on which a replay's flags are judged. It keeps each turn as markup, and lets its evidence go. */
export class ReviewPage {
  private readonly groups = new Map<string, Group>();
  private readonly incomplete: Html[] = [];
  private readonly logs = new HeldLogs();
  private turns = 0;

  constructor(private readonly options: Options) {}

  add(turn: ReviewedTurn, conversation: object): void {
    const { report, evidence, output } = turn;
    const [worst] = flagsOf(report);
    if (!worst && (report.status !== 'incomplete' || this.incomplete.length >= MOST_INCOMPLETE)) return;
    const hints = new Map(Object.entries(this.options.tools ?? {}));
    const { facts } = readEvidence(joinEvidence(this.options.evidence, evidence), hints, readOutput(output));
    const log = worst && this.logs.add(conversation, titleOf(turn), evidence, output);
    const markup = turnHtml(turn, facts, `turn-${++this.turns}-`, log);
    if (!worst) return void this.incomplete.push(markup);
    const key = JSON.stringify([ruleOf(worst), toolOf(worst)]);
    const group = this.groups.get(key) ?? { rule: ruleOf(worst), tool: toolOf(worst), turns: [] };
    group.turns.push({ severity: report.severity, html: markup });
    this.groups.set(key, group);
  }

  html(summary: ReplaySummary): string {
    const { problems, withIssues } = summary;
    const logs = this.logs.html();
    const unchecked = summary.statuses.incomplete;
    const body = html`<p>${summary.headline}</p>
${problems.length > 0 && html`<h2>Not read</h2><ul>${problems.map((problem) => html`<li>${problem}</li>`)}</ul>`}
<div class="charts">${chart('check', summary.byCheck)}${chart('tool', summary.byTool)}</div>
${withIssues > 0 && html`<section id="flags"><h2>Issues</h2><p class="soft"><mark class="red">✗ an issue</mark> · <mark class="amber">? thin, or could not be checked</mark> · Supported claims are not marked here.</p>${CONTROLS}${this.groupsHtml(withIssues <= MOST_OPEN)}</section>`}
${this.logs.leftOut > 0 && html`<p>${counted(this.logs.leftOut, 'conversation')} did not fit in this page, so marks there give ignore entries and no eval cases. Replay fewer logs at a time.</p>`}
${this.incomplete.length > 0 && html`<h2>No issue, but not wholly checked</h2><details><summary>${this.incomplete.length} of ${counted(unchecked, 'turn')}</summary>${this.incomplete}</details>`}
<h2>What was and was not checked</h2>${definitions(summary.scope)}
${logs.length > 0 && html`<p class="soft">This file holds the whole of each flagged conversation. Share it as you would the logs.</p>`}${logs}`;
    return page('claimlint replay', body, { style: REVIEW_STYLE, script: withIssues > 0 ? script() : undefined });
  }

  /** The largest group first, since one tool often causes most flags. */
  private groupsHtml(open: boolean): Html[] {
    return [...this.groups.values()]
      .sort((a, b) => b.turns.length - a.turns.length)
      .map(({ rule, tool, turns }) => {
        const ordered = turns.toSorted((a, b) => b.severity - a.severity).map((turn) => turn.html);
        return html`<details class="group"${open && html` open`}><summary><code>${rule}</code>${tool !== undefined && html` on <code>${tool}</code>`} <small>· ${counted(turns.length, 'turn')}</small></summary>
${ordered}</details>
`;
      });
  }
}
