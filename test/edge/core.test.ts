import { EdgeVM } from '@edge-runtime/vm';
import { build } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { calling, ran, tool, user } from '../support/conversation.js';

const vm = new EdgeVM();

/** Evaluates an expression in the runtime. Data crosses as JSON, since the runtime has its own `Object` and `Array`. */
async function inEdge(expression, data) {
  return JSON.parse(
    await vm.evaluate(`(async (data) => JSON.stringify(await ${expression}))(${JSON.stringify(data)})`),
  );
}

beforeAll(async () => {
  // For this platform, an import of `node:` anything fails the build.
  const { outputFiles } = await build({
    entryPoints: ['src/index.ts'],
    bundle: true,
    write: false,
    platform: 'browser',
    conditions: ['edge-light', 'worker'],
    globalName: 'claimlint',
  });
  vm.evaluate(outputFiles[0].text);
});

test('the runtime forbids eval and has nothing of Node', async () => {
  expect(() => vm.evaluate('new Function("return 1")')).toThrow('Code generation from strings disallowed');
  expect(await inEdge('[typeof process, typeof require, typeof Buffer]')).toEqual([
    'undefined',
    'undefined',
    'undefined',
  ]);
});

const messages = [
  user('Cancel order A-1001.'),
  ...ran('cancel_order', { id: 'A-1001' }, { error: 'Already shipped.' }),
];
const sources = [{ id: '1', text: 'Returns are free for 30 days.' }];

test.each([
  ['action-performed', "I've cancelled order A-1001.", { messages }],
  ['tool-input', calling('refund', { cents: 'ten' }), { tools: [tool('refund', '', { cents: { type: 'integer' } })] }],
  ['json-shape', '{"days": "two"}', { schema: { properties: { days: { type: 'integer' } } } }],
  ['citation-supports', 'Returns are free for 90 days [1].', { sources }],
])('%s finds its fault', async (check, output, evidence) => {
  const report = await inEdge("claimlint.verify(data.output, data.evidence, { policy: 'strict' })", {
    output,
    evidence,
  });
  expect(report.findings).toContainEqual(expect.objectContaining({ check, verdict: 'refuted' }));
  expect(report.findings.map(({ reason }) => reason)).not.toContain('check-failed');
  expect(report.decision.action).toBe('repair');
});

test('a repo in memory is checked, and the report is formatted', async () => {
  const report =
    "claimlint.verify('The bug is in `src/carts.ts`.', { repo: claimlint.memoryRepo({ 'src/cart.ts': '' }) })";
  expect(await inEdge(`claimlint.formatReport(await ${report}, 'ledger')`)).toContain('[FABRICATED] "src/carts.ts"');
});

test('another language is loaded when it is needed', async () => {
  const statusOf = async (output) =>
    (await inEdge('claimlint.verify(data.output, { messages: data.messages })', { output, messages })).status;
  expect(await statusOf('Die Bestellung ist vom Tisch.')).toBe('flagged');
  expect(await statusOf('Das hat leider nicht geklappt.')).toBe('nothing-to-check');
});
