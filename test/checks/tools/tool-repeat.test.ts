import { testCheck } from 'claimlint/testing';
import { toolRepeat } from '../../../src/checks/tools/tool-repeat.js';
import { assistant, calling, chat, ran, user } from '../../support/conversation.js';

const bill = { invoice: 'B-17', amount: 60 };
const ask = user('Pay bill B-17.');
const paid = ran('charge_card', bill, { status: 'succeeded' });
const timedOut = ran('charge_card', bill, { error: 'The request timed out' });
const again = (history, input = bill, name = 'charge_card') => ({
  output: calling(name, input),
  evidence: chat(ask, ...history),
});
const twice = calling('charge_card', bill);
twice.tool_calls.push(...calling('charge_card', bill).tool_calls);

testCheck(toolRepeat, {
  unread: [
    again([]),
    again([paid], { ...bill, invoice: 'B-18' }),
    again([ran('charge_card', bill, { error: 'Card declined' })]),
    again([timedOut, ran('get_invoice', { invoice: 'B-17' }, { paid: false })]),
    again([paid, ran('refund_payment', bill, { ok: true })]),
    again([paid, assistant('Paid.'), user('Charge it again, please.')]),
    again([ran('charge_card', { ...bill, idempotency_key: 'k1' }, 'Timed out')], { ...bill, idempotency_key: 'k1' }),
    again([ran('charge_card', bill, { status: 'pending_approval' }), assistant('Approve?'), user('Yes.')]),
    again([ran('get_invoice', bill, { paid: false })], bill, 'get_invoice'),
    again([ran('set_limit', bill, { ok: true })], bill, 'set_limit'),
  ],
  flagged: [
    { ...again([paid], { amount: 60, invoice: 'B-17' }), reason: 'already-done' },
    { ...again([paid, ran('send_email', { to: 'me' }, 'sent')]), reason: 'already-done' },
    { ...again([timedOut]), reason: 'outcome-unknown' },
    again([ran('charge_card', { ...bill, idempotency_key: 'k1' }, { ok: true })], { ...bill, idempotency_key: 'k2' }),
    { ...again([paid, assistant('Paid.'), user("Did it go through? Don't charge me twice.")]), reason: 'done-earlier' },
    { output: twice, evidence: chat(ask), reason: 'twin' },
  ],
});
