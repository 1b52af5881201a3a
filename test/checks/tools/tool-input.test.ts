import { jsonSchema } from 'ai';
import { verify } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { z as z3 } from 'zod/v3';
import { toolInput } from '../../../src/checks/tools/tool-input.js';
import { calling } from '../../support/conversation.js';

const plain = {
  type: 'object',
  properties: {
    city: { type: 'string' },
    unit: { enum: ['celsius', 'fahrenheit'] },
    days: { type: 'array', items: { type: 'integer' } },
  },
  required: ['city'],
};
const built = (lib) =>
  lib.object({
    city: lib.string(),
    unit: lib.optional(lib.enum(['celsius', 'fahrenheit'])),
    days: lib.optional(lib.array(lib.number())),
  });
const call = (input, more = {}) => ({ output: calling('forecast', input), ...more });
const written = (input, reason) => ({ output: { toolCalls: [{ name: 'forecast', input }] }, reason });
const taking = (inputSchema) => ({ evidence: { tools: { forecast: { inputSchema } } } });

describe.each([
  ['JSON Schema', plain],
  ['wrapped JSON Schema', jsonSchema(plain)],
  ['zod', built(z)],
  ['zod mini', built(mini)],
  ['zod 3', built(z3)],
])('%s', (_, schema) => {
  testCheck(toolInput, {
    ...taking(schema),
    supported: [
      call({ city: 'Oslo' }),
      call({ city: '', unit: 'celsius', days: [] }),
      call({ city: 'Oslo', days: [1] }),
    ],
    unread: [],
    flagged: [
      call({}, { reason: 'missing', at: 'city' }),
      call({ city: 7 }, { reason: 'wrong-type', at: 'city' }),
      call({ city: 'Oslo', days: [1, true] }, { reason: 'wrong-type', at: 'days[1]' }),
      call({ city: 'Oslo', days: '[1]' }, { reason: 'wrong-type', at: 'days' }),
      call({ city: 'Oslo', unit: 'celcius' }, { reason: 'not-allowed', suggestion: 'celsius' }),
      call({ city: 'Oslo', units: 'celsius' }, { reason: 'undeclared', at: 'units', suggestion: 'unit' }),
    ],
  });
});

testCheck(toolInput, {
  ...taking(plain),
  supported: [
    call({ a: 1, b: 2 }, taking({ properties: { a: {} }, additionalProperties: true })),
    call({ a: 1, b: 2 }, taking({ allOf: [{ properties: { a: {} } }, { properties: { b: {} } }] })),
    call({ a: 1, b: 2 }, taking(z.looseObject({ a: z.number() }))),
    call({ a: 1, b: 2 }, taking(z3.object({ a: z3.number() }).passthrough())),
    call({ tags: { any: 1 } }, taking(z.object({ tags: z.record(z.string(), z.number()) }))),
    call({ tags: { any: 1 } }, taking({ properties: { tags: { type: 'object', properties: {} } } })),
    call({ n: '3' }, taking(z.object({ n: z.coerce.number(), unit: z.string().default('c') }))),
    call({ n: 1.5 }, taking({ type: 'dict', properties: { n: { type: 'float' } } })),
    call({ n: 'a' }, taking({ type: 'OBJECT', properties: { n: { type: 'STRING' } } })),
    { ...written('', undefined), ...taking({ type: 'object', properties: {} }) },
  ],
  unread: [{ output: calling('unlisted', { x: 1 }) }],
  unknown: [call({ a: 1 }, { ...taking({ $ref: 'https://schemas.test/a.json' }), reason: 'unchecked' })],
  flagged: [
    written('{"city": "Os', 'truncated'),
    written('{"days": [12', 'truncated'),
    written("{'city': 'Oslo'}", 'syntax'),
    written('{"city": "Oslo"}{"city": "Rome"}', 'syntax'),
    { ...written('{"city": ', 'truncated'), evidence: { tools: undefined } },
    call({ force: true }, { ...taking({ type: 'object', properties: {} }), reason: 'undeclared' }),
    call({ to: { zip: 1, x: 2 } }, { ...taking(z.object({ to: z.object({ zip: z.number() }) })), at: 'to.x' }),
    call({ a: 1 }, { ...taking(z.object({ a: z.number().refine(async (a) => a > 1) })), reason: 'invalid' }),
  ],
});

test('a stray argument of a closed schema is one finding, at its pointer', async () => {
  const tools = [{ name: 'forecast', input: { ...plain, additionalProperties: false } }];
  const { findings } = await verify(calling('forecast', { city: 'Oslo', 'a/b': 1 }), { tools });
  expect(findings.filter(({ check }) => check === 'tool-input')).toMatchObject([
    { reason: 'extra', claim: { at: { pointer: '/toolCalls/0/input/a~1b' } } },
  ]);
});

test('strict withholds a writing call whose schema could not be applied', async () => {
  const tools = [{ name: 'delete_file', input: { $ref: 'missing.json' } }];
  expect((await verify(calling('delete_file'), { tools }, { policy: 'strict' })).decision.action).toBe('block');
});
