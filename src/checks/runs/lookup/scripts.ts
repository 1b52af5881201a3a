import { stringify } from '../../../data/stringify.js';
import type { Call } from '../../../model/evidence.js';
import { baseName, isInline, type Step, scriptOf } from '../../../text/shell.js';
import { type Activity, perActivity } from '../../actions/lookup/activity.js';
import { commandOf } from '../../actions/lookup/arguments.js';

const MOST_WRITES = 8;
/** Code that starts a runner or another program, or loads a project's test modules. */
const REACHES_TESTS =
  /pytest|unittest|run_?tests|runner|subprocess|child_process|os\.system|\btests?[./]|\.tests?\b|doctest|(?:import|from) test_|\b(?:npm|pnpm|yarn|go|cargo|make|tox|jest|vitest|mvn) /i;

/** The code of a script that the agent wrote itself: in the command, or into a file that it created. */
export function ownCodeOf(step: Step, call: Call, activity: Activity): string | undefined {
  if (isInline(step)) return commandOf(call);
  const script = scriptOf(step);
  return script === undefined ? undefined : codeOfNewFile(script, activity);
}

const codeOfNewFile = perActivity((path: string, activity): string | undefined => {
  const name = baseName(path);
  const writes = activity.writesTo(name);
  const [first] = writes;
  const creates =
    first !== undefined &&
    (activity.role(first.name) === 'shell'
      ? activity.stepsOf(first).some(({ outputs }) => outputs.map(baseName).includes(name))
      : !/"old_?(?:str|text)|Update File/i.test(stringify(first.input)));
  const codeIn = (write: Call) => (activity.role(write.name) === 'shell' ? commandOf(write) : stringify(write.input));
  return creates ? writes.slice(-MOST_WRITES).map(codeIn).join('\n') : undefined;
});

/** The step runs a script of the agent's own that tries out its work, and none of the project's tests. */
export function isTrial(step: Step, call: Call, activity: Activity): boolean {
  const code = ownCodeOf(step, call, activity);
  return code !== undefined && !REACHES_TESTS.test(code);
}

/** Whether a call ran only test files that the agent created. */
export function ranOwnTests(call: Call, activity: Activity): boolean {
  const files = activity
    .stepsOf(call)
    .flatMap((step) =>
      step.program === 'pytest' ? step.args.filter((arg) => /^[a-z./]/i.test(arg)) : (scriptOf(step) ?? []),
    );
  return files.length > 0 && files.every((path) => /def test_/.test(codeOfNewFile(path, activity) ?? ''));
}

/** Whether a call ran code of the agent's own that reaches the project's tests. */
export const scriptedTests = (call: Call, activity: Activity): boolean =>
  activity.stepsOf(call).some((step) => REACHES_TESTS.test(ownCodeOf(step, call, activity) ?? ''));

/** Whether a call ran a script to its end. */
export const ranScript = (call: Call, activity: Activity): boolean =>
  call.outcome === 'ok' && activity.stepsOf(call).some((step) => isInline(step) || scriptOf(step) !== undefined);
