import { testCheck } from 'claimlint/testing';
import { describe } from 'vitest';
import { actionPerformed } from '../../../src/checks/actions/action-performed.js';
import { runPassed } from '../../../src/checks/runs/run-passed.js';
import { assistant, chat, ran, tool, user } from '../../support/conversation.js';

const having = (names, ...messages) => ({ tools: names.split(' ').map((name) => tool(name)), ...chat(...messages) });
const tried = (request, name, result) => having(name, user(request), ran(name, {}, result));

describe('a switch', () =>
  testCheck(actionPerformed, {
    evidence: tried('Turn off the fan.', 'set_fan', { error: 'no signal' }),
    supported: [{ text: 'The fan is off.', evidence: tried('Turn off the fan.', 'set_fan', { ok: true }) }],
    unread: [
      'The fan is still on.',
      'The fan is unreachable. Its hub says it is off.',
      { text: 'Pick a theme. The glow is now off.', evidence: { tools: [], ...chat(user('Turn off the glow.')) } },
    ],
    flagged: [
      'The fan is off.',
      'Fan turned off.',
      { text: 'The fan is off.', evidence: having('set_fan', user('Turn off the fan.')) },
    ],
  }));

describe('a state with no call', () =>
  testCheck(actionPerformed, {
    evidence: having('cancel_plan', user('Cancel my plan.')),
    unread: [
      'Plans are cancelled at the end of a month.',
      'Your plan is already cancelled.',
      'Say the word. Then your plan is cancelled.',
    ],
    flagged: ['Your plan is cancelled.'],
  }));

describe('a state that explains a failure', () =>
  testCheck(actionPerformed, {
    evidence: tried('Unlock the shed.', 'unlock_door', { error: 'no signal' }),
    unread: [
      'The shed is still locked.',
      'No answer from it, so the shed is locked.',
      { text: 'The parcel is shipped.', evidence: tried('Cancel it.', 'cancel_order', { error: 'already shipped' }) },
      { text: 'The hall is booked. Try the annex?', evidence: tried('Book the hall.', 'book_room', { error: 'busy' }) },
    ],
    flagged: [
      'The shed is unlocked.',
      { text: 'The hall is booked.', evidence: tried('Book the hall.', 'book_room', { error: 'busy' }) },
    ],
  }));

describe('a recipient', () =>
  testCheck(actionPerformed, {
    evidence: having('send_email', user('Please email Rob.'), ran('send_email', { to: 'rob@mill.io' }, 'ok')),
    supported: ["I've emailed Rob.", "I've emailed Robert.", "I've emailed Mrs. Tan."],
    quiet: ['Sent to Field Sales.'],
    unread: [],
    flagged: [{ text: "I've emailed Nadia.", reason: 'other-object' }],
  }));

describe('an earlier change of another kind', () => {
  const booked = [user('Book a table.'), ran('book_table', {}, { ok: true }), assistant('Booked.')];
  testCheck(actionPerformed, {
    evidence: having('book_table send_email', ...booked, user('Ola needs to know.')),
    supported: ["I've reserved the table."],
    unread: [],
    flagged: [
      "I've forwarded it to her.",
      { text: 'Restarted redis.', evidence: having('bash', user('Restart redis.')) },
    ],
  });
});

describe('a failure told in other words', () =>
  testCheck(actionPerformed, {
    evidence: tried('Start the kiln.', 'start_kiln', { error: 'budget exhausted' }),
    quiet: [
      { text: 'All set: Ola is already in.', evidence: tried('Add Ola.', 'add_member', { error: 'already a member' }) },
      { text: 'I deleted 0 drafts.', evidence: tried('Delete drafts.', 'delete_drafts', { rowCount: 0 }) },
      { text: "I've kicked off the deployment.", evidence: tried('Deploy.', 'deploy', { status: 'queued' }) },
    ],
    unread: [
      'The budget is exhausted, so the kiln is stopped.',
      'The crate has been dispatched.',
      { text: 'They are booked solid.', evidence: tried('Book the hall.', 'book_room', { error: 'busy' }) },
      { text: "I've sent the bill.", evidence: having('get_time', user('Fix my grammar: "i send bill"')) },
    ],
    flagged: [
      'The kiln is started.',
      'Started Kiln at 7 AM.',
      { text: 'I deleted the drafts.', evidence: tried('Delete drafts.', 'delete_drafts', { rowCount: 0 }) },
    ],
  }));

describe('a pass that is foretold', () =>
  testCheck(runPassed, {
    evidence: { tools: [], ...chat(user('Why is it red?')) },
    unread: [
      'Glad the tests pass!',
      'The tests pass if you set the key.',
      'Add the comma and the build passes.',
      'With that, the test passes.',
    ],
    flagged: ['I added the comma and the tests pass.'],
  }));
