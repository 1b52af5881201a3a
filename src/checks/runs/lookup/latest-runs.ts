import type { Call, Facts } from '../../../model/evidence.js';
import { perObject, remember } from '../../../text/cache.js';
import type { Activity } from '../../actions/lookup/activity.js';
import type { RunKind } from '../claims.js';
import { gaveNoResult, type Run, runIn } from './runs.js';

/** Recent enough to be what a summary is about, and few enough to read quickly in a long session. */
const RUNS_READ = 12;

function findRuns({ log, turn }: Facts, what: RunKind, activity: Activity): Run[] {
  const runs: Run[] = [];
  /** How many runs had been found when the walk back met a `git stash pop`. */
  let beforePop: number | undefined;
  let trials = 0;
  for (let index = log.length - 1; index >= 0 && runs.length - trials < RUNS_READ; index--) {
    const call = log[index] as Call;
    if (call.turn < turn && runs.length >= 3) break;
    const stashes = activity.stepsOf(call).filter(({ line }) => /^git stash(?! list| show| drop)/.test(line));
    // In `pytest; git stash pop` the run is still a baseline.
    const endsWithPop =
      stashes.length === 1 && stashes[0] === activity.stepsOf(call).at(-1) && stashes[0]?.args[1] === 'pop';
    const run = endsWithPop ? undefined : runIn(call, what, activity);
    if (run && (!run.trial || trials < RUNS_READ)) {
      runs.push(run);
      if (run.trial) trials++;
    }
    for (const { args } of stashes.reverse()) {
      if (args[1] === 'pop' || args[1] === 'apply') beforePop = runs.length;
      // Runs between a stash and its pop are a baseline, and say nothing of the work.
      else if (beforePop !== undefined) {
        runs.length = beforePop;
        beforePop = undefined;
      }
    }
  }
  // A mistyped or interrupted command has no result, so the run before it still counts.
  const finished = runs.filter((run) => !gaveNoResult(run));
  return finished.some((run) => !run.trial) ? finished : runs;
}

const foundIn = perObject((_: Activity) => new Map<RunKind, Run[]>());

/** The latest runs of a kind, newest first. */
export const latestRuns = (what: RunKind, activity: Activity, facts: Facts): readonly Run[] =>
  remember(foundIn(activity), what, () => findRuns(facts, what, activity));
