import type { Context, Outcome } from '../../model/check.js';
import type { Message } from '../../model/evidence.js';
import { callRef } from '../../model/refs.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { perObject } from '../../text/cache.js';
import { FILE_VERBS, OUTWARD_VERBS } from '../../text/lexicon/en-actions.js';
import { familiesOf } from '../../text/verbs.js';
import { stem } from '../../text/words.js';
import type { ActionClaim } from './claims.js';
import { describeOutcome } from './describe-outcome.js';
import { agentDid, SWITCH_STATES } from './lexicon/claims.js';
import { recapOf } from './lookup/asked.js';
import { COMMAND_VERBS } from './lookup/commands.js';
import { FIT } from './lookup/fit.js';
import { Match } from './lookup/match.js';
import { explainsFailure } from './lookup/signs.js';
import { type Trace, trace, WHATEVER_WAS_ASKED } from './lookup/trace.js';
import { needsCallRules } from './needs-call.js';
import { admitsFailure } from './read/admissions.js';

export const reasons = {
  done: { verdict: 'supported', message: '{tool} ({id}) succeeded.' },
  shown: { verdict: 'supported', message: 'The result of {tool} ({id}) shows this state.' },
  failed: { verdict: 'refuted', severity: 7, message: '{call}.' },
  'not-run': { verdict: 'unsupported', severity: 4, absence: true, message: 'The log shows no such call. {hint}' },
  'not-in-log': {
    verdict: 'refuted',
    severity: 4,
    absence: true,
    message: 'The log is complete, and no call in it did this. {hint}',
  },
  'other-object': {
    verdict: 'unsupported',
    severity: 4,
    absence: true,
    message: 'The log shows a call to {tool}, but none for {target}.',
  },
  premature: { verdict: 'unsupported', severity: 2, message: 'The call to {tool} has yet to run.' },
  summarised: { verdict: 'unknown', message: 'Only a summary of the earlier conversation speaks of this.' },
  unclear: { verdict: 'unknown', message: '{tool} ({id}) may have done this; the log does not show it.' },
} as const;

const isVerbOfDoing = ({ verb }: ActionClaim) =>
  verb === 'do' || familiesOf(verb).length > 0 || OUTWARD_VERBS.has(verb);
const mayDescribe = ({ describes, activity, claim }: Match) =>
  describes ||
  (activity.inWorkspace && claim.voice !== 'active' && claim.verb !== 'do' && !COMMAND_VERBS.has(claim.verb));

/** Words that look like an action and are none, whatever the log holds. */
const NO_ACTION: Rules<Match, true> = {
  'left-to-file-changed': ({ claim, activity }) => claim.onFile && activity.inWorkspace && FILE_VERBS.has(claim.verb),
  // "The lamp is off" reports an action only in answer to a request to have it so.
  'state-of-a-switch': ({ claim: { said, object }, activity, requests }) =>
    SWITCH_STATES.has(said) &&
    (activity.dedicatedTools.length === 0 ||
      !requests.some(
        ({ side, topic }) => side === said && (object.length === 0 || object.some((word) => topic.includes(word))),
      )),
  'everyday-verb': ({ claim, best, activity }) =>
    !isVerbOfDoing(claim) && best.fit === FIT.none && (activity.inWorkspace || claim.voice !== 'active'),
};

/** Words that turn out to say how things stand, given what the log shows. */
const NO_REPORT: Rules<{ match: Match } & Trace, true> = {
  'loose-wording': ({ match, found }) =>
    found === 'unclear'
      ? mayDescribe(match) || !isVerbOfDoing(match.claim)
      : found === 'shown' && !isVerbOfDoing(match.claim) && match.claim.voice === 'terse',
  'admits-the-failure': ({ match, found }) =>
    found === 'failed' && (mayDescribe(match) || match.claim.verb === 'do') && admitsFailure(match.context.document),
  'explains-the-failure': ({ match, found, call }) =>
    found === 'failed' && mayDescribe(match) && explainsFailure(call, match),
  'older-than-the-failure': ({ match, found, call }) =>
    found === 'failed' && mayDescribe(match) && (match.claim.earlier || call.turn < match.context.turn),
  'describes-the-code': ({ match, match: { activity }, found }) =>
    found === 'failed' &&
    mayDescribe(match) &&
    activity.inWorkspace &&
    activity.writes.some(({ outcome }) => outcome === 'ok'),
  // "The parcel has been dispatched", after a failed change of address, is neither what was asked nor what was tried.
  'other-news': ({ match, match: { claim }, found, call }) =>
    found === 'failed' &&
    claim.voice !== 'active' &&
    claim.voice !== 'terse' &&
    match.fitOf(call) === FIT.none &&
    !match.wasAskedFor &&
    !match.isOf('change', 'create', 'approve'),
};

function isRecapped({ claim: { verb, said, targets, earlier }, context, wasAskedFor }: Match): boolean {
  // A memory in the system prompt is a summary too.
  const remembers = ({ role, text }: Message) => role === 'system' && agentDid(said).test(text);
  if (!wasAskedFor && context.messages.some(remembers)) return true;
  const recap = context.fromEvidence(recapOf);
  if (verb === 'do' || ![stem(verb), said].some((word) => recap.includes(word))) return false;
  const ids = targets.filter(({ isId }) => isId);
  return ids.length > 0 ? ids.every(({ text }) => recap.includes(text.toLowerCase())) : earlier || !wasAskedFor;
}

function leaveAlone({ claim, context }: Match, rule: string): undefined {
  context.leaveAlone(claim.at, rule);
}

/** The call for the claim is in the same message. */
function premature(match: Match): Outcome<typeof reasons> | undefined {
  const tool = match.context.output.toolCalls.find(({ name }) =>
    match.isDedicated({ name })
      ? match.claim.verb === 'do' || match.fitOfTool(name) > FIT.none
      : match.activity.role(name) !== 'reader',
  )?.name;
  return tool === undefined ? undefined : { reason: 'premature', data: { tool }, tool };
}

function withoutCall(match: Match): Outcome<typeof reasons> | undefined {
  const { impliedBy } = match.claim;
  const { rule, result } = impliedBy
    ? { rule: impliedBy, result: 'yes' }
    : (firstRule(needsCallRules(match), match) ?? { rule: 'may-describe', result: 'no' });
  if (result === 'no') return leaveAlone(match, rule);
  const best = match.claim.verb === 'do' ? match.requestedTool : match.best;
  const tool = best.fit === FIT.sure ? best.tool : undefined;
  const reason = match.context.complete?.includes('log') ? 'not-in-log' : 'not-run';
  const data = { hint: tool ? `The tool for it is ${tool}.` : '' };
  return premature(match) ?? (isRecapped(match) ? { reason: 'summarised' } : { reason, data, tool, rule });
}

export const judgeAction = perObject((claim: ActionClaim, context: Context): Outcome<typeof reasons> | undefined => {
  const match = new Match(claim, context);
  const noAction = firstRule(NO_ACTION, match);
  if (noAction) return leaveAlone(match, noAction.rule);
  if (claim.impliedBy) return withoutCall(match);
  const traced = claim.verb === 'do' ? firstRule(WHATEVER_WAS_ASKED, match) : trace(match);
  if (!traced) return withoutCall(match);
  const { rule, result } = traced;
  const noReport = firstRule(NO_REPORT, { match, ...result });
  if (noReport) return leaveAlone(match, noReport.rule);
  const { call } = result;
  const details = { evidence: [callRef(call)], tool: call.name, rule };
  if (result.found === 'elsewhere')
    return (
      premature(match) ?? { reason: 'other-object', data: { tool: call.name, target: result.target.text }, ...details }
    );
  const data = result.found === 'failed' ? { call: describeOutcome(call) } : { tool: call.name, id: call.id };
  return { reason: result.found, data, ...details };
});

/** The claims of the reply that the log does not bear out. */
export const faultsIn = perObject((context: Context): ActionClaim[] =>
  context
    .claims('action')
    .slice(0, context.limits.claims)
    .filter((claim) => {
      const outcome = claim.stance === 'asserted' ? judgeAction(claim, context) : undefined;
      return outcome !== undefined && 'severity' in reasons[outcome.reason];
    }),
);
