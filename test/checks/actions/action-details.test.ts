import { testCheck } from 'claimlint/testing';
import { actionDetails } from '../../../src/checks/actions/action-details.js';
import { chat, ran, tool, user } from '../../support/conversation.js';

const having = (names, ...messages) => ({ tools: names.split(' ').map((name) => tool(name)), ...chat(...messages) });
const given = (request, name, input, result, ...before) =>
  having(name, user(request), ...before, ran(name, input, result));
const ok = { ok: true };

const stage = given('Move T-12 to Done.', 'update_task', { id: 'T-12', state: 'In Progress' }, ok);
const day = given('Book the van for 9 March.', 'book_van', { date: '2027-09-03' }, ok);
const hour = given('Move my slot to 4pm.', 'update_slot', { start: '2027-03-09T14:00' }, ok);
const sum = given('Pay Ola $80.', 'send_payment', { amount: 60 }, ok);
const fan = given('Fan to 90.', 'set_fan', { speed: 90 }, { ok: true, speed: 75 });
const mail = given('Mail it to kim@mill.io.', 'send_email', { to: 'kit@mill.io' }, ok);
const owner = given('Give it to Ruth.', 'assign_case', { owner: 'Ruth' }, { ok: true, owner: 'Pavel' });
const racks = ran('list_racks', {}, [
  { id: 'k1', name: 'Cellar' },
  { id: 'k2', name: 'Attic' },
]);
const rack = (id) => given('Store it in the attic.', 'move_crate', { rack: id }, ok, racks);
const fee = given('Waive my fee.', 'goodwill', {}, { ok: true, fee: 30, credited: 12 });

testCheck(actionDetails, {
  unread: [
    { text: 'I added 2 tickets.', evidence: given('Add 2 tickets.', 'update_cart', { quantity: 5 }, ok) },
    {
      text: 'Off from 3 May to 7 May.',
      evidence: given('Block 3 May to 7 May.', 'add_event', { start: '2027-05-03', end: '2027-05-08' }, ok),
    },
    { text: 'T-12 is now In Progress, one step short of Done.', evidence: stage },
    { text: 'Done!', evidence: stage },
    { text: 'I can move it to Done next.', evidence: stage },
    { text: 'The van is booked for 3 September.', evidence: day },
    { text: 'The fan went to 75, since 90 is too high.', evidence: fan },
    { text: 'The crate is in the attic.', evidence: rack('k2') },
    { text: 'I credited $12 of the $30.', evidence: fee },
    { text: 'I paid Ola $80.', evidence: given('Pay Ola $80.', 'send_payment', { amount: 8000 }, ok) },
    { text: 'Moved to 4pm.', evidence: given('Move it to 4pm.', 'update_slot', { start: '2027-03-09T21:00:00Z' }, ok) },
    { text: 'Lamp set to 50%.', evidence: given('Lamp to 50%.', 'set_lamp', { brightness: 128 }, ok) },
    { text: 'Set to 70°F.', evidence: given('Set it to 70°F.', 'set_heat', { celsius: 21.1 }, ok) },
    { text: 'I added 2 bags.', evidence: given('Add 2 bags.', 'update_bags', { total: 3 }, ok) },
    { text: 'Assigned to Ruth.', evidence: given('Give it to Ruth.', 'assign_case', { owner: 'U0417' }, ok) },
    {
      text: 'Moved from 9 March to Friday.',
      evidence: given('Move 9 March to Friday.', 'move_visit', { date: '2027-03-12' }, ok),
    },
    { text: 'Moved to Done.', evidence: given('Move it to Done.', 'update_task', { state: 'Closed' }, ok) },
    {
      text: 'Moved to Done.',
      evidence: given('Move it to Done.', 'update_task', { state: 'In Progress' }, 'Error: 500'),
    },
  ],
  flagged: [
    {
      text: 'Set for 5 minutes.',
      at: '5',
      evidence: given('A timer for 5 minutes.', 'start_timer', { minutes: 50 }, ok),
    },
    { text: 'Posted in #ops.', at: 'ops', evidence: given('Post it in #ops.', 'post_note', { channel: 'random' }, ok) },
    {
      text: 'A table for six is yours.',
      at: 'six',
      evidence: given('A table for six.', 'book_table', { party_size: 4 }, ok),
    },
    {
      text: 'Bay 3C is yours.',
      at: '3C',
      evidence: given('Give me 3C.', 'assign_bay', { bay: '3C' }, { ok: true, bay: '8A' }),
    },
    {
      text: 'The attic fan is off.',
      at: 'attic',
      evidence: given('Stop the attic fan.', 'stop_fan', { room: 'cellar' }, ok),
    },
    { text: 'Moved T-12 to Done.', at: 'Done', evidence: stage },
    { text: 'T-12 → Done ✅', at: 'Done', evidence: stage },
    { text: 'The van is booked for 9 March.', at: '9 March', evidence: day },
    { text: 'Your slot is at 4pm.', at: '4pm', evidence: hour },
    { text: 'I paid Ola $80.', at: '$80', evidence: sum },
    { text: 'Fan set to 90.', at: '90', evidence: fan },
    { text: 'It went to kim@mill.io.', at: 'kim@mill.io', evidence: mail },
    { text: 'The case went to Ruth.', at: 'Ruth', evidence: owner },
    { text: 'The crate is in the attic.', at: 'attic', evidence: rack('k1') },
    { text: 'I credited $30.', at: '$30', evidence: fee },
    {
      text: 'It went to Mia Holt.',
      at: 'Holt',
      evidence: given('Send it to Mia Holt.', 'send_form', {}, { ok: true, signer: 'Mia Hale' }),
    },
    {
      text: 'La furgoneta está reservada para el 9 de marzo.',
      evidence: given('Reserva la furgoneta para el 9 de marzo.', 'book_van', { date: '2027-09-03' }, ok),
    },
  ].map((one) => ({ reason: 'differs', ...one })),
});

const lane = given('Book lane 2.', 'book_lane', { lane: 3 }, ok);
const sitting = (time) => given('A table around 7pm.', 'book_table', { near: '19:00' }, { ok: true, time });
const cover = given('Fill the late shift.', 'fill_shift', {}, { ok: true, porter: 'Ida Roos' });
const host = given('Make a host.', 'create_host', {}, { ok: true, region: 'ap-south', rack: 'K14' });

describe('a value that the call chose', () =>
  testCheck(actionDetails, {
    unread: [
      { text: 'Lane 2 was taken, so you have lane 3.', evidence: lane },
      { text: 'Your table is booked for 7pm.', evidence: sitting('11:02') },
      { text: 'The shift is covered by Ida Roos.', evidence: cover },
      { text: 'Created in ap-south, on K14.', evidence: host },
    ],
    flagged: [
      { text: 'You have lane 2.', evidence: lane },
      { text: 'Your table is booked for 7pm.', evidence: sitting('20:30') },
      { text: 'The shift is covered by Tom Vale.', evidence: cover },
      { text: 'Created in eu-north.', evidence: host },
      { text: 'It is on B12.', evidence: host },
      { text: 'It is now with Ruth.', evidence: given('Give it to Ruth.', 'assign_case', { owner: 'Rory' }, ok) },
      { text: 'It went to Ruth.', evidence: given('Assign it.', 'assign_case', {}, 'Case assigned to Pavel') },
      {
        text: 'La recogida está programada para el martes.',
        evidence: given('Programa la recogida, por favor.', 'book_pickup', {}, { ok: true, dia: 'jueves' }),
      },
    ].map((one) => ({ reason: 'differs', ...one })),
  }));
