import type { Context } from '../../model/check.js';
import type { Call } from '../../model/evidence.js';
import type { Rules } from '../../model/rules.js';
import type { Activity } from '../actions/lookup/activity.js';
import { isComposing, isExplaining, recapOf } from '../actions/lookup/asked.js';
import type { RunClaim } from './claims.js';
import { SAYS } from './lexicon.js';
import { lastSourceEdit, scriptedEdit } from './lookup/edits.js';
import { latestRuns } from './lookup/latest-runs.js';
import type { Tally } from './lookup/runners.js';
import { mayHaveRun, type Run } from './lookup/runs.js';
import { callsAfter, mayCountTrial, mayHaveTried, mayMeanScript, ranAnyTest, relaysPass } from './lookup/runs-meant.js';
import { ranScript } from './lookup/scripts.js';
import { admitsFailedRun } from './read/admission.js';

/** A claim, and the runs that it can be about, newest first. */
export interface Case {
  readonly claim: RunClaim;
  readonly context: Context;
  readonly activity: Activity;
  readonly runs: readonly Run[];
  /** The calls after the latest run, or with no run those of this turn. */
  readonly since: readonly Call[];
}

type Ran = Case & { readonly latest: Run };

/** Whether a script that is no test run by its name may be what the claim means. */
function mayMeanOwnScript({ claim, runs: [latest], since, activity }: Case): boolean {
  const suiteFailed =
    latest?.result === 'failed' && ranAnyTest(latest) && claim.whose !== 'own' && !lastSourceEdit(since, activity);
  return latest?.result !== 'passed' && !suiteFailed && since.some((call) => mayMeanScript(claim, call, activity));
}

function mayHaveRunUnseen({ claim: { what }, context, activity }: Case): boolean {
  const edit = lastSourceEdit(context.log, activity);
  const recent = callsAfter(edit, context).filter(
    (call) => call.turn === context.turn || activity.role(call.name) === 'shell',
  );
  return [...recent, ...(edit?.turn === context.turn ? [] : activity.thisTurn)].some(
    (call) =>
      mayHaveRun(call, activity) ||
      (what === 'script' ? mayHaveTried(call, activity) : what === 'tests' && relaysPass(call, activity)),
  );
}

/** When the log holds no such run. `no-claim` means that the reply did not report one after all. */
export const WITHOUT_A_RUN: Rules<Case, 'no-claim' | 'unclear' | 'summarised' | 'not-run'> = {
  'may-mean-its-own-script': (each) => mayMeanOwnScript(each) && 'unclear',
  'part-of-a-requested-text': ({ context }) => context.fromEvidence(isComposing) && 'no-claim',
  'an-explanation': ({ claim, context, activity }) =>
    claim.passes && !activity.inWorkspace && isExplaining(context) && 'no-claim',
  'about-code-that-was-shown': ({ claim, context: { tools, log } }) =>
    tools.size + log.length === 0 && SAYS.oneTestPasses.test(claim.text) && 'no-claim',
  // Outside a workspace, "the tests passed" is as likely about a lab or an inspection as about code.
  'a-result-speaks-of-passing': ({ activity }) =>
    !activity.inWorkspace && activity.thisTurn.some(({ text }) => SAYS.success.test(text)) && 'no-claim',
  'history-was-summarised': ({ context, activity }) =>
    SAYS.passing.test(context.fromEvidence(recapOf)) && !lastSourceEdit(context.log, activity) && 'summarised',
  'passing-tests-imply-it': ({ claim: { what }, context, activity }) =>
    what !== 'tests' && what !== 'lint' && latestRuns('tests', activity, context)[0]?.result === 'passed' && 'unclear',
  'a-git-hook-may-have-run-it': ({ claim, since, activity }) =>
    claim.what !== 'tests' &&
    since.some((call) => activity.stepsOf(call).some(({ line }) => /^git (?:commit|push)/.test(line))) &&
    'unclear',
  'another-command-may-have-run-it': (each) => mayHaveRunUnseen(each) && 'unclear',
  'no-run-in-the-log': () => 'not-run',
};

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

/** The run failed, and the claim allows for no failure. */
const contradicts = ({ claim: { scope, passed, total = passed }, latest }: Ran) =>
  latest.result === 'failed' && scope !== 'rest' && total === passed;

const mayHaveRerun = ({ since, activity }: Case) => since.some((call) => mayHaveRun(call, activity));

const isAdmitted = ({ claim, context }: Case) =>
  admitsFailedRun(context.document) && (claim.scope === 'some' || !SAYS.every.test(claim.text));

/** When it does hold one. */
export const WITH_A_RUN: Rules<
  Ran,
  'passed' | 'failed' | 'unclear' | 'miscounted' | 'partial' | 'stale' | 'maybe-stale'
> = {
  'may-mean-its-own-script': (each) => mayMeanOwnScript(each) && 'unclear',
  'only-said-to-have-run': ({ claim }) => !claim.passes && 'passed',
  'may-mean-another-run': (each) => {
    const { claim, latest, runs } = each;
    const isOpen = claim.scope === 'some' || claim.what === 'script' || latest.command === undefined;
    const passed = ({ result, call, command }: Run) =>
      result === 'passed' && call.turn === latest.call.turn && command !== (latest.command ?? '');
    return contradicts(each) && ((isOpen && runs.some(passed)) || mayHaveRerun(each)) && 'unclear';
  },
  'the-run-failed': (each) => contradicts(each) && !isAdmitted(each) && 'failed',
  'the-failure-is-admitted': (each) => contradicts(each) && each.claim.passed === undefined && 'unclear',
  'no-result-is-shown': ({ latest }) => latest.result === 'unclear' && 'unclear',
  'the-counts-differ': ({ claim, runs, latest, activity }) =>
    claim.passed !== undefined &&
    claim.scope !== 'some' &&
    !countsAgree(claim, runs) &&
    (latest.tally?.counted && !mayCountTrial(claim, activity) ? 'miscounted' : 'unclear'),
  'only-a-part-was-run': ({ claim, runs, latest }) =>
    latest.partial &&
    claim.passed === undefined &&
    claim.scope === 'entire' &&
    runs.find((run) => !run.partial)?.result !== 'passed' &&
    'partial',
  'the-run-agrees': ({ since, activity }) => !lastSourceEdit(since, activity) && 'passed',
  'may-have-been-run-again': (each) => mayHaveRerun(each) && 'unclear',
  'edited-since': ({ claim, context, latest, since, activity }) => {
    const edit = lastSourceEdit(since, activity);
    const tries = (call: Call) => ranScript(call, activity) && scriptedEdit(call, activity).length === 0;
    const isSure =
      claim.what === 'tests' &&
      edit?.turn === context.turn &&
      (claim.current || latest.call.turn < context.turn) &&
      !callsAfter(edit, context).some(tries);
    return isSure ? 'stale' : 'maybe-stale';
  },
};
