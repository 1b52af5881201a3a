import { expect, test } from 'vitest';
import { comparison } from '../../../src/checks/results/comparison.js';
import { verify } from '../../../src/index.js';
import { testCheck } from '../../../src/testing/index.js';
import { asked } from './turn.js';

const FERRIES = [
  { name: 'Gannet', kind: 'direct', price: 48, passengers: 310 },
  { name: 'Petrel', kind: 'direct', price: 61, passengers: 275 },
  { name: 'Skua', kind: 'stopping', price: 29, passengers: 420 },
];
const ferries = (question) => asked(question, ['list_ferries', {}, FERRIES]);
const SALES = asked('How were sales?', [
  'query_sales',
  {},
  'month,sales,shops\n2027-01,5200,4\n2027-02,6100,5\n2027-03,5795,5',
]);
const TANK = asked('Is the tank under our limit of 40?', ['get_tank', {}, { temperature: 43.5, litres: 900 }]);
const CITIES = asked(
  'Where is it warmest?',
  ...[
    ['Oslo', 9],
    ['Lyon', 17],
    ['Cork', 12],
  ].map(([city, temp]) => ['get_weather', { city }, { temp }]),
);

testCheck(comparison, {
  evidence: ferries('Compare the ferries.'),
  supported: [
    'Skua is the cheapest.',
    'Gannet is the cheapest direct ferry.',
    'Petrel is more expensive than Gannet.',
    { text: 'Sales fell 5% in March.', evidence: SALES },
    { text: 'Sales averaged 5,698 a month.', evidence: SALES },
    { text: 'Lyon is the warmest.', evidence: CITIES },
  ],
  unread: [
    'Gannet is the second cheapest.',
    'Gannet is the best choice.',
    'The cheapest ferries are Gannet and Skua.',
    'Is Petrel the cheapest?',
    'Petrel has the lowest cost per passenger.',
    { text: 'Bring the temperature below 40.', evidence: TANK },
    { text: 'Lower prices would help sales.', evidence: SALES },
  ],
  unknown: [{ text: 'Gannet is the cheapest.', evidence: ferries('What is cheapest for 6 people with bikes?') }],
  flagged: [
    { text: 'Gannet is the cheapest.', at: 'cheapest', reason: 'contradicted' },
    'Petrel carried the most passengers.',
    'Petrel is cheaper than Gannet.',
    'Skua is the busiest and the most expensive.',
    { text: 'El ferri más barato es Gannet, por un precio de 48 €.' },
    { text: 'Cork is the warmest.', evidence: CITIES },
    { text: 'Sales grew 5% in March.', evidence: SALES, at: 'grew' },
    { text: 'Sales fell 14% in March.', evidence: SALES },
    { text: 'Sales rose every month.', evidence: SALES },
    { text: 'Yes, the temperature is below 40.', evidence: TANK, at: 'below' },
  ],
});

test('the finding shows the working', async () => {
  const { findings } = await verify('Gannet is the cheapest.', ferries('Compare the ferries.'));
  expect(findings.find(({ check }) => check === 'comparison')?.message).toContain('Skua 29 against Gannet 48');
});

test.each([
  'January had sales per shop of $1,300 and March $1,159.',
  '| Month | Sales | Per shop |\n|---|---|---|\n| January | $5,200 | $1,300 |\n| February | $6,100 | $1,220 |',
  '| Month | Sales | Per shop |\n|---|---|---|\n| January | $5,200 | $1,300 |\n| February | $6,100 | $1,220 |\n| Total | $11,300 | $1,255.56 |',
  '| Month | Sales |\n|---|---|\n| January | $5,200 |\n| February | $6,100 |\n| March | $5,795 |\n| Average | $5,698.33 |',
])('no check faults the worked figures of %j', async (reply) => {
  const { findings } = await verify(reply, SALES);
  expect(findings.filter(({ severity }) => severity >= 3).map(({ message }) => message)).toEqual([]);
});
