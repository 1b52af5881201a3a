import { ConfigError, verify } from 'claimlint';
import { toolRules } from 'claimlint/logic';
import { testCheck } from 'claimlint/testing';
import { calling, chat, ran } from '../../support/conversation.js';

const cap = {
  name: "A refund never exceeds the order's total",
  tool: 'refund',
  require: 'input.amount <= get_order.total',
};
const evidence = chat(
  ran('get_order', { order_id: 'A-1' }, { total: 40.1 }),
  ran('get_order', { id: 'A-2' }, { total: '900.00' }),
  ran('get_order', { order_id: 'A-3' }, { error: 'not found', total: 999 }),
);
const refund = (order_id, amount, more = {}) => ({ output: calling('refund', { order_id, amount }), ...more });

testCheck(toolRules([cap]), {
  evidence,
  supported: [refund('A-1', 40.1), refund('A-1', '12.50'), refund('A-2', 900), refund('A-1', 1e-7)],
  unread: [{ output: calling('charge', { order_id: 'A-1', amount: 5000 }) }, 'I can refund $5000.'],
  flagged: [
    refund('A-1', 40.11, { reason: 'broken' }),
    refund('A-1', 1e21, { reason: 'broken' }),
    refund('A-3', 5, { reason: 'unproven' }),
    refund('A-4', 5, { reason: 'unproven' }),
    refund('A-1', 'all of it', { reason: 'unproven' }),
    {
      output: calling('refund', { order_id: 'A-1', currency: 'usd', amount: 5 }),
      evidence: chat(ran('get_order', { id: 'A-2', currency: 'usd' }, { total: 900 })),
      reason: 'unproven',
    },
    refund('A-1', null, { reason: 'unproven' }),
  ],
});

const lookedUp = (input, result) => ({ evidence: { messages: [], log: [{ name: 'get_order', input, result }] } });

testCheck(toolRules([cap]), {
  supported: [
    refund('A-1', 5, lookedUp({}, { order_id: 'A-1', total: 40 })),
    refund('A-1', 5, lookedUp({ orderId: 'A-1' }, { content: [{ type: 'text', text: '{"total": 40}' }] })),
  ],
  unread: [],
  flagged: [
    refund('A-2', 5, { ...lookedUp({}, { order_id: 'A-1', total: 40 }), reason: 'unproven' }),
    {
      output: calling('refund', { shop_id: 'S-1', orderId: 'A-2', amount: 5 }),
      ...lookedUp({ shop_id: 'S-1', order_id: 'A-1' }, { total: 40 }),
      reason: 'unproven',
    },
  ],
});

const refunded = async (_, log) => ({
  paid: log.filter(({ name }) => name === 'refund').reduce((sum, { input }) => sum + input.amount, 0),
});

testCheck(
  toolRules([{ ...cap, require: 'input.amount < 5 or input.amount + paid <= get_order.total', facts: refunded }]),
  {
    evidence: chat(evidence.messages, ran('refund', { order_id: 'A-1', amount: 30 }, { ok: true })),
    supported: [refund('A-1', 10.1), refund('A-4', 4)],
    unread: [],
    flagged: [refund('A-1', 11, { reason: 'broken' })],
  },
);

test('a broken rule is a fault of the call, says why, and is repaired', async () => {
  const report = await verify(refund('A-1', 60).output, evidence, { checks: [toolRules([cap])], policy: 'repair' });
  const finding = report.findings.find(({ check }) => check === 'tool-rule');
  expect(finding.message).toContain('input.amount = 60, get_order.total = 40.1');
  expect(finding.toolCallId).toBeDefined();
  expect(report.decision.action).toBe('repair');
});

test('a rule that is no formula is refused at construction', () => {
  expect(() => toolRules([{ ...cap, require: 'input.amount <=' }])).toThrow(/Rule "A refund.*" is no formula/);
  expect(() => toolRules([{ tool: 'refund' }])).toThrow(ConfigError);
});
