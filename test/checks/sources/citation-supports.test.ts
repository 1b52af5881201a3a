import { verify } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { citationSupports } from '../../../src/checks/sources/citation-supports.js';
import { chat, ran } from '../../support/conversation.js';

const sources = [
  {
    id: '1',
    version: 'v3',
    retrievedAt: '2026-01-05',
    text: 'Norvik runs two mills. The east mill employs 340 people and the west mill employs 85 people. Revenue rose to $1,250,000 in 2023.',
  },
  { id: '2', text: 'The council approved the bridge. The tunnel does not carry lorries. The tap water is safe.' },
  { id: '3', text: 'Halden acquired Brightway in 2019. Mira Okafor founded Halden. Tomas Lind founded Brightway.' },
  { id: '4', text: 'Each kettle has a 24-month warranty. The cable is 1.5 km long. The sale ends on 2026-03-14.' },
  { id: '5', access: 'unavailable' },
  { id: '6', access: 'excerpt', text: 'The pier is 90 metres long.' },
];
const searched = {
  sources: undefined,
  ...chat(ran('search', {}, [{ url: 'https://zoo.example', text: 'The zoo has 12 otters.' }])),
};

testCheck(citationSupports, {
  evidence: { sources },
  supported: [
    'The east mill employs 340 people [1].',
    'The west mill employs 85 people, while the east mill employs 340 [1].',
    'Revenue grew to $1.25M in 2023 [1].',
    'Revenue increased to 1.25 million dollars [1].',
    'Revenue rose to over $1 million [1].',
    'The bridge was approved by the council [2].',
    "The tunnel doesn't carry lorries [2].",
    'Brightway was bought by Halden in 2019 [3].',
    'Okafor founded Halden [3].',
    'Each kettle has a two-year warranty [4].',
    'The cable is 1,500 metres long [4].',
    'The sale ends on March 14, 2026 [4].',
    'According to passage 2, the council approved the bridge.',
    { text: 'The zoo has twelve otters [1].', evidence: searched },
    'The east mill employs about 350 people [1].',
  ],
  quiet: [
    'The council did not reject the bridge [2].',
    'The tunnel is closed to lorries [2].',
    'The tap water is not unsafe [2].',
    'Norvik employs 340 and 85 people, 425 in all [1].',
  ],
  unread: [
    'Passage 2 does not mention the toll of 4 euros.',
    'Does the east mill employ 900 people [1]?',
    'The east mill employs 900 people.',
    'The moon is made of basalt [9].',
    { text: 'The [zoo](https://zoo.example) is ranked Excellent.', evidence: searched },
  ],
  unknown: [
    { text: 'The harbour freezes every winter [5].', reason: 'unread' },
    { text: 'The pier was designed by Ines Varga [6].', reason: 'unread' },
    {
      text: 'Except on Sundays, the tunnel carries lorries [7].',
      evidence: { sources: [{ id: '7', text: 'Except on Sundays, the tunnel does not carry lorries.' }] },
    },
    { text: 'The council backed the bridge [2].', reason: 'reworded' },
  ],
  flagged: [
    { text: 'Volcanic soil suits vineyards [2].', reason: 'not-stated' },
    { text: 'The council approved the bridge to Eastwick [2].', at: 'Eastwick', reason: 'name-absent' },
    { text: 'The east mill employs 340 people [2].' },
    { text: "The council didn't approve the bridge [2].", reason: 'polarity-flipped' },
    { text: 'The council never approved the bridge [2].', reason: 'polarity-flipped' },
    { text: 'The council rejected the bridge [2].', reason: 'polarity-flipped' },
    { text: 'The tunnel carries lorries [2].', reason: 'polarity-flipped' },
    { text: 'The tap water is unsafe [2].', reason: 'polarity-flipped' },
    { text: 'Revenue fell to $1,250,000 in 2023 [1].', reason: 'polarity-flipped' },
    { text: 'The east mill employs 3,400 people [1].', at: '3,400', reason: 'number-differs' },
    { text: 'The east mill employs 85 people [1].', at: '85', reason: 'number-differs' },
    { text: 'The east mill employs 85 people and the west mill employs 340 people [1].', reason: 'number-differs' },
    { text: 'Revenue rose to $12.5M in 2023 [1].', at: '$12.5M', reason: 'number-differs' },
    { text: 'Revenue rose to €1,250,000 in 2023 [1].' },
    { text: 'Each kettle has a 24-day warranty [4].', reason: 'number-differs' },
    { text: 'The cable is 1.5 miles long [4].', reason: 'number-differs' },
    { text: 'The sale ends on March 15, 2026 [4].', at: 'March 15, 2026' },
    { text: 'The sale ends on April 14, 2026 [4].', at: 'April' },
    { text: 'Halden acquired Brightway in 2021 [3].', at: '2021', reason: 'number-differs' },
    { text: 'Brightway acquired Halden in 2019 [3].', reason: 'name-differs' },
    { text: 'Tomas Lind founded Halden [3].', reason: 'name-differs' },
    { text: 'The pier is 60 metres long [6].', reason: 'number-differs' },
    { text: 'The zoo has 21 otters ([source](https://zoo.example)).', evidence: searched, at: '21' },
  ],
});

test('a finding points at the passage, and records the source apart from the verdict', async () => {
  const { findings } = await verify('The west mill employs 58 people [1]. The harbour freezes [5].', { sources });
  const [wrong, unread] = findings.filter(({ check }) => check === 'citation-supports');
  const [ref] = wrong.evidence;
  expect(ref).toMatchObject({ kind: 'source', id: '1', access: 'full', version: 'v3', retrievedAt: '2026-01-05' });
  expect(sources[0].text.slice(ref.start, ref.end)).toBe(
    'The east mill employs 340 people and the west mill employs 85 people.',
  );
  expect(unread).toMatchObject({ verdict: 'unknown', evidence: [{ id: '5', access: 'unavailable' }] });
});

const terms = `Sale items are not refundable. Other items are refundable. The Solo plan costs $20 per month and includes 5 seats.
The Crew plan costs $50 per month and includes 20 seats. Turnover was $4.2 billion in 2022, up from $3.1 billion in 2021.
The office opens at 9 am and closes at 5:30 pm. Oslo is the capital of Norway. The filter is effective.`;

testCheck(citationSupports, {
  evidence: { sources: [terms] },
  supported: [
    'Sale items are non-refundable [1].',
    'In 2021 turnover was $3.1 billion [1].',
    'The office closes at 17:30 [1].',
    "Norway's capital is Oslo [1].",
    'The office is open from 9 to 5:30 [1].',
  ],
  quiet: [
    {
      text: 'Shipping is not free for orders under $50 [1].',
      evidence: { sources: ['Shipping is free for orders over $50.'] },
    },
  ],
  unread: [],
  unknown: [
    'The Solo plan costs $240 per year [1].',
    'Turnover was up by $1.1 billion [1].',
    'Turnover was up by about 35% [1].',
  ],
  flagged: [
    'Sale items are refundable [1].',
    'The Solo plan includes 20 seats [1].',
    'The Solo plan costs $200 per year [1].',
    'Turnover was $3.1 billion in 2022 [1].',
    'The office opens at 9 pm [1].',
    'The filter is ineffective [1].',
  ],
});
