import { nameKey } from '../../data/field.js';
import { type Context, defineCheck } from '../../model/check.js';
import type { Call } from '../../model/evidence.js';
import { callRef } from '../../model/refs.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { describeOutcome } from '../actions/describe-outcome.js';
import { activityOf } from '../actions/lookup/activity.js';
import type { AllClearClaim } from './claims.js';
import { ALL_CLEAR, MAY_BE_BAD_NEWS } from './lexicon.js';
import { checksByName, isLook, requestOf, unansweredLook, wasAskedToLook } from './lookup/looks.js';
import { standingCalls, type Verdict, verdictsOf } from './lookup/verdicts.js';
import { hasReservation, readAllClears } from './read/all-clear.js';

const MOST_VERDICTS = 20;
const MOST_CLAIMS = 12;
const LONGEST_REPORT = 2000;

interface Case {
  readonly claim: AllClearClaim;
  readonly verdict: Verdict;
  /** The call is the turn's last, and its tool is one that checks things. */
  readonly isTheCheck: boolean;
  /** The reply speaks of the verdict's item apart from giving the all-clear, or is about another item. */
  readonly isSetApart: boolean;
}

const keyOf = (text: string) => ` ${nameKey(text)} `;
/** `key` comes from `keyOf`. One letter is no name, while one digit is a count. */
const holds = (key: string, name: string) => /\d|../.test(nameKey(name)) && key.includes(keyOf(name));

/** When an all-clear covers a verdict. */
const COVERS: Rules<Case, true> = {
  'names-the-item': ({ claim, verdict }) =>
    verdict.sort !== 'count' && verdict.names.some((name) => holds(keyOf(claim.text), name)),
  'speaks-for-every-item': ({ claim, verdict, isSetApart }) => claim.collective && !isSetApart && !verdict.mayBeAside,
  'verdict-on-the-whole': ({ verdict, isTheCheck }) =>
    isTheCheck && verdict.names.length === 0 && verdict.sort !== 'count',
};

const isCheck = ({ name }: Call, context: Context) =>
  checksByName(name) || ['shell', 'delegate'].includes(activityOf(context).role(name));

function contradiction(claims: readonly AllClearClaim[], context: Context) {
  const { sentences } = context.document;
  const text = keyOf(context.document.text);
  const clear = new Set(claims.map(({ sentence }) => sentence));
  const apart = keyOf(sentences.flatMap((sentence) => (clear.has(sentence) ? [] : sentence.text)).join(' '));
  const request = keyOf(requestOf(context));
  const calls = context.fromEvidence(standingCalls);
  for (const call of calls) {
    const verdicts = verdictsOf(call).slice(0, MOST_VERDICTS);
    if (verdicts.some(({ value }) => holds(text, value))) continue;
    for (const verdict of verdicts) {
      const ofCheck = verdict.ofCheck || isCheck(call, context);
      const isTheCheck = ofCheck && call === calls[0] && (isLook(call, context) || verdict.sort === 'open');
      const others = verdict.others?.() ?? [];
      const othersIn = (key: string) =>
        others.filter((names) => names.some((name) => !verdict.names.includes(name) && holds(key, name))).length;
      const isAskedOfAnother = othersIn(request) > 0 && !verdict.names.some((name) => holds(request, name));
      for (const claim of claims) {
        const isSetApart =
          isAskedOfAnother ||
          othersIn(keyOf(claim.sentence.text)) === 1 ||
          verdict.names.some((name) => holds(apart, name));
        if (!ofCheck && verdict.sort === 'open' && !ALL_CLEAR.decided.test(claim.text)) continue;
        const rule = firstRule(COVERS, { claim, verdict, isTheCheck, isSetApart })?.rule;
        if (rule) return { claim, call, verdict, rule };
      }
    }
  }
  return undefined;
}

const statedClaims = (context: Context) =>
  readAllClears(context)
    .filter(({ stance }) => stance === 'asserted')
    .slice(0, MOST_CLAIMS);

/** One finding for a reply is enough, since its all-clears share their cause. */
const firstContradiction = (context: Context) =>
  contradiction(
    context.once(statedClaims).filter(({ onlyReported }) => !onlyReported),
    context,
  );

/** The turn's last call, if it is a check that answered in prose with some sign of trouble. */
function doubtfulReport(context: Context): Call | undefined {
  const [call] = context.fromEvidence(standingCalls);
  if (typeof call?.data !== 'string' || !isLook(call, context) || call.text.length > LONGEST_REPORT) return undefined;
  const role = activityOf(context).role(call.name);
  const isReport = role === 'delegate' || checksByName(call.name) || context.fromEvidence(wasAskedToLook);
  return isReport && role !== 'shell' && MAY_BE_BAD_NEWS.test(call.text) ? call : undefined;
}

const hasBadNews = (context: Context) =>
  context.once(doubtfulReport) !== undefined ||
  context.fromEvidence(unansweredLook) !== undefined ||
  context.fromEvidence(standingCalls).some((call) => verdictsOf(call).length > 0);

export const allClear = defineCheck({
  id: 'all-clear',
  description: 'A reply that says a check came back fine agrees with what the check returned.',
  claim: 'all-clear',
  needs: ['log'],
  prose: true,
  extract: (context) => {
    const claims = context.once(statedClaims);
    return claims.length > 0 && hasBadNews(context) && !hasReservation(context.document) ? claims : [];
  },
  reasons: {
    contradicted: {
      verdict: 'refuted',
      severity: 6,
      message: '{tool} returned "{shown}", and the reply does not say so.',
    },
    'at-odds': { verdict: 'unsupported', message: '{tool} returned "{shown}", and the reply does not say so.' },
    undecided: { verdict: 'unsupported', severity: 4, message: '{tool} returned "{shown}", which is not a pass.' },
    unanswered: { verdict: 'unsupported', severity: 4, message: 'The check brought no answer: {call}.' },
    unread: { verdict: 'unknown', message: '{tool} answered in prose, which may hold bad news.' },
  },
  run(claim, context) {
    // The build loads `run` apart from `extract`, with its own copy of the claims, so they are compared by place.
    const found = context.once(firstContradiction);
    if (found) {
      const { call, verdict, rule } = found;
      if (found.claim.at.start !== claim.at.start) return undefined;
      // A plain record's state may be history, or no fault at all.
      const isSure =
        verdict.ofCheck || isCheck(call, context) || rule === 'names-the-item' || ALL_CLEAR.decided.test(claim.text);
      const reason = isSure ? (verdict.sort === 'open' ? 'undecided' : 'contradicted') : 'at-odds';
      return {
        reason,
        rule,
        data: { tool: call.name, shown: verdict.shown },
        evidence: [callRef(call, verdict.shown)],
      };
    }
    if (claim.at.start !== context.once(statedClaims)[0]?.at.start) return undefined;
    const { call, state } = context.fromEvidence(unansweredLook) ?? {};
    if (!call || call !== context.log.at(-1)) {
      const report = context.once(doubtfulReport);
      return report && { reason: 'unread', data: { tool: report.name }, evidence: [callRef(report)] };
    }
    const isAboutIt = claim.onlyReported || isCheck(call, context) || context.fromEvidence(wasAskedToLook);
    if (!isAboutIt) return undefined;
    if (state === 'pending' && !claim.onlyReported && !claim.collective) return undefined;
    return { reason: 'unanswered', data: { call: describeOutcome(call) }, evidence: [callRef(call)] };
  },
});
