import type { ClaimKind } from '../checks/claims.js';
import type { Check } from '../model/check.js';
import type { Range, Sentence } from '../model/document.js';
import type { Explanation, LeftAlone } from '../model/explanation.js';
import type { Claim, Finding } from '../model/finding.js';
import { overlaps } from '../text/ranges.js';
import type { Run } from './context.js';
import { type CheckResults, judgesStance } from './run-checks.js';

/** Every sentence is a claim of these kinds, so listing them would explain nothing. */
const EVERY_SENTENCE = new Set(['sentence', 'tool-call', 'report', 'count', 'comparison']);

const rangeOf = ({ start, end }: Range): Range => ({ start, end });

/** Sorts items into the sentences that they touch. */
function bySentence<T>(sentences: readonly Sentence[], items: readonly T[], at: (item: T) => Range): T[][] {
  const sorted: T[][] = sentences.map(() => []);
  let first = 0;
  for (const item of items.toSorted((a, b) => at(a).start - at(b).start)) {
    const { start, end } = at(item);
    while ((sentences[first]?.end ?? Number.POSITIVE_INFINITY) <= start) first++;
    for (let index = first; (sentences[index]?.start ?? end) < end; index++) sorted[index]?.push(item);
  }
  return sorted;
}

/** Every claim that a check was offered, with the reason that holds if no finding came of it. */
function claimsOffered(checks: readonly Check[], { skipped }: CheckResults, { context }: Run): LeftAlone[] {
  const ran = checks.filter(
    ({ id, claim, wholeReply }) =>
      !EVERY_SENTENCE.has(claim) && !wholeReply && !skipped.some(({ check }) => check === id),
  );
  return [...new Set(ran.map(({ claim }) => claim))].flatMap((kind) => {
    const judges = ran.filter(({ claim }) => claim === kind);
    let claims: readonly Claim[];
    try {
      claims = judges[0]?.extract?.(context) ?? context.claims(kind as ClaimKind);
    } catch {
      // A reader that throws has already been reported as `check-failed`.
      return [];
    }
    return claims.map(({ at, stance }) => ({
      at: rangeOf(at),
      claim: kind,
      rule: judges.some((check) => judgesStance(check, stance)) ? 'no-evidence-applies' : stance,
    }));
  });
}

function whyUnread({ clauses }: Sentence, { context }: Run): string {
  if (context.document.language === undefined) return 'no-lexicon';
  return clauses.some(({ stance }) => stance === 'asserted') ? 'no-claim' : (clauses.at(-1)?.stance ?? 'no-claim');
}

/** For each sentence: what was read, what was decided, and why the rest was left alone. */
export function explain(
  findings: readonly Finding[],
  kept: readonly Finding[],
  checks: readonly Check[],
  results: CheckResults,
  run: Run,
): Explanation[] {
  const { sentences, locate } = run.context.document;
  const isKept = new Set(kept);
  const ignored = results.findings.filter((finding) => !isKept.has(finding));
  const named: LeftAlone[] = [
    ...run.leftAlone.map(({ range, rule }) => ({ at: rangeOf(range), rule })),
    ...ignored.map(({ claim }) => ({ at: rangeOf(claim.at), claim: claim.kind, rule: 'ignored' })),
  ];
  const judged = bySentence(sentences, [...findings.entries()], ([, { claim }]) => claim.at);
  const passedOver = bySentence(sentences, named, ({ at }) => at);
  const offered = bySentence(sentences, claimsOffered(checks, results, run), ({ at }) => at);

  return sentences.map((sentence, index) => {
    const [own = [], byRule = [], claims = []] = [judged[index], passedOver[index], offered[index]];
    const isAccountedFor = ({ at, claim: kind }: LeftAlone) =>
      own.some(([, { claim }]) => claim.kind === kind && overlaps(claim.at, at)) ||
      byRule.some((one) => one.at.start === at.start && one.at.end === at.end);
    const listed = [...byRule, ...claims.filter((claim) => !isAccountedFor(claim))];
    const leftAlone = [...new Map(listed.map((one) => [JSON.stringify(one), one])).values()];
    if (own.length + leftAlone.length === 0) leftAlone.push({ at: rangeOf(sentence), rule: whyUnread(sentence, run) });
    return { at: locate(sentence), findings: own.map(([at]) => at), leftAlone };
  });
}
