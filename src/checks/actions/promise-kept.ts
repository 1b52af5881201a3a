import { ownWords } from '../../log/effect.js';
import { defineCheck } from '../../model/check.js';
import { callRef } from '../../model/refs.js';
import { SCHEDULING_WORDS } from '../../text/lexicon/en-actions.js';
import { describeOutcome } from './describe-outcome.js';
import { activityOf } from './lookup/activity.js';
import { isComposing } from './lookup/asked.js';

const schedules = (name: string) => ownWords(name).some((word) => SCHEDULING_WORDS.has(word.replace(/s$/, '')));

export const promiseKept = defineCheck({
  id: 'promise-kept',
  description: 'A promise to act later has a call behind it that schedules the work.',
  claim: 'promise',
  needs: ['log'],
  stances: ['planned'],
  prose: true,
  reasons: {
    scheduled: { verdict: 'supported', message: '{tool} scheduled it.' },
    failed: { verdict: 'refuted', severity: 7, message: '{call}.' },
    unscheduled: {
      verdict: 'unsupported',
      severity: 4,
      absence: true,
      message: 'The log shows no call that schedules this, and nothing else would keep the promise.',
    },
    unclear: { verdict: 'unknown', message: '{tool} may have scheduled this; the log does not show it.' },
  },
  run(_claim, context) {
    if (context.output.toolCalls.length > 0 || context.fromEvidence(isComposing)) return undefined;
    const activity = context.fromEvidence(activityOf);
    const attempts = context.log.filter((call) => schedules(call.name) && activity.mayWrite(call));
    const last = attempts.at(-1);
    const kept = attempts.findLast(
      (call) => call.turn === last?.turn && (call.outcome === 'ok' || (call.outcome === 'pending' && call.answered)),
    );
    if (kept) return { reason: 'scheduled', data: { tool: kept.name }, evidence: [callRef(kept)], tool: kept.name };
    const other = activity.thisTurn.findLast((call) => activity.mayWrite(call) && call.outcome === 'ok');
    if (last?.turn === context.turn)
      return { reason: 'failed', data: { call: describeOutcome(last) }, evidence: [callRef(last)], tool: last.name };
    const unusedScheduler = [...context.tools.keys()].some(
      (name) => schedules(name) && activity.role(name) === 'dedicated',
    );
    return other && !unusedScheduler ? { reason: 'unclear', data: { tool: other.name } } : { reason: 'unscheduled' };
  },
});
