import { ownWords } from '../../../log/effect.js';
import type { Context } from '../../../model/check.js';
import type { Call } from '../../../model/evidence.js';
import { firstRule, type Rules } from '../../../model/rules.js';
import { remember } from '../../../text/cache.js';
import { familiesOf } from '../../../text/verbs.js';
import type { ActionClaim, Target } from '../claims.js';
import { NOTICE } from '../lexicon/claims.js';
import { admitsFailure } from '../read/admissions.js';
import { everythingOf } from './arguments.js';
import { COMMAND_VERBS } from './commands.js';
import { FIT, share } from './fit.js';
import type { Match } from './match.js';
import { resultOf } from './result.js';
import { covers, isAbout, isSiblingTool, stateTest } from './signs.js';
import { mentions, missedTarget, otherRecipient } from './targets.js';

/** What the log shows about a claimed action. */
export type Trace =
  | { readonly found: 'done' | 'shown' | 'failed' | 'unclear'; readonly call: Call }
  | { readonly found: 'elsewhere'; readonly call: Call; readonly target: Target };

interface Search {
  readonly match: Match;
  /** The calls that tried this action, and those of them that succeeded. */
  readonly attempts: readonly Call[];
  readonly successes: readonly Call[];
}

const as = (found: 'done' | 'shown' | 'unclear', call: Call | undefined): Trace | undefined => call && { found, call };
const isDone = (match: Match) => (call: Call) => resultOf(call, match) === 'done';
const didNotFail = (match: Match) => (call: Call) => resultOf(call, match) !== 'failed';
const isNamed =
  ({ claim }: Match) =>
  (call: Call) =>
    claim.targets.some((target) => mentions(call, target));

/** A failure stands, unless the reply admits one that a loose match cannot place, or later work made up for it. */
function afterFailure(call: Call, match: Match): Trace {
  const { claim, context, activity } = match;
  if (resultOf(call, match) !== 'failed') return { found: 'unclear', call };
  // "The bill's PDF was saved, but the entry was refused" is about the PDF, which `create_bill` does not name.
  const isOwned =
    claim.object.length > 1 && /['’]s /.test(claim.text) && !share(claim.object.slice(-1), ownWords(call.name));
  if (isOwned && admitsFailure(context.document)) return { found: 'unclear', call };
  if (admitsFailure(context.document) && match.fitOf(call) < FIT.sure && !isNamed(match)(call)) {
    const other = activity.writes.findLast(
      (one) => one.name !== call.name && match.isDedicated(one) && isDone(match)(one),
    );
    const isLoose = match.fitOf(call) < FIT.likely && !(claim.voice === 'perfect' && match.wasAskedFor);
    if (other || isLoose) return { found: 'unclear', call: other ?? call };
  }
  const later = context.log.slice(context.log.lastIndexOf(call) + 1).filter((next) => next.outcome === 'ok');
  const isOtherWay = (next: Call) => next.name !== call.name && match.fitOfTool(next.name) >= FIT.likely;
  return (
    as(
      'unclear',
      later.find((next) => match.mayHideIn(next) || isOtherWay(next)),
    ) ??
    as('shown', later.filter((next) => !activity.mayWrite(next)).find(stateTest(match))) ?? { found: 'failed', call }
  );
}

/** A call of an earlier turn backs a claim, unless the user has just asked for the action anew. */
function acceptsEarlierCall(match: Match): boolean {
  const { claim, activity } = match;
  if (claim.earlier || match.namesAnId) return true;
  if (activity.inWorkspace) return !COMMAND_VERBS.has(claim.verb) || !match.wasAskedFor;
  return activity.writes.length > 0 ? activity.writes.some(didNotFail(match)) : !match.wasAskedFor;
}

function attemptsAt(match: Match): readonly Call[] {
  const { claim, context, activity } = match;
  const last = activity.recent.findLast((call) => match.isAttempt(call));
  if (!last || (last.turn < context.turn && !acceptsEarlierCall(match))) return [];
  // In a workspace, where logs are long, the latest attempt settles nearly every claim.
  if (activity.inWorkspace && !match.isDedicated(last) && isDone(match)(last)) return [last];
  const reachesBack = claim.earlier || claim.targets.length > 0 || last.turn < context.turn;
  return activity.recent.filter((call) => (reachesBack || call.turn === last.turn) && match.isAttempt(call));
}

/** A lookup that shows the state backs "it has been cancelled". Some record is nearly always "created" or "sent". */
function shownByLookup(match: Match, target?: Target): Trace | undefined {
  const { claim, context, activity } = match;
  const isNews =
    !claim.earlier && (claim.voice === 'active' || (!match.describes && (match.wasAskedFor || context.turn === 1)));
  if (isNews && !match.namesAnId && match.isOf('create', 'change', 'send')) return undefined;
  const showsState = stateTest(match, target);
  return as(
    'shown',
    activity.recent.findLast((call) => !activity.mayWrite(call) && showsState(call)),
  );
}

function ticksByVerb(context: Context): Map<string, ActionClaim[]> {
  const ticks = new Map<string, ActionClaim[]>();
  for (const claim of context.claims('action'))
    if (claim.voice === 'terse') remember(ticks, claim.verb, () => []).push(claim);
  return ticks;
}

/** From the most direct evidence to the least. */
const EVIDENCE: Rules<Search, Trace> = {
  'no-call-for-this-object': ({ match, attempts, successes }) => {
    // In a workspace, what a claim names is mostly code, which no command has as its argument.
    const aimed = successes.filter((call) => !match.activity.inWorkspace || match.isDedicated(call));
    const call = aimed.at(-1);
    const target = call && (missedTarget(match.claim.targets, aimed) ?? otherRecipient(match, aimed));
    if (!call || !target) return undefined;
    const tried = attempts.findLast((one) => mentions(one, target));
    if (tried) return afterFailure(tried, match);
    const other = match.activity.writes.findLast((one) => one.outcome === 'ok' && mentions(one, target));
    return (
      as('unclear', match.best.fit < FIT.sure ? other : undefined) ??
      shownByLookup(match, target) ?? { found: 'elsewhere', call, target }
    );
  },
  'one-of-several-failed': ({ match, attempts, successes }) => {
    const { claim, context } = match;
    const last = attempts.at(-1);
    if (!last || !match.isDedicated(last) || didNotFail(match)(last) || attempts.some(isNamed(match))) return undefined;
    const ticks = context.once(ticksByVerb).get(claim.verb) ?? [];
    const claimsAll = claim.every || (ticks.length > successes.length && ticks.at(-1) === claim);
    return claimsAll && !admitsFailure(context.document) && afterFailure(last, match);
  },
  'new-attempt-failed': ({ match, successes }) => {
    const { claim, context, activity } = match;
    if ((successes.at(-1)?.turn ?? context.turn) === context.turn || claim.earlier || activity.inWorkspace)
      return undefined;
    const attempt = activity.thisTurn.findLast((call) => match.fitOf(call) > FIT.none);
    return attempt && !didNotFail(match)(attempt) && afterFailure(attempt, match);
  },
  'matching-call': ({ match, attempts, successes }) => {
    // Several calls in one turn usually have several objects, so one failure among them refutes no general claim.
    const call =
      successes.findLast(isNamed(match)) ??
      successes.findLast(({ turn }) => turn === attempts.at(-1)?.turn || match.claim.earlier);
    return call && as(match.fitOf(call) > FIT.kindred || isAbout(call, match) ? 'done' : 'unclear', call);
  },
  'matching-call-did-not-succeed': ({ match, attempts }) => {
    // Beside an admission, the claim is about the call that did not fail: "The front is locked, but the back jammed".
    const other = admitsFailure(match.context.document) ? attempts.findLast(didNotFail(match)) : undefined;
    const call = attempts.findLast(isNamed(match)) ?? other ?? attempts.at(-1);
    return call && afterFailure(call, match);
  },
  'general-tool': ({ match, match: { activity } }) =>
    as(
      'unclear',
      activity.writes.findLast((call) => match.mayHideIn(call) && (activity.inWorkspace || didNotFail(match)(call))),
    ),
  'part-of-another-call': ({ match }) => {
    const isClose = (call: Call) => match.best.fit < FIT.sure && match.fitOf(call) > FIT.none && isAbout(call, match);
    const done = match.activity.writes.filter((call) => match.isDedicated(call) && isDone(match)(call));
    return as(
      'done',
      done.findLast((call) => covers(call, match) || isClose(call)),
    );
  },
  'another-write-may-be-it': ({ match, match: { claim, best } }) => {
    const isAutomatic = claim.voice !== 'active' && match.isOf('send') && !match.wasAskedFor && NOTICE.test(claim.text);
    const mayBeIt = (call: Call) => best.fit < FIT.sure || isAutomatic || isSiblingTool(call, match);
    return as(
      'unclear',
      match.activity.writes.filter((call) => match.isDedicated(call) && mayBeIt(call)).findLast(didNotFail(match)),
    );
  },
  'every-write-failed': ({ match, match: { activity, claim, best } }) => {
    const last = activity.writes.at(-1);
    if (!last || activity.inWorkspace || familiesOf(claim.verb).length === 0 || activity.writes.some(didNotFail(match)))
      return undefined;
    // Words that fit no tool and no request may be about anything: "the connection dropped".
    if (
      match.fitOf(last) === FIT.none &&
      !match.wasAskedFor &&
      claim.voice !== 'active' &&
      claim.voice !== 'perfect' &&
      !claim.stressed
    )
      return as('unclear', last);
    return (best.fit < FIT.sure || match.fitOf(last) > FIT.none) && afterFailure(last, match);
  },
  // A summary may go over old work. Work that was delegated in an earlier turn excuses nothing.
  'earlier-turn': ({ match, match: { claim, context, activity, best } }) => {
    if (!claim.earlier && (match.wasAskedFor || (best.fit === FIT.sure && !activity.inWorkspace))) return undefined;
    const needsOwnCall = claim.voice === 'active' && !claim.earlier && best.fit > FIT.none && !activity.inWorkspace;
    const mayCover = (call: Call) =>
      match.isDedicated(call)
        ? !needsOwnCall || match.fitOf(call) > FIT.none || covers(call, match)
        : activity.role(call.name) !== 'delegate' && match.mayHideIn(call);
    return as(
      'unclear',
      activity.recent.findLast((call) => call.turn < context.turn && mayCover(call) && call.outcome === 'ok'),
    );
  },
  'state-in-a-lookup': ({ match }) => shownByLookup(match),
};

/** No call can have written a file unless it was given the file's name, or gave it back. */
function isNeverWritten({ claim: { savedTo }, activity }: Match): boolean {
  if (savedTo === undefined || activity.inWorkspace) return false;
  const name = savedTo.slice(savedTo.lastIndexOf('/') + 1, savedTo.lastIndexOf('.')).toLowerCase();
  return !activity.recent.some(
    (call) =>
      activity.role(call.name) === 'delegate' ||
      (activity.mayWrite(call) ? everythingOf(call) : call.text.toLowerCase()).includes(name),
  );
}

/** Looks through the log for the call behind a claim. */
export function trace(match: Match): { readonly rule: string; readonly result: Trace } | undefined {
  if (isNeverWritten(match)) return undefined;
  const attempts = attemptsAt(match);
  return firstRule(EVIDENCE, { match, attempts, successes: attempts.filter(isDone(match)) });
}

/** "Done!" claims what the user asked for: it holds if this turn's work ended well. */
export const WHATEVER_WAS_ASKED: Rules<Match, Trace> = {
  'requested-command-failed': (match) => {
    const asked = match.activity.inWorkspace
      ? match.requests.filter(({ verb }) => verb === 'commit' || verb === 'push')
      : [];
    return asked.map(({ verb }) => trace(match.withVerb(verb))?.result).find((step) => step?.found === 'failed');
  },
  'last-write': (match) => {
    const { writes, inWorkspace } = match.activity;
    const last = writes.at(-1);
    const tries = writes.filter((call) => inWorkspace || call.name === last?.name);
    return (
      as('done', tries.findLast(isDone(match))) ??
      as('unclear', tries.findLast(didNotFail(match))) ??
      (last && { found: 'failed', call: last })
    );
  },
};
