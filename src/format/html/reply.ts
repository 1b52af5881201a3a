import type { Finding } from '../../model/finding.js';
import { explanationOf } from '../explanation.js';
import { describeEvidence, headline, isAlarm, placeOf, ruleOf, type Subject, scopeOf, titleOf } from '../wording.js';
import { type Content, definitions, type Html, html, page } from './page.js';

/** From the worst to the best. Each has a sign and an underline of its own, for readers who see no colour. */
const TONES = ['red', 'amber', 'green'] as const;
type Tone = (typeof TONES)[number];
const SIGNS: Record<Tone, string> = { red: '✗', amber: '?', green: '✓' };

const toneOf = (finding: Finding): Tone => {
  if (finding.verdict === 'supported') return 'green';
  return isAlarm(finding) ? 'red' : 'amber';
};

const LEGEND = html`<p class="soft"><mark class="red">✗ an issue</mark> · <mark class="amber">? thin, or could not be checked</mark> · <mark class="green">✓ supported</mark> · Unmarked text was not checked.</p>`;

/** Claims may nest and overlap, so the text is cut at every edge, and each piece takes the worst tone over it. */
export function marked(text: string, findings: readonly Finding[], anchor: string): Html[] {
  const edges = findings
    .flatMap((finding, index) => {
      const { start, end } = finding.claim.at;
      const claim = { tone: toneOf(finding), number: index + 1 };
      if (end <= start) return [];
      return [
        { ...claim, at: start, step: 1 },
        { ...claim, at: end, step: -1 },
      ];
    })
    .sort((a, b) => a.at - b.at);
  const open = { red: 0, amber: 0, green: 0 };
  let from = 0;
  const pieces = edges.map(({ at, step, tone, number }) => {
    const piece = text.slice(from, at);
    const over = piece && TONES.find((candidate) => open[candidate] > 0);
    from = at;
    open[tone] += step;
    const link = step < 0 && html`<sup class="${tone}"><a href="#${anchor}${number}">${SIGNS[tone]}${number}</a></sup>`;
    return html`${over ? html`<mark class="${over}">${piece}</mark>` : piece}${link}`;
  });
  return [...pieces, html`${text.slice(from)}`];
}

export function card(finding: Finding, number: number, anchor: string, footer?: Content): Html {
  const { verdict, severity, claim, message, evidence, suggestion, confidence, by } = finding;
  const tone = toneOf(finding);
  return html`<li class="${tone}" id="${anchor}${number}">
<p><span class="verdict">${SIGNS[tone]}${number} ${verdict}</span> <small>${placeOf(finding)} · <code>${ruleOf(finding)}</code>${
    severity > 0 && ` · severity ${severity}`
  }${by === 'model' && ' · judged by a model'}${
    confidence !== undefined && ` · confidence ${Math.round(confidence * 100)}%`
  }</small></p>
${claim.text && html`<p><q>${claim.text.slice(0, 300)}</q></p>`}<p>${message}</p>
${evidence.map((ref) => html`<p class="soft">Evidence: <code>${describeEvidence(ref)}</code></p>`)}${
  suggestion !== undefined && html`<p>Did you mean <code>${suggestion}</code>? (a guess)</p>`
}${footer}</li>`;
}

export function explanationHtml(subject: Subject): Html | undefined {
  const parts = explanationOf(subject).map(
    ({ heading, lines }) =>
      html`<li>${heading}<ul class="soft">${lines.map((line) => html`<li>${line}</li>`)}</ul></li>`,
  );
  return parts.length ? html`<details><summary>Sentence by sentence</summary><ul>${parts}</ul></details>` : undefined;
}

/** The reply with its claims marked, beside their evidence. */
function replyBesideEvidence({ report, text }: Subject, anchor: string): Html {
  const tone = report.status === 'flagged' ? 'red' : report.status === 'clean' ? 'green' : 'amber';
  return html`<p class="verdict ${tone}">${SIGNS[tone]} ${headline(report)}</p>
<div class="pair">${text && html`<div class="reply" dir="auto">${marked(text, report.findings, anchor)}</div>`}
<ol class="findings">${report.findings.map((finding, index) => card(finding, index + 1, anchor))}</ol></div>`;
}

export function reportHtml(subject: Subject): string {
  return page(
    `claimlint: ${titleOf(subject)}`,
    html`${LEGEND}${replyBesideEvidence(subject, 'claim-')}${explanationHtml(subject)}
<h2>What was and was not checked</h2>${definitions(scopeOf(subject.report))}`,
  );
}
