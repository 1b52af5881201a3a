import { expect, test } from 'vitest';
import { convert, readQuantities, readWeekdays, unitNamed } from '../../src/text/quantities/index.js';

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
  ['$3.17T', { value: 3.17e12 }],
  ['2048 MiB', { value: 2048, measure: { name: 'mib' } }],
  ['21 degrees C', { measure: { name: 'celsius' } }],
  ['the 3rd', { value: 3, ordinal: true }],
  ['9.30am', { minutes: [570] }],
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

test('the start of a range shares the magnitude and unit of its end', () => {
  expect(readQuantities('$3.2–3.4B')).toMatchObject([{ value: 3.2e9 }, { value: 3.4e9 }]);
  expect(readQuantities('10 to 15 minutes')).toMatchObject([{ value: 10, measure: { name: 'minute' } }, { value: 15 }]);
  expect(readQuantities('in 2019 to 96 million')).toMatchObject([{ value: 2019 }, { value: 96e6 }]);
});

test.each([
  ['twenty-five days', [{ value: 25, inWords: 'spelt', measure: { name: 'day' } }]],
  ['a week', [{ value: 1, inWords: 'implied' }]],
  ['1 ½ cups', [{ value: 1.5 }]],
  ['one in four', [{ share: 25 }, { share: 25 }]],
  ['at noon', [{ minutes: [720] }]],
])('reads %s in prose only', (text, quantities) => {
  expect(readQuantities(text, { prose: true })).toMatchObject(quantities);
  expect(readQuantities(text)).not.toMatchObject(quantities);
});

const european = {
  decimal: ',',
  months: 'enero febrero marzo abril mayo junio julio août septiembre octubre noviembre diciembre'.split(' '),
  dates: ['{day}[º] [de ]{month}[ de {year}]', '{day}.{m}.'],
  times: ['{hour}[ ]h[{minute}]', '{hour}[:{minute}] {half}'],
  afternoon: ['de la tarde'],
  magnitudes: { millones: 1e6 },
  units: { day: 'día' },
};
const eastern = {
  dates: ['[{year}年]{m}月{day}日'],
  times: ['[{half}]{hour}時[{minute}分]'],
  afternoon: ['午後'],
  magnitudes: { 万: 1e4 },
  units: { minute: '分' },
};

test.each([
  ['1.250 €', european, { value: 1250, alternative: 1.25 }],
  ['12 500 días', european, { value: 12_500, measure: { name: 'day' } }],
  ['2,5 millones', european, { value: 2.5e6 }],
  ['el 3 de marzo de 2027', european, { days: [303], year: 2027 }],
  ['le 15 août', european, { days: [815] }],
  ['am 24.3. um', european, { days: [324] }],
  ['14h30', european, { minutes: [870] }],
  ['las 3 de la tarde', european, { minutes: [900] }],
  ['2027年3月9日に', eastern, { days: [309], year: 2027 }],
  ['午後3時15分', eastern, { minutes: [915] }],
  ['合計1万2500円です', eastern, { value: 12_500, currency: '¥' }],
  ['１５分', eastern, { value: 15, measure: { name: 'minute' } }],
])('reads %s by its local forms', (text, forms, quantity) => {
  expect(readQuantities(text, { forms })).toMatchObject([quantity]);
});

test('converts within a dimension only', () => {
  expect(convert(2048, unitNamed('mib'), unitNamed('gib'))).toContain(2);
  expect(convert(65_536, unitNamed('mb'), unitNamed('gb'))).toEqual([65.536, 64]);
  expect(convert(100, unitNamed('°c'), unitNamed('°f'))[0]).toBeCloseTo(212);
  expect(convert(5, unitNamed('kg'), unitNamed('km'))).toEqual([]);
  expect(convert(5, unitNamed('usd'), unitNamed('eur'))).toEqual([]);
});

test('reads days of the week, alone and as ranges', () => {
  const days = readWeekdays('Fri–Mon, on weekends, and he sat until Tuesday').map((one) => one.days);
  expect(days).toEqual([[4, 5, 6, 0], [5, 6], [1]]);
});
