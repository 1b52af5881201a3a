import { readFileSync } from 'node:fs';
import { ConfigError, createVerifier, defineCheck, definePolicy, verify } from 'claimlint';
import { z } from 'zod';
import { actionsOf, decide } from '../../src/engine/decide.js';
import { policySchema } from '../../src/engine/policy-schema.js';
import { calling, tool } from '../support/conversation.js';

const SCHEMA_FILE = new URL('../../policy.schema.json', import.meta.url);
const finding = (fields = {}) => ({
  check: 'sql',
  reason: 'no-table',
  verdict: 'refuted',
  severity: 5,
  by: 'rule',
  ...fields,
});
const policy = (rules = [], more = {}) => definePolicy({ id: 'support', owner: 'care-team', rules, ...more });
const actionOf = (own, fields) => decide(own, [finding(fields)]).action;

describe('rules', () => {
  const inCall = { tool: 'refund', effect: 'irreversible', category: 'payment', domain: 'billing', toolCallId: 'c1' };

  test.each([
    [{ check: 'sql' }, { check: 'media' }],
    [{ check: ['media', 'sql/no-table'] }, { check: 'sql/no-column' }],
    [{ reason: 'no-table' }, { reason: 'exists' }],
    [{ verdict: ['unsupported', 'refuted'] }, { verdict: 'unknown' }],
    [{ minSeverity: 5 }, { minSeverity: 6 }],
    [{ tool: 'refund' }, { tool: 'charge' }],
    [{ effect: 'irreversible' }, { effect: 'read' }],
    [{ category: 'payment' }, { category: 'email' }],
    [{ domain: 'billing' }, { domain: 'health' }],
    [{ in: 'call' }, { in: 'reply' }],
    [{ by: 'rule' }, { by: 'model' }],
    [
      { tool: 'refund', domain: 'billing' },
      { tool: 'refund', domain: 'health' },
    ],
  ])('%j matches, and %j does not', (hit, miss) => {
    expect(actionOf(policy([{ when: hit, action: 'block' }]), inCall)).toBe('block');
    expect(actionOf(policy([{ when: miss, action: 'block' }]), inCall)).toBe('annotate');
  });

  test('the first match wins for a finding, the strictest action overall, and the decision names its causes', () => {
    const own = policy([
      { when: { check: 'media' }, action: 'allow' },
      { when: {}, action: 'review' },
    ]);
    expect(decide(own, [finding({ check: 'media' }), finding()])).toEqual({
      action: 'review',
      policy: 'support',
      owner: 'care-team',
      causes: [{ finding: 1, rule: 1 }],
    });
  });

  test("supported findings and a judge's match only rules that ask for them", () => {
    const all = policy([{ when: {}, action: 'block' }]);
    expect(actionOf(all, { verdict: 'supported', severity: 0 })).toBe('allow');
    const judged = { check: 'entailment', by: 'model' };
    expect(actionOf(all, judged)).toBe('annotate');
    expect(actionOf(all, { check: 'cross-check', by: 'model' })).toBe('block');
    expect(actionOf(policy([{ when: { verdict: 'supported' }, action: 'review' }]), { verdict: 'supported' })).toBe(
      'review',
    );
    expect(actionOf(policy([{ when: { by: 'model' }, action: 'block' }]), judged)).toBe('block');
  });

  test("a tool's category and domain reach the rules", async () => {
    const options = {
      tools: { refund: { category: 'payment', domain: 'billing' } },
      policy: policy([{ when: { category: 'payment', domain: 'billing' }, action: 'block' }]),
    };
    const tools = ['refund', 'search'].map((name) => tool(name, '', { id: { type: 'string' } }));
    expect((await verify(calling('refund'), { tools }, options)).decision.action).toBe('block');
    expect((await verify(calling('search'), { tools }, options)).decision.action).toBe('annotate');
  });
});

test.each([
  [{}, 'repair', 'repair'],
  [{ verdict: 'unsupported', severity: 4 }, 'repair', 'repair'],
  [{ verdict: 'unsupported', severity: 3 }, 'annotate', 'annotate'],
  [{ verdict: 'unknown', severity: 2 }, 'annotate', 'annotate'],
  [{ verdict: 'unknown', check: 'limits' }, 'annotate', 'block'],
  [{ verdict: 'unknown', check: 'json-shape', reason: 'too-deep' }, 'annotate', 'block'],
  [{ verdict: 'unknown', reason: 'check-failed', toolCallId: 'c1', effect: 'write' }, 'annotate', 'block'],
  [{ verdict: 'unknown', reason: 'check-failed', toolCallId: 'c1', effect: 'read' }, 'annotate', 'annotate'],
])('on %j the presets annotate, %s and %s', (fields, ...actions) => {
  const presets = ['annotate', 'repair', 'strict'].map(definePolicy);
  expect(presets.map((preset) => actionOf(preset, fields))).toEqual(['annotate', ...actions]);
});

describe('thresholds', () => {
  const thresholds = [
    { when: { domain: 'health' }, calibrated: 0.95, noGo: 0.85, uncertain: 'review' },
    { calibrated: 0.8, noGo: 0.2 },
  ];
  const own = policy([{ when: { verdict: 'refuted' }, action: 'repair' }], { thresholds });

  test.each([
    [{ score: 0.8 }, 'allow'],
    [{ score: 0.79 }, 'annotate'],
    [{ score: 0.19 }, 'block'],
    [{ score: 0.9, domain: 'health' }, 'review'],
    [{ score: 0.8, domain: 'health' }, 'block'],
    [{ score: 0.5, verdict: 'refuted' }, 'repair'],
    [{ score: 0.5, by: 'model' }, 'annotate'],
    [{ score: 0.1, by: 'model', verdict: 'unsupported' }, 'annotate'],
    [{}, 'allow'],
  ])('%j gives %s', (fields, action) => {
    expect(actionOf(own, { verdict: 'supported', ...fields })).toBe(action);
  });

  test("a check's score reaches them, and the decision names the one that was missed", async () => {
    const reasons = { seen: { verdict: 'supported' } };
    const run = () => ({ reason: 'seen', score: 0.1, evidence: [] });
    const checks = [defineCheck({ id: 'scored', description: '', claim: 'sentence', reasons, run })];
    const { decision } = await verify('It is red.', {}, { checks, policy: own });
    expect(decision).toMatchObject({ action: 'block', causes: [{ finding: 0, threshold: 1 }] });
  });

  test('they count among the actions that a policy can take', () => {
    expect(new Set(actionsOf(own))).toEqual(new Set(['repair', 'review', 'block', 'annotate']));
  });
});

describe('policy files', () => {
  const file = {
    $schema: './policy.schema.json',
    version: 1,
    id: 'a',
    owner: 'b',
    rules: [{ when: { effect: ['write'] }, action: 'block' }],
  };
  const schema = JSON.parse(readFileSync(SCHEMA_FILE, 'utf8'));

  test('policy.schema.json is in step with the parser', () => {
    expect(schema, 'Write the expected value to policy.schema.json.').toEqual({
      ...z.toJSONSchema(policySchema, { io: 'input', target: 'draft-7' }),
    });
  });

  test.each([file, ...['annotate', 'repair', 'strict'].map(definePolicy)])(
    '$id fits both, and is read unchanged',
    async (value) => {
      expect(definePolicy(JSON.parse(JSON.stringify(value)))).toEqual(value);
      expect((await verify({ value }, { schema })).status).toBe('clean');
    },
  );

  test.each([
    [{ version: 2 }, /version 1 only/],
    [{ owner: '' }, /owner/],
    [{ rules: [{ when: { severity: 3 }, action: 'block' }] }, /rules\[0\].when.*"minSeverity"/],
    [{ rules: [{ when: {}, action: 'deny' }] }, /"block"/],
    [{ thresholds: [{ calibrated: 80 }] }, /calibrated/],
  ])('%j is refused by both', async (change, message) => {
    expect(() => definePolicy({ ...file, ...change })).toThrow(message);
    expect((await verify({ value: { ...file, ...change } }, { schema })).status).toBe('flagged');
  });

  test('names and bounds that cannot be meant are refused', () => {
    expect(() => definePolicy('repiar')).toThrow(/Did you mean "repair"/);
    expect(() => policy([], { thresholds: [{ calibrated: 0.5, noGo: 0.6 }] })).toThrow(ConfigError);
    const when = { check: 'tool-inputs' };
    expect(() => createVerifier({ policy: policy([{ when, action: 'block' }]) })).toThrow(/Did you mean "tool-input"/);
    expect(() => createVerifier({ policy: policy([], { thresholds: [{ when, calibrated: 1 }] }) })).toThrow(
      ConfigError,
    );
  });
});
