import { verify } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { z } from 'zod';
import { jsonShape } from '../../../src/checks/json/json-shape.js';
import { calling } from '../../support/conversation.js';

const line = { type: 'object', properties: { quantity: { type: 'integer' } }, required: ['quantity'] };
const schema = { type: 'object', properties: { items: { type: 'array', items: line } }, required: ['items'] };
const GOOD = '{"items": [{"quantity": 2}]}';
const against = (value, own, reason?) => ({ output: { value }, evidence: { schema: own }, reason });
const deepFreeze = (object) =>
  Object.freeze(Object.values(object).map((v) => typeof v === 'object' && deepFreeze(v)) && object);
const own = (json) => JSON.parse(json);
const even = {
  '~standard': { version: 1, validate: async (n) => (n % 2 ? { issues: [{ message: 'Odd.' }] } : { value: n }) },
};

testCheck(jsonShape, {
  evidence: { schema },
  supported: [
    GOOD,
    `\uFEFF${GOOD}\r\n`,
    `\`\`\`json\r\n${GOOD}\r\n\`\`\``,
    `Here it is:\n\n\`\`\`\n${GOOD}\n\`\`\`\nAnything else?`,
    `As [1] says, with {name} filled in: ${GOOD}, as you asked.`,
    `${GOOD}\n\nI hope that helps.`,
    `[Note] ${GOOD}`,
    '{"items": [], "note": "a } and a ```"}',
    { text: '"yes"', evidence: { schema: { type: 'string' } } },
    against(null, { type: ['string', 'null'] }),
    against(null, { type: 'string', enum: ['a'], nullable: true }),
    against(null, { allOf: [{ $ref: '#/$defs/a' }], nullable: true, $defs: { a: { type: 'object' } } }),
    against({ a: 1 }, deepFreeze({ properties: { a: { $ref: '#/$defs/n' } }, $defs: { n: { type: 'number' } } })),
    against({ a: undefined, at: new Date(0) }, { properties: { a: { type: 'string' }, at: { format: 'date-time' } } }),
    against(19.99, { multipleOf: 0.01 }),
    against('a_b-c.d', { pattern: '^[\\w-.]+\\_?$' }),
    against(
      own('{"__proto__": 1}'),
      own('{"properties": {"__proto__": {"type": "number"}}, "required": ["__proto__"]}'),
    ),
    against({}, { properties: { constructor: { type: 'number' } } }),
    against(2, even),
    {
      output: { value: 1 },
      evidence: { schema: { $ref: 'https://s.test/n' }, schemas: { 'https://s.test/n': { type: 'number' } } },
    },
  ],
  unread: [{ output: calling('lookup', {}, 'Let me look.') }, { text: '{broken', evidence: { schema: undefined } }],
  unknown: [
    against(1, { $ref: 'https://s.test/n' }, 'unchecked'),
    against(1, { $ref: '#' }, 'unchecked'),
    against('a', { pattern: '(' }, 'unchecked'),
    { text: `${'['.repeat(5000)}${']'.repeat(5000)}`, reason: 'too-deep' },
  ],
  flagged: [
    { text: 'I have no data.', reason: 'no-json' },
    { text: '', reason: 'no-json' },
    { text: '{"items": [{"quantity": 12', reason: 'truncated' },
    { text: 'Here:\n```json\n{"items": [], "ok": tr', reason: 'truncated' },
    { text: '['.repeat(20_000), reason: 'truncated' },
    { text: '{"items": [],}', reason: 'syntax', at: '}' },
    { text: '{"items": NaN}', reason: 'syntax', at: 'N' },
    { text: `${GOOD}}`, reason: 'syntax' },
    { text: `So: {'a': 1, "b": ${GOOD}}`, reason: 'syntax', at: "'" },
    { text: '{"items": [{"quantity": true}]}', reason: 'wrong-type', at: 'true' },
    { text: '{"items": [{"count": 1}]}', reason: 'missing', at: '{"count": 1}' },
    against('c', { enum: ['a', 'b'] }, 'not-allowed'),
    against(2, { const: 1 }, 'not-allowed'),
    against(['a'], { items: { type: 'number' } }, 'wrong-type'),
    against(0, { minimum: 1 }, 'invalid'),
    against(1, { minimum: 1, exclusiveMinimum: true }, 'invalid'),
    against('x', { pattern: '^\\d+$' }, 'invalid'),
    against('tomorrow', { format: 'date' }, 'invalid'),
    against('x', { $ref: '#/$defs/n', $defs: { n: { type: 'number' } } }, 'wrong-type'),
    against(true, { anyOf: [{ type: 'number' }, { type: 'string' }] }, 'wrong-type'),
    against({ n: Number.NaN }, { properties: { n: { type: ['number', 'null'] } } }, 'wrong-type'),
    against(1, { type: ['string', 'null'] }, 'wrong-type'),
    against({}, { required: ['toString'] }, 'missing'),
    against({ a: 1 }, { dependentRequired: { a: ['b'] } }, 'missing'),
    against({ a: 1 }, z.strictObject({}), 'extra'),
    against(null, false, 'invalid'),
    against(1, even, 'invalid'),
  ],
});

const faults = async (output, schema) =>
  (await verify(output, { schema })).findings.filter(({ check }) => check === 'json-shape');

test.each([
  ['JSON Schema', schema],
  ['zod', z.object({ items: z.array(z.object({ quantity: z.int() })) })],
])('%s gives one finding per field, with its path, span and pointer', async (_, schema) => {
  const text = 'Done:\n{"items": [\n  {"quantity": 1},\n  {"quantity": "two"},\n  {}\n]}';
  const [wrong, missing, ...rest] = await faults(text, schema);
  expect(wrong.claim).toMatchObject({ text: 'two', at: { line: 4, column: 17, pointer: '/value/items/1/quantity' } });
  expect(wrong.message).toContain('`items[1].quantity` must be');
  expect(missing.message).toBe('`items[2].quantity` is required, but missing.');
  expect(rest).toEqual([]);
});

test('a syntax error names its line and column in the reply', async () => {
  const [{ message, claim }] = await faults('Sure.\r\n```json\r\n{\r\n  "a": 1\r\n  "b": 2\r\n}\r\n```', true);
  expect(message).toContain('line 5, column 3');
  expect(message).not.toContain('```');
  expect(claim.at).toMatchObject({ line: 5, column: 3 });
});

test('a union reports the branch that its tag picks', async () => {
  const branch = (kind, field) => ({
    properties: { kind: { const: kind }, [field]: { type: 'number' } },
    additionalProperties: false,
  });
  const found = await faults(
    { value: { kind: 'box', side: 'x', z: 1 } },
    { oneOf: [branch('ball', 'radius'), branch('box', 'side')] },
  );
  expect(found.map(({ reason, claim }) => [reason, claim.at.pointer])).toEqual([
    ['wrong-type', '/value/side'],
    ['extra', '/value/z'],
  ]);
});

test('a value with very many faults is flagged with the first of them', async () => {
  const found = await faults(
    { value: { list: Array(200_000).fill('x') } },
    { properties: { list: { items: { type: 'number' } } } },
  );
  expect(found[0]).toMatchObject({ reason: 'wrong-type', claim: { at: { pointer: '/value/list/0' } } });
  expect(found.length).toBeLessThanOrEqual(100);
});

testCheck(jsonShape, {
  evidence: { schema },
  supported: [`<think>Perhaps {"items": some list or other, with a quantity in each}</think>\n${GOOD}`],
  unread: [],
  unknown: [against({}, { items: z.array(z.string()) }, 'unchecked'), against({}, JSON.stringify(schema), 'unchecked')],
  flagged: [
    { text: `<think>${GOOD}</think>{"items": 1}`, reason: 'wrong-type' },
    against({}, { name: 'order', strict: true, schema }, 'missing'),
    against({}, { type: 'json_schema', json_schema: { name: 'order', schema } }, 'missing'),
  ],
});

test('a broken fence is one fault: of this check if it is the answer, and of code-syntax if it is not', async () => {
  const faults = async (text) =>
    (await verify(text, { schema: true })).findings.filter(({ severity }) => severity >= 3).map(({ check }) => check);
  const broken = '~~~json\n{"seats": 1,, }\n~~~';
  expect(await faults(broken)).toEqual(['json-shape']);
  expect(await faults(`${broken}\n\n~~~json\n{"seats": 1}\n~~~`)).toEqual(['code-syntax']);
});
