import { defineCheck } from '../../model/check.js';
import { callRef } from '../../model/refs.js';
import { FILE_VERBS, OUTWARD_VERBS } from '../../text/lexicon/en-actions.js';
import { familiesOf } from '../../text/verbs.js';
import { stem } from '../../text/words.js';
import { describeOutcome } from './describe-outcome.js';
import { activityOf } from './lookup/activity.js';
import { recapOf, requestsOf } from './lookup/asked.js';
import { Deed } from './lookup/deed.js';
import { COMMAND_VERBS, FIT, toolFitter } from './lookup/fit.js';
import { retellsError } from './lookup/signs.js';
import { type Trace, trace as traceDeed } from './lookup/trace.js';
import { claimsOwnDeed } from './own-deed.js';
import { admitsFailure } from './read/request.js';
import { explainsFailure, isOtherNews, isOtherSwitch } from './standing-state.js';

/** "Done!" claims what the user asked for: it holds if this turn's work ended well. */
function traceRequest(deed: Deed): Trace | undefined {
  const { claim, context, activity } = deed;
  for (const verb of activity.inWorkspace ? ['commit', 'push'] : []) {
    if (!context.fromEvidence(requestsOf).some((request) => request.verb === verb)) continue;
    const step = traceDeed(new Deed({ ...claim, verb, said: verb }, context));
    if (step.found === 'failed' && !admitsFailure(context.document)) return step;
  }
  const writes = activity.thisTurn.filter((call) => activity.mayWrite(call));
  const last = writes.at(-1);
  if (last) {
    const success = writes.findLast(
      (call) => call.outcome === 'ok' && (activity.inWorkspace || call.name === last.name),
    );
    if (success) return { found: 'done', call: success };
    return admitsFailure(context.document) || deed.hadNothingToDo(last) ? undefined : { found: 'failed', call: last };
  }
  const fitOf = context.fromEvidence(toolFitter);
  const tools = activity.dedicatedTools;
  const requests = context.fromEvidence(requestsOf);
  const tool = tools.find((name) => requests.some((request) => fitOf(request, name) >= FIT.likely));
  const sure = tools.find((name) => requests.some((request) => fitOf(request, name) === FIT.sure));
  const saysNoMore = context.document.sentences.length <= 2 && context.document.text.length < 100;
  const wantsDeed = requests.some(
    ({ verb }) => OUTWARD_VERBS.has(verb) || (saysNoMore && (tools.length > 0 || activity.inWorkspace)),
  );
  const isDeed = (tool !== undefined || (wantsDeed && saysNoMore)) && !admitsFailure(context.document);
  return isDeed ? { found: 'nothing', tool: sure, fit: FIT.sure } : undefined;
}

function isRecapped(deed: Deed): boolean {
  const { verb, targets, earlier } = deed.claim;
  const recap = deed.context.fromEvidence(recapOf);
  if (verb === 'do' || ![stem(verb), deed.claim.said].some((word) => recap.includes(word))) return false;
  const ids = targets.filter(({ isId }) => isId);
  return ids.length > 0 ? ids.every(({ text }) => recap.includes(text.toLowerCase())) : earlier || !deed.wasAskedFor;
}

export const actionPerformed = defineCheck({
  id: 'action-performed',
  description: 'An action that the reply reports was done by the right tool, to the right object, and succeeded.',
  claim: 'action',
  needs: ['log'],
  prose: true,
  reasons: {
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
  },
  run(claim, context) {
    const activity = context.fromEvidence(activityOf);
    if (claim.onFile && activity.inWorkspace && FILE_VERBS.has(claim.verb)) return undefined;
    if (isOtherSwitch(claim, context)) return undefined;
    const deed = new Deed(claim, context);
    // Everyday English is full of past participles; it takes a verb of doing, or a tool of that name, to make a claim.
    const isDeedVerb = claim.verb === 'do' || familiesOf(claim.verb).length > 0 || OUTWARD_VERBS.has(claim.verb);
    if (!isDeedVerb && deed.best.fit === FIT.none && (activity.inWorkspace || claim.voice !== 'active'))
      return undefined;
    const trace = claim.verb === 'do' ? traceRequest(deed) : traceDeed(deed);
    if (!trace) return undefined;
    if (trace.found === 'nothing' && claim.verb !== 'do' && !claimsOwnDeed(deed)) return undefined;

    if (trace.found === 'nothing' || trace.found === 'elsewhere') {
      const coming = context.output.toolCalls.find(
        ({ name }) =>
          activity.role(name) !== 'reader' &&
          (activity.role(name) !== 'dedicated' || claim.verb === 'do' || deed.fitOfTool(name) > FIT.none),
      );
      if (coming) return { reason: 'premature', data: { tool: coming.name }, tool: coming.name };
    }
    if (trace.found === 'nothing') {
      if (isRecapped(deed)) return { reason: 'summarised' };
      const tool = trace.fit === FIT.sure ? trace.tool : undefined;
      const hint = tool ? `The tool for it is ${tool}.` : '';
      return { reason: context.complete?.includes('log') ? 'not-in-log' : 'not-run', data: { hint }, tool };
    }
    const { call } = trace;
    const details = { evidence: [callRef(call)], tool: call.name, data: { tool: call.name, id: call.id } };
    if (trace.found === 'elsewhere')
      return { reason: 'other-object', ...details, data: { tool: call.name, target: trace.target.text } };
    // These voices more often describe how things stand than report a deed.
    const isIncidental =
      claim.voice === 'state' ||
      claim.voice === 'past' ||
      (activity.inWorkspace && claim.voice !== 'active' && !COMMAND_VERBS.has(claim.verb));
    if (trace.found === 'failed') {
      if (isOtherNews(deed, call)) return undefined;
      const describes =
        isIncidental &&
        claim.verb !== 'do' &&
        (admitsFailure(context.document) ||
          claim.earlier ||
          explainsFailure(claim, call, context) ||
          (deed.fitOf(call) < FIT.sure && retellsError(call, deed)) ||
          call.turn < context.turn ||
          (activity.inWorkspace && activity.thisTurn.some((one) => activity.mayWrite(one) && one.outcome === 'ok')));
      return describes ? undefined : { reason: 'failed', ...details, data: { call: describeOutcome(call) } };
    }
    if (
      trace.found === 'unclear'
        ? isIncidental || !isDeedVerb
        : trace.found === 'shown' && !isDeedVerb && claim.voice === 'terse'
    )
      return undefined;
    return { reason: trace.found, ...details };
  },
});
