import { stringify } from '../../data/stringify.js';
import { type Html, html } from '../../format/html/page.js';
import { counted, oneLine } from '../../format/plain.js';
import { describeOutcome, tallyReceipts } from '../../format/wording.js';
import type { Call, Facts } from '../../model/evidence.js';
import type { Finding } from '../../model/finding.js';
import type { ReceiptOutcome } from '../../model/receipt.js';

const MOST_CALLS = 6;
const MOST_TERMS = 24;
const WINDOW = 360;
const NEAR = 80;
const MOST_EARLIER = 2;
/** How far back a call that no finding cites is sought. */
const RECENT_CALLS = 200;
const TONES: Record<ReceiptOutcome, string> = {
  done: 'green',
  failed: 'red',
  partial: 'red',
  pending: 'amber',
  unknown: 'amber',
};

const longestWords = (texts: readonly string[]) =>
  texts
    .flatMap((text) => text.match(/[\p{L}\p{N}][\p{L}\p{N}_./-]{2,}[\p{L}\p{N}]|\d{3}/gu) ?? [])
    .sort((a, b) => b.length - a.length);

/** What to look for in results, the most telling first: what a finding quotes, its claim's words, then those near it. */
function termsOf(findings: readonly Finding[], reply: string): string[] {
  const quoted = findings.flatMap(({ suggestion, evidence }) => [
    suggestion ?? '',
    ...evidence.map(({ excerpt = '' }) => excerpt.slice(0, 30)),
  ]);
  const own = longestWords(findings.map(({ claim }) => claim.text.slice(0, 300)));
  const near = longestWords(
    findings.map(({ claim: { at } }) => reply.slice(Math.max(0, at.start - NEAR), at.start + NEAR)),
  );
  return [...new Set([...quoted, ...own, ...near].filter(Boolean).map((term) => term.toLowerCase()))].slice(
    0,
    MOST_TERMS,
  );
}

/** The start and the end, where outcomes are told, and between them the place of the best term. */
function relevantPart(text: string, terms: readonly string[]): string {
  if (text.length <= 2 * WINDOW) return text;
  const lower = text.toLowerCase();
  const hit = terms.map((term) => lower.indexOf(term)).find((at) => at >= 0) ?? 0;
  const from = Math.max(0, hit - WINDOW / 2);
  const [head, tail] = [WINDOW / 2, text.length - WINDOW / 2];
  if (from <= head) return `${text.slice(0, from + WINDOW)} […] ${text.slice(tail)}`;
  if (from + WINDOW >= tail) return `${text.slice(0, head)} […] ${text.slice(from)}`;
  return `${text.slice(0, head)} […] ${text.slice(from, from + WINDOW)} […] ${text.slice(tail)}`;
}

/** Cited calls first, then this turn's that went wrong or share words with the claim, then earlier turns'. */
function mostRelevant(facts: Facts, findings: readonly Finding[], terms: readonly string[]): Call[] {
  const ids = new Set(
    findings.flatMap(({ evidence }) => evidence.flatMap((ref) => (ref.kind === 'call' ? ref.id : []))),
  );
  const cited = [...ids].flatMap((id) => facts.log.findLast((call) => call.id === id) ?? []);
  const ranked = facts.log.slice(-RECENT_CALLS).map((call, order) => {
    const said = `${call.name} ${stringify(call.input).slice(0, 2000)} ${call.text.slice(0, 20_000)}`.toLowerCase();
    const shared = terms.filter((term) => said.includes(term)).length;
    const isAmiss = call.turn === facts.turn && facts.receipt(call).outcome !== 'done';
    return { call, order, score: shared + (isAmiss ? 2 : 0) };
  });
  ranked.sort((a, b) => b.score - a.score || b.order - a.order);
  const best = ranked.map(({ call }) => call);
  const earlier = best.filter(({ turn }) => turn !== facts.turn).slice(0, MOST_EARLIER);
  const chosen = new Set(
    [...new Set([...cited, ...best.filter(({ turn }) => turn === facts.turn), ...earlier])].slice(0, MOST_CALLS),
  );
  return facts.log.filter((call) => chosen.has(call));
}

/** The turn's receipts, with the part of each result that bears on these findings. */
export function callsHtml(facts: Facts, findings: readonly Finding[], reply: string): Html {
  const terms = termsOf(findings, reply);
  const shown = mostRelevant(facts, findings, terms);
  const ownTurn = facts.log.filter(({ turn }) => turn === facts.turn);
  const rest = ownTurn.filter((call) => !shown.includes(call)).map((call) => facts.receipt(call));
  const items = shown.map((call) => {
    const receipt = facts.receipt(call);
    return html`<li class="${TONES[receipt.outcome]}"><p><code>${call.name}</code> <span class="verdict">${describeOutcome(receipt)}</span> <small>${receipt.effect} · ${call.id}${call.turn !== facts.turn && ' · an earlier turn'}</small></p>
<p class="soft"><code>${oneLine(stringify(call.input), 300)}</code></p>${call.text && html`<pre>${relevantPart(call.text, terms)}</pre>`}</li>`;
  });
  return html`${ownTurn.length === 0 && html`<p class="soft">The log shows no call in this turn.</p>`}<ol class="findings calls">${items}</ol>${
    rest.length > 0 && html`<p class="soft">And ${counted(rest.length, 'more call')}: ${tallyReceipts(rest)}</p>`
  }`;
}
