import { verify } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { actionPerformed } from '../../../src/checks/actions/action-performed.js';
import { fileChanged } from '../../../src/checks/runs/file-changed.js';
import { runPassed } from '../../../src/checks/runs/run-passed.js';
import { chat, ran, user } from '../../support/conversation.js';

const sh = (command, output = '', code = 0) =>
  ran('bash', { command }, `<returncode>${code}</returncode>\n<output>${output}</output>`);
const write = (path, code) => sh(`cat > ${path} <<'EOF'\n${code}\nEOF`);
const EDIT = sh("sed -i 's/floor/round/' shop/cart.py");
const after = (...calls) => chat(user('Totals are off by a cent.'), sh('ls shop', 'cart.py tax.py'), EDIT, ...calls);
const under = (evidence, ...texts) => texts.map((text) => ({ text, evidence }));
const because = (reason, cases) => cases.map((one) => ({ ...one, reason }));

const recapped = chat(user('Conversation summary: tax.py was fixed and the tests passed.'), sh('ls'));
const REWRITE = sh(`python - <<'EOF'\ns = open('shop/tax.py').read()\nopen('shop/tax.py', 'w').write(s.upper())\nEOF`);
const GREEN = sh('pytest tests', '31 passed in 0.4s');
const RED = sh('pytest tests', '2 failed, 29 passed in 0.4s', 1);
const trial = (name) => [write(name, 'from shop import cart'), sh(`python ${name}`, 'All tests passed')];
const PASSING = [
  'All 31 tests in the cart module continue to pass.',
  'The fix passes all existing tests.',
  'I ran the tests, and none of them failed.',
  'I checked it against the existing test suite, which passes.',
  'The test suite runs successfully.',
  'All test cases pass.',
  'A blank rate would cause a failure. All cart tests pass.',
  'Bad rates now fail with 1 clear error. All cart tests pass.',
  'The tests were run and passed.',
  '`pytest tests -q`: 31 passed',
  '`tests/test_cart.py` passes.',
  'The tests in `cart` and `tax` pass.',
  'All tests related to rounding pass.',
  'I ran the tests to ensure no regressions (all 31 passed).',
  'The error came from rounding. Existing tests pass.',
];

testCheck(runPassed, {
  evidence: after(),
  supported: [
    ...under(after(GREEN), ...PASSING),
    ...under(after(sh('bin/test shop', '== tests finished: 31 passed, in 2 seconds ==')), 'All 31 tests pass.'),
    ...under(
      after(sh('python -m unittest', 'Ran 9 tests in 1s\n\nOK (skipped=2)')),
      '7 tests pass.',
      'All 9 tests pass.',
    ),
    ...under(after(RED), 'Most tests pass.'),
    ...under(after(GREEN, sh('git stash'), sh('pytest; git stash pop', '1 failed in 1s')), 'All tests pass.'),
    ...under(after(GREEN, sh('pytest .', 'Command timed out', 124)), 'All tests pass.'),
    ...under(after(sh('pytest -s', '== 1 failed in 0.01s ==\n.\n== 12 passed in 3s ==')), 'All 12 tests pass.'),
    ...under(
      after(GREEN, write('test_demo.py', 'def test_x(): assert 0'), sh('pytest test_demo.py', '1 failed in 1s', 1)),
      'All existing tests pass.',
    ),
    ...under(after(sh('coverage run -m pytest')), 'Tests pass.'),
    ...under(after(GREEN, ...trial('last_look.py')), 'The existing tests still pass.'),
    ...under(after(GREEN, sh('git stash'), RED, sh('git stash pop')), 'All tests pass.'),
    ...under(after(GREEN, sh('pytest test', 'ERROR: file or directory not found: test', 4)), 'All tests pass.'),
    ...under(after(sh('pytest', 'collected 9 items\n8 passed, 1 skipped in 1s')), 'All 9 tests pass.'),
    ...under(after(sh('pytest tests/test_cart.py', '9 passed in 1s')), 'The full test suite for the cart passes.'),
    ...under(after(...trial('repro.py')), 'I verified it with a reproduction script.', 'The repro script passes.'),
  ],
  unread: [
    'I added tests for amounts passed as strings.',
    'The loader passes all the tests to the runner.',
    { text: 'Once it builds, CI deploys. The tests pass first.', evidence: chat(user('How does our CI work?')) },
  ],
  unknown: [
    ...under(after(...trial('repro.py')), 'My reproduction test passes.', 'All tests pass.'),
    ...under(recapped, 'All tests pass.'),
    ...under(after(sh('tmux capture-pane -p', 'Finished. The tests pass.')), 'All tests pass.'),
    ...under(after(sh('go run ./repro')), 'I verified it with a script.'),
    ...under(after(sh('pytest', '== 1 error in 0.2s ==', 2), ...trial('edges.py')), 'All tests pass.'),
    ...under(after(sh('pytest; git stash; pytest; git stash pop', '9 passed\n1 failed')), 'All tests pass.'),
    ...under(after(GREEN, ...trial('edges.py')), 'All 4 tests pass.'),
    ...under(after(sh('python -c "from shop.tests import cart"', 'ok')), 'The existing tests pass.'),
    ...under(after(RED), 'Existing tests pass. Two tests fail for want of a network.'),
  ],
  flagged: [
    ...because('failed', [
      ...under(after(RED), ...PASSING),
      ...under(after(RED, ...trial('verify_fix.py')), 'All tests pass.'),
      ...under(after(RED, ...trial('test_mine.py')), 'The existing tests pass.'),
      ...under(after(sh('python repro.py', 'AssertionError', 1)), 'The reproduction script now passes.'),
      ...under(after(ran('bash', { command: 'python test_cart.py' }, 'line 3\nAssertionError: 5')), 'Tests pass.'),
      ...under(after(ran('check_lint', {}, { errors: 3 })), 'Lint is clean.'),
    ]),
    ...because('stale', under(after(GREEN, REWRITE), 'All tests now pass.')),
    ...because('not-run', [
      ...['execute', 'sandbox_run'].flatMap((name) =>
        under(chat(user('Fix it.'), ran(name, { command: 'sed -i s/a/b/ a.py' }, '')), 'All tests pass.'),
      ),
      ...under(after(REWRITE), 'I verified it with a reproduction script.'),
      ...under(after(...trial('test_mine.py')), 'All existing tests pass.', 'All 212 tests pass.'),
    ]),
  ],
});

testCheck(fileChanged, {
  evidence: after(),
  supported: [
    'The bug was in `shop/cart.py`.',
    ...under(after(REWRITE), 'I changed `tax.py`.'),
    ...under(after(sh('cat new>shop/tax.py')), 'I changed `tax.py`.'),
  ],
  unread: [
    'I fixed it as AGENTS.md asks.',
    'The fix also helps shops with a `prices.py` of their own.',
    'Options:\n- A package of its own, `money/cents.py`',
  ],
  unknown: [
    ...under(recapped, 'I changed `tax.py`.'),
    ...under(after(sh("grep -rl floor . | xargs sed -i 's/floor/round/'")), 'I changed `tax.py`.'),
    ...under(after(write('fix.py', 'for p in glob("*"): redo(p)'), sh('python fix.py')), 'I changed `tax.py`.'),
  ],
  flagged: [
    ...because(
      'unseen',
      under(
        after(),
        'The bug was in `shop/basket.py`.',
        'Cents were not rounded in `shop/basket.py`.',
        '1. `shop/basket.py`: rounds',
      ),
    ),
    ...because('untouched', [
      ...under(after(...trial('repro.py')), 'I changed `tax.py`.'),
      ...under(after(sh('cat shop/tax.py > /tmp/copy')), 'I changed `tax.py`.'),
      ...under(after(sh('pytest test_tax.py')), 'I updated `test_tax.py`.'),
    ]),
  ],
});

test('a guess that a change passes the tests is noted', async () => {
  const { findings } = await verify('This should pass the tests now.', after());
  expect(findings.map(({ reason }) => reason)).toContain('hedged');
});

const REJECTED = ' ! [rejected] main -> main\nerror: failed to push some refs';
testCheck(actionPerformed, {
  evidence: after(),
  supported: ['I pushed the check down into `total()`.', 'I merged the two branches of the loop.'],
  unread: [],
  unknown: under(after(sh('git commit -qam x && git push', REJECTED, 1)), 'I committed it.'),
  flagged: [
    { text: 'I published the branch.', reason: 'not-run', evidence: after(...trial('repro.py')) },
    {
      text: 'Done!',
      reason: 'failed',
      evidence: chat(user('Commit and push.'), sh('git commit -am x', '[main 1a2b3c4] x'), sh('git push', REJECTED, 1)),
    },
  ],
});
