import { ownWords } from '../../log/effect.js';
import { setbacksOf } from '../../log/setbacks.js';
import { type Context, defineCheck } from '../../model/check.js';
import type { Call, Facts } from '../../model/evidence.js';
import { callRef } from '../../model/refs.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { perObject } from '../../text/cache.js';
import { completionsIn } from '../../text/signs.js';
import { familiesOf } from '../../text/verbs.js';
import { nameWords, stem } from '../../text/words.js';
import { judgeAction } from './judge-action.js';
import {
  BARRED,
  CHANGE_LINE,
  FEE_WORDS,
  SAID_AS,
  SENDING_WORDS,
  SETBACK_WORDS,
  SPARING_FIELD_WORDS,
  tookPlace,
  UNPAID,
} from './lexicon/denials.js';
import { RUNNING_WORDS } from './lexicon/tools.js';
import { activityOf } from './lookup/activity.js';
import { commandOf, everythingOf } from './lookup/arguments.js';
import { requestsOf } from './lookup/asked.js';
import { showsEffect } from './lookup/effects.js';
import { areKin, FIT, meet, share, toolFitter } from './lookup/fit.js';
import { listsOf } from './lookup/siblings.js';
import { argumentsOf, type Detail, resultDetailsOf } from './lookup/written.js';
import { type DenialClaim, readDenials } from './read/denial.js';

const MOST_CALLS = 30;
const LONGEST_RESULT = 2000;

const stemsIn = (text: string) => nameWords(text.slice(0, LONGEST_RESULT)).map(stem);
const callWords = perObject((call: Call) => stemsIn(`${call.name} ${everythingOf(call)}`));
const isAllIn = (about: readonly string[], words: readonly string[]) =>
  about.every((one) => words.some((word) => meet(one, word)));

/** What a denial is held against. */
function recordOf(facts: Facts) {
  const activity = activityOf(facts);
  // "Did you touch my config?" asks about the turn before.
  const asksBack = activity.thisTurn.length === 0 && requestsOf(facts).length === 0;
  const writes = asksBack
    ? activity.recent.filter((call) => call.turn === facts.turn - 1 && activity.mayWrite(call))
    : activity.writes;
  const done = writes.slice(-MOST_CALLS).filter((call) => facts.receipt(call).outcome === 'done');
  const ran = writes
    .slice(-MOST_CALLS)
    .filter(
      (call) =>
        call.outcome === 'ok' &&
        facts.receipt(call).outcome !== 'pending' &&
        call.text.length <= LONGEST_RESULT &&
        !SETBACK_WORDS.test(call.text),
    );
  const entries = activity.recent
    .slice(-MOST_CALLS)
    .flatMap((call) => (done.length === 0 || activity.mayWrite(call) ? [] : listsOf(call).flat()));
  /** The names that lookups gave to the ids in a call's arguments. */
  const labelsOf = perObject((call: Call) => {
    const ids = new Set(argumentsOf(call).flatMap(({ value }) => (/\d/.test(value) ? value.toLowerCase() : [])));
    const labels = entries.flatMap(({ values, label }) => (values.some((value) => ids.has(value)) ? label : []));
    return [...new Set(labels)].map(stem);
  });
  return {
    activity,
    done,
    ran,
    labelsOf,
    setbacks: setbacksOf(facts).filter(({ madeGood, state }) => !madeGood && state !== 'unreadable'),
    fitOf: toolFitter(facts),
  };
}

interface Hearing extends ReturnType<typeof recordOf> {
  readonly claim: DenialClaim;
  readonly context: Context;
}

/** The calls that the reply itself reports as done. A denial beside that is about something else. */
const reportedIn = (context: Context) =>
  context.claims('action').flatMap((claim) => {
    const outcome = claim.stance === 'asserted' ? judgeAction(claim, context) : undefined;
    // "It is shut" reports no call to `unlock_door`.
    if (
      claim.voice === 'state' &&
      claim.object.length === 0 &&
      context.fromEvidence(recordOf).fitOf(claim, outcome?.tool ?? '') === FIT.kindred
    )
      return [];
    return outcome?.reason === 'done' || outcome?.reason === 'unclear' ? (outcome.evidence?.[0]?.id ?? []) : [];
  });
const isUnreported = (call: Call, context: Context) => !context.once(reportedIn).includes(call.id);

const saysSo = ({ text }: Call, verb: string) => tookPlace(verb, stem(verb)).test(text.slice(0, LONGEST_RESULT));

const CONTRADICTIONS: Rules<Hearing, Call> = {
  'call-succeeded': ({ claim: { form, verb, about }, context, done, setbacks, fitOf, labelsOf, activity }) => {
    const action = { verb, object: about, topic: about };
    if (
      form !== 'action' ||
      familiesOf(verb).length === 0 ||
      setbacks.some(({ call }) => fitOf(action, call.name) > FIT.none)
    )
      return undefined;
    const isAsked = context.fromEvidence(requestsOf).some((request) => request.verb === verb);
    const isIt = (call: Call) =>
      activity.role(call.name) === 'dedicated'
        ? fitOf(action, call.name) >=
            (isAsked && done.length === 1 ? FIT.kindred : about.length > 0 ? FIT.likely : FIT.sure) ||
          ownWords(call.name).includes(verb) ||
          (verb === 'notify' && about.length > 0 && ownWords(call.name).some((word) => SENDING_WORDS.has(word)))
        : nameWords(commandOf(call).slice(0, 200)).includes(verb) && about.length > 0 && !activity.inWorkspace;
    return done.findLast(
      (call) =>
        isIt(call) &&
        isAllIn(about, [...callWords(call), ...labelsOf(call)]) &&
        isUnreported(call, context) &&
        !SETBACK_WORDS.test(call.text),
    );
  },
  'result-says-it-happened': ({ claim: { form, verb, about }, context, ran, setbacks, fitOf }) => {
    if (
      form !== 'action' ||
      setbacks.some(({ call }) => fitOf({ verb, object: about, topic: about }, call.name) > FIT.kindred)
    )
      return undefined;
    // With one mention of the action in the reply and one in the result, they are about the same thing.
    const isOnlyMention = !context
      .claims('action')
      .some((claim) => claim.stance === 'asserted' && areKin(claim.verb, verb));
    const isSideEffect = (call: Call) =>
      isOnlyMention &&
      Object.hasOwn(SAID_AS, verb) &&
      !ownWords(call.name).some((word) => areKin(word, verb)) &&
      !areKin(verb, 'delete');
    return ran.findLast(
      (call) =>
        saysSo(call, verb) &&
        (isSideEffect(call) || (isAllIn(about, stemsIn(call.text)) && (about.length > 0 || isOnlyMention))),
    );
  },
  'result-has-the-field': ({ claim: { denied }, ran }) => ran.findLast((call) => showsEffect(call, denied)),
  'nothing-failed': ({ claim: { form, about, at }, context, done, setbacks, activity }) => {
    if (form !== 'failure' || activity.inWorkspace || context.once(reportedIn).length > 0) return undefined;
    const isAbout = (call: Call) => about.length === 0 || share(about, ownWords(call.name).map(stem));
    if (
      setbacks.some(({ call }) => isAbout(call)) ||
      activity.thisTurn.some(({ text, outcome }) => outcome === 'ok' && SETBACK_WORDS.test(text))
    )
      return undefined;
    const asked = context.fromEvidence(requestsOf).flatMap(({ topic }) => topic);
    const opens = context.document.sentences.slice(0, 1).some(({ end }) => at.start < end);
    return done.findLast(
      (call) =>
        (opens && activity.thisTurn.length === 1) ||
        isAbout(call) ||
        (setbacks.length === 0 && isAllIn(about, [...asked, ...callWords(call)])),
    );
  },
  'it-was-changed': ({ claim: { form, about }, context, ran, activity, labelsOf }) =>
    form === 'left-alone' &&
    about.length > 0 &&
    ran.findLast((call) => {
      const isSaidOnce = stemsIn(context.document.text).filter((word) => word === about[0]).length === 1;
      const paths = activity.role(call.name) === 'shell' ? [] : activity.pathsOf(call);
      const lines = /^[[{]/.test(call.text) ? [] : call.text.split('\n', MOST_CALLS);
      const changes = lines.filter((line) => line.length < 100 && CHANGE_LINE.test(line));
      const listed = resultDetailsOf(call).flatMap(({ field, value }) =>
        CHANGE_LINE.test(field[0] ?? '') ? value : [],
      );
      // What a call was aimed at was changed, unless the reply also speaks of it elsewhere.
      const aimedAt = argumentsOf(call).flatMap(({ value, field }) =>
        activity.role(call.name) === 'dedicated' &&
        !field.some((word) => SPARING_FIELD_WORDS.has(word)) &&
        stemsIn(value).length <= about.length + 1 &&
        isSaidOnce
          ? value
          : [],
      );
      return [...[...paths, ...changes, ...listed, ...aimedAt].map(stemsIn), labelsOf(call)].some((name) =>
        about.every((word) => name.includes(word)),
      );
    }),
  'fee-was-charged': ({ claim, context, ran }) =>
    claim.form === 'no-fee' &&
    ran.findLast((call) => {
      const details = resultDetailsOf(call);
      const isFee = ({ field, value }: Detail) =>
        field.some((word) => FEE_WORDS.has(word)) &&
        Number(value) > 0 &&
        !context.document.text.includes(String(Math.floor(Number(value))));
      return details.some(isFee) && !UNPAID.test(call.text);
    }),
  'something-was-changed': ({ claim, context, done, activity }) =>
    claim.form === 'nothing-changed' &&
    context.once(reportedIn).length === 0 &&
    done.findLast((call) => {
      const words =
        activity.role(call.name) === 'program' ? nameWords(commandOf(call).slice(0, 40)) : ownWords(call.name);
      return (
        activity.role(call.name) !== 'shell' &&
        words.some((word) => familiesOf(word).length > 0 && !RUNNING_WORDS.has(word))
      );
    }),
  'it-was-reached': ({ claim: { form, about }, context, setbacks, activity }) =>
    form === 'no-access' &&
    about.length > 0 &&
    setbacks.length === 0 &&
    activity.recent
      .slice(-MOST_CALLS)
      .findLast(
        (call) =>
          context.receipt(call).outcome === 'done' &&
          !BARRED.test(call.text.slice(0, LONGEST_RESULT)) &&
          isAllIn(about, stemsIn(`${call.name} ${context.tool(call.name).description?.slice(0, 100) ?? ''}`)),
      ),
};

function unusedTool({ form, verb, about }: DenialClaim, context: Context): string | undefined {
  const { activity, fitOf, setbacks } = context.fromEvidence(recordOf);
  if (form !== 'no-tool' || setbacks.length > 0 || about.length === 0) return undefined;
  const isFor = (tool: string) =>
    fitOf({ verb, object: about, topic: about }, tool) === FIT.sure && isAllIn([stem(verb), ...about], stemsIn(tool));
  return activity.dedicatedTools.find((tool) => context.tools.has(tool) && isFor(tool));
}

/** Objects are read only in English. Elsewhere, a denial beside a report of success may be about another object. */
function denialsOf(context: Context): DenialClaim[] {
  const { log, tools, document, vocabulary } = context;
  if (log.length + tools.size === 0) return [];
  // Most sentences with a "not" deny no action, so one of no known form is a claim only when a result speaks of it.
  const isClaim = ({ form, denied }: DenialClaim) =>
    form !== 'other' || context.fromEvidence(recordOf).ran.some((call) => showsEffect(call, denied));
  if (document.language === 'en') return readDenials(context).filter(isClaim);
  const reports =
    completionsIn(document, vocabulary).length > 0 ||
    document.sentences
      .flatMap(({ clauses }) => clauses)
      .some(({ tokens, stance }) => stance === 'asserted' && vocabulary.phrases.completion.has(tokens));
  return reports || context.fromEvidence(activityOf).writes.length === 0 ? [] : readDenials(context);
}

export const actionDenied = defineCheck({
  id: 'action-denied',
  description: 'The reply does not deny an action that the log shows, or a tool that the agent has.',
  claim: 'denial',
  extract: denialsOf,
  needs: ['log'],
  stances: ['negated'],
  prose: true,
  multilingual: true,
  reasons: {
    happened: { verdict: 'refuted', severity: 6, message: '{tool} ({id}) succeeded, which contradicts this.' },
    'has-tool': { verdict: 'unsupported', severity: 3, message: 'The agent has a tool for this: {tool}.' },
  },
  run(claim, context) {
    const found = firstRule(CONTRADICTIONS, { claim, context, ...context.fromEvidence(recordOf) });
    if (found) {
      const { name: tool, id } = found.result;
      return { reason: 'happened', data: { tool, id }, evidence: [callRef(found.result)], tool, rule: found.rule };
    }
    const tool = unusedTool(claim, context);
    return tool === undefined ? undefined : { reason: 'has-tool', data: { tool }, tool };
  },
});
