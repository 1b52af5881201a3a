import { verify } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { toolInputGrounded } from '../../../src/checks/tools/tool-input-grounded.js';
import { assistant, calling, chat, ran, tool, user } from '../../support/conversation.js';

const call = (name, input, rest = {}) => ({ output: calling(name, input), ...rest });
const evidence = {
  ...chat(
    user('Move the Orion deal to ines@helio.test.'),
    ran('find_deals', { name: 'Orion' }, [{ id: 'deal_58201', contact: 7731 }]),
  ),
  tools: [
    tool('get_deal', '', { deal_id: { type: 'string', description: 'Such as deal_10001.' } }),
    tool('get_region', '', {
      region_id: { enum: ['eu-100', 'us-200'] },
      zone_id: { description: 'Use 410 for Lyon.' },
    }),
    { name: 'get_lead', inputSchema: z.object({ lead_id: z.string().describe('For example L-100') }) },
  ],
};

testCheck(toolInputGrounded, {
  evidence,
  supported: [
    call('get_deal', { deal_id: 'deal_58201' }),
    call('get_contact', { contactId: 7731 }),
    call('send_mail', { to: ['Ines@helio.test'] }),
    call('get_region', { region_id: 'eu-100' }),
  ],
  unread: [
    call('get_region', { zone_id: 410 }),
    call('get_events', { calendar_id: 'primary', date: '2027-03-09', limit: 250 }),
    call('create_deal', { deal_id: 'deal_90001' }),
    call('charge', { idempotency_key: '3f2b8c1e-0d4a-4e6b-9a77-52c1d0e8f901' }),
    call('edit', { old: '<div>', new: '{{title}}', encoding: 'utf-16' }),
    call('set_status', { status: 'unknown' }),
    call('get_volume', { volume_id: 'vol-20441' }, { evidence: chat(ran('create_volume', { id: 'vol-20441' }, 'ok')) }),
  ],
  flagged: [
    call('get_deal', { deal_id: 'deal_58207' }, { reason: 'invented', suggestion: 'deal_58201' }),
    call('merge', { into: 'deal_77777' }, { reason: 'invented' }),
    call('create_note', { deal_id: 'deal_77777' }, { reason: 'invented' }),
    call('get_contact', { contactId: 7713 }, { at: '7713' }),
    call('send_mail', { to: ['orion@helio.test'] }),
    call('get_deal', { deal_id: 'deal_10001' }, { reason: 'schema-example' }),
    call('get_lead', { lead_id: 'L-100' }, { reason: 'schema-example' }),
    call('get_deal', { deal_id: '<deal_id>' }, { reason: 'placeholder' }),
    call('get_deal', { deal_id: 'unknown' }, { reason: 'placeholder' }),
    call('log_in', { api_key: 'YOUR_API_KEY' }, { reason: 'placeholder' }),
    call(
      'get_deal',
      { deal_id: 'deal_31337' },
      { evidence: chat(user('Hi'), assistant('It is deal_31337.'), user('Open it.')) },
    ),
    call(
      'get_deal',
      { deal_id: 'deal_31337' },
      { evidence: chat(ran('get_deal', { deal_id: 'deal_31337' }, 'Error: no deal_31337')) },
    ),
    call(
      'get_deal',
      { deal_id: 'D-3' },
      { evidence: { registries: { deals: ['D-1', 'D-2'] } }, reason: 'unregistered' },
    ),
  ],
});

test('the finding points at the argument', async () => {
  const { findings } = await verify(calling('get_deal', { deals: [{ id: 'deal_77777' }] }), {
    messages: evidence.messages,
  });
  expect(findings).toMatchObject([{ severity: 5, claim: { at: { pointer: '/toolCalls/0/input/deals/0/id' } } }]);
});

testCheck(toolInputGrounded, {
  evidence,
  unread: [call('get_deal', { deal_id: 'deal_58201_20270309' })],
  flagged: [call('get_deal', { deal_id: 'deal_58210_20270309' })],
});

const asked = (request, amount, rest = {}) =>
  call('create_refund', { amount }, { evidence: chat(user(request)), ...rest });

testCheck(toolInputGrounded, {
  evidence,
  supported: [
    call('get_paper', { paper_id: '2611.04420' }, { evidence: chat(ran('search', {}, [{ id: '2611.04420v2' }])) }),
  ],
  unread: [
    call('create_deal', { code: 'deal_90001' }),
    call('get_deal', { deal_id: '#deal_58201' }),
    call('get_deal', { deal_id: 'deal_61007' }, { evidence: chat(user('Open number 61007.')) }),
    asked('Refund $35.', 35),
    asked('Refund $35.', 3500),
    asked('Refund half of the $70.', 35),
    asked('Refund 3 seats at $15.', 45),
    asked('Refund up to $50.', 32),
    asked('I paid $80, and one mug broke.', 12),
  ],
  flagged: [
    call('create_invoice', { deal: 'deal_77777' }, { reason: 'invented' }),
    call('add_comment', { id: 'deal_77777' }, { reason: 'invented' }),
    call('create_payout', { source: 'ba_7HtQ2mZx9LkP4vRd' }, { reason: 'invented' }),
    asked('Refund her the $35.', 8000, { reason: 'other-amount', at: '8000' }),
    asked('Devuelve 35 €.', 350, { reason: 'other-amount' }),
  ],
});
