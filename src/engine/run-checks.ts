import pLimit from 'p-limit';
import type { ClaimKind } from '../checks/claims.js';
import type { Check, Context, Outcome, Outcomes } from '../model/check.js';
import type { Stance } from '../model/document.js';
import type { Claim, Finding } from '../model/finding.js';
import type { Coverage } from '../model/report.js';
import { withinDeadline } from './deadline.js';
import { failureOf, findingOf, WHOLE_OUTPUT } from './finding.js';
import { limitFinding } from './limits.js';

export interface CheckResults {
  readonly findings: Finding[];
  readonly skipped: Coverage['skipped'][number][];
  /** A check had its evidence and could not read the reply. */
  unread: boolean;
}

export const judgesStance = ({ stances }: Check, stance: Stance): boolean =>
  stances?.includes(stance) ?? stance === 'asserted';

function unmetNeed({ needs = [] }: Check, context: Context): string | undefined {
  for (const need of needs) {
    if (typeof need === 'string' ? !context.has(need) : !need.some(context.has))
      return typeof need === 'string' ? need : need.join(' or ');
  }
  return undefined;
}

function claimsFor(check: Check, context: Context, from: number): Claim[] {
  const claims: readonly Claim[] = check.extract ? check.extract(context) : context.claims(check.claim as ClaimKind);
  return claims.filter((claim) => judgesStance(check, claim.stance) && (claim.at.end > from || claim.at.end === 0));
}

function findingsOf(check: Check, claim: Claim, outcomes: Outcomes, context: Context): Finding[] {
  if (outcomes === undefined) return [];
  const list: readonly Outcome[] = Array.isArray(outcomes) ? outcomes : [outcomes];
  return list.map((outcome) => findingOf(check, claim, outcome, context));
}

/** Stays synchronous for as long as the check does, because most are and a promise per claim would dominate. */
function judge(check: Check, claim: Claim, context: Context): Finding[] | Promise<Finding[]> {
  const fail = (error: unknown) => [failureOf(check.id, claim, error, context)];
  try {
    const outcomes = check.run(claim, context);
    if (!(outcomes instanceof Promise)) return findingsOf(check, claim, outcomes, context);
    return withinDeadline(outcomes, context.limits.checkMs, context.signal)
      .then((settled) => findingsOf(check, claim, settled, context))
      .catch(fail);
  } catch (error) {
    return fail(error);
  }
}

async function judgeRest(
  check: Check,
  first: Promise<Finding[]>,
  rest: readonly Claim[],
  context: Context,
): Promise<Finding[]> {
  const limit = pLimit(context.limits.concurrency);
  const others = rest.map((claim) => () => (context.signal?.aborted ? [] : judge(check, claim, context)));
  return (await Promise.all([() => first, ...others].map((task) => limit(task)))).flat();
}

function runCheck(check: Check, context: Context, from: number, results: CheckResults): Promise<Finding[]> | undefined {
  const need = unmetNeed(check, context);
  if (need) return void results.skipped.push({ check: check.id, why: `no ${need} given` });
  if (check.prose && context.document.language === undefined) {
    results.unread = true;
    return void results.skipped.push({ check: check.id, why: "no lexicon for the reply's language" });
  }
  if (check.prose && !check.multilingual && !context.vocabulary.forAllChecks) {
    results.unread ||= context.has('sources') || context.has('repo');
    return void results.skipped.push({ check: check.id, why: 'it reads only English' });
  }
  const claims = claimsFor(check, context, from);
  if (claims.length > context.limits.claims) {
    claims.length = context.limits.claims;
    if (!results.findings.some((finding) => finding.check === 'limits'))
      results.findings.push(limitFinding('claims', context.limits));
  }
  for (const [index, claim] of claims.entries()) {
    const judged = judge(check, claim, context);
    if (judged instanceof Promise) return judgeRest(check, judged, claims.slice(index + 1), context);
    for (const finding of judged) results.findings.push(finding);
  }
  return undefined;
}

/** Runs every check on its claims that end after offset `from`. One that throws gives `unknown`, and the rest go on. */
export async function runChecks(checks: readonly Check[], context: Context, from = 0): Promise<CheckResults> {
  const results: CheckResults = { findings: [], skipped: [], unread: false };
  const waiting: Promise<Finding[]>[] = [];
  for (const check of checks) {
    try {
      const rest = runCheck(check, context, from, results);
      if (rest) waiting.push(rest);
    } catch (error) {
      // With the claims unread, nothing is known of the calls either, and a strict policy must hear of that.
      const unread = [WHOLE_OUTPUT, ...context.claims('tool-call')];
      results.findings.push(...unread.map((claim) => failureOf(check.id, claim, error, context)));
    }
  }
  if (waiting.length) for (const finding of (await Promise.all(waiting)).flat()) results.findings.push(finding);
  context.signal?.throwIfAborted();
  return results;
}
