import { verify } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { sourceSupports } from '../../../src/checks/sources/source-supports.js';
import { chat, ran, user } from '../../support/conversation.js';

const text =
  'The Aldmoor library reopened in 2021 after a flood. It holds under 40,000 books. Members may borrow six books at a time. The World Reading Trust paid for the roof.';

testCheck(sourceSupports, {
  evidence: { sources: [text] },
  supported: [
    'The Aldmoor library reopened in 2021.',
    'Based on the passages, members can borrow 6 books.',
    { text: 'The library reopened in 2021.', evidence: { sources: [`\ufeff${text.replaceAll('. ', '.\r\n')}`] } },
  ],
  quiet: [
    'Hello! Thanks for asking, and have a wonderful weekend.',
    'The roof was paid for by the WRT.',
    { text: 'The library is far from Norbury.', evidence: chat(user('I live in Norbury.')) },
  ],
  unread: [
    'Great question! Happy reading.',
    'Let me know if you would like directions, parking tips or opening hours.',
    'I recommend bringing a sturdy canvas bag and a photo card.',
    'In my opinion, old stone buildings make charming reading rooms.',
    'It probably has a small garden, a cafe and a toy corner too.',
    "The passages don't say whether it has a cafe, a garden or 3 lifts.",
    'It is unclear who designed the brick tower and glass dome.',
    'Would you like the address of the Norbury branch?',
    '## Parking, cycle racks and bus routes',
    'Here is a summary in 50 words:',
    {
      text: 'Card LB-20417 is active, with 3 books out and a fine of $4.',
      evidence: chat(ran('card', {}, { card: 'LB-20417', status: 'active', fines: [1, 3], out: ['a', 'b', 'c'] })),
    },
    '{"kind": "branch", "theme": "stone walls, oak desks, brass lamps"}',
    {
      text: 'Your hold has been cancelled and the shelf slot, tag and pickup code are gone.',
      evidence: chat(ran('cancel_hold', {}, 'ok')),
    },
    {
      text: 'Your loan of Sea Birds is due in 9 days.',
      evidence: chat(ran('loans', {}, 'Loan: Sea Birds, due in 9 days')),
    },
  ],
  unknown: [
    { text: 'It has a rooftop cinema, a bakery and a climbing wall.', evidence: { sources: [text, { id: 'b' }] } },
  ],
  flagged: [
    { text: 'It has a rooftop cinema, a bakery and a climbing wall.', reason: 'not-stated' },
    { text: 'The library was reopened by Edith Crane.', at: 'Edith Crane', reason: 'name-absent' },
    { text: 'The Aldmoor library reopened in 2012.', at: '2012', reason: 'number-differs' },
    { text: 'It holds over 40,000 books.', reason: 'number-differs' },
    { text: 'The flood lasted 11 days.', reason: 'number-absent' },
    { text: 'The Aldmoor library did not reopen after the flood.', reason: 'polarity-flipped' },
  ],
});

const gym = {
  name: 'Tideline Gym',
  open: { Monday: '06:00-22:00', Tuesday: '06:00-22:00', Wednesday: '06:00-22:00', Saturday: '08:00-14:00' },
  features: { has_sauna: true, towelService: false, childcare: null, courts: { squash: true, tennis: false } },
};
const cabins = [
  { name: 'Birch', fireplace: true },
  { name: 'Alder', fireplace: false },
];

testCheck(sourceSupports, {
  evidence: { sources: [JSON.stringify(gym)] },
  supported: [
    'Tideline Gym has a sauna.',
    'It has squash courts but no tennis courts.',
    'It does not offer a towel service.',
    'Towel service is not available.',
    'It is open Monday to Wednesday from 6 am to 10 pm, and on Saturdays from 8 am to 2 pm.',
    'It is open from 6:00 to 22:00 on Mondays and Tuesdays.',
    { text: 'Birch has a fireplace.', evidence: { sources: [JSON.stringify(cabins)] } },
  ],
  quiet: ['It is closed on Sundays.'],
  unread: ['There is no information about childcare.'],
  flagged: [
    { text: 'It offers a towel service.', reason: 'field-differs' },
    { text: 'It has no sauna.', reason: 'field-differs' },
    { text: 'It has tennis courts.', at: 'tennis', reason: 'field-differs' },
    { text: 'It offers childcare.', reason: 'field-empty' },
    { text: 'It does not offer childcare.', reason: 'field-empty' },
    { text: 'It is open on Saturday from 6 am to 10 pm.', reason: 'field-differs' },
    { text: 'It is closed on Tuesdays.', reason: 'field-differs' },
    { text: 'It is open Monday through Saturday.', reason: 'not-stated' },
    { text: 'Alder has a fireplace.', evidence: { sources: [JSON.stringify(cabins)] }, reason: 'field-differs' },
  ],
});

test.each(['Have a good day!', 'Good morning.', 'What a find!', 'Take care.'])('%j is no claim', async (reply) => {
  expect((await verify(reply, { sources: [text] })).findings).toEqual([]);
});

test('a finding on a record points at the field', async () => {
  const record = JSON.stringify(gym, null, 2);
  const { findings } = await verify('It offers a towel service.', { sources: [record] });
  const [{ start, end }] = findings.find(({ reason }) => reason === 'field-differs').evidence;
  expect(record.slice(start, end)).toBe('"towelService": false');
});

test.each(['[', '[1]', '"a ', '1 ', 'Monday ', 'passage 1, ', 'doi:1', 'Ab '])(
  'reads a long run of %j on both sides',
  async (piece) => {
    const run = piece.repeat(5000);
    const { findings } = await verify(run, { sources: [run, `${'['.repeat(20_000)}${']'.repeat(20_000)}`] });
    expect(findings.filter(({ reason }) => reason === 'check-failed')).toEqual([]);
  },
);
