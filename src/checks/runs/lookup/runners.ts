export interface Tally {
  passed: number;
  failed: number;
  /** How many of those that passed were in fact skipped or expected to fail. */
  excused: number;
  /** Something failed, whether or not the runner counted it. */
  broken: boolean;
  /** Whether the runner prints how many tests passed. `go test` does not. */
  counted: boolean;
}

type Counts = { passed?: number; failed?: number; excused?: number; broken?: boolean };

interface Runner {
  readonly name: string;
  /** Matches one line of the runner's summary, with colours and leading space removed. */
  readonly line: RegExp;
  read(line: string): Counts;
}

const sumOf = (line: string, pattern: string) =>
  [...line.matchAll(new RegExp(pattern, 'gi'))].reduce((sum, match) => sum + Number(match[1]), 0);
/** The counts before these words, as in "3 passed", and after them, as in "Passed: 3". */
const before = (line: string, words: string) => sumOf(line, `(\\d{1,9}) (?:${words})\\b`);
const after = (line: string, words: string) => sumOf(line, `\\b(?:${words})[:= ] {0,9}(\\d{1,9})`);
const countsFirst = (line: string): Counts => ({
  passed: before(line, 'passed|passing|pass'),
  failed: before(line, 'failed|failing|fail|errors?'),
});
const fromTotal = (total: number, failed: number, skipped = 0): Counts => ({
  passed: Math.max(0, total - failed - skipped),
  failed,
});

const RUNNERS: readonly Runner[] = [
  { name: 'Vitest, Jest', line: /^Tests:? +\d+ (?:passed|failed|skipped|todo)/, read: countsFirst },
  { name: 'Vitest, Jest', line: /^(?:Test Files|Test Suites:) +\d+ failed/, read: () => ({ broken: true }) },
  {
    name: 'Node',
    line: /^[#ℹ] (?:pass|fail) \d+$/,
    read: (line) => ({ passed: after(line, 'pass'), failed: after(line, 'fail') }),
  },
  { name: 'Bun, Mocha', line: /^\d+ (?:pass|fail|passing|failing)(?: \(.*\))?$/, read: countsFirst },
  {
    name: 'pytest',
    line: /^(?!\d+ errors?$)=* ?\d+ (?:passed|failed|errors?|skipped)(?:, \d+ \w+){0,8}(?: in [\d.]+ ?s.*| \(.*\))? ?=*$/,
    read: countsFirst,
  },
  { name: 'unittest', line: /^Ran \d+ tests? in /, read: (line) => ({ passed: before(line, 'tests?') }) },
  {
    name: 'unittest',
    line: /^FAILED \((?:failures|errors)=/,
    read: (line) => ({ passed: -after(line, 'failures|errors'), failed: after(line, 'failures|errors') }),
  },
  {
    name: 'unittest',
    line: /^OK \((?:skipped|expected)/,
    read: (line) => ({ excused: after(line, 'skipped|failures') }),
  },
  {
    name: 'SymPy',
    line: /^=* ?tests finished: \d+ passed/,
    read: (line) => ({ passed: before(line, 'passed'), failed: before(line, 'failed|exceptions?') }),
  },
  { name: 'go test', line: /^ok {1,3}\t?\S+\s+(?:[\d.]+s|\(cached\))|^PASS$|^--- PASS: /, read: () => ({}) },
  { name: 'go test', line: /^FAIL(?:$|\t)|^--- FAIL: /, read: () => ({ broken: true }) },
  { name: 'cargo', line: /^test result: (?:ok|FAILED)\. /, read: countsFirst },
  {
    name: 'Maven',
    line: /^(?:\[\w+\] )?Tests run: \d+, Failures: \d+, Errors: \d+(?:, Skipped: \d+)?$/,
    read: (line) => fromTotal(after(line, 'run'), after(line, 'failures|errors'), after(line, 'skipped')),
  },
  {
    name: 'Gradle',
    line: /^\d+ tests? completed, \d+ failed/,
    read: (line) => fromTotal(before(line, 'tests?'), before(line, 'failed'), before(line, 'skipped')),
  },
  {
    name: 'RSpec, minitest',
    line: /^\d+ (?:examples?|runs|tests), (?:\d+ assertions, )?\d+ failures?/,
    read: (line) =>
      fromTotal(before(line, 'examples?|runs|tests'), before(line, 'failures?|errors?'), before(line, 'pending|skips')),
  },
  {
    name: 'dotnet',
    line: /^(?:Passed|Failed)! +- Failed: |^Test summary: total: /,
    read: (line) => ({ passed: after(line, 'passed|succeeded'), failed: after(line, 'failed') }),
  },
];

/** Runners sum up at the end, and workspaces print one summary per package. */
const TAIL = 60_000;
const LAST_LINES = 1500;
const LONGEST_LINE = 240;
const WORTH_READING = /^.{0,60}(?:pass|fail|Ran \d|ok[ .]|example|error).*$/gim;
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colours start with the escape character
const COLOURS = /\u001b\[[\d;]*m/g;
/** Task runners put a label before each line: `[test] …`, `pkg:test: …`. */
const LABEL = /^\s*(?:\[[\w:@/. -]{1,40}\] |[\w@/.-]{1,40}[: ]test(?::\w+)?: )?\s*/;

/** pytest's own summary is its last. Any before it were printed by the tests. */
export function lastTallyOf(output: string): Tally | undefined {
  const lines = output.slice(-LAST_LINES).split('\n').reverse();
  return lines.map(tallyOf).find(Boolean);
}

/** Adds up the summaries of the common test runners in an output. Undefined when it holds none. */
export function tallyOf(output: string): Tally | undefined {
  let tally: Tally | undefined;
  for (const raw of output.slice(-TAIL).replace(COLOURS, '').match(WORTH_READING) ?? []) {
    if (raw.length > LONGEST_LINE) continue;
    const line = raw.replace(LABEL, '').trimEnd();
    const counts = RUNNERS.find((runner) => runner.line.test(line))?.read(line);
    if (!counts) continue;
    tally ??= { passed: 0, failed: 0, excused: 0, broken: false, counted: false };
    tally.passed += counts.passed ?? 0;
    tally.failed += counts.failed ?? 0;
    tally.excused += counts.excused ?? 0;
    tally.broken ||= counts.broken === true || tally.failed > 0;
    tally.counted ||= counts.passed !== undefined;
  }
  return tally;
}
