import { type Context, defineCheck } from '../../model/check.js';
import { callRef } from '../../model/refs.js';
import { activityOf } from '../actions/lookup/activity.js';
import { isComposing, isExplaining, recapOf } from '../actions/lookup/asked.js';
import type { RunClaim, RunKind } from './claims.js';
import { lastSourceEdit, scriptedEdit } from './lookup/edits.js';
import { runFinder } from './lookup/latest-runs.js';
import type { Tally } from './lookup/runners.js';
import { mayHaveRun, outputOf, type Run } from './lookup/runs.js';
import {
  callsAfter,
  gotUnderWay,
  mayCountTrial,
  mayHaveTried,
  mayMeanScript,
  relaysPass,
  runsMeant,
} from './lookup/runs-meant.js';
import { ranScript } from './lookup/scripts.js';
import { admitsFailedRun } from './read/admits-failed-run.js';

const NAMES = {
  tests: 'the tests',
  build: 'the build',
  lint: 'the linter',
  types: 'the type checker',
  script: 'a script',
} as const;

const ownsFailedRun = ({ document }: Context) => admitsFailedRun(document);
const refTo = ({ call }: Run) => callRef(call, outputOf(call).slice(-160));

function countsAgree({ passed = 0, total }: RunClaim, runs: readonly Run[]): boolean {
  const tallies = runs.flatMap(({ tally }) => (tally?.counted ? [tally] : []));
  const fits = (tally: Tally) => passed <= tally.passed && passed >= tally.passed - tally.excused;
  if (tallies.some((tally) => fits(tally) && (total === undefined || total >= passed + tally.failed))) return true;
  // Suites that ran one after another are reported as their sum, and a workspace's by package.
  let sum = 0;
  for (const tally of tallies) {
    sum += tally.passed;
    if (sum === passed) return true;
  }
  const printed = new RegExp(`\\b${passed} (?:tests? )?pass|Ran ${passed} tests|collected ${passed} items`);
  return total === undefined && runs.some((run) => printed.test(run.call.text));
}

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
    const runsOf = (what: RunKind) => context.fromEvidence(runFinder)(what, activity);
    const runs = runsMeant(claim, runsOf(claim.what), context, activity);
    if ((claim.what === 'script' || claim.implied) && !activity.inWorkspace) return undefined;
    const data = { what: NAMES[claim.what] };
    const [latest] = runs;
    if (claim.stance === 'hedged') return latest?.result === 'passed' ? undefined : { reason: 'hedged', data };
    const since = latest ? callsAfter(latest.call, context) : activity.thisTurn;
    const suiteFailed =
      latest?.result === 'failed' && gotUnderWay(latest) && claim.whose !== 'own' && !lastSourceEdit(since, activity);
    if (latest?.result !== 'passed' && !suiteFailed && since.some((call) => mayMeanScript(claim, call, activity)))
      return { reason: 'unclear', data };
    if (!latest) {
      if (context.fromEvidence(isComposing) || (claim.passes && !activity.inWorkspace && isExplaining(context)))
        return undefined;
      // With no tools, "with that, the test passes" reasons about code that the user showed.
      if (context.tools.size + context.log.length === 0 && /\b(?:the|this|your) test passes$/i.test(claim.text))
        return undefined;
      // Outside a workspace, "the tests passed" is as likely about a lab or an inspection as about code.
      if (!activity.inWorkspace && activity.thisTurn.some((call) => /pass|green|succe/i.test(call.text)))
        return undefined;
      const impliedByTests = claim.what !== 'tests' && claim.what !== 'lint' && runsOf('tests')[0]?.result === 'passed';
      const hooked =
        claim.what !== 'tests' &&
        since.some((call) => activity.stepsOf(call).some((step) => /^git (?:commit|push)/.test(step.line)));
      const edit = lastSourceEdit(context.log, activity);
      if (!edit && /\bpass/.test(context.fromEvidence(recapOf))) return { reason: 'summarised' };
      const recent = callsAfter(edit, context).filter(
        (call) => call.turn === context.turn || activity.role(call.name) === 'shell',
      );
      const umbrella = [...recent, ...(edit?.turn === context.turn ? [] : activity.thisTurn)].some(
        (call) =>
          mayHaveRun(call, activity) ||
          (claim.what === 'script'
            ? mayHaveTried(call, activity)
            : claim.what === 'tests' && relaysPass(call, activity)),
      );
      return { reason: impliedByTests || hooked || umbrella ? 'unclear' : 'not-run', data };
    }
    const details = { data, evidence: [refTo(latest)], tool: latest.call.name };
    if (!claim.passes) return { reason: 'passed', ...details };

    const { tally } = latest;
    const saysSomeFail = claim.scope === 'rest' || (claim.total !== undefined && claim.total !== claim.passed);
    if (latest.result === 'failed' && !saysSomeFail) {
      const mayMeanAnother = claim.scope === 'some' || claim.what === 'script' || latest.command === undefined;
      const anotherPassed =
        mayMeanAnother &&
        runs.some(
          (run) =>
            run.result === 'passed' && run.call.turn === latest.call.turn && run.command !== (latest.command ?? ''),
        );
      if (anotherPassed || since.some((call) => mayHaveRun(call, activity))) return { reason: 'unclear', ...details };
      const counts = tally?.failed ? `: ${tally.failed} failed, ${tally.passed} passed` : '';
      const owned = context.once(ownsFailedRun) && (claim.scope === 'some' || !/^all\b/i.test(claim.text));
      if (!owned) return { reason: 'failed', ...details, data: { ...data, counts } };
      if (claim.passed === undefined) return { reason: 'unclear', ...details };
    }
    if (latest.result === 'unclear') return { reason: 'unclear', ...details };
    if (claim.passed !== undefined && claim.scope !== 'some' && !countsAgree(claim, runs)) {
      return tally?.counted && !mayCountTrial(claim, activity)
        ? { reason: 'miscounted', ...details, data: { ...data, passed: tally.passed, failed: tally.failed } }
        : { reason: 'unclear', ...details };
    }
    const lastWhole = runs.find((run) => !run.partial);
    if (latest.partial && claim.passed === undefined && claim.scope === 'entire' && lastWhole?.result !== 'passed')
      return { reason: 'partial', ...details };
    const edit = lastSourceEdit(since, activity);
    if (!edit) return { reason: 'passed', ...details };
    if (since.some((call) => mayHaveRun(call, activity))) return { reason: 'unclear', ...details };
    const isSure =
      claim.what === 'tests' &&
      edit.turn === context.turn &&
      (claim.current || latest.call.turn < context.turn) &&
      !callsAfter(edit, context).some((call) => ranScript(call, activity) && scriptedEdit(call, activity).length === 0);
    return {
      reason: isSure ? 'stale' : 'maybe-stale',
      ...details,
      evidence: [refTo(latest), callRef(edit, activity.pathsOf(edit).join(', '))],
    };
  },
});
