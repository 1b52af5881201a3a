import { verify } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { expect, test } from 'vitest';
import { selfConsistent } from '../../../src/checks/values/self-consistent.js';

const table = (total) =>
  `| Team | Seats | Cost |\n|---|---|---|\n| Sales | 12 | $240 |\n| Support | 5 | $100 |\n| **Total** | ${total} |`;

testCheck(selfConsistent, {
  supported: [
    'That is 3 nights × $80 + $20 = $260.',
    'So ($105 + $102) x 2 = **$414**.',
    '$50/day * 4 days = $200',
    'Each pays $100 / 3 = $33.33.',
    'That is 3 / 4 = 75%.',
    'The tax is 20% × $45 = $9.',
    '2 + 3 × 4 = 2 + 12 = 14',
    '- Room: $120\n- Breakfast: $30\n- Discount: $15\n- Total: $135',
    '- Room: $120\n- Breakfast: $30\n- Subtotal: $150\n- Tax: $12\n\nThe total is $162.',
    table('17 | $340'),
  ],
  unread: [
    'That is 2 GB + 500 MB = 2.5 GB.',
    'With tax it is $80 + 10% = $88.',
    'Half of 10 + 4 = 9.',
    'Set x - 2 + 3 = 10 and solve.',
    'It is not true that 2 + 2 = 5.',
    'You wrote "2 + 2 = 5".',
    'Use `1 + 1 = 3` as the failing test.',
    'For 2 guests:\n- Room: $120\n- Breakfast: $30\n- Total: $180',
    '- Outbound: $120\n- Return: $95\n- Total: $430',
    '- Old fare: $120\n- New fare: $150\n- Total due: $30',
    '- Basic: $10\n- Plus: $25\n\nYour total is $25.',
    'The Basic plan costs $10. The Plus plan costs $25.',
    'Revenue in 2025 was $4M. Revenue in 2026 was $5M.',
    'The price was $40. The price is now $50.',
    'The fee is $10 a month. The fee is $100 a year.',
    'We like Hotel Lume. The rate is $84.\n\nWe also like Casa Verde. The rate is $117.',
    '## Monthly\nThe fee is $10.\n\n## Yearly\nThe fee is $100.',
    'The budget is $1.2M. The budget is $1,230,000.',
    'The launch is on March 9. The launch is on 2027-03-09.',
  ],
  flagged: [
    { text: 'That is 3 nights × $80 + $20 = $280.', at: '$280', reason: 'wrong-working' },
    { text: 'Total: $121 + $100 = $231', at: '$231' },
    { text: 'So 17 × 23 = 381.', at: '381' },
    { text: '- Room: $120\n- Breakfast: $30\n- Parking: $18\n- Total: $158', reason: 'wrong-total' },
    { text: 'Your total is $175:\n- Room: $120\n- Breakfast: $30', at: '$175' },
    { text: '- Room: $120\n- Breakfast: $30\n- Parking: $18\n\n**Total: $150**', at: '$150' },
    { text: table('19 | $340'), at: '19' },
    { text: table('17 | $360'), at: '$360' },
    { text: 'Order A-310 costs $40. It ships from Lyon. Order A-310 costs $55.', at: '$55', reason: 'conflict' },
    { text: 'The cluster has 12 nodes. All are healthy. In summary, the cluster has 15 nodes.', at: '15' },
    { text: 'The launch is on March 9. The launch is on March 19.', at: 'March 19' },
  ],
});

test('a contradiction records both of its places', async () => {
  const text = 'The deposit is $40. The deposit is $55.';
  const [finding] = (await verify(text, {})).findings;
  expect([...finding.related, finding.claim.at].map(({ start, end }) => text.slice(start, end))).toEqual([
    '$40',
    '$55',
  ]);
});

testCheck(selfConsistent, {
  unread: ['In binary, 10 + 10 = 100.', 'Writing 7 × 8 = 54 is a common mistake.', 'Solve 2x + 3 = 11.'],
});
