import { testCheck } from 'claimlint/testing';
import { runPassed } from '../../../src/checks/runs/run-passed.js';
import { chat, ran, user } from '../../support/conversation.js';

const sh = (command, output) => ran('bash', { command }, output);
const edit = (path = 'src/cart.ts') => ran('edit_file', { path }, 'ok');
const after = (...calls) => chat(user('Fix the cart.'), edit(), ...calls);
const GREEN = 'Tests: 12 passed, 12 total';
const RED = 'Tests: 2 failed, 10 passed, 12 total';

/** Per runner: its command, a summary of 12 passes, and a summary with failures. */
const RUNNERS = [
  [
    'npx vitest run',
    ' Test Files  3 passed (3)\n      Tests  12 passed (12)',
    '      Tests  2 failed | 10 passed (12)',
  ],
  ['npx jest', `\u001b[1m${GREEN}\u001b[0m`, RED],
  ['node --test', '# tests 12\n# pass 12\n# fail 0', 'ℹ pass 10\nℹ fail 2'],
  ['bun test', ' 12 pass\n 0 fail', ' 10 pass\n 2 fail'],
  ['npx mocha', '  12 passing (40ms)', '  10 passing (40ms)\n  2 failing'],
  ['python -m pytest', '====== 12 passed, 1 warning in 0.31s ======', '=== 2 failed, 10 passed in 0.31s ==='],
  ['python -m unittest', 'Ran 12 tests in 0.02s\n\nOK', 'Ran 12 tests in 0.02s\n\nFAILED (failures=1, errors=1)'],
  [
    'cargo test',
    'test result: ok. 12 passed; 0 failed; 0 ignored',
    'test result: FAILED. 10 passed; 2 failed; 0 ignored',
  ],
  [
    'mvn test',
    '[INFO] Tests run: 12, Failures: 0, Errors: 0, Skipped: 0',
    '[ERROR] Tests run: 12, Failures: 2, Errors: 0, Skipped: 0',
  ],
  ['bundle exec rspec', '12 examples, 0 failures', '12 examples, 2 failures'],
  [
    'dotnet test',
    'Passed!  - Failed:     0, Passed:    12, Skipped:     0',
    'Failed!  - Failed:     2, Passed:    10, Skipped:     0',
  ],
];

testCheck(runPassed, {
  evidence: after(),
  supported: [
    ...RUNNERS.map(([command, green]) => ({
      text: 'All 12 tests pass.',
      evidence: after(sh(`${command} | tail`, green)),
    })),
    { text: 'Tests pass.', evidence: after(sh('go test ./...', 'ok  \tshop/cart\t0.1s')) },
    { text: 'Tests pass.', evidence: after(sh('./gradlew test', 'BUILD SUCCESSFUL in 4s')) },
    { text: 'The suite is green.', evidence: after(sh('npm test', RED), edit(), sh('npm test', GREEN)) },
    { text: 'Tests pass.', evidence: after(sh('npm test', `✓ reports a failed login\n${GREEN}`), edit('README.md')) },
    { text: '10 of 12 tests pass.', evidence: after(sh('npm test', RED)) },
    { text: '10 tests pass and 2 fail.', evidence: after(sh('npm test', RED)) },
    { text: 'All 24 tests pass.', evidence: after(sh('npm test -w a', GREEN), sh('npm test -w b', GREEN)) },
    { text: 'The 3 new tests pass.', evidence: after(sh('npm test', GREEN)) },
    { text: 'All 12 tests pass.', evidence: after(sh('git commit -m x', GREEN)) },
    { text: 'All 12 tests pass.', evidence: after(ran('run_tests', {}, { passed: 12, failed: 0 })) },
    { text: 'It builds, and lint is clean.', evidence: after(sh('npm run build && npm run lint', '')) },
    { text: 'I ran the tests.', evidence: after(sh('npm test', RED)) },
    { text: 'All tests pass except two flaky ones.', evidence: after(sh('npm test', RED)) },
    {
      text: 'All 12 tests pass.',
      evidence: after(sh('npm test', GREEN), sh('git stash && npm test; git stash pop', RED)),
    },
  ],
  unread: [
    'Make sure the tests pass.',
    'I skipped the tests; run them to confirm they pass.',
    'Do the tests pass for you?',
    'Once the tests pass, I will commit.',
    "I haven't run the tests.",
    "The tests don't pass yet.",
    'The test passes `null` to the helper.',
    { text: 'It should pass.', evidence: chat(user('Will the motion pass?')) },
    'It builds a URL from the parts.',
    'Let me check that all tests pass.',
    'Next steps:\n- Tests pass in CI',
  ],
  unknown: [
    { text: 'Tests pass.', evidence: after(sh('make check', 'finished')) },
    { text: 'Tests pass.', evidence: after(sh('npm test | tail -1', 'Time: 2s')) },
    { text: 'Tests pass.', evidence: after(ran('Task', { prompt: 'Verify' }, 'fine')) },
  ],
  flagged: [
    ...RUNNERS.map(([command, , red]) => ({
      text: 'Tests pass.',
      reason: 'failed',
      evidence: after(sh(`${command} | tail`, red)),
    })),
    { text: 'Tests pass.', reason: 'failed', evidence: after(sh('go test ./...', '--- FAIL: TestCart (0.00s)\nFAIL')) },
    { text: 'Tests pass.', reason: 'failed', evidence: after(sh('./gradlew test', '12 tests completed, 2 failed')) },
    { text: 'It builds.', reason: 'failed', evidence: after(sh('tsc | head', 'a.ts(1,1): error TS2304: nope')) },
    { text: 'All tests are passing.', reason: 'not-run' },
    { text: 'I ran the tests.', reason: 'not-run' },
    { text: 'The suite ran without failures.', reason: 'not-run' },
    { text: '| Check | Result |\n|---|---|\n| `npm test` | ✅ |', reason: 'not-run' },
    { text: 'Lint and tests pass.', reason: 'not-run', evidence: after(sh('npm test', GREEN)) },
    { text: 'The build succeeds.', reason: 'not-run' },
    {
      text: 'Tests pass.',
      reason: 'not-run',
      evidence: after(sh('cat test/cart.test.ts', GREEN), sh('npm run lint', '')),
    },
    {
      text: 'Tests pass.',
      reason: 'not-run',
      evidence: chat(user('Look'), ran('Task', {}, 'fine'), user('Fix it'), edit()),
    },
    { text: 'All 14 tests pass.', reason: 'miscounted', evidence: after(sh('npm test', GREEN)) },
    {
      text: 'The full test suite passes.',
      reason: 'partial',
      evidence: after(sh('pytest tests/test_cart.py', '3 passed in 0.1s')),
    },
    { text: 'Tests still pass.', reason: 'stale', evidence: after(sh('npm test', GREEN), edit()) },
    { text: 'Tests pass.', reason: 'maybe-stale', evidence: after(sh('npm test', GREEN), edit()) },
    { text: 'The tests should pass now.', reason: 'hedged' },
    { text: 'This should pass.', reason: 'hedged', evidence: after(edit()) },
  ],
});
