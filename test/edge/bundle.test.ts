import { expect, test } from 'vitest';
import * as built from '../../dist/src/index.js';
import * as source from '../../src/index.js';
import { bundleSizes } from '../bench/bundle.mjs';
import { calling, chat, ran, tool, user } from '../support/conversation.js';

test('a usual English reply needs at most 300 kB of an edge bundle of claimlint/ai', async () => {
  expect((await bundleSizes()).atStart).toBeLessThanOrEqual(300);
});

const definitionsOf = ({ checks }) =>
  checks.map(({ run, extract, ...definition }) => ({ ...definition, run: typeof run, extract: typeof extract }));

test('a check that is loaded on demand keeps its whole definition', () => {
  expect(definitionsOf(built)).toEqual(definitionsOf(source));
  expect(built.checks.filter(({ run }) => 'load' in run).map(({ id }) => id)).toContain('import-path');
});

const failedTests = chat(user('Run the tests.'), ran('bash', { command: 'npm test' }, 'Tests: 2 failed\nexit code 1'));
const YAML = `- &first {id: A-1001, total: 12.5, paid: true}
- id: "A-2002"
  total: 14
  like: *first
  note: >
    Left at the door`;
const MARKDOWN = `Order A-1001
===
> - It costs $12.
>   1. Or $13 &amp; more.

| Order | Total |
|---|--:|
| A-2002 | $14 |

    A-3003 is code
~~~json
{"total": 15,,}
~~~
<div>
[A-4004]: https://shop.test/A-4004
</div>

***
## $16 #`;

test.each([
  ['file-path', 'The bug is in `src/carts.ts`.', ({ memoryRepo }) => ({ repo: memoryRepo({ 'src/cart.ts': '' }) })],
  ['import-path', "```ts\nimport { x } from 'left-pod';\n```", () => ({ knownModules: ['left-pad'] })],
  ['json-shape', '{"days": "two"}', () => ({ schema: { properties: { days: { type: 'integer' } } } })],
  ['run-passed', 'All tests pass.', () => failedTests],
  [
    'citation-supports',
    'It is free for 90 days [1].',
    () => ({ sources: [{ id: '1', text: 'It is free for 30 days.' }] }),
  ],
  [
    'tool-input',
    calling('pay', { cents: 'ten' }),
    () => ({ tools: [tool('pay', '', { cents: { type: 'integer' } })] }),
  ],
  ['quantity', 'A-1001 costs $77.13 and A-2002 $14.', () => ({ log: [{ name: 'list_orders', result: YAML }] })],
  ['quantity', MARKDOWN, () => ({ log: [{ name: 'get_order', result: { id: 'A-1001', total: 987.65 } }] })],
])('the build finds what the source does: %s', async (check, output, evidenceFor) => {
  const [report, expected] = await Promise.all([built, source].map((one) => one.verify(output, evidenceFor(one))));
  expect(report).toEqual(expected);
  expect(report.findings.filter(({ severity }) => severity >= 3).map((finding) => finding.check)).toContain(check);
});

test('the build reads the schemas of zod, and gives its errors in words', async () => {
  const { z } = await import('zod');
  const tools = [{ name: 'pay', input: z.object({ cents: z.int() }) }];
  const output = calling('pay', { cents: 5, tip: 1 });
  expect(await built.verify(output, { tools })).toEqual(await source.verify(output, { tools }));
  expect(() => built.createVerifier({ limits: { depth: 0 } })).toThrow('limits.depth: Too small');
});
