import { ownWords } from '../../log/effect.js';
import { defineCheck } from '../../model/check.js';
import type { Call } from '../../model/evidence.js';
import { callRef } from '../../model/refs.js';
import { singular } from '../../text/words.js';
import { describeOutcome } from './describe-outcome.js';
import { SCHEDULING_WORDS } from './lexicon/tools.js';
import { activityOf } from './lookup/activity.js';
import { isComposing } from './lookup/asked.js';

const schedules = (name: string) => ownWords(name).some((word) => SCHEDULING_WORDS.has(singular(word)));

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
    const isKept = (call: Call) => call.answered && ['done', 'pending'].includes(context.receipt(call).outcome);
    const kept = attempts.findLast((call) => call.turn === last?.turn && isKept(call));
    if (kept) return { reason: 'scheduled', data: { tool: kept.name }, evidence: [callRef(kept)], tool: kept.name };
    if (last?.outcome === 'ok') return { reason: 'unclear', data: { tool: last.name } };
    const other = activity.writes.findLast((call) => call.outcome === 'ok');
    if (last?.turn === context.turn)
      return { reason: 'failed', data: { call: describeOutcome(last) }, evidence: [callRef(last)], tool: last.name };
    const unusedScheduler = [...context.tools.keys()].some(
      (name) => schedules(name) && activity.role(name) === 'dedicated',
    );
    return other && !unusedScheduler ? { reason: 'unclear', data: { tool: other.name } } : { reason: 'unscheduled' };
  },
});
