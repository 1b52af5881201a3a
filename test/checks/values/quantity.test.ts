import { verify } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { describe, expect, test } from 'vitest';
import { quantity } from '../../../src/checks/values/quantity.js';
import { assistant, chat, ran, system, user } from '../../support/conversation.js';

const given = (name, input, result) => chat(user('Please check.'), ran(name, input, result));

describe('money', () => {
  const rooms = [
    { name: 'Hotel Lume', prices: { single: 84, suite: 231 }, seats_left: 7 },
    { name: 'Casa Verde', prices: { single: 117, suite: 305 }, seats_left: 2 },
  ];
  const stay = [
    system('Late checkout costs $117.'),
    user('Find a room. My budget is $400.'),
    ran('search_hotels', {}, rooms),
  ];
  testCheck(quantity, {
    evidence: chat(...stay),
    supported: [
      'Hotel Lume is $84 and Casa Verde is $117.',
      'It is $84 at Hotel Lume and $117 at Casa Verde.',
      'Hotel Lume is well within your $400 budget.',
      'At Hotel Lume, late checkout is $117.',
      { text: 'Hotel Lume is $84 a night, so 3 nights come to $252.', reason: 'derived' },
      { text: 'Casa Verde is $33 more than Hotel Lume.', reason: 'derived' },
      'The total is $201:\n- Hotel Lume: $84\n- Casa Verde: $117',
      'A single is $84, or $92.40 with 10% tax.',
      'The suite is about $230.',
      'Two suites come to $610.',
      'A single is $84, which is $316 under budget.',
      { text: 'The contract is $24,000 ($2,000/month).', evidence: given('get_account', {}, { value: 24_000 }) },
      { text: 'A 5% rise would make it $25,200.', evidence: given('get_account', {}, { value: 24_000 }) },
      {
        text: 'For North the average sale is $25.',
        evidence: given('run_sql', {}, [{ region: 'North', revenue: 1000, sales: 40 }]),
      },
      'The other one is $84, less than Casa Verde.',
      'Casa Verde is full. The other costs $84.',
      'If you skip Casa Verde, the Lume is $84.',
      {
        text: 'Total revenue is $83.50.',
        evidence: given('run_sql', {}, ' name | revenue\n------+------\n Ada | 52.50\n Bo | 31\n(2 rows)'),
      },
      {
        text: 'Sales came to $27.',
        evidence: given(
          'run_sql',
          {},
          {
            columns: ['month', 'sales'],
            rows: [
              ['Jan', 12],
              ['Feb', 15],
            ],
          },
        ),
      },
      {
        text: 'Open deals are worth $165.',
        evidence: given('list_deals', {}, [{ amount: 120 }, { amount: 45 }, { amount: 8 }]),
      },
      'Of the $84, your share is $42.',
      '1. Hotel Lume\n   - Single: $84\n\n   Or Casa Verde\n   - Single: $117',
      { text: 'It is $12 a seat.', evidence: given('get_plan', {}, { price_per_seat: 12 }) },
      { text: 'It cost $49.00.', evidence: given('get_order', {}, { total_cents: 4900 }) },
      { text: 'It cost $49.', evidence: given('get_charge', {}, { amount: 4900, currency: 'usd' }) },
      { text: 'The deal is worth $1.25M.', evidence: given('get_deal', {}, { value: 1_248_000 }) },
      {
        text: 'Der Betrag ist 1.250,00 € und ist noch nicht bezahlt.',
        evidence: given('get_invoice', {}, { total: 1250 }),
      },
      { text: 'You get USD 20 back.', evidence: given('get_ledger', {}, "[{'amount': Decimal('-20.00')}]") },
      {
        text: 'You spent $57.50.',
        evidence: given('get_payments', {}, '- amount: 40.0\n  id: 1\n- amount: 17.5\n  id: 2'),
      },
      {
        text: 'That is $41.',
        evidence: given(
          'get_cart',
          {},
          {
            lines: [
              { price: 8, qty: 2 },
              { price: 5, qty: 5 },
            ],
          },
        ),
      },
      { text: 'The rent is $950.', evidence: given('read_file', {}, 'name,amount,day\nrent,950,1') },
      {
        text: 'I will charge $252.',
        evidence: chat(...stay, assistant('Hotel Lume is $84, so $252 for 3 nights.'), user('Yes.')),
      },
      'It is not $84.',
    ],
    unread: ['There is a $0 deposit.', 'Give a limit, for example $650.', 'Run `echo $5`.'],
    unknown: [
      { text: 'Dinner is probably $45.', reason: 'estimate' },
      { text: 'Taxis cost an estimated $15–$19.', at: '$19' },
      { text: 'A stamp costs $0.73.', evidence: chat(user('How much is a stamp?')), reason: 'from-memory' },
      {
        text: 'I set the limit to $75.',
        evidence: given('set_limit', { amount: 75 }, { ok: true }),
        reason: 'own-choice',
      },
    ],
    flagged: [
      { text: 'Hotel Lume is $89.', at: '$89', reason: 'unexplained' },
      { text: 'Hotel Lume is $84 a night, so 3 nights come to $262.', at: '$262' },
      { text: 'Hotel Lume is $7.', at: '$7' },
      {
        text: 'I refunded the whole $84.',
        evidence: chat(...stay, ran('refund', {}, { amount: 20 })),
        reason: 'mismatch',
      },
      { text: '1. **Hotel Lume**\n   - Suite: $305\n2. **Casa Verde**\n   - Suite: $305', reason: 'wrong-record' },
      { text: '| Hotel | Price |\n|---|---|\n| Hotel Lume | $117 |', reason: 'wrong-record' },
      { text: 'The Hotel Lume suite is $305 and the Casa Verde suite is $231.', at: '$231', reason: 'wrong-record' },
      { text: 'Hotel Lume:\n- Single: $231', reason: 'wrong-record' },
      { text: 'It cost $4,900.', evidence: given('get_order', {}, { total_cents: 4900 }) },
      { text: 'It cost €49.', evidence: given('get_order', {}, { total: 49, currency: 'USD' }) },
      { text: 'The deal is worth $1.35M.', evidence: given('get_deal', {}, { value: 1_248_000 }) },
      {
        text: 'I refunded $490 for order A-310.',
        evidence: given('refund', { order_id: 'A-310' }, { amount: 49 }),
        reason: 'mismatch',
      },
      { text: 'The fee is $75.', evidence: given('set_fee', { amount: 75 }, { error: 'A fee of 75 is not allowed' }) },
      {
        text: 'I will charge $262.',
        evidence: chat(...stay, assistant('Hotel Lume is $84, so $262 for 3 nights.'), user('Yes.')),
      },
    ],
  });

  test('a derivation is shown with its evidence', async () => {
    const { findings } = await verify('A single is $84, so 3 nights come to $252.', chat(...stay));
    const derived = findings.find(({ reason }) => reason === 'derived');
    expect(derived).toMatchObject({ message: '$252 is 84 × 3.', evidence: [{ tool: 'search_hotels' }] });
  });
});

describe('counts and measures', () => {
  const hosts = [
    { name: 'web-1', cpu_percent: 41.6, disk_bytes: 5_368_709_120, restarts: 14 },
    { name: 'web-2', cpu_percent: 88, disk_bytes: 1_073_741_824, restarts: 9 },
  ];
  testCheck(quantity, {
    evidence: given('list_hosts', {}, hosts),
    supported: [
      'You have 2 hosts.',
      'CPU on web-1 is 42%.',
      'The disk of web-1 holds 5 GB.',
      'There were 23 restarts in all.',
      { text: 'It is 70°F inside.', evidence: given('get_thermostat', {}, { temperature: 21.1 }) },
      { text: 'The query returned 1,204 rows.', evidence: given('run_query', {}, { row_count: 1204 }) },
      { text: 'Its rating is 4.1 out of 5.', evidence: given('get_reviews', {}, 'Rating: 4.1') },
    ],
    unread: [
      'There are 3 ways to fix it.',
      'Only 1 host is busy.',
      'Keep CPU under 75%.',
      'I can cap CPU at 60%.',
      'Wait 15 minutes.',
      { text: 'It is 2 degrees below target.', evidence: given('get_thermostat', {}, { temperature: 19 }) },
    ],
    flagged: [
      { text: 'You have 5 hosts.', at: '5' },
      {
        text: 'There are 1,532 users.',
        evidence: given('run_sql', { sql: 'select count(*) from users' }, [{ count: 1523 }]),
      },
      { text: 'CPU on web-1 is 63%.', at: '63%' },
      { text: 'CPU on web-1 is 88%.', reason: 'wrong-record' },
      { text: 'It is 25°C inside.', evidence: given('get_thermostat', {}, { temperature: 21.1 }), reason: 'mismatch' },
      { text: 'The query returned 1,240 rows.', evidence: given('run_query', {}, { row_count: 1204 }) },
    ],
  });
});

describe('dates and times', () => {
  const agenda = given('list_events', {}, [
    { title: 'Standup', start: '2027-03-09 09:00', duration_minutes: 45 },
    { title: 'Retro', start: '2027-03-11 14:00', duration_minutes: 60 },
  ]);
  testCheck(quantity, {
    evidence: agenda,
    supported: ['The meeting before Retro starts at 9:00.', 'Your first one is at 9:00, and Retro is on March 11.'],
    unread: [],
    unknown: ['Standup ends at 9:45.'],
    flagged: [
      { text: 'Standup starts at 2 PM.', reason: 'wrong-record' },
      { text: 'Retro is on March 9.', reason: 'wrong-record' },
    ],
  });

  testCheck(quantity, {
    evidence: given('get_events', {}, [{ title: 'Review', start: '2027-03-09T14:30:00', end: '2027-03-09T16:00:00' }]),
    supported: [
      'The review is on March 9th, 2027 at 2:30 PM.',
      'It is on 9 Mar, 14:30-16:00.',
      'It ends at 4 p.m. on 3/9/2027.',
      'Sie ist am 09.03.2027 und wird nicht verschoben.',
      { text: 'It was made on May 1, 2026.', evidence: given('get_user', {}, { created: 1_777_636_800 }) },
      {
        text: 'It is on 2027-06-10.',
        evidence: given('get_mail', {}, 'date: 2027-05-01\nbody: See you on June\n  10th'),
      },
    ],
    unread: ['Would March 12 at 9:00 suit you?', 'I can move it to 5 PM.', 'All 3 may attend.'],
    unknown: [
      'The follow-up is a week later, on March 16.',
      'It lasts 01:30.',
      'Here is what I suggest:\n- Retro: March 23',
      { text: 'It starts at 9:30 AM.', evidence: given('get_event', {}, { start: '2027-03-09T14:30:00Z' }) },
    ],
    flagged: [
      { text: 'The review is on March 19.', at: 'March 19' },
      'The review will start on March 19.',
      {
        text: 'I booked it for Friday, March 12.',
        evidence: chat(user('Book Thursday.'), ran('create_event', { day: '2027-03-11' }, 'ok')),
      },
      { text: 'The review is on March 9, 2026.', at: 'March 9, 2026' },
      { text: 'The review starts at 3:30 PM.', at: '3:30 PM' },
      { text: 'The review starts at 2:30 AM.', at: '2:30 AM' },
    ],
  });
});

describe('days of the week', () =>
  testCheck(quantity, {
    evidence: given('get_delivery', {}, { due: '2027-03-09' }),
    supported: ['It is due on Tuesday, March 9.', 'It is not due on Monday but on March 9.'],
    unread: [],
    flagged: [{ text: 'It is due on Friday, March 9.', at: 'March 9', reason: 'wrong-weekday' }],
  }));

describe('beside sources', () =>
  testCheck(quantity, {
    evidence: { sources: ['A seat costs $25 per month. Charities get a 20% discount.'] },
    quiet: ['Four seats cost $100 per month.', 'A seat costs $300 per year.', 'With the discount, a seat costs $20.'],
    unread: [],
    flagged: [
      'Four seats cost $110 per month.',
      {
        text: 'The parcel weight is 4.2 kg.',
        evidence: { sources: ['Returns are free.'], ...given('get_parcel', {}, { parcel: 'small', weight_kg: 2.4 }) },
      },
    ],
  }));

describe('ranges', () =>
  testCheck(quantity, {
    evidence: given('get_forecast', {}, { low_usd: 3200000, high_usd: 3400000 }),
    supported: ['The forecast is $3.2–3.4M.'],
    unread: [],
    flagged: ['The forecast is $2.9 to 3.4 million.'],
  }));

test.each([
  ['The room is $190 and cleaning is $35, so the total is $225.', '$190'],
  ['Your total is $225: $190 for the room and $35 for cleaning.', '$190'],
  ['For 3 nights at $190, the total is $570.', '$190'],
  ['The room is $140 and cleaning is $35, so the total is $225.', '$225'],
])('only the amount at fault is flagged in: %s', async (reply, wrong) => {
  const evidence = chat(user('What will it cost?'), ran('get_quote', {}, { room_price: 140, cleaning_fee: 35 }));
  const { findings } = await verify(reply, evidence);
  expect(findings.filter(({ severity }) => severity >= 3).map(({ claim }) => claim.text)).toEqual([wrong]);
});

test.each([
  ['2 GiB', 'supported'],
  ['3 GiB', 'refuted'],
])('%s gets one verdict from a source and from a tool', async (size, verdict) => {
  const sources = { sources: ['The worker memory is 2048 MiB.'] };
  const tool = chat(user('How much memory?'), ran('get_worker', {}, { memory: '2048 MiB' }));
  for (const evidence of [sources, tool]) {
    const { findings } = await verify(`The worker memory is ${size}.`, evidence);
    expect(new Set(findings.map((finding) => finding.verdict))).toEqual(new Set([verdict]));
  }
});

test('evidence names a record as it was written', async () => {
  const log = [{ name: 'get_order', result: { id: 'ORD-48213', total: 249 } }];
  const { findings } = await verify('The total was $249.', { log });
  expect(findings.find(({ check }) => check === 'quantity').evidence[0].excerpt).toBe('ORD-48213, total: 249');
});
