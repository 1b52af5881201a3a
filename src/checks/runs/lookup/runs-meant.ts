import { perCall } from '../../../log/call.js';
import type { Context } from '../../../model/check.js';
import type { Call } from '../../../model/evidence.js';
import { isInline, onlyPrints, scriptOf } from '../../../text/shell.js';
import type { Activity } from '../../actions/lookup/activity.js';
import type { RunClaim } from '../claims.js';
import { lastSourceEdit, scriptedEdit } from './edits.js';
import { latestRuns } from './latest-runs.js';
import { outputOf, type Run, runIn } from './runs.js';
import { ranOwnTests, ranScript, scriptedTests } from './scripts.js';

/** An agent's own script seldom has more cases than this. */
const MOST_TRIAL_CASES = 20;
const SHOWS_PASSING = /\bpass|\bok\b|success|[✓✅]/i;
const HANDLES_FILES = /^(?:sed|perl|git|rm|mv|cp|mkdir|patch|apply_patch|tee|touch|chmod)$/;

const showsPassing = perCall((call) => SHOWS_PASSING.test(outputOf(call).slice(-2000)));

const tellsOfPass = perCall((call) => /\btests? pass/i.test(outputOf(call)));

export const callsAfter = (call: Call | undefined, { log }: Context) => log.slice(call ? log.lastIndexOf(call) + 1 : 0);

/** Whether any test ran. When a suite cannot be loaded, agents test with a script of their own instead. */
export const ranAnyTest = ({ tally }: Run) => tally !== undefined && !(tally.counted && tally.passed === 0);

/** The runs that a claim can be about. The agent's own script does not stand in for the project's tests. */
export function runsMeant(claim: RunClaim, context: Context, activity: Activity): readonly Run[] {
  const runs = latestRuns(claim.what, activity, context);
  if (claim.what === 'script') return runs.filter(({ call }) => scriptedEdit(call, activity).length === 0);
  const suites = runs.filter((run) => !run.trial);
  if (claim.what !== 'tests' || claim.whose === 'own') return runs;
  if (claim.whose === 'project') {
    const existing = suites.filter((run) => !ranOwnTests(run.call, activity));
    return existing.length > 0 ? existing : suites;
  }
  if ((claim.passed ?? 0) > MOST_TRIAL_CASES) return suites;
  const [suite] = suites;
  const stands =
    suite && ranAnyTest(suite) && claim.scope !== 'some' && !lastSourceEdit(callsAfter(suite.call, context), activity);
  return stands ? suites : runs;
}

/** Whether a script that is no test run by its name may be what the claim is about. */
export function mayMeanScript({ what, whose, passed = 0 }: RunClaim, call: Call, activity: Activity): boolean {
  if ((what !== 'tests' && what !== 'script') || !ranScript(call, activity) || scriptedEdit(call, activity).length > 0)
    return false;
  if (whose === 'own') return true;
  return showsPassing(call) && ((whose !== 'project' && passed <= MOST_TRIAL_CASES) || scriptedTests(call, activity));
}

/** A small count may be that of the cases in the agent's own script. */
export const mayCountTrial = (claim: RunClaim, activity: Activity): boolean =>
  claim.whose !== 'project' &&
  (claim.passed ?? 0) <= MOST_TRIAL_CASES &&
  activity.thisTurn.some((call) => mayMeanScript(claim, call, activity) && !runIn(call, 'tests', activity)?.tally);

/** A program other than a file viewer printed that tests passed, as another agent's terminal does. */
export const relaysPass = (call: Call, activity: Activity): boolean =>
  activity
    .stepsOf(call)
    .some((step) => !onlyPrints(step) && !HANDLES_FILES.test(step.program) && !scriptOf(step) && !isInline(step)) &&
  tellsOfPass(call);

/** What a reply calls a script may have been run in any way, such as `go run`. */
export const mayHaveTried = (call: Call, activity: Activity): boolean =>
  scriptedEdit(call, activity).length === 0 &&
  activity.stepsOf(call).some((step) => !onlyPrints(step) && !HANDLES_FILES.test(step.program));
