import { ConfigError, verify } from 'claimlint';
import { formulaCheck, z3 } from 'claimlint/logic';
import { testCheck } from 'claimlint/testing';
import { calling } from '../../support/conversation.js';

const fence = (...lines) => `\`\`\`logic\n${lines.join('\n')}\n\`\`\``;
const first = async (text, options?) =>
  (await verify(text, {}, { checks: [formulaCheck({ timeoutMs: 30_000, ...options })] })).findings[0];

testCheck(formulaCheck({ given: ['admin -> staff'], tools: { set_policy: 'condition' } }), {
  supported: [
    fence('a or b', 'not a'),
    fence('a -> b', 'a', 'therefore b.'),
    fence('1. a -> b # the rule', '2. a;', '3. Therefore, b'),
    fence('# access', 'a → b', '', 'a', '∴ b'),
    fence('admin', 'therefore: staff'),
    fence('therefore (a -> b -> c) <-> (a && b -> c)'),
    fence('therefore not a or a and true'),
    fence('therefore 0.1 + 0.2 == 0.3 and 1 < 2 <= 2 and -2 * 3 < 8 / -2'),
    fence('a', 'b').replaceAll('\n', '\r\n'),
  ],
  unread: ['It is a and not a.', '```js\na && !a\n```', fence('# nothing here')],
  unknown: [
    { text: fence('a and'), reason: 'unreadable' },
    { text: fence('a and a > 1'), reason: 'unreadable' },
    { text: fence('('.repeat(20_000)), reason: 'unreadable' },
    { text: fence('x > 1', 'x < 0'), reason: 'undecided' },
    { text: fence('x != y', 'y != z', 'x != z'), reason: 'undecided' },
    { text: fence('1 / 0 > 1'), reason: 'undecided' },
  ],
  flagged: [
    { text: fence('a and not a'), reason: 'contradiction' },
    { text: fence('admin', '!staff'), reason: 'contradiction' },
    { text: fence('a -> b', 'b', 'therefore a'), reason: 'counter-example', at: 'a' },
    { output: calling('set_policy', { condition: 'admin and not staff' }), reason: 'contradiction' },
  ],
});

test('a contradiction names only the conflicting parts', async () => {
  const { message, claim, related } = await first(fence('paid', 'gift or sale', 'paid -> shipped', 'not shipped'));
  expect(message).toBe('These cannot all hold: `paid`, `paid -> shipped`, `not shipped`.');
  expect([...related, claim.at].map(({ line }) => line)).toEqual([2, 4, 5]);
});

test('a conclusion that does not follow gets a counter-example', async () => {
  expect((await first(fence('a -> b', 'b', 'therefore a'))).message).toContain('a = false, b = true');
});

test('z3 settles arithmetic and text', async () => {
  const backend = z3({ integers: ['n'] });
  expect((await first(fence('x > 1', 'y > 0', 'x < 0'), { backend })).message).toContain('hold: `x > 1`, `x < 0`.');
  expect((await first(fence('0 < n < 1'), { backend })).reason).toBe('contradiction');
  expect((await first(fence('2 * x == -3', 'therefore x > 0'), { backend })).message).toContain('x = -3/2');
  expect((await first(fence(`s == 'a") (assert false'`, 'therefore s != "b"'), { backend })).reason).toBe('follows');
});

test('a backend that throws gives unknown', async () => {
  const backend = { name: 'remote', solve: () => Promise.reject(new Error('offline')) };
  expect(await first(fence('a'), { backend })).toMatchObject({ verdict: 'unknown', severity: 2 });
});

test('bad options are refused at construction', () => {
  expect(() => formulaCheck({ given: ['a and'] })).toThrow(/given\[0\] is no formula: it ends too soon/);
  expect(() => formulaCheck({ backend: 'z3' })).toThrow(ConfigError);
  expect(() => formulaCheck({ timeoutMs: 0 })).toThrow(ConfigError);
});
