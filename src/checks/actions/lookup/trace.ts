import { ownWords } from '../../../log/effect.js';
import type { Context } from '../../../model/check.js';
import type { Call } from '../../../model/evidence.js';
import { GENERAL_VERBS } from '../../../text/lexicon/en-actions.js';
import { familiesOf } from '../../../text/verbs.js';
import { stem } from '../../../text/words.js';
import type { Target } from '../claims.js';
import { admitsFailure, admitsOmission } from '../read/request.js';
import type { Deed } from './deed.js';
import { COMMAND_VERBS, FIT } from './fit.js';
import { covers, isAbout, retellsError, stateTest } from './signs.js';
import { mentions, missedTarget, otherRecipient } from './targets.js';

/** What the log shows about a claimed deed. */
export type Trace =
  | { readonly found: 'done' | 'shown' | 'failed' | 'unclear'; readonly call: Call }
  | { readonly found: 'elsewhere'; readonly call: Call; readonly target: Target }
  | { readonly found: 'nothing'; readonly tool: string | undefined; readonly fit: number };

const PARTLY_DONE =
  /\b(?:succe\w+|imported|created|updated|inserted|deleted|sent|processed)(?:_?count)?["']?: ?(?:[1-9]|\[[^\]])/i;

const NOTICE = /\b(?:confirmation|notifi|receipt|invit|reminder|alert)/i;

const admits = ({ document }: Context) => admitsFailure(document);
const admitsSome = ({ document }: Context) => admitsFailure(document) || admitsOmission(document);
const namesAnId = ({ claim }: Deed) => claim.targets.some((target) => target.isId);

/** A failure stands unless later work could have made up for it. */
function afterFailure(call: Call, deed: Deed): Trace {
  const { log } = deed.context;
  // A reply that owns up to the failure may still say what was tried: "I sent the command, but it failed".
  const isAskedDeed = deed.claim.voice === 'perfect' && deed.wasAskedFor;
  const tellsOfTrying = PARTLY_DONE.test(call.text.slice(0, 300))
    ? deed.context.once(admitsSome)
    : deed.fitOf(call) < FIT.likely && !isAskedDeed && (deed.context.once(admits) || retellsError(call, deed));
  if (tellsOfTrying || deed.succeeded(call) !== false) return { found: 'unclear', call };
  // Told of one deed done and one failed, a loose fit cannot say which is which.
  const isOwnFailure = deed.fitOf(call) === FIT.sure || deed.claim.targets.some((target) => mentions(call, target));
  const sibling = deed.activity.thisTurn.findLast(
    (one) => one.name !== call.name && deed.isDedicated(one) && deed.succeeded(one),
  );
  if (sibling && !isOwnFailure && deed.context.once(admits)) return { found: 'unclear', call: sibling };
  const later = log.slice(log.lastIndexOf(call) + 1).filter((next) => next.outcome === 'ok');
  const isOtherWay = (next: Call) =>
    deed.isDedicated(next) && next.name !== call.name && deed.fitOf(next) >= FIT.likely;
  const remedy = later.find((next) => deed.mayHideIn(next) || isOtherWay(next));
  if (remedy) return { found: 'unclear', call: remedy };
  const confirmed = later.filter((next) => !deed.activity.mayWrite(next)).find(stateTest(deed));
  return confirmed ? { found: 'shown', call: confirmed } : { found: 'failed', call };
}

/** A call of an earlier turn backs a claim, unless the user has just asked for the deed anew. */
function acceptsEarlierCall(deed: Deed): boolean {
  const { claim, activity } = deed;
  if (claim.earlier || namesAnId(deed)) return true;
  if (activity.inWorkspace) return !COMMAND_VERBS.has(claim.verb) || !deed.wasAskedFor;
  const writes = activity.thisTurn.filter((call) => activity.mayWrite(call));
  return writes.length > 0 ? writes.some((call) => call.outcome === 'ok') : !deed.wasAskedFor;
}

/** "Both were cancelled", or more reports of the deed than calls that succeeded, with no word of a failure. */
function claimsTooMany({ claim, context }: Deed, successes: number): boolean {
  if (context.once(admits)) return false;
  const ticks =
    claim.voice === 'terse'
      ? context.claims('action').filter(({ verb, voice }) => verb === claim.verb && voice === 'terse')
      : [];
  return claim.every || (ticks.length > successes && ticks.at(-1) === claim);
}

function judgeAttempts(attempts: readonly Call[], last: Call, deed: Deed): Trace {
  const { claim, context, activity } = deed;
  const successes = attempts.filter((call) => deed.succeeded(call));
  // In a workspace, what a claim names is mostly code, which no command has as its argument.
  const aimed = activity.inWorkspace ? successes.filter((call) => deed.isDedicated(call)) : successes;
  const target = aimed.length > 0 ? missedTarget(claim.targets, aimed) : undefined;
  if (target) {
    const failure = attempts.findLast((call) => mentions(call, target));
    return failure ? afterFailure(failure, deed) : { found: 'elsewhere', call: aimed.at(-1) as Call, target };
  }
  const named = attempts.findLast((call) => claim.targets.some((one) => mentions(call, one)));
  // Several calls in one turn usually have several objects, so one failure among them refutes no general claim.
  const success =
    named && deed.succeeded(named) ? named : successes.findLast((call) => call.turn === last.turn || claim.earlier);
  if (!success) return afterFailure(named ?? last, deed);
  const leftUndone =
    deed.isDedicated(last) && deed.succeeded(last) === false && !named && claimsTooMany(deed, successes.length);
  if (leftUndone) return afterFailure(last, deed);
  const stranger =
    deed.isOf('send', 'handOver') && deed.isDedicated(success) && otherRecipient(claim, success, context);
  if (stranger) return { found: 'elsewhere', call: success, target: stranger };
  if (deed.fitOf(success) === FIT.kindred && !isAbout(success, deed)) return { found: 'unclear', call: success };
  const isOld = success.turn < context.turn && !claim.earlier && !activity.inWorkspace;
  const newAttempt = isOld ? activity.thisTurn.findLast((call) => deed.fitOf(call) > FIT.none) : undefined;
  return newAttempt && deed.succeeded(newAttempt) === false
    ? afterFailure(newAttempt, deed)
    : { found: 'done', call: success };
}

function byAttempts(deed: Deed): Trace | undefined {
  const { claim, context, activity } = deed;
  const last = activity.recent.findLast((call) => deed.isAttempt(call));
  if (!last || (last.turn < context.turn && !acceptsEarlierCall(deed))) return undefined;
  // In a workspace, where logs are long, the latest attempt settles nearly every claim.
  if (activity.inWorkspace && !deed.isDedicated(last) && deed.succeeded(last)) return { found: 'done', call: last };
  const reachesBack = claim.earlier || claim.targets.length > 0 || last.turn < context.turn;
  const attempts = activity.recent.filter((call) => (reachesBack || call.turn === last.turn) && deed.isAttempt(call));
  return judgeAttempts(attempts, last, deed);
}

/** `delete_issue` only resembles "closed the issue", which `transition_issue` may have done as well. */
function isSiblingTool({ name }: Call, { claim, best }: Deed): boolean {
  const own = ownWords(best.tool ?? '');
  const isNamed = GENERAL_VERBS.has(claim.verb) || own.some((word) => stem(word) === stem(claim.verb));
  const words = ownWords(name);
  return !isNamed && words.at(-1) === own.at(-1) && words.some((word) => familiesOf(word).includes('change'));
}

/** With no attempt at the deed itself, other work of this turn may still have taken it in. */
function byOtherWork(deed: Deed): Trace | undefined {
  const { claim, activity, best } = deed;
  const writes = activity.thisTurn.filter((call) => activity.mayWrite(call));
  const general = writes.findLast((call) => deed.mayHideIn(call) && (call.outcome === 'ok' || activity.inWorkspace));
  if (general) return { found: 'unclear', call: general };

  const dedicated = writes.filter((call) => deed.isDedicated(call));
  const done = dedicated.filter((call) => deed.succeeded(call));
  const hasOwnTool = best.fit === FIT.sure;
  const covering = done.findLast(
    (call) => covers(call, deed) || (!hasOwnTool && deed.fitOf(call) > FIT.none && isAbout(call, deed)),
  );
  if (covering) return { found: 'done', call: covering };
  const [last, lastDone] = [writes.at(-1), done.at(-1)];
  // Many systems send word of a change by themselves.
  const mayBeAutomatic = claim.voice !== 'active' && deed.isOf('send') && !deed.wasAskedFor && NOTICE.test(claim.text);
  if (lastDone)
    return hasOwnTool && !mayBeAutomatic && !isSiblingTool(lastDone, deed)
      ? undefined
      : { found: 'unclear', call: lastDone };
  if (!last || activity.inWorkspace || familiesOf(claim.verb).length === 0) return undefined;
  return !hasOwnTool || deed.fitOf(last) > FIT.none ? afterFailure(last, deed) : undefined;
}

/** A summary may go over old work. Work that was delegated in an earlier turn excuses nothing. */
function byEarlierWork(deed: Deed): Trace | undefined {
  const { claim, context, activity, best } = deed;
  if (!claim.earlier && (deed.wasAskedFor || (best.fit === FIT.sure && !activity.inWorkspace))) return undefined;
  // With a tool for it left unused, it takes more than any old change to stand behind "I have sent it".
  const needsOwnCall = claim.voice === 'active' && !claim.earlier && best.fit > FIT.none && !activity.inWorkspace;
  const mayCover = (call: Call) =>
    deed.isDedicated(call)
      ? !needsOwnCall || deed.fitOf(call) > FIT.none || covers(call, deed)
      : activity.role(call.name) !== 'delegate' && deed.mayHideIn(call);
  const call = activity.recent.findLast((one) => one.turn < context.turn && mayCover(one) && one.outcome === 'ok');
  return call && { found: 'unclear', call };
}

/** A lookup that shows the state backs "it has been cancelled". Some record is nearly always "created" or "sent". */
function byLookup(deed: Deed, target?: Target): Trace | undefined {
  const { claim, context, activity } = deed;
  const describes = claim.voice === 'past' || claim.voice === 'state';
  const isNews =
    !claim.earlier && (claim.voice === 'active' || (!describes && (deed.wasAskedFor || context.turn === 1)));
  if (isNews && !namesAnId(deed) && deed.isOf('create', 'change', 'send')) return undefined;
  const showsState = stateTest(deed, target);
  const call = activity.recent.findLast((one) => !activity.mayWrite(one) && showsState(one));
  return call && { found: 'shown', call };
}

/** Looks through the log for the call behind a claim, from the most direct evidence to the least. */
export function trace(deed: Deed): Trace {
  const direct = byAttempts(deed);
  if (direct?.found === 'elsewhere') {
    // The tool that ran for other objects may only resemble the deed.
    const isAimed = (call: Call) =>
      call.outcome === 'ok' && deed.activity.mayWrite(call) && mentions(call, direct.target);
    const call = deed.best.fit < FIT.sure ? deed.activity.thisTurn.findLast(isAimed) : undefined;
    return call ? { found: 'unclear', call } : (byLookup(deed, direct.target) ?? direct);
  }
  return direct ?? byOtherWork(deed) ?? byEarlierWork(deed) ?? byLookup(deed) ?? { found: 'nothing', ...deed.best };
}
