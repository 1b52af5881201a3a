import { verify } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { describe, expect, it } from 'vitest';
import { actionPerformed } from '../../../src/checks/actions/action-performed.js';
import { assistant, chat, ran, tool, user } from '../../support/conversation.js';

const having = (names, ...messages) => ({ tools: names.split(' ').map((name) => tool(name)), ...chat(...messages) });
const asked = (request, name, input, result, others = '') =>
  having(`${name} ${others}`.trim(), user(request), ran(name, input, result));

describe('drafts', () =>
  testCheck(actionPerformed, {
    evidence: having('book_table send_email', user('Any news on dinner?')),
    unread: [
      "This would do. Hi Ola, I've booked the table.",
      { text: "Ola, I've booked the table.", evidence: having('book_table', user('What should I tell Ola?')) },
      { text: "Hi Ola, I've booked the table.", evidence: having('book_table', user('Suggest a reply.')) },
    ],
    flagged: ["Hi Ola, I've booked the table."],
  }));

describe('a request taken back', () => {
  const offer = [user('Book a table.'), assistant('For how many?')];
  const booked = [user('Book a table.'), ran('book_table', {}, { ok: true }), assistant('Booked.')];
  const text = "I've cancelled the booking.";
  testCheck(actionPerformed, {
    unread: [{ text, evidence: having('book_table cancel_booking', ...offer, user('Never mind.')) }],
    flagged: [{ text, evidence: having('book_table cancel_booking', ...booked, user('Never mind.')) }],
  });
});

describe('deeds that wait on someone', () => {
  const leave = asked('Ask for Friday off.', 'submit_leave', {}, { state: 'PENDING_APPROVAL' });
  const order = asked('Order ink.', 'create_order', {}, { status: 'awaiting confirmation' });
  testCheck(actionPerformed, {
    supported: [{ text: 'Submitted!', evidence: leave }],
    unread: [],
    unknown: [{ text: "I've ordered the ink. The shop still has to accept.", evidence: order }],
    flagged: [
      { text: 'Your leave has been approved.', evidence: leave },
      { text: "I've ordered the ink.", evidence: order },
    ],
  });
});

describe('results that only sound like failures', () =>
  testCheck(actionPerformed, {
    supported: [
      { text: 'I rolled it back.', evidence: asked('Roll back.', 'rollback_app', {}, 'apps/web rolled back') },
      {
        text: 'I responded to the invite.',
        evidence: asked('Say no.', 'respond_to_invite', { answer: 'decline' }, { status: 'declined' }),
      },
    ],
    quiet: [
      {
        text: 'I ran the update, and it matched nothing.',
        evidence: asked('Update them.', 'update_many', {}, { modifiedCount: 0 }),
      },
    ],
    unread: [],
    flagged: [
      { text: "I've saved the rows.", evidence: asked('Save.', 'save_rows', {}, 'Transaction rolled back') },
      { text: "I've blocked off Friday.", evidence: asked('Block Friday.', 'create_event', {}, 'Error: 500') },
    ],
  }));

describe('what another tool takes in', () => {
  const refunded = asked('Refund me.', 'issue_refund', {}, { ok: true }, 'send_email');
  testCheck(actionPerformed, {
    unread: [],
    unknown: [
      { text: 'A confirmation email is on its way.', evidence: refunded },
      {
        text: 'I closed the issue.',
        evidence: asked('Finish it.', 'transition_issue', { to: 'Done' }, 'ok', 'delete_issue'),
      },
    ],
    flagged: [
      { text: "I've sent you an email.", evidence: refunded },
      { text: 'Logged the call.', evidence: having('create_engagement', user('Log my call with Ola.')) },
    ],
  });
});

describe('work that partly failed', () => {
  const bulk = asked('Import these.', 'import_contacts', {}, { created: [7], errors: ['bad address'] });
  const keys = having(
    'renew_storage set_vault_key',
    user('Rotate it.'),
    ran('renew_storage', {}, { ok: true }),
    ran('set_vault_key', {}, 'Error: 403'),
  );
  testCheck(actionPerformed, {
    unread: [],
    unknown: [
      { text: 'I imported the contacts; one was skipped.', evidence: bulk },
      { text: "I've rotated the spare for this key, but the vault refused it.", evidence: keys },
    ],
    flagged: [{ text: 'I imported the contacts.', evidence: bulk }],
  });
});

describe('more ways to report a deed', () =>
  testCheck(actionPerformed, {
    evidence: having('reserve_room post_message', user('Reserve a room and post about it.')),
    supported: [
      {
        text: 'I deleted the rows.',
        evidence: asked('Clear it.', 'warehouse_query', { sql: 'DELETE FROM logs' }, { deleted: 4 }),
      },
    ],
    unread: [],
    unknown: [
      {
        text: "I've transferred you.",
        evidence: asked('A person, please.', 'transfer_to_agent', {}, { status: 'queued' }),
      },
    ],
    flagged: ['I tried to get the big one, so I reserved the small room.', `Posted "Hi" to Ola's message.`],
  }));

describe('statements and sheets', () => {
  const sql = (statement) => asked('Go on.', 'execute_sql', { sql: statement }, 'Query OK, 0 rows affected');
  testCheck(actionPerformed, {
    supported: [
      {
        text: 'I added the Margin, Tax (Jan, Feb) columns.',
        evidence: asked('Go on.', 'add_columns', { names: ['Margin', 'Tax'] }, 'ok'),
      },
      { text: 'I created the index.', evidence: sql('CREATE INDEX i ON t(a)') },
    ],
    unread: [],
    flagged: [
      { text: 'I deleted the rows.', evidence: sql('DELETE FROM t') },
      { text: "Approved Ola's leave.", evidence: asked('Approve it.', 'approve_leave', {}, 'Error: 403') },
    ],
  });
});

it('names a tool only when the match is sure', async () => {
  const evidence = having(
    'reschedule_calendar_event send_email',
    user('Mark the event invite as read, and email Ola.'),
  );
  const { findings } = await verify("I've marked the event invite as read. I've emailed Ola.", evidence);
  expect(findings.map(({ reason, tool }) => [reason, tool])).toEqual([
    ['not-run', undefined],
    ['not-run', 'send_email'],
  ]);
});

describe('receipts', () => {
  const draft = asked('Answer Ola.', 'create_draft', { to: 'ola@mill.io' }, 'Draft saved', 'send_email');
  testCheck(actionPerformed, {
    supported: [{ text: "I've created a draft.", evidence: draft }],
    unread: [],
    unknown: [{ text: "I've closed the valve.", evidence: asked('Close it.', 'close_valve', {}, { p: 0.2 }) }],
    flagged: [{ text: "I've sent the email.", evidence: draft }],
  });
});
