import { verify } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { z } from 'zod';
import { jsonGrounded } from '../../../src/checks/json/json-grounded.js';
import { assistant, chat, ran, user } from '../../support/conversation.js';

const order = { order_id: 'ORD-5521', tracking_number: 'ZX4481920375', total: 49.9, url: 'https://post.test/t/77' };
const evidence = chat(
  user('Where is ORD-5521? I want 20 back.'),
  ran('list_orders', {}, [order, { order_id: 'ORD-5522', total: 80 }]),
  assistant('It may be QQ9900112233.'),
);
const value = (fields, more = {}) => ({ output: { value: fields }, ...more });
const registries = { models: ['aria-large', 'aria-small'] };

testCheck(jsonGrounded, {
  evidence,
  supported: [
    value(order),
    value({ orderId: 'ORD-5521', total: 50 }),
    value({ orderId: 'ORD-5521', total: 4990 }),
    value({ model: 'aria-small' }, { evidence: { registries } }),
    value({ part: 'KT-20931' }, { evidence: { sources: ['Fit part KT-20931.'] } }),
  ],
  quiet: [
    value({ order_id: 'ORD-5521', total: 20 }),
    value({ steps: [{ id: 1 }, { id: 'step2' }], done: true, note: null, empty: '' }),
    value({ confidence: 0.93, date: '2027-01-04', encoding: 'UTF-8' }),
    value({ models: 2 }, { evidence: { registries } }),
  ],
  unread: [
    value({ code: 'ERR-40401' }, { evidence: { schema: z.object({ code: z.enum(['ERR-40401']) }) } }),
    value({ id: 'USR-88213', email: 'kim@mail.test' }, { evidence: chat(user('Make up a test user.')) }),
    '{"tracking_number": "ZX0000000001"}',
  ],
  unknown: [value({ summary: 'Your parcel is on its way.' }, { reason: 'own-words' })],
  flagged: [
    value({ tracking_number: 'ZX4481920999' }, { reason: 'invented', suggestion: 'ZX4481920375' }),
    value({ tracking_number: 'QQ9900112233' }, { reason: 'invented' }),
    value({ summary: 'It left as ZX1111111111 today.' }, { reason: 'invented' }),
    value({ email: 'kim@mail.test' }, { reason: 'invented' }),
    value({ url: 'https://post.test/t/78' }, { reason: 'invented' }),
    value({ order_id: 'ORD-5521', total: 80 }, { reason: 'differs', suggestion: '49.9' }),
    value({ model: 'aria-larg' }, { evidence: { registries }, reason: 'unregistered', suggestion: 'aria-large' }),
    { text: 'Here: {"orders": ["ORD-5521", "ORD-9999"]}', evidence: { schema: true }, at: 'ORD-9999' },
  ],
});

testCheck(jsonGrounded, {
  evidence: chat(
    ran('list_bills', {}, [
      { bill_id: 7301, due: '1,249.90', phone: '+44 20 7946 0958' },
      { bill_id: 7302, due: 15, ref: 'INV-20931' },
    ]),
  ),
  supported: [value({ billId: 7301, due: 1249.9 }), value({ ref: 'INV-20931', due: '$15.00' })],
  quiet: [
    value({ steps: [{ id: 'task-001' }, { id: 'task-002' }] }),
    value({ file: 'invoice_20931.pdf' }),
    value({ phone: '(020) 7946-0958' }),
    value({ payer_id: 7301, due: 99 }),
  ],
  unread: [value({ $schema: 'https://json-schema.org/draft/2020-12/schema' })],
  flagged: [
    value({ bill_id: 7301, due: 15 }, { reason: 'differs' }),
    value({ ref: 'INV-20931', due: '$51.00' }, { reason: 'differs' }),
    value({ phone_number: '+44 20 7946 0111' }, { reason: 'invented' }),
    value({ id: 'INV-001' }, { reason: 'invented' }),
  ],
});

const lesson = {
  lesson_id: 'LS-3107',
  status: 'confirmed',
  date: '2027-03-14',
  starts_at: '2027-03-14T23:30:00Z',
  room: 'Maple',
  desk: 'B22',
  instructor: 'Dr. Amin',
  paid: false,
  approved: false,
  level: 'Easy',
  first_name: 'William',
  note: 'Doors close at 07:25',
  booking_ref: 'QXWZPL',
};
const looked = ran('list_lessons', {}, [lesson, { lesson_id: 'LS-3108', room: 'Elm', date: '2027-04-09' }]);
const about = (fields, more = {}) => value({ lesson_id: 'LS-3107', ...fields }, more);
const after = (...steps) => ({ evidence: chat(looked, ...steps) });
const cancelling = (result) => [user('Cancel it.'), ran('cancel_lesson', { lesson_id: 'LS-3107' }, result)];
const offering = (...states) => ({ evidence: { schema: { properties: { status: { enum: states } } } } });
const differs = (suggestion, more = {}) => ({ reason: 'differs', suggestion, ...more });

testCheck(jsonGrounded, {
  evidence: chat(looked),
  supported: [
    value(lesson),
    about({ date: 'March 14, 2027', status: 'CONFIRMED' }),
    about({ date: '2027-03-14T00:00:00Z', startsAt: '2027-03-15T00:30:00+01:00' }),
    about({ status: 'scheduled' }, offering('confirmed', 'scheduled')),
    about({ status: 'cancelled', room: 'Birch' }, after(user('Draft the record as cancelled, in Birch.'))),
    about({ date: '2027-05-02' }, after(ran('find_slots', {}, ['2027-05-02']))),
  ],
  quiet: [
    about({ status: 'booked', room: 'Maple room', desk: 'Desk 22', instructor: 'Amin' }),
    about({ status: 'success', room: 'TBA', booking_ref: 'UNKNOWN', error_code: 'TIMEOUT' }),
    about({ approved: true, level: 'Hard', first_name: 'Bill', note: 'Please arrive by 07:00' }),
    about({ starts_at: 'March 15, 2027 at 8:30 am' }),
    about({ id: 'task-001', status: 'cancelled' }),
    about({ status: 'cancelled' }, after(...cancelling({ ok: true }))),
    about({ status: 'cancelled' }, after(ran('cancel_all_lessons', {}, { ok: true }))),
  ],
  unread: [],
  flagged: [
    about({ date: '2027-03-15' }, differs('2027-03-14')),
    about({ date: 'April 9' }, differs('2027-03-14')),
    about({ starts_at: '2027-03-14T21:30:00Z' }, differs(lesson.starts_at)),
    about({ status: 'cancelled' }, differs('confirmed')),
    about({ status: 'cancelled' }, differs('confirmed', after(...cancelling({ error: 'too late' })))),
    about({ status: 'cancelled' }, differs('confirmed', after(user('Was it cancelled?')))),
    about({ status: 'lapsed' }, differs('confirmed', offering('confirmed', 'lapsed'))),
    about({ room: 'Elm' }, differs('Maple')),
    about({ desk: 'B24' }, differs('B22')),
    about({ desk: 'C22' }, differs('B22')),
    about({ instructor: 'Dr. Berg' }, differs('Dr. Amin')),
    about({ paid: true }, differs('false')),
    value({ confirmation_code: 'HJKWQZ' }, { reason: 'invented' }),
    value({ trip: 'FR4410', gate: 'A22' }, differs('C7', after(ran('get_trip', { trip: 'FR4410' }, { gate: 'C7' })))),
  ],
});

test('with nothing to ground against there is no finding', async () => {
  const report = await verify({ value: { tracking_number: 'ZX4481920999' } }, { schema: true });
  expect(report.findings.map(({ check }) => check)).toEqual(['json-shape']);
  expect(report.status).toBe('clean');
});

test('an invented id in JSON text is one fault, with its span and pointer, and is repaired', async () => {
  const report = await verify(
    '{"tracking_number": "ZX4481920999"}',
    { ...evidence, schema: true },
    { policy: 'repair' },
  );
  expect(report.findings.filter(({ severity }) => severity >= 3)).toMatchObject([
    { check: 'json-grounded', claim: { at: { start: 21, end: 33, pointer: '/value/tracking_number' } } },
  ]);
  expect(report.decision.action).toBe('repair');
});
