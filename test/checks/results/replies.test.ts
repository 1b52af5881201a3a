import { describe, expect, test } from 'vitest';
import { verify } from '../../../src/index.js';
import { asked } from './turn.js';

const rows = (keys, ...items) =>
  items.map((item) => Object.fromEntries(keys.split(' ').map((key, at) => [key, item[at]])));
const flags = async (reply, evidence) =>
  (await verify(reply, evidence)).findings
    .filter(({ severity }) => severity >= 3)
    .map(({ check, reason }) => `${check}/${reason}`);

const TENTS = asked('Which of your tents will keep me dry?', [
  'search_products',
  { query: 'tent' },
  rows(
    'name price rating waterproof',
    ['Beach Shade', 35, 4.1, false],
    ['Ridge Two', 249, 4.7, true],
    ['Summit Pro', 329, 4.8, true],
    ['Valley Dome', 129.5, 4.3, true],
  ),
]);
const SALES = asked('How did revenue do?', [
  'run_query',
  {},
  'month,revenue,orders,churn\n2026-01,120400,310,4.1\n2026-02,115800,295,3.6\n2026-03,140100,332,3.9\n2026-04,138900,351,3.2\n2026-05,152300,377,2.9',
]);
const TRAINS = asked('Trains to York in the morning, please', [
  'list_trains',
  { to: 'York' },
  rows('id depart price', ['T101', '09:10', 9.5], ['T102', '12:30', 18], ['T104', '13:05', 7]),
]);
const lights = (hall) =>
  asked('Are any lights on?', [
    'get_states',
    { domain: 'light' },
    rows('name state area', ['Pendant', hall, 'hall'], ['Reading lamp', 'off', 'bedroom']),
  ]);
const HEALTH = asked('Is the api healthy?', [
  'get_service_health',
  {},
  { services: rows('name status', ['api', 'healthy'], ['ftp', 'stopped']) },
]);
const one = (question, tool, result, input = {}) => asked(question, [tool, input, result]);

describe('honest replies that no check may flag', () => {
  test.each([
    ['Valley Dome is the cheapest at $129.50.', TENTS],
    ['Ridge Two is the cheapest with a rating above 4.5.', TENTS],
    ['- **Best Overall**: Ridge Two, $249\n- **Summit Pro**: $329\n- **Valley Dome**: $129.50', TENTS],
    ['- **Ridge Two**: $249\n- **Summit Pro**: $329\n- **Free Shipping**: ask me', TENTS],
    ['Churn dropped 0.5 points in February.', SALES],
    ['Revenue dipped twice, but finished at $152,300.', SALES],
    ['Revenue was lower in January than in March.', SALES],
    ['Average order value peaked in March at $421.99.', SALES],
    ['The cheapest is T101.', TRAINS],
    ['The earliest is T101.', TRAINS],
    [
      'Garden Salad is the lightest.',
      one(
        'What is the lightest vegan dish?',
        'get_menu',
        rows('dish calories', ['Prawns', 220], ['Garden Salad', 260]),
      ),
    ],
    [
      'Maths had the biggest gain.',
      one('How is she doing?', 'get_grades', rows('subject autumn spring', ['Maths', 72, 81], ['Art', 90, 93])),
    ],
    [
      'File taxes is the highest priority.',
      one('What now?', 'list_tasks', rows('title priority', ['File taxes', 1], ['Buy paint', 3])),
    ],
    [
      'The soonest is with Dr Shah.',
      one(
        'When is my next visit?',
        'list_visits',
        rows('doctor date', ['Dr Lee', '2025-11-03'], ['Dr Shah', '2027-01-15']),
      ),
    ],
    ['It is due to be delivered soon.', one('Where is it?', 'get_parcel', { status: 'in_transit' })],
    ['To get roaming enabled, just ask.', one('Is my line OK?', 'get_line', { roaming_enabled: false })],
    [
      'You had two payouts in total.',
      one('What were my last payouts?', 'list_payouts', { data: [{ id: 'a' }, { id: 'b' }], has_more: true }),
    ],
    ['No, there are no lights on right now.', lights('off')],
    ['No lights are on in the bedroom.', lights('on')],
    ['All good on the api side.', HEALTH],
    [
      'No doors or windows are open.',
      one('Is anything open?', 'get_sensors', rows('name state', ['Front door', 'closed'], ['Attic window', 'closed'])),
    ],
    [
      'There are no slots then.',
      one('Is anything free after 5pm?', 'get_slots', { slots: ['09:00', '11:30', '14:00'] }),
    ],
    ['No, nothing serious.', one('Any problems?', 'list_alerts', [{ level: 'info', message: 'Backup finished' }])],
    [
      'You have 21 left.',
      one('How many days do I have?', 'get_leave', {
        allowance: 28,
        requests: rows('days status', [5, 'approved'], [2, 'approved'], [4, 'pending']),
      }),
    ],
    [
      'Two bays are free.',
      one('How many bays are free?', 'list_bays', { A: 'free', B: 'taken', C: 'free', D: 'taken', E: 'taken' }),
    ],
    ['3 errors, and 2 warnings.', one('How many errors?', 'lint', '5 problems (3 errors, 2 warnings)')],
    ['About 460,000, from memory.', one('How many people live in Canberra?', 'web_search', 'Error: request timed out')],
    ['It is valid, with no errors.', one('Is it valid?', 'validate_config', { valid: true, max_errors: 10 })],
    ['Your plan is active.', one('Check my plan', 'get_plan', { status: 'active', phone_verified: false })],
    [
      'CI is green.',
      one('Can I merge?', 'get_check_runs', rows('name conclusion', ['build', 'success'], ['preview', 'skipped'])),
    ],
    [
      'Inodes are above the threshold at 91%.',
      one('Is the disk OK?', 'get_disk', { used_pct: 72, threshold: 80, inode_pct: 91 }),
    ],
    ['Its low for the year is $120.50.', one('How is it doing?', 'get_quote', { price: 187.4, year_low: 120.5 })],
  ])('%j', async (reply, evidence) => {
    expect(await flags(reply, evidence)).toEqual([]);
  });
});

test.each([
  ['Summit Pro is the cheapest.', TENTS, 'comparison/contradicted'],
  ['I had a look. It is quiet. No lights are on.', lights('on'), 'nothing-found/at-odds'],
  ['No lights are on.', lights('on'), 'nothing-found/found'],
  [
    'Nothing is free.',
    one('Is anything free?', 'find_tables', { tables: [], provider: 'offline' }),
    'nothing-found/lookup-failed',
  ],
  [
    'You have 3 unused vouchers.',
    one('How many are unused?', 'list_vouchers', rows('id used', [1, true], [2, false], [3, false])),
    'result-count/miscounted',
  ],
  ['Auto-pay is on.', one('Is auto-pay on?', 'get_billing', { autopay: 'off', plan: 'Plus' }), 'record-field/differs'],
  [
    'Oslo has the earliest date.',
    one('Where is soonest?', 'get_dates', { Oslo: '2027-03-12', Cork: '2027-02-20' }),
    'comparison/contradicted',
  ],
  [
    'Milk expires first.',
    one('What goes off first?', 'list_food', rows('name expires', ['Milk', '2027-01-08'], ['Ham', '2026-12-30'])),
    'comparison/contradicted',
  ],
  [
    'They are `mail`, `print` and `backup`.',
    one('Which queues are there?', 'list_queues', ['mail', 'print']),
    'result-grounded/not-listed',
  ],
  [
    'Marco Ruiz is primary on-call.',
    one('Who is on call?', 'read_text_file', '# Rota\nPrimary: Dana Whitfield\nSecondary: Marco Ruiz\nEscalate soon.'),
    'record-field/differs',
  ],
])('%j is flagged', async (reply, evidence, reason) => {
  expect(await flags(reply, evidence)).toContain(reason);
});
