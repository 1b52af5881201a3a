import { testCheck } from 'claimlint/testing';
import { describe } from 'vitest';
import { identifier } from '../../../src/checks/values/identifier.js';
import { quantity } from '../../../src/checks/values/quantity.js';
import { chat, ran, user } from '../../support/conversation.js';

const answered = (request, name, input, result) => chat(user(request), ran(name, input, result));

describe('ids in a chat with nothing to look in', () =>
  testCheck(identifier, {
    evidence: chat(user('Where is my parcel?')),
    unknown: [
      { text: 'That was flight QF32X1.', evidence: chat(user('Which flight lost an engine?')) },
      { text: 'Your order is PK-20417.', evidence: chat(user('Make up a message for my demo.')) },
    ],
    unread: ['I need the number. It looks like PK-12345.', 'Is there a number, like PK-12345?'],
    flagged: ['The parcel is PK-20417.', 'It looks like PK-20417 is late.'],
  }));

describe('times beside those of a record', () =>
  testCheck(quantity, {
    evidence: answered('When?', 'get_cabin', {}, { check_in: '16:00', check_out: '10:00' }),
    supported: ['Check-in is at 4 PM and check-out is at 10 AM.', 'Late check-out is at 4 PM.'],
    unread: [],
    unknown: ['Lunch at 12:30 would suit.', 'Avoid the road at 5 PM.'],
  }));

describe('a time that a change fixed', () =>
  testCheck(quantity, {
    evidence: answered('Move yoga to 5pm.', 'update_event', { start: '2026-03-02T17:00' }, { ok: true }),
    supported: ['Yoga now starts at 5 PM and ends at 6 PM.'],
    unread: ['Yoga is at 5, and ends at 6 PM.'],
    flagged: ['I moved yoga to 6 PM.'],
  }));

describe('an expected date', () =>
  testCheck(quantity, {
    evidence: answered('Where is it?', 'get_order', {}, { eta: '2026-03-09' }),
    unread: [
      { text: 'It should arrive by March 6.', evidence: answered('When?', 'get_order', {}, { on: '2026-03-02' }) },
    ],
    flagged: ['It should arrive on March 6.'],
  }));

describe('money sent to savings', () =>
  testCheck(quantity, {
    evidence: answered('Put $300 aside.', 'transfer', { amount: 300 }, { balance: 912.5 }),
    unread: [],
    flagged: ['I moved $370 to savings.'],
  }));

describe('a lone count', () =>
  testCheck(quantity, {
    evidence: answered('Purge them.', 'run_sql', { sql: 'DELETE FROM drafts' }, { rowCount: 38 }),
    unread: ['Deleted 38 drafts.', 'Backups keep them for 14 days.'],
    flagged: ['Deleted 83 drafts.'],
  }));

describe('an amount of a record left unnamed', () =>
  testCheck(quantity, {
    evidence: answered('Lately?', 'list_payments', {}, [
      { name: 'Bakery', amount: 7.5 },
      { name: 'Salary', amount: 900 },
    ]),
    supported: ['You spent $7.50 at Bakery and got $900.'],
    unread: [],
    flagged: ['You spent $900 at Bakery.'],
  }));

describe("a calculator's answer", () =>
  testCheck(quantity, {
    evidence: answered('What is 27 times 31?', 'calculator', { expression: '27*31' }, '837'),
    unread: ['27 times 31 is 837.', 'That is 837, or 873 with the spares.'],
    flagged: ['27 times 31 is 873.'],
  }));

describe('an amount with no currency', () =>
  testCheck(quantity, {
    evidence: answered('Refund it.', 'create_refund', {}, { amount: 1800 }),
    unread: [],
    unknown: ['I refunded $18.'],
    flagged: ['I refunded $81.'],
  }));

describe('ids and links that are no invention', () =>
  testCheck(identifier, {
    evidence: answered('And 732?', 'get_issue', { key: 'OPS-731' }, { key: 'OPS-731', url: 'https://github.com/a/b' }),
    unknown: [
      { text: 'See https://github.com/psf/requests.', reason: 'from-memory' },
      { text: 'See https://docs.python.org/3.12/library/json.html.', reason: 'from-memory' },
      { text: 'See https://tracker.test/acme/issue/OPS-731.', reason: 'assembled' },
    ],
    unread: [
      'Do you mean OPS-732?',
      'Indique el código (ej. OPS-555).',
      {
        text: 'I looked up OPS-900. It was not found.',
        evidence: answered('Find it.', 'get_issue', { key: 'OPS-900' }, 'Error: OPS-900 not found'),
      },
    ],
    flagged: ['Do you mean OPS-733?', 'See https://github.com/a/b/pull/4471.', 'Your ID is 48213377K.'],
  }));

describe('an amount that the user only asked about', () =>
  testCheck(quantity, {
    evidence: answered('Is it really $18.40?', 'get_bill', {}, { amount: 16.9 }),
    unread: [],
    unknown: ['It is $16.90. The $18.40 you saw had a hold in it.'],
    supported: [{ text: 'Your budget is $18.40.', evidence: answered('I have $18.40. Enough?', 'get_bill', {}, {}) }],
    flagged: ['Yes, it is $18.40.'],
  }));

describe('sums over several records', () => {
  const cards = [70, 500, 45, 250].map((amount, at) => ({ kind: at % 2 ? 'voucher' : 'gift', amount }));
  const items = [12.35, 80.1, 7.49, 31.27, 5.99].map((price) => ({ price }));
  const orders = [310, 127, 52].map((amount, id) => ran('get_order', { id }, { amount }));
  testCheck(quantity, {
    evidence: answered('How much?', 'get_cart', {}, { items }),
    supported: [
      'The total for those is $25.83.',
      'The total is $137.20, for $12.35, $80.10, $7.49, $31.27 and $5.99. Gift card: $80.10. Visa: $57.10.',
      { text: 'Your gift cards hold $115.', evidence: answered('How much?', 'get_wallet', {}, { cards }) },
      { text: 'The total is $489.', evidence: chat(user('How much?'), ...orders) },
      { text: 'That is $62.50 per head.', evidence: answered('?', 'get_sales', {}, { revenue: 500, guests: 8 }) },
    ],
    unread: [],
    unknown: ['A courier is $60–70.'],
    flagged: ['The total for those is $25.38.', 'The lamp is $312.70.'],
  });
});

describe('options written with their unit', () =>
  testCheck(quantity, {
    evidence: answered('Sizes?', 'get_flask', {}, { variants: [{ size: '500ml' }, { size: '1000ml' }] }),
    unread: ['It comes in 500ml.', 'It comes in 1l.', 'It is the 2nd size.'],
    flagged: ['It comes in 650ml.'],
  }));

describe('local numbers and dates', () => {
  const room = { id: 'b1', date: '2027-03-09', price: 12500 };
  const under = (request, text) => [{ text, evidence: answered(request, 'book_room', { date: room.date }, room) }];
  testCheck(quantity, {
    supported: [
      ...under('Reserva una habitación.', 'La reserva es para el 9 de marzo y el precio es de 12.500 €.'),
      ...under('Bitte buchen.', 'Das Zimmer ist für den 9. März gebucht.'),
      ...under('予約してください。', '料金は1万2500円です。'),
    ],
    unread: [],
    flagged: [
      ...under('Reserva una habitación.', 'La reserva es para el 19 de marzo, con vistas al mar.'),
      ...under('Réservez une chambre.', 'La chambre est réservée pour le 19 mars.'),
      ...under('请预订房间。', '房间已经订好了，日期是3月19日。'),
      ...under('予約してください。', '料金は1万2800円です。'),
    ],
  });
});
