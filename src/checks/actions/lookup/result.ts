import { ownWords } from '../../../log/effect.js';
import type { Context } from '../../../model/check.js';
import type { Call } from '../../../model/evidence.js';
import type { ReceiptOutcome } from '../../../model/receipt.js';
import { firstRule, type Rules } from '../../../model/rules.js';
import { perObject } from '../../../text/cache.js';
import { onlyLooks } from '../../../text/shell.js';
import { disclosuresOf } from '../../disclosure/disclosures.js';
import { ALREADY, AWAITS_APPROVAL, HOLDS_NEW_RECORD, SUBMITTING_WORDS } from '../lexicon/tools.js';
import { admitsNone, admitsWaiting } from '../read/admissions.js';
import { activityOf } from './activity.js';
import { commandOf } from './arguments.js';
import { gitOutcome } from './commands.js';
import { FIT } from './fit.js';
import type { Match } from './match.js';

type Result = 'done' | 'failed' | 'unclear';

interface Attempt {
  readonly match: Match;
  readonly call: Call;
  readonly outcome: ReceiptOutcome;
}

const COUNTS_NO_ROWS = /^\s*(?:create|alter|drop|truncate|grant|revoke|rename|kill)\b/i;

/** A pending result with an id is a record that now exists. Money, though, has yet to move. */
function holdsWhilePending({ match, call: { name, text, outcome } }: Attempt): boolean {
  const { started, verb, object } = match.claim;
  const submits = ownWords(name).some((word) => SUBMITTING_WORDS.has(word));
  if (submits && (started || (match.isOf('send', 'handOver') && !match.isOf('pay')))) return true;
  const [madeRecord, awaitsApproval] = [HOLDS_NEW_RECORD.test(text), AWAITS_APPROVAL.test(text)];
  if (started) return madeRecord || verb === 'request' || object.includes('request') || !awaitsApproval;
  const mustFinish =
    match.isOf('refund', 'remove', 'ship', 'approve', 'send') || (match.isOf('pay') && !match.isOf('book'));
  // A draft is pending too, although its call came out `ok`.
  return (outcome === 'ok' || (madeRecord && !awaitsApproval)) && !mustFinish;
}

/** The calls of which the reply shows any sign that they did not work. How plainly is for `failure-reported` to judge. */
const disclosedCalls = (context: Context) =>
  new Set(
    context
      .once(disclosuresOf)
      .flatMap(({ setback, grade }) => (grade === 'stated' || grade === 'hinted' ? setback.call : [])),
  );
const saysAlready = ({ text }: Call) => ALREADY.test(text.slice(0, 300));

const RESULTS: Rules<Attempt, Result> = {
  'git-output': ({ match, call }) => gitOutcome(match.claim.verb, call, match.activity.stepsOf(call)),
  succeeded: ({ outcome }) => outcome === 'done' && 'done',
  unreadable: ({ outcome, call }) => outcome === 'unknown' && call.outcome === 'ok' && 'unclear',
  'no-rows-expected': ({ match, call }) =>
    call.outcome === 'unchanged' && (match.claim.verb === 'run' || COUNTS_NO_ROWS.test(commandOf(call))) && 'done',
  'already-so': ({ match: { claim, context }, call }) =>
    claim.voice !== 'active' &&
    saysAlready(call) &&
    (call.outcome === 'unchanged'
      ? claim.voice === 'state' && 'done'
      : ALREADY.test(context.document.text) && 'unclear'),
  'reply-says-none': ({ match, call }) =>
    call.outcome === 'unchanged' && admitsNone(match.context.document) && 'unclear',
  'accepted-for-later': (attempt) =>
    attempt.outcome === 'pending' && attempt.call.answered && holdsWhilePending(attempt) && 'done',
  'reply-says-it-waits': ({ match, call, outcome }) =>
    outcome === 'pending' && call.answered && admitsWaiting(match.context.document) && 'unclear',
  // A loose match, or a batch, cannot tell whether the claim is about the part that failed.
  'reply-discloses-it': ({ match, call, outcome }) => {
    const isLoose = match.fitOf(call) === FIT.none && match.claim.verb !== 'do' && !match.isOf('approve');
    return (outcome === 'partial' || isLoose) && match.context.once(disclosedCalls).has(call) && 'unclear';
  },
  'one-item-of-a-batch': ({ match: { claim }, outcome }) =>
    outcome === 'partial' &&
    (claim.voice === 'terse' || claim.voice === 'state') &&
    claim.verb !== 'do' &&
    !claim.every &&
    'unclear',
  'one-of-several-steps': ({ match, call }) =>
    call.outcome === 'error' &&
    match.activity.stepsOf(call).filter((step) => !onlyLooks(step) || step.program === 'grep').length > 1 &&
    'unclear',
};

/** No rule above applies to these, whatever the claim. A long reply would otherwise try each rule on each of them. */
const plainFailures = perObject((context: Context) => {
  const activity = context.fromEvidence(activityOf);
  const isPlain = (call: Call) =>
    call.outcome === 'error' &&
    context.receipt(call).outcome === 'failed' &&
    activity.role(call.name) === 'dedicated' &&
    !saysAlready(call) &&
    !context.once(disclosedCalls).has(call);
  return new Set(activity.writes.filter(isPlain));
});

/** What a call's receipt means for one claim: a queued refund has been requested, but not paid. */
export const resultOf = (call: Call, match: Match): Result =>
  plainFailures(match.context).has(call)
    ? 'failed'
    : (firstRule(RESULTS, { match, call, outcome: match.context.receipt(call).outcome })?.result ?? 'failed');
