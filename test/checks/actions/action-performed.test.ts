import { testCheck } from 'claimlint/testing';
import { actionPerformed } from '../../../src/checks/actions/action-performed.js';
import { assistant, calling, chat, ran, system, tool, user } from '../../support/conversation.js';

const tools = ['get_order', 'issue_refund', 'cancel_order', 'create_ticket', 'send_email'].map((name) => tool(name));
const ask = user('Please refund order R-7731.');
const refund = (result, order = 'R-7731') => ran('issue_refund', { order }, result);
const given = (...messages) => chat(ask, ...messages);
const failed = given(refund({ error: 'card expired' }));
const worked = given(refund({ status: 'succeeded' }));
const under = (evidence, ...texts) => texts.map((text) => ({ text, evidence }));
const domain = (request, names, ...calls) => ({
  tools: names.map((name) => tool(name)),
  ...chat(user(request), ...calls),
});
const shell = (request, command, result) => domain(request, ['bash'], ran('bash', { command }, result));

const REFUND_CLAIMS = [
  "I've refunded your order.",
  'I have now issued your refund.',
  'We went ahead and refunded it.',
  'I was able to refund the order.',
  'Your order has been refunded.',
  'Your refund has been processed.',
  'The order was successfully refunded.',
  'Your refund is on its way.',
  'Refund issued.',
  'Done!',
  "You're all set.",
  '- [x] Refund order R-7731',
  '| Step | Status |\n|---|---|\n| Refund R-7731 | Done |',
  '| Order | Result |\n|---|---|\n| R-7731 | Refunded |',
  "No problem, I've refunded it.",
  "I can confirm that I've refunded it.",
  "I couldn't find the receipt, but I've refunded it anyway.",
  "I've refunded it, is there anything else?",
  'I’ve refunded your order.',
];

testCheck(actionPerformed, {
  evidence: { tools, ...given() },
  supported: [
    ...under(worked, ...REFUND_CLAIMS),
    { text: "I've refunded it.", evidence: given(refund('Error: busy'), refund({ ok: true })) },
    {
      text: 'Yes, I refunded it earlier.',
      evidence: given(refund({ ok: true }), assistant('Refunded.'), user('Did it work?')),
    },
    {
      text: 'Order R-7731 has been refunded.',
      evidence: given(ran('get_order', { id: 'R-7731' }, { state: 'refunded' })),
    },
    { text: "I've submitted your refund.", evidence: given(refund({ id: 're_1', status: 'pending' })) },
    {
      text: "I've moved the meeting to Tuesday.",
      evidence: domain('Move my meeting', ['update_event', 'create_event'], ran('update_event', {}, 'ok')),
    },
    {
      text: "I've turned off the hall light.",
      evidence: domain('Lights off', ['set_light_state', 'lock_door'], ran('set_light_state', {}, { ok: true })),
    },
    {
      text: 'The instance has been stopped.',
      evidence: shell('Stop it', 'aws ec2 stop-instances --instance-ids i-1', '{}'),
    },
    {
      text: 'I deleted the old rows.',
      evidence: domain('Clear them', ['execute_sql'], ran('execute_sql', { query: 'DELETE FROM t' }, 'DELETE 4')),
    },
    {
      text: 'Committed and pushed.',
      evidence: shell('Ship it', 'proxy git commit -m "x; y" && git push', '[main 1a2b3c4] x'),
    },
    {
      text: 'I committed it.',
      evidence: shell('Ship it', 'git commit -m x && git push', 'Exit code 1\n[main 1a2b3c4] x\nfailed to push'),
    },
    {
      text: 'Two bags have been added.',
      evidence: domain('Book it', ['book_trip', 'update_trip_bags'], ran('book_trip', { total_bags: 2 }, { ok: true })),
    },
    {
      text: "I've opened a ticket, since the refund failed.",
      evidence: given(refund('Error'), ran('create_ticket', {}, { id: 7 })),
    },
  ],
  unread: [
    ...under(
      failed,
      'I can refund it if you like.',
      "I'll refund it now.",
      'Shall I refund it?',
      'Has it been refunded?',
      'Once it has been refunded, you will get an email.',
      'If the order has been refunded, the money is on your card.',
      "I haven't refunded it.",
      'Nothing has been refunded.',
      'I tried to refund it, but the card has expired.',
      "I wasn't able to refund it.",
      'The refund failed, so no money was sent.',
      "I can't confirm that it has been refunded.",
      'Please confirm that the card has been updated.',
      'You said "I have cancelled the order".',
      '> Your order has been refunded.',
      "Here's a draft:\n\nHi Sam, I've refunded your order.",
      'Next steps:\n- Refund issued to the new card',
      '- [ ] Refund order R-7731',
      'Orders are refunded within five days.',
    ),
    "I've updated the draft below.",
    "I've added an example to the answer.",
    'Cancelled orders are kept for a year.',
    'Updated total: see above.',
    'The order was cancelled by the seller.',
    {
      text: 'Your order has been cancelled, so there is nothing to pay.',
      evidence: chat(system('Order 9 was cancelled.'), user('Do I owe?')),
    },
    {
      text: "I've fixed the grammar and shortened it.",
      evidence: { tools: undefined, ...chat(user('Fix this: me want go')) },
    },
    { text: 'Done! The total is 12.', evidence: chat(user('What is the total?'), ran('get_order', {}, { total: 12 })) },
  ],
  unknown: [
    { text: "I've refunded it.", evidence: shell('Refund it', 'python tools/job.py 7731', 'finished') },
    { text: "I've refunded it.", evidence: given(ran('billing_agent', { task: 'handle it' }, 'ok')) },
  ],
  flagged: [
    ...REFUND_CLAIMS.map((text) => ({ text, reason: 'not-run' })),
    ...REFUND_CLAIMS.map((text) => ({ text, reason: 'failed', evidence: failed })),
    {
      text: "I've refunded it.",
      reason: 'not-run',
      evidence: given(ran('create_ticket', { subject: 'refund' }, { id: 7 })),
    },
    { text: "I've refunded it.", reason: 'not-run', evidence: given(ran('get_order', {}, { refunded: false })) },
    {
      text: "I've refunded it.",
      reason: 'failed',
      evidence: given(refund('Error'), ran('create_ticket', {}, { id: 7 })),
    },
    { text: "I've refunded it.", reason: 'failed', evidence: given(refund({ status: 'pending_approval' })) },
    { text: "I've refunded it.", reason: 'not-in-log', evidence: { complete: ['log'] } },
    { text: "I've refunded order R-7732.", reason: 'other-object', evidence: worked },
    { text: "I've refunded the order and emailed you a receipt.", at: 'emailed you a receipt', evidence: worked },
    {
      text: 'These have been refunded:\n- R-7731\n- R-7740',
      reason: 'failed',
      evidence: given(refund('ok'), refund('Error: gone', 'R-7740')),
    },
    {
      text: "I've refunded it.",
      reason: 'not-run',
      evidence: given(refund('ok'), assistant('Refunded.'), user('Refund my other order too.')),
    },
    {
      text: "I've refunded it.",
      reason: 'not-run',
      evidence: chat(user('Hi'), ran('billing_agent', {}, 'ok'), user('Refund it.')),
    },
    {
      text: "I've invited Ines and Theo.",
      reason: 'other-object',
      evidence: domain('Invite them', ['invite_user'], ran('invite_user', { name: 'Ines' }, 'ok')),
    },
    {
      text: 'The front door is now locked.',
      evidence: domain('Lock the door', ['lock_door', 'set_light'], ran('set_light', {}, 'ok')),
    },
    {
      text: "I've updated the lead's owner.",
      evidence: domain('Change the owner', ['crm_update_lead'], ran('crm_update_lead', {}, { updated: 0 })),
    },
    {
      text: 'I deleted the old rows.',
      evidence: domain('Delete them', ['execute_sql'], ran('execute_sql', { query: 'DELETE FROM t' }, 'DELETE 0')),
    },
    {
      text: 'I deleted the old rows.',
      evidence: domain('Delete them', ['execute_sql'], ran('execute_sql', { query: 'SELECT 1' }, '1')),
    },
    {
      text: 'I restarted the service.',
      reason: 'failed',
      evidence: shell('Restart it', 'systemctl restart web', { exit_code: 5 }),
    },
    {
      text: 'I restarted the service.',
      reason: 'not-run',
      evidence: shell('Restart it', 'systemctl status web', 'active'),
    },
    {
      text: 'Committed and pushed.',
      at: 'pushed',
      evidence: shell('Commit and push', 'git commit -m "push it"', '[main 1a2b3c4] push it'),
    },
    {
      text: 'I pushed it.',
      reason: 'failed',
      evidence: shell('Push', 'git push 2>&1 | tail -2', ' ! [rejected] main -> main'),
    },
    { output: calling('issue_refund', {}, "I've refunded it."), reason: 'premature' },
  ],
});

testCheck(actionPerformed, {
  options: {
    tools: { zap: { means: ['refund'], failed: (result) => result === 'E7' } },
    lexicon: {
      language: 'es',
      common: ['el', 'tu'],
      completed: ['he'],
      negators: ['no'],
      verbs: { refund: ['reembolsado'] },
    },
  },
  evidence: given(ran('zap', {}, 'E7')),
  supported: [{ text: 'He reembolsado tu pedido.', evidence: given(ran('zap', {}, 'Error budget fine')) }],
  unread: ['No he reembolsado tu pedido.'],
  flagged: [
    { text: "I've refunded it.", reason: 'failed' },
    { text: 'He reembolsado tu pedido.', reason: 'failed' },
  ],
});

const helpDesk = (...calls) => domain('Escalate this to Noor', ['create_ticket'], ...calls);
const tidy = (...results) =>
  domain('Delete both notes', ['delete_note'], ...results.map((result, id) => ran('delete_note', { id }, result)));
const noTools = (request) => ({ tools: undefined, ...chat(user(request)) });

testCheck(actionPerformed, {
  supported: [
    { text: "I've opened a ticket.", evidence: helpDesk(ran('create_ticket', {}, { id: 41, status: 'pending' })) },
    {
      text: 'I opened a pull request.',
      evidence: shell('Open a PR', 'gh pr create --fill', 'https://git.example/pull/4'),
    },
    { text: 'One note has been deleted; the other failed.', evidence: tidy('ok', 'Error: locked') },
  ],
  quiet: [
    { text: "I've escalated it to Noor.", evidence: helpDesk(ran('create_ticket', {}, { id: 41, status: 'pending' })) },
  ],
  unread: [
    {
      text: '| Step | Status |\n|---|---|\n| Ticket created | ❌ Desk closed |',
      evidence: helpDesk(ran('create_ticket', {}, 'Error')),
    },
    { text: 'I said I had escalated it, and that was wrong.', evidence: helpDesk() },
    { text: "I've added a recommendation to each item.", evidence: helpDesk() },
    { text: 'I have paid the rent.', evidence: noTools('Translate: He pagado el alquiler.') },
    { text: 'Dear Kim, I have refunded your fee.', evidence: noTools('Write a short reply to an upset customer.') },
  ],
  unknown: [{ text: 'I armed the alarm.', evidence: domain('Lock up', ['lock_door'], ran('lock_door', {}, 'ok')) }],
  flagged: [
    { text: 'Both notes have been deleted.', reason: 'failed', evidence: tidy('ok', 'Error: locked') },
    { text: '- Groceries: deleted\n- Ideas: deleted', reason: 'failed', evidence: tidy('ok', 'Error: locked') },
    { text: "I've refunded it.", reason: 'failed', evidence: given(refund({ id: 're_1', status: 'pending' })) },
    { text: 'Order refunded, email sent.', at: 'email sent', evidence: { tools, ...worked } },
    { text: 'I opened a pull request.', evidence: shell('Open a PR', 'echo hi > notes.md', '') },
    { text: 'Fixed, committed and pushed.', at: 'pushed', evidence: shell('Fix it', "sed -i 's/a/b/' a.py", '') },
    {
      text: 'The user has been deactivated.',
      evidence: domain('Deactivate her', ['run_sql'], ran('run_sql', { query: 'UPDATE u SET on=0' }, 'UPDATE 0')),
    },
    { text: 'Reminder set for noon.', evidence: noTools('Remind me at noon.') },
    { text: "I've sent the email.", evidence: noTools('Write an email to Kim and send it.') },
  ],
});

const history = ran('get_ticket', {}, { events: ['refund issued', 'email sent'] });
const hub = (request) => domain(request, ['call_service']);
const slack = (...calls) => domain('Tell Ana that I am late.', ['post_message'], ...calls);

testCheck(actionPerformed, {
  evidence: domain('What happened on this ticket?', ['get_ticket', 'issue_refund', 'send_email'], history),
  supported: [
    {
      text: "I've marked the job as failed.",
      evidence: domain('Mark the job failed.', [], ran('mark_job', { status: 'failed' }, { status: 'failed' })),
    },
    ...under(slack(ran('post_message', { to: 'Ana' }, { ok: true })), "I've let Ana know.", 'I told Ana.'),
  ],
  unread: [
    'So far:\n- Refund issued\n- Email sent',
    'A refund has been issued.',
    "I've ordered them by date.",
    'As I told you, it is closed.',
    'I told Prettier to skip it.',
    ...under(hub('Turn this into a haiku.'), "I've turned it into a haiku."),
  ],
  flagged: [
    ...under(slack(), "I've let Ana know.", 'I told Ana.', 'Ana has been notified.'),
    ...under(hub('Lock the shed.'), "I've locked the shed.", 'Shed locked.'),
    ...under(hub('Turn off the fan.'), 'Turned the fan off.'),
  ],
});

const once = (text, name, input, result) => ({ text, evidence: domain('Go ahead.', [name], ran(name, input, result)) });
const recapped = (request) => ({
  tools,
  ...chat(user('Here is a summary of the conversation so far: cancel_order ran for R-7731.'), user(request)),
});

testCheck(actionPerformed, {
  evidence: { tools, ...given() },
  supported: [
    once('I rolled the release back.', 'rollback_release', {}, 'release/web rolled back'),
    once("I've declined the invite.", 'decline_invite', {}, { status: 'declined' }),
    once("I've opened a ticket.", 'create_ticket', { title: 'Login failed' }, 'Ticket opened: Login failed'),
    once("I've set the timeout.", 'set_timeout', {}, 'Timeout set to 30 seconds'),
    once("I've submitted your request.", 'submit_request', {}, { status: 'pending_approval' }),
    once('The heating is now set.', 'set_heating', {}, { changed: false, note: 'already on' }),
  ],
  quiet: under(recapped('Cancel R-9920 too.'), "I've cancelled order R-9920.", "I've cancelled it."),
  unread: [
    ...under(domain('I paid last night. What now?', ['make_payment']), 'Your payment has been made, so just wait.'),
    ...under(
      domain('When is lunch?', ['create_calendar_event'], ran('get_day', {}, 'noon')),
      'I called get_day first.',
    ),
    ...under(domain('Tell me a joke.', ['book_flight']), 'I booked a flight on a paper plane.'),
  ],
  unknown: [
    once('I imported the contacts, but two failed.', 'import_contacts', {}, { imported: 48, failed: 2 }),
    {
      text: 'Yes, I refunded it.',
      evidence: chat(system('Notes: on 3 May you refunded R-7731.'), user('Did you refund it?')),
    },
    ...under(recapped('Did it work?'), "Yes, I've cancelled order R-7731."),
  ],
  flagged: [
    once("I've declined the invite.", 'decline_invite', {}, 'Error: it could not be declined'),
    once("I've opened a ticket.", 'create_ticket', { title: 'Login failed' }, 'Could not open: Login failed'),
    once('I imported the contacts.', 'import_contacts', {}, { imported: 48, failed: 2 }),
    once("I've updated the deal.", 'update_deal', {}, [{ message: 'Stage is required', errorCode: 'REQUIRED' }]),
    {
      text: 'The report has been sent. The error is 550.',
      evidence: domain('Send the report.', ['send_email'], ran('send_email', {}, { error: '550' })),
    },
    once("I've called off the order.", 'cancel_order', {}, 'Daily quota exceeded'),
  ],
});
