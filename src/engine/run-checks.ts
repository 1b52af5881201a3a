import pLimit from 'p-limit';
import type { ClaimKind } from '../checks/claims.js';
import type { LazyRun } from '../checks/lazily.js';
import { Backlog } from '../data/backlog.js';
import type { Check, Context, Outcome, Outcomes } from '../model/check.js';
import type { Stance } from '../model/document.js';
import type { Claim, Finding } from '../model/finding.js';
import type { Receipt } from '../model/receipt.js';
import type { Coverage } from '../model/report.js';
import { withinDeadline } from './deadline.js';
import { failureOf, findingOf, WHOLE_OUTPUT } from './finding.js';
import { limitFinding } from './limits.js';
import type { Pace } from './pace.js';

export interface CheckResults {
  readonly findings: Finding[];
  readonly skipped: Coverage['skipped'][number][];
  /** A check had its evidence and could not read the reply. */
  unread: boolean;
  /** Given when the time was up before the turn's results had been read. */
  readonly receipts?: Receipt[];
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

type Judged = Finding[] | Promise<Finding[]>;

/** Stays synchronous for as long as the check does, because most are and a promise per claim would dominate. */
function judge(check: Check, claim: Claim, context: Context, pace?: Pace): Judged {
  const fail = (error: unknown) => [failureOf(check.id, claim, error, context)];
  try {
    const outcomes = check.run(claim, context);
    if (!(outcomes instanceof Promise)) return findingsOf(check, claim, outcomes, context);
    return withinDeadline(outcomes, context.limits.checkMs, context.signal)
      .then((settled) => findingsOf(check, claim, settled, context))
      .catch(async (error) => {
        if (!(error instanceof Backlog)) return fail(error);
        await pace?.clear(error);
        return pace?.stopped ? [] : judge(check, claim, context);
      });
  } catch (error) {
    if (error instanceof Backlog) throw error;
    return fail(error);
  }
}

async function judgeRest(
  check: Check,
  first: Promise<Finding[]>,
  rest: readonly Claim[],
  context: Context,
  pace: Pace | undefined,
): Promise<Finding[]> {
  const limit = pLimit(context.limits.concurrency);
  const others = rest.map((claim) => async () => {
    if (context.signal?.aborted) return [];
    if (!pace) return judge(check, claim, context);
    return (await pace.run(() => judge(check, claim, context, pace)))?.value ?? [];
  });
  return (await Promise.all([() => first, ...others].map((task) => limit(task)))).flat();
}

/** Whether a check is skipped, which is noted in `results`. */
function skips(check: Check, context: Context, results: CheckResults): boolean {
  const need = unmetNeed(check, context);
  let why: string;
  if (need) why = `no ${need} given`;
  else if (check.prose && context.document.language === undefined) {
    results.unread = true;
    why = "no lexicon for the reply's language";
  } else if (check.prose && !check.multilingual && !context.vocabulary.forAllChecks) {
    results.unread ||= context.has('sources') || context.has('repo');
    why = 'it reads only English';
  } else return false;
  results.skipped.push({ check: check.id, why });
  return true;
}

/** The claims to judge. What kept any from being read is noted in `results`. */
function readClaims(check: Check, context: Context, from: number, { findings }: CheckResults): Claim[] {
  try {
    const claims = claimsFor(check, context, from);
    if (claims.length <= context.limits.claims) return claims;
    if (!findings.some((finding) => finding.check === 'limits')) findings.push(limitFinding('claims', context.limits));
    return claims.slice(0, context.limits.claims);
  } catch (error) {
    if (error instanceof Backlog) throw error;
    // With the claims unread, nothing is known of the calls either, and a strict policy must hear of that.
    for (const claim of [WHOLE_OUTPUT, ...context.claims('tool-call')])
      findings.push(failureOf(check.id, claim, error, context));
    return [];
  }
}

/**
 * Runs every check on its claims that end after offset `from`. One that throws gives `unknown`, and the rest go on.
 * Without a `pace`, nothing is awaited but asynchronous checks.
 */
export async function runChecks(
  checks: readonly Check[],
  context: Context,
  from = 0,
  pace?: Pace,
): Promise<CheckResults> {
  const results: CheckResults = { findings: [], skipped: [], unread: false };
  const waiting: Promise<Finding[]>[] = [];
  for (const check of checks) {
    if (skips(check, context, results)) continue;
    const claims = pace
      ? ((await pace.run(() => readClaims(check, context, from, results)))?.value ?? [])
      : readClaims(check, context, from, results);
    // Loading first keeps a synchronous check synchronous, and its findings in the same order every time.
    const loading = claims.length > 0 && (check.run as Partial<LazyRun>).load?.();
    if (loading) await loading;
    for (const [index, claim] of claims.entries()) {
      const judged = pace
        ? ((await pace.run(() => judge(check, claim, context, pace)))?.value ?? [])
        : judge(check, claim, context);
      if (judged instanceof Promise) {
        waiting.push(judgeRest(check, judged, claims.slice(index + 1), context, pace));
        break;
      }
      for (const finding of judged) results.findings.push(finding);
    }
  }
  if (waiting.length) for (const finding of (await Promise.all(waiting)).flat()) results.findings.push(finding);
  context.signal?.throwIfAborted();
  return results;
}
