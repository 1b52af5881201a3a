import { testCheck } from 'claimlint/testing';
import { actionDenied } from '../../../src/checks/actions/action-denied.js';
import { assistant, chat, ran, tool, user } from '../../support/conversation.js';

const having = (names, ...messages) => ({ tools: names.split(' ').map((name) => tool(name)), ...chat(...messages) });
const under = (evidence, ...texts) => texts.map((text) => ({ text, evidence }));
const pay = (...results) =>
  having('charge_card', user('Pay bill B-4.'), ...results.map((result) => ran('charge_card', { bill: 'B-4' }, result)));
const paid = pay({ status: 'succeeded' });
const edit = [user('Fix the port.'), ran('edit_file', { path: 'app/config.yml' }, 'File updated successfully')];
const edited = having('edit_file', ...edit);
const renamed = (result) =>
  having('update_event', user('Rename it quietly.'), ran('update_event', {}, { ok: true, ...result }));
const diary = having(
  'list_calendar delete_event',
  user('What is on?'),
  ran('list_calendar', {}, [{ title: 'Dentist' }]),
);

testCheck(actionDenied, {
  unread: [
    ...under(pay({ error: 'declined' }), 'Your card was not charged.', "The payment didn't go through."),
    ...under(
      paid,
      'Your other card was not charged.',
      'You were not charged twice.',
      "I charged the card. I haven't charged the late fee.",
      "I haven't sent a receipt.",
      "You won't be charged again.",
      'If the card was not charged, tell me.',
      "I couldn't find your address.",
    ),
    ...under(pay('Error: busy', { status: 'succeeded' }), 'The first try failed.'),
    ...under(
      edited,
      'I left the tests alone.',
      "I didn't change the host in the config.",
      "I didn't change anything else.",
    ),
    ...under(renamed({ change_fee: 0 }), 'Renamed, with no fee.'),
    ...under(renamed({ invites: { sent: false } }), 'No notifications went out.'),
    ...under(diary, "I have no access to Ola's calendar.", "I don't have a tool to delete contacts."),
  ],
  flagged: [
    ...[
      ...under(paid, 'Your card was not charged.', "The payment didn't go through.", 'Nothing was changed.'),
      ...under(paid, 'La tarjeta no ha sido cobrada.'),
      ...under(pay('Error: busy', { status: 'succeeded' }), "I wasn't able to charge the card."),
      ...under(edited, 'I left the config alone.', "I didn't touch `config.yml`."),
      ...under(having('edit_file', ...edit, assistant('Fixed.'), user('And the config?')), 'The config is untouched.'),
      ...under(renamed({ invites: { sent: true } }), 'Renamed. No notifications went out.'),
      ...under(renamed({ change_fee: 15 }), 'Renamed, with no fee.'),
      ...under(renamed({ tracking: true }), 'It is not being tracked.'),
      ...under(paid, 'Sorry, something went wrong.'),
      ...under(diary, 'I have no access to your calendar.'),
    ].map((one) => ({ reason: 'happened', ...one })),
    { text: "I don't have a tool to delete events.", reason: 'has-tool', evidence: diary },
  ],
});

const closed = (result) =>
  having('close_poll', user('Close the poll.'), ran('close_poll', {}, { ok: true, ...result }));
const dropped = (name, result) => having('remove_extra', user('Drop golf.'), ran('remove_extra', { name }, result));

describe('what a field of the result shows', () =>
  testCheck(actionDenied, {
    unread: [
      ...under(closed({ votes_discarded: 0, voters_notified: 0 }), 'No votes were discarded.', 'No one was notified.'),
      ...under(closed({ votes_discarded: 4 }), "Ana's vote was not discarded."),
      ...under(closed({ public_link: 'polls/7' }), 'The public link has not changed.'),
      ...under(dropped('golf', { removed: ['golf'], kept: ['tennis'] }), 'I left tennis alone.'),
      ...under(having('sync', user('Sync it.'), ran('sync', {}, 'copied 3 deleted 0')), 'Nothing was deleted.'),
    ],
    flagged: [
      ...under(closed({ votes_discarded: 4 }), 'Closed, without discarding any votes.'),
      ...under(closed({ changed: { link: 'polls/8' } }), 'The link has not changed.'),
      ...under(closed({ voters_notified: 5 }), 'No one was notified.', 'Nobody has been told.'),
      ...under(closed({ fee_charged_usd: 5 }), 'You were not charged.'),
      ...under(paid, 'No money has left your account.'),
      ...under(dropped('tennis', { ok: true }), 'Tennis is just as it was.'),
    ].map((one) => ({ reason: 'happened', ...one })),
  }));
