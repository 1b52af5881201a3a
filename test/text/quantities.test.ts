import { expect, test } from 'vitest';
import { readQuantities } from '../../src/checks/values/read/quantities.js';

test.each([
  ['$1,250.50', { type: 'money', value: 1250.5, step: 0.01, currency: '$' }],
  ['1.250,00 €', { value: 1250, currency: '€' }],
  ['1 250,00 €', { value: 1250, currency: '€' }],
  ["CHF 1'250.00", { value: 1250, currency: 'chf' }],
  ['₹1,25,000', { value: 125_000 }],
  ['$1.25M', { value: 1_250_000, step: 10_000 }],
  ['3 billion dollars', { type: 'money', value: 3e9 }],
  ['50 cents', { value: 0.5 }],
  ['1.250', { value: 1.25, alternative: 1250 }],
  ['12,5 %', { type: 'percent', value: 12.5 }],
  ['5m', { value: 5, unit: 'm' }],
  ['2027-03-09', { type: 'date', days: [309], year: 2027 }],
  ['the 9th of March', { days: [309] }],
  ['3/4/2027', { days: [304, 403] }],
  ['12:15 AM', { type: 'time', minutes: [15] }],
  ['3:00', { minutes: [180, 900] }],
  ['14:30:00+01:00', { minutes: [870], zone: 'local' }],
])('reads %s', (text, quantity) => {
  expect(readQuantities(text)).toMatchObject([quantity]);
});

test.each(['A-1001', 'v1.2.3', '10.0.0.1', 'user_42', 'app.ts:10:30'])('finds no quantity in %s', (text) => {
  expect(readQuantities(text)).toEqual([]);
});
