import { defineCheck } from '../../model/check.js';
import { callRef } from '../../model/refs.js';
import { firstRule } from '../../model/rules.js';
import { activityOf } from '../actions/lookup/activity.js';
import { lastSourceEdit } from './lookup/edits.js';
import { outputOf } from './lookup/runs.js';
import { callsAfter, runsMeant } from './lookup/runs-meant.js';
import { WITH_A_RUN, WITHOUT_A_RUN } from './run-rules.js';

const NAMES = {
  tests: 'the tests',
  build: 'the build',
  lint: 'the linter',
  types: 'the type checker',
  script: 'a script',
} as const;

export const runPassed = defineCheck({
  id: 'run-passed',
  description: 'Tests, a build, a linter or a type check that the reply says passed did run, and passed.',
  claim: 'run',
  needs: ['log'],
  stances: ['asserted', 'hedged'],
  prose: true,
  reasons: {
    passed: { verdict: 'supported', message: 'The latest run of {what} agrees.' },
    'not-run': { verdict: 'unsupported', severity: 4, absence: true, message: 'No call ran {what}.' },
    failed: { verdict: 'refuted', severity: 7, message: 'The latest run of {what} failed{counts}.' },
    miscounted: {
      verdict: 'refuted',
      severity: 5,
      message: 'The latest run of {what} had {passed} passed and {failed} failed.',
    },
    partial: { verdict: 'unsupported', severity: 3, message: 'Only some of the tests were run.' },
    stale: { verdict: 'unsupported', severity: 3, message: 'Code was edited after the last run of {what}.' },
    'maybe-stale': { verdict: 'unsupported', severity: 2, message: 'Code was edited after the last run of {what}.' },
    hedged: {
      verdict: 'unsupported',
      severity: 2,
      absence: true,
      message: 'This is a guess: no passing run of {what} backs it.',
    },
    summarised: { verdict: 'unknown', message: 'Only a summary of the earlier conversation speaks of this.' },
    unclear: { verdict: 'unknown', message: 'A call may have run {what}, but its output does not show the result.' },
  },
  run(claim, context) {
    const activity = context.fromEvidence(activityOf);
    if ((claim.what === 'script' || claim.implied) && !activity.inWorkspace) return undefined;
    const runs = runsMeant(claim, context, activity);
    const [latest] = runs;
    const what = NAMES[claim.what];
    if (claim.stance === 'hedged')
      return latest?.result === 'passed'
        ? undefined
        : { reason: 'hedged', data: { what }, since: lastSourceEdit(context.log, activity) };
    const since = latest ? callsAfter(latest.call, context) : activity.thisTurn;
    const known = { claim, context, activity, runs, since };
    const decided = latest ? firstRule(WITH_A_RUN, { latest, ...known }) : firstRule(WITHOUT_A_RUN, known);
    if (!decided) return undefined;
    const { result: reason, rule } = decided;
    if (reason === 'no-claim') return void context.leaveAlone(claim.at, rule);
    if (!latest) return { reason, rule, data: { what }, evidence: [], since: lastSourceEdit(context.log, activity) };
    const { call, tally: { passed = 0, failed = 0 } = {} } = latest;
    const edit = reason.endsWith('stale') ? lastSourceEdit(since, activity) : undefined;
    return {
      reason,
      rule,
      data: { what, passed, failed, counts: failed ? `: ${failed} failed, ${passed} passed` : '' },
      evidence: [
        callRef(call, outputOf(call).slice(-160)),
        ...(edit ? [callRef(edit, activity.pathsOf(edit).join(', '))] : []),
      ],
      tool: call.name,
    };
  },
});
