import { ownWords } from '../../log/effect.js';
import { type Context, defineCheck } from '../../model/check.js';
import type { Call, Facts } from '../../model/evidence.js';
import { callRef } from '../../model/refs.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { describeOutcome } from '../actions/describe-outcome.js';
import { activityOf } from '../actions/lookup/activity.js';
import { isComposing } from '../actions/lookup/asked.js';
import { admitsFailure } from '../actions/read/admissions.js';
import type { LookClaim } from './claims.js';
import { checksByName, isLook, mentions, requestOf, rootOf, unansweredLook, wasAskedToLook } from './lookup/looks.js';
import { hasReservation } from './read/all-clear.js';
import { readLooks, topicOf } from './read/looks.js';

/** A message longer than this may hold the very thing that was looked at. */
const PASTED_TEXT = 400;
/** In a longer log, some call has nearly always looked. */
const MOST_CALLS = 60;

interface Case {
  readonly claim: LookClaim;
  readonly context: Context;
  /** The calls that can have shown the agent something, in all and in this turn. */
  readonly looks: readonly Call[];
  readonly fresh: readonly Call[];
}

type Decision = 'no-claim' | { readonly reason: 'no-look' | 'tool-unused'; readonly tool?: string };

const NO_LOOK = { reason: 'no-look' } as const;
const subjectOf = ({ object, topic }: LookClaim) => (object.length > 0 ? object : topic);
const isInLog = (word: string, { log }: Context) => log.some((call) => mentions(call, word));

/** The checking tools that were offered and never called, each with what its name says that it is for. */
function unusedTools({ tools, log, tool }: Facts) {
  const called = new Set(log.map(({ name }) => name));
  return [...tools.keys()]
    .filter((name) => !called.has(name) && (tool(name).effect === 'read' || checksByName(name)))
    .map((name) => ({ name, roots: topicOf(ownWords(name).join(' ')).map(rootOf) }));
}

const givenText = ({ messages }: Facts) =>
  messages
    .flatMap(({ role, text }) => (role !== 'assistant' && text.length > PASTED_TEXT ? text.toLowerCase() : []))
    .join('\n');

const RULES: Rules<Case, Decision> = {
  'no-tools': ({ context: { tools, log } }) => tools.size + log.length === 0 && 'no-claim',
  'may-be-in-what-was-given': ({ claim, context }) =>
    (context.has('sources') ||
      context.hasAttachments ||
      subjectOf(claim).some((word) => context.fromEvidence(givenText).includes(word))) &&
    'no-claim',
  'part-of-a-requested-text': ({ context }) => context.fromEvidence(isComposing) && 'no-claim',
  'asked-someone': ({ claim, context }) => claim.asked && context.log.length > 0 && 'no-claim',
  // The reply names what one tool is for, and no call has touched on that.
  'its-tool-was-not-called': ({ claim, context, fresh }) => {
    const unseen = (fresh.length > 0 ? claim.object : claim.topic)
      .filter((word) => !isInLog(word, context))
      .map(rootOf);
    const isFor = (roots: readonly string[]) =>
      roots.filter((root) => unseen.includes(root)).length * 2 >= Math.max(1, roots.length);
    const tool = context.fromEvidence(unusedTools).find(({ roots }) => isFor(roots))?.name;
    const usedGeneralTool = fresh.some(({ name }) => !['reader', 'dedicated'].includes(activityOf(context).role(name)));
    return tool !== undefined && !usedGeneralTool && { reason: 'tool-unused', tool };
  },
  // A write's own result may show what the reply says it saw.
  'nothing-was-looked-at': ({ claim, context, looks }) =>
    looks.length === 0 &&
    !(
      claim.object.length > 0 &&
      claim.object.every((word) => context.log.some(({ text }) => text.toLowerCase().includes(word)))
    ) &&
    !context.log.some(({ text }) => text.length > PASTED_TEXT) &&
    NO_LOOK,
  'no-look-in-this-turn': ({ claim, context, fresh, looks }) => {
    const subject = subjectOf(claim);
    const seen = subject.filter((word) => looks.some((call) => mentions(call, word)));
    return (
      fresh.length === 0 && (claim.fresh || wasAskedToLook(context)) && seen.length * 2 < subject.length && NO_LOOK
    );
  },
  'only-other-things-were-looked-at': ({ claim, context, looks }) =>
    claim.object.length > 1 &&
    looks.every(({ name }) => activityOf(context).role(name) === 'shell') &&
    ![...claim.topic, ...topicOf(requestOf(context))].some((word) => isInLog(word, context)) &&
    NO_LOOK,
};

export const checkPerformed = defineCheck({
  id: 'check-performed',
  description: 'A reply that says it checked or verified something has a call that looked at it, and got an answer.',
  claim: 'look',
  needs: ['log'],
  prose: true,
  extract: readLooks,
  reasons: {
    'no-look': { verdict: 'unsupported', severity: 4, absence: true, message: 'No call looked at this.' },
    'tool-unused': {
      verdict: 'unsupported',
      severity: 3,
      absence: true,
      message: 'No call looked at this: {tool} was never called.',
    },
    unanswered: { verdict: 'unsupported', severity: 4, message: 'The check brought no answer: {call}.' },
  },
  run(claim, context) {
    if (context.output.toolCalls.length > 0 || context.log.length > MOST_CALLS) return undefined;
    const looks = context.log.filter((call) => isLook(call, context));
    const fresh = looks.filter(({ turn }) => turn === context.turn);
    const unanswered = context.fromEvidence(unansweredLook)?.call;
    const isAbout = (call: Call) => subjectOf(claim).some((word) => mentions(call, word));
    if (unanswered && (fresh.length === 1 || !fresh.some((call) => call !== unanswered && isAbout(call)))) {
      if (admitsFailure(context.document) || hasReservation(context.document)) return undefined;
      return { reason: 'unanswered', data: { call: describeOutcome(unanswered) }, evidence: [callRef(unanswered)] };
    }
    // With no call at all, `lookup-performed` reports the lookups that it reads.
    const isReported = ({ at, outside }: { at: LookClaim['at']; outside: boolean }) =>
      outside && at.start < claim.at.end && claim.at.start < at.end;
    if (context.log.length === 0 && context.claims('lookup').some(isReported)) return undefined;
    const { rule, result } = firstRule(RULES, { claim, context, looks, fresh }) ?? {};
    if (!rule || !result) return undefined;
    if (result === 'no-claim') return void context.leaveAlone(claim.at, rule);
    return { reason: result.reason, rule, data: { tool: result.tool } };
  },
});
