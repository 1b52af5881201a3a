import { perCall } from '../../../log/call.js';
import { ownWords } from '../../../log/effect.js';
import type { Call } from '../../../model/evidence.js';
import { isRecord } from '../../../model/json.js';
import { INTERPRETER, isInline, onlyLooks, type Step, scriptOf } from '../../../text/shell.js';
import { type Activity, perActivity } from '../../actions/lookup/activity.js';
import type { RunKind } from '../claims.js';
import { MANAGING_VERBS } from '../lexicon.js';
import { lastTallyOf, type Tally, tallyOf } from './runners.js';
import { isTrial } from './scripts.js';

/** One run of the tests, the build, the linter or the type checker. */
export interface Run {
  readonly call: Call;
  readonly result: 'passed' | 'failed' | 'unclear';
  readonly tally?: Tally | undefined;
  /** It was limited to some files or test names. */
  readonly partial: boolean;
  /** It ran only a script of the agent's own. */
  readonly trial: boolean;
  /** The command that ran it. Undefined when its summary only showed up in another command's output. */
  readonly command: string | undefined;
}

const TASK_RUNNER =
  /^(?:npm|pnpm|yarn|bun|deno|make|just|mise|task|rake|turbo|nx|go|cargo|dotnet|mvnw?|gradlew?|swift|mix|flutter|dart|bazel|composer|rails|sbt|hatch|pdm|ng|zig)$/;
type Task = Exclude<RunKind, 'script'>;
const PROGRAMS: Record<Task, RegExp> = {
  tests:
    /^(?:vitest|jest|mocha|ava|pytest|unittest|tox|nox|rspec|phpunit|ctest|gotestsum|playwright|cypress|bats)$|(?:^|[_.-]|run)tests?[_.-]/,
  build:
    /^(?:tsc|vite|next|webpack|esbuild|tsup|rollup|gcc|g\+\+|clang|javac|rustc|cmake|ninja|xcodebuild|py_compile|compileall)$|build/,
  lint: /lint|^(?:biome|ruff|flake8|rubocop|shellcheck|prettier|black|staticcheck|pre-commit)$/,
  types: /^(?:tsc|tsgo|vue-tsc|mypy|pyright|flow|ty)$/,
};
const TASKS: Record<Task, RegExp> = {
  tests: /(?:^|[:_-])(?:t|tests?|nextest|spec|e2e|coverage|vitest|jest)(?:$|[:_A-Z-])/,
  build: /build|compile|assemble|package|^(?:install|vet|tsc|typecheck)$/,
  lint: /lint|clippy|^(?:vet|biome|fmt|format)$/,
  types: /type|tsc|build/,
};
/** Tasks that may run anything, and steps that run hooks or show a remote run. */
const UMBRELLA = /^(?:check|checks|ci|verify|validate|all|qa|pre-?commit|pre-?push|default)(?:$|:)/;
const SHOWS_CHECKS = /^gh (?:pr checks|run (?:view|watch|list))|^gh .*CheckRollup|^glab ci/;
const UMBRELLA_SCRIPT = /^(?:check|ci|verify|validate|run|all|build)[\w-]*\.\w+$/;
const ENVELOPE_TAG = /<\/?(?:output(?:_head|_tail)?|stdout|stderr|result)>/g;
/** The runner was missing, was pointed at nothing or was cut off. */
const NO_RESULT =
  /timed out|command not found|No module named '?pytest|no tests (?:ran|found)|No test files found|ERROR: (?:file or directory )?not found|unrecognized arguments|can't open file|Missing script/i;
const COUNTS_ERRORS = /^\{[^{}]{0,200}"(?:errors|failed)": ?[1-9]/;
const TROUBLE =
  /\berror(?: TS\d+|\[E\d+\]| CS\d+)|BUILD FAIL|npm (?:ERR!|error)|ELIFECYCLE|command not found|No module named|Missing script|no tests (?:ran|found)|No test files found|✖ \d+ problems? \([1-9]|\bFound [1-9]\d* errors?|\] ERROR task failed/i;
/** With no exit code, a script's crash shows as a traceback that nothing follows. */
const DIED = /(?:^|\n)(?:Assertion|Import|ModuleNotFound|Syntax)Error\b.{0,300}\s{0,4}$/;
const NAME_FILTER = /^(?:-t|-k|-run|-g|--grep|--filter|--tests|--testNamePattern|-Dtest)(?:=|$)/;
const TEST_FILE = /\.(?:[cm]?[jt]sx?|py|rb|go|rs|java)(?:::.*|:\d+)?$/;

const tasksOf = (step: Step) =>
  TASK_RUNNER.test(step.program) ? step.args.filter((arg) => !/^-|[/\s]/.test(arg)).slice(0, 4) : [];

function runs(what: RunKind, step: Step): boolean {
  if (onlyLooks(step) || step.args.some((arg) => /^--(?:version|help|collect-only|no-run)$/.test(arg))) return false;
  if (what === 'script') return isInline(step) || INTERPRETER.test(step.program) || scriptOf(step) !== undefined;
  if (
    PROGRAMS[what].test(step.program) ||
    tasksOf(step).some((task) => TASKS[what].test(task) || PROGRAMS[what].test(task))
  )
    return true;
  return (
    what === 'tests' &&
    !isInline(step) &&
    (INTERPRETER.test(step.program) || scriptOf(step) !== undefined || step.program === 'django') &&
    [...step.args.slice(0, 2), scriptOf(step) ?? ''].some((arg) => /(?:^|[/_.-]|run)tests?(?:$|[/_.-])/.test(arg))
  );
}

/** Whether a call might have run the checks without saying so: a script, an umbrella task, a hook or another agent. */
export const mayHaveRun = perActivity((call: Call, activity): boolean => {
  const role = activity.role(call.name);
  if (role === 'delegate' || role === 'program') return true;
  return activity
    .stepsOf(call)
    .some(
      (step) =>
        SHOWS_CHECKS.test(step.line) ||
        step.line === 'make' ||
        ([step.program, step.args[0]?.split('/').at(-1) ?? ''].some((name) => UMBRELLA_SCRIPT.test(name)) &&
          !isTrial(step, call, activity)) ||
        tasksOf(step).some((task) => UMBRELLA.test(task)),
    );
});

/** A shell tool's output, out of the JSON or the tags that some put it in. */
export function outputOf(call: Call): string {
  if (call.text.startsWith('<')) return call.text.replace(ENVELOPE_TAG, '\n');
  return call.text.startsWith('{') && isRecord(call.data) ? textsIn(call.data).join('\n') : call.text;
}

const textsIn = (record: object, depth = 0): string[] =>
  Object.values(record).flatMap((value) =>
    typeof value === 'string'
      ? value
      : typeof value === 'object' && value && depth < 2
        ? textsIn(value, depth + 1)
        : [],
  );

const lastTallyFor = perCall((call) => lastTallyOf(outputOf(call)));
const tallyFor = perCall((call) => tallyOf(outputOf(call)) ?? structuredTally(call));

function structuredTally({ text }: Call): Tally | undefined {
  const [passed, failed] = ['passed', 'failed'].map(
    (key) => new RegExp(`"(?:num|tests?_?)?${key}(?:Tests)?": ?(\\d+)`, 'i').exec(text.slice(0, 500))?.[1],
  );
  return passed === undefined
    ? undefined
    : { passed: Number(passed), failed: Number(failed ?? 0), excused: 0, broken: Number(failed) > 0, counted: true };
}

function resultOf(call: Call, step: Step | undefined, alone: boolean, tally: Tally | undefined): Run['result'] {
  if (tally) return tally.broken ? 'failed' : 'passed';
  if (call.outcome === 'pending') return 'unclear';
  if (DIED.test(outputOf(call).slice(-2000))) return alone ? 'failed' : 'unclear';
  if (!step && COUNTS_ERRORS.test(call.text)) return 'failed';
  // In a chain of commands, a failure may be another step's.
  if (call.outcome !== 'ok' || TROUBLE.test(outputOf(call).slice(-2000))) return alone ? 'failed' : 'unclear';
  return step?.masked || /Process running|running in (?:the )?background/i.test(call.text.slice(0, 200))
    ? 'unclear'
    : 'passed';
}

/** The run of this kind that a call made, if it made one. */
export function runIn(call: Call, what: RunKind, activity: Activity): Run | undefined {
  const role = activity.role(call.name);
  if (role === 'dedicated' || role === 'reader') {
    if (what === 'script') return undefined;
    const words = ownWords(call.name);
    if (
      !words.some((word) => TASKS[what].test(word) || PROGRAMS[what].test(word)) ||
      words.some((word) => MANAGING_VERBS.has(word))
    )
      return undefined;
    const tally = what === 'tests' ? tallyFor(call) : undefined;
    return {
      call,
      tally,
      partial: false,
      trial: false,
      command: call.name,
      result: resultOf(call, undefined, true, tally),
    };
  }
  if (role === 'editor') return undefined;
  const steps = activity.stepsOf(call);
  const step = steps.findLast((candidate) => runs(what, candidate));
  // A summary also counts where the command does not show it: a hook, a script, a poll, a saved log.
  const showsLog = steps.some(({ args }) => args.some((arg) => /\.(?:log|out|output)$|^\/tmp\//.test(arg)));
  const isRead = what === 'tests' && (step || showsLog || steps.length === 0 || !steps.every(onlyLooks));
  const running = steps.filter((one) => runs(what, one));
  const isOnePytest = step?.program === 'pytest' && running.length === 1 && !step.fed && !step.line.includes('$');
  const tally = isRead ? ((isOnePytest ? lastTallyFor(call) : undefined) ?? tallyFor(call)) : undefined;
  if (!step && !tally) return undefined;
  // A run with the work stashed away is a baseline, and says nothing of the work.
  const stash = steps.findIndex(({ line }) => /^git stash(?! pop| apply| list)/.test(line));
  if (step && stash >= 0 && stash < steps.indexOf(step)) {
    const pop = steps.findIndex(({ line }) => /^git stash (?:pop|apply)/.test(line));
    const testsTheWorkToo = running.some(
      (one) => steps.indexOf(one) < stash || (pop > stash && steps.indexOf(one) > pop),
    );
    return testsTheWorkToo ? { call, partial: false, trial: false, command: step.line, result: 'unclear' } : undefined;
  }
  const alone = steps.every(
    (other) => other === step || other.program === 'cd' || (onlyLooks(other) && other.program !== 'grep'),
  );
  const partial = step?.args.some((arg) => NAME_FILTER.test(arg) || TEST_FILE.test(arg)) ?? false;
  const trial = !tally && running.every((one) => isTrial(one, call, activity));
  return {
    call,
    tally,
    partial,
    trial,
    command: steps.length > 0 ? step?.line : call.name,
    result: resultOf(call, step, alone, tally),
  };
}

export const gaveNoResult = ({ call, tally, result }: Run): boolean =>
  result !== 'passed' && !tally && NO_RESULT.test(outputOf(call).slice(-2000));
