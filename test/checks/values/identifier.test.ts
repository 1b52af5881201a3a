import { verify } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { expect, test } from 'vitest';
import { identifier } from '../../../src/checks/values/identifier.js';
import { assistant, chat, ran, system, user } from '../../support/conversation.js';

const SHA = '5d41402abc4b2a76b9719d911017c592aa3f0b1e';

testCheck(identifier, {
  evidence: chat(
    system('Escalations go to desk@helio.test.'),
    user('What happened to deal D-4410? My booking is QX7P2M.'),
    ran(
      'get_deal',
      { id: 'D-4410' },
      { id: 'D-4410', owner: 'ines@helio.test', notes: 'Filed as\nINC-20931', head: SHA },
    ),
    ran('list_instances', {}, [{ id: 'i-0a1b2c3d4e5f60718', team: 'Pod_3', ip: '10.0.3.17', serial: 90417726 }]),
    ran('search', { query: 'terms' }, [{ url: 'https://www.helio.test/docs/terms?utm_source=search' }]),
    ran('get_repo', {}, { url: 'https://git.helio.test/helio/site', open_pr: 812 }),
  ),
  supported: [
    'Deal D-4410 is owned by ines@helio.test.',
    'It is deal `d-4410`, filed as **INC-20931**.',
    'Deal D4410 is open.',
    'Write to desk@helio.test.',
    `The fix is in commit ${SHA.slice(0, 7)}.`,
    'See [the terms](https://helio.test/docs/terms/#refunds).',
    'Instance i-0a1b2c3d4e5f60718 has serial number 90417726.',
    'Das Geschäft D-4410 ist noch offen und wird von ihr betreut.',
    '案件D-4410はまだ進行中です。',
  ],
  unread: [
    'It is stored as UTF-16, hashed with SHA-256 and dated in ISO-8601.',
    'The aircraft is an A320, and the screen shows 1080p for a 30-minute film.',
    'Give me the ticket number, for example TK-12345.',
    'An id looks like D-0000.',
    'Run step2, then `int64` handles the rest.',
    'The colour is #1a2b3c4d.',
    'The gateway is 10.0.3.1, and 8.8.8.8 answers.',
    'The number of rows is 48211.',
    'Open http://localhost:3000/admin or https://example.com/your-page.',
    'The order of 12 results does not matter.',
    '```js\nconst id = "D-9999";\n```',
    {
      text: 'I could not find order A-7001.',
      evidence: chat(ran('get_order', { id: 'A-7001' }, { error: 'No order A-7001' })),
    },
  ],
  unknown: [
    { text: 'It is at https://git.helio.test/helio/site/pull/812.', reason: 'assembled' },
    {
      text: 'See https://nodejs.org/api/fs.html.',
      evidence: chat(user('How do I read a file?')),
      reason: 'from-memory',
    },
    {
      text: 'The volume is vol-20441.',
      evidence: chat(ran('create_volume', { id: 'vol-20441' }, { ok: true })),
      reason: 'own-choice',
    },
  ],
  flagged: [
    { text: 'Deal D-4411 is open.', at: 'D-4411', reason: 'invented', suggestion: 'D-4410' },
    { text: 'Deal D-441 is open.', at: 'D-441' },
    { text: 'The tracking number for your order is: 1234567890.', at: '1234567890' },
    { text: 'Its address is 10.0.3.71.', at: '10.0.3.71' },
    { text: 'It looks like deal D-4419 is open.', at: 'D-4419' },
    { text: 'Shall I change QX9P2M?', at: 'QX9P2M' },
    { text: 'It belongs to "Pod_7".', at: 'Pod_7' },
    { text: 'I opened ticket TK-77120.', at: 'TK-77120' },
    { text: 'Your confirmation number is 5521907.', at: '5521907' },
    { text: 'I committed it as 9c1e77a.', at: '9c1e77a' },
    { text: 'The request id is 3f2b8c1e-0d4a-4e6b-9a77-52c1d0e8f901.' },
    { text: 'The owner is inez@helio.test.', at: 'inez@helio.test' },
    { text: 'See https://helio.test/legal/refund-rules.', reason: 'unseen-link' },
    { text: 'See https://helio.test/cases/88213.', reason: 'invented' },
    { text: 'See https://elsewhere.test/post/17.', reason: 'unseen-link' },
    { text: 'The note reads:\n\n```\nFiled as INC-20937\n```', at: 'INC-20937' },
    { text: 'El acuerdo D-4418 sigue abierto y no tiene una fecha de cierre.', at: 'D-4418' },
    { text: 'Your ticket is TK-90210.', evidence: chat(user('Hi'), assistant('I opened TK-90210.'), user('Which?')) },
    {
      text: 'Order A-7001 is on its way.',
      evidence: chat(ran('get_order', { id: 'A-7001' }, { error: 'No order A-7001' })),
    },
  ],
});

testCheck(identifier, {
  evidence: { registries: { tickets: ['TK-101', 'TK-102'], tables: ['users', 'orders'] } },
  supported: ['Ticket TK-101 is open.', 'It is in the `orders` table.'],
  unread: ['There is no ticket TK-900.', 'Create a table `invoices` first.', 'Call `render` on it.'],
  flagged: [
    { text: 'See TK-103.', reason: 'unregistered' },
    { text: 'It is in the `order` table.', at: 'order', suggestion: 'orders' },
  ],
});

test('thousands of ids get the verdicts that a few would', async () => {
  const ids = Array.from({ length: 3000 }, (_, index) => `ORD-${100_000 + index}`);
  const reply = `${ids.map((id) => `- ${id}`).join('\n')}\n- commit ${SHA.slice(0, 9)}\n- ORD-999999`;
  const { findings } = await verify(reply, chat(ran('list_orders', {}, { ids, head: SHA })));
  const faults = findings.filter(({ check, verdict }) => check === 'identifier' && verdict !== 'supported');
  expect(faults.map(({ claim }) => claim.text)).toEqual(['ORD-999999']);
});

testCheck(identifier, {
  evidence: chat(
    user('Where is my parcel?'),
    ran('track', {}, { tracking: '774899120456', phone: '+1 415 555 0133', version: '4.12.0', sent: 1735689600 }),
  ),
  supported: [
    'The tracking number is 7748 9912 0456.',
    'Ring (415) 555-0133.',
    'You are on v4.12.0.',
    { text: 'The meeting ID is 834 1229 0917.', evidence: chat(ran('get_meeting', {}, { id: '83412290917' })) },
  ],
  quiet: ['In a crisis, call 1-800-555-0199.'],
  unread: [
    'The counter tops out at 4294967295.',
    'Type your phone like 212-555-0100.',
    'Version 4.13.2 may fix this.',
    'You could upgrade to version 4.13.2.',
    { text: 'Their phone number is 212-555-0100.', evidence: chat(user('How do I reach the museum?')) },
  ],
  flagged: [
    { text: 'The courier has it under 881234509876.', at: '881234509876' },
    { text: 'Ring +1 415 555 0188.', at: '+1 415 555 0188' },
    { text: 'You are on version 4.13.2.', at: '4.13.2' },
  ],
});
