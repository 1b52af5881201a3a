import { verify } from 'claimlint';
import { contractCheck, z3 } from 'claimlint/logic';
import { indexRepo } from 'claimlint/node';
import { testCheck } from 'claimlint/testing';

const fence = (language, ...lines) => `\`\`\`${language}\n${lines.join('\n')}\n\`\`\``;
const BODY = 'function pay(amount) { return amount; }';

testCheck(contractCheck({ backend: z3(), timeoutMs: 30_000 }), {
  supported: [
    fence('js', '// requires: amount > 0', '// ensures: result == amount', '// therefore: result > 0', BODY),
    fence('python', '# requires: n > 0', 'def up(n): return n', '# requires: n < 0', 'def down(n): return n'),
  ],
  unread: [
    fence('js', 'function broken( {'),
    fence('js', '// This requires: patience', BODY),
    'It requires: a and not a.',
  ],
  unknown: [{ text: fence('js', '// requires: a list of names', BODY), reason: 'unreadable' }],
  flagged: [
    {
      text: fence('js', '// requires: amount > 0', '// ensures: result == amount', '// ensures: result < 0', BODY),
      at: 'result < 0',
    },
    { text: fence('js', '// requires: amount >= 0', '// therefore: amount > 0', BODY), reason: 'counter-example' },
  ],
});

test.each([
  ['brackets, with no parser', async () => ({}), 'def pay(amount:\n    return amount'],
  [
    'the parser',
    async () => ({ repo: await indexRepo('src/checks/logic') }),
    'def pay(amount):\n    return = = amount',
  ],
])('structure comes first, by %s, and the backend is not asked', async (_, evidence, body) => {
  const backend = { name: 'spy', solve: vi.fn() };
  const { findings } = await verify(fence('python', '# requires: ok', body), await evidence(), {
    checks: [contractCheck({ backend })],
  });
  expect(findings.filter(({ check }) => check === 'contract')).toMatchObject([{ reason: 'malformed' }]);
  expect(backend.solve).not.toHaveBeenCalled();
});
