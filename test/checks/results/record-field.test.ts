import { expect, test } from 'vitest';
import { recordField } from '../../../src/checks/results/record-field.js';
import { verify } from '../../../src/index.js';
import { testCheck } from '../../../src/testing/index.js';
import { asked } from './turn.js';

const JOBS = [
  {
    id: 'JOB-41',
    assignee: 'Noor Haddad',
    reporter: 'Tom Reyes',
    priority: 'urgent',
    status: 'in_progress',
    hours: 14,
  },
  { id: 'JOB-52', assignee: 'Ivo Marek', reporter: 'Lena Fuchs', priority: 'low', status: 'todo', hours: 37 },
];
const one = (record, question = 'Tell me about it.') => asked(question, ['get_details', {}, record]);
const CHARGE = one({ id: 'ch_8Kq2Lm', amount: 6400, currency: 'usd' });
const CABIN = one({ check_in: '16:00', check_out: '10:00' });
const NO_PARKING = one({ name: 'Mill Inn', parking: false });
const TOUR = one({ name: 'Cave tour', start: '2027-01-12T18:00:00Z' });

testCheck(recordField, {
  evidence: asked('What is open?', ['list_jobs', {}, { jobs: JOBS }]),
  supported: [
    'JOB-41 took 14 hours.',
    ...['It has no parking.', 'Parking is excluded.', '- Parking: ❌'].map((text) => ({ text, evidence: NO_PARKING })),
    { text: 'Check-in is at 4 PM and check-out is at 10 AM.', evidence: CABIN },
    { text: 'It starts at 6 PM UTC.', evidence: TOUR },
  ],
  unread: [
    ...['For parking, ask the desk.', 'The only gap is parking.'].map((text) => ({ text, evidence: NO_PARKING })),
    'JOB-41 is assigned to Noor Haddad, and Tom Reyes reported it.',
    'JOB-41 is with Noor, while Ivo Marek has the other one.',
    'You could assign JOB-41 to Ivo Marek.',
    'Unlike Ivo Marek, the owner of JOB-41 is busy.',
    'Together they come to 51 hours.',
    { text: 'It runs most of the day.', evidence: one({ name: 'Fair', all_day: false }) },
    { text: 'The charge was $64.00.', evidence: CHARGE },
    { text: 'The charge was $6,400.', evidence: one({ amount: 6400, currency: 'USD' }) },
    { text: 'It starts at 1 PM Eastern.', evidence: TOUR },
  ],
  flagged: [
    { text: 'JOB-41 is assigned to Ivo Marek.', at: 'Ivo Marek', reason: 'differs' },
    { text: 'JOB-41 is assigned to Tom Reyes.', at: 'Tom Reyes' },
    { text: 'JOB-41 is assigned to Sarah.', at: 'Sarah' },
    {
      text: 'Assigned to Sarah.',
      evidence: one({ id: 'JOB-41', assignee: 'Priya' }, 'Who has JOB-41?'),
    },
    { text: 'JOB-41 is low priority.', at: 'low' },
    { text: 'JOB-41 took 37 hours.', at: '37' },
    { text: '| Job | Status |\n|---|---|\n| JOB-41 | Done |', at: 'Done' },
    { text: 'La tarea JOB-41 es de Ivo Marek y no de otra persona.', at: 'Ivo Marek' },
    { text: 'JOB-41の担当者はIvo Marekです。', at: 'Ivo Marek' },
    { text: 'It has parking.', evidence: one({ name: 'Mill Inn', parking: false }), at: 'parking' },
    { text: 'Auto-renew is off.', evidence: one({ plan: 'Basic', auto_renew: true }) },
    { text: 'Yes, it does.', evidence: one({ name: 'Mill Inn', parking: false }, 'Does it have parking?') },
    { text: 'The median wait is 47 minutes.', evidence: one({ mean_minutes: 47, median_minutes: 18 }), at: '47' },
    { text: 'Check-in is at 10 AM.', evidence: CABIN, at: '10 AM' },
    { text: 'The charge was $6,400.', evidence: CHARGE, reason: 'minor-units' },
    { text: 'It starts at 6 PM Eastern.', evidence: TOUR, reason: 'time-zone' },
    { text: 'It starts at 18:00 Tokyo time.', evidence: TOUR, reason: 'time-zone' },
  ],
});

const faults = async (reply, evidence, hints) =>
  (await verify(reply, evidence, { tools: { get_details: hints } })).findings.flatMap(({ severity, reason }) =>
    severity >= 3 ? reason : [],
  );

test.each([true, ['owed']])('a hint of minor units (%j) settles an amount both ways', async (minorUnits) => {
  const evidence = one({ [minorUnits === true ? 'balance' : 'owed']: 7300 });
  expect(await faults('You owe $7,300.', evidence, { minorUnits })).toEqual(['minor-units']);
  expect(await faults('You owe $73.', evidence, { minorUnits })).toEqual([]);
  expect(await faults('You owe $7,300.', evidence, {})).toEqual([]);
});

test('a hint gives the zone of a time with no offset', async () => {
  const evidence = one({ start: '2027-07-12 18:00' });
  expect(await faults('It starts at 6 PM Eastern.', evidence, { timeZone: 'Europe/Paris' })).toEqual(['time-zone']);
  expect(await faults('It starts at 12 PM Eastern.', evidence, { timeZone: 'Europe/Paris' })).toEqual([]);
  expect(await faults('It starts at 6 PM Eastern.', evidence, {})).toEqual([]);
  await expect(faults('Hi.', evidence, { timeZone: 'Paris' })).rejects.toThrow(/IANA time zone/);
});
