import { testCheck } from 'claimlint/testing';
import { describe } from 'vitest';
import { sourceSupports } from '../../../src/checks/sources/source-supports.js';

const news = [
  'Orla Mills will shut its dye works in March, cutting 340 jobs, after annual profit fell.',
  'Nils Berg will retire in June and be replaced by chief clerk Ida Holm.',
  'Output climbed from 80 million in 2019 to 96 million in 2023. One in four looms is idle.',
  'The United Nations praised it. France paid 30 million pounds for a licence. Staff fell from 900 to 700.',
  'Elms shed brown leaves in autumn. Dry the wool at 350°F. Add 1 ½ cups of salt. The office is in Bend, OR.',
];

describe('prose', () =>
  testCheck(sourceSupports, {
    evidence: { sources: [news.join(' ')] },
    quiet: [
      'Orla Mills is shutting its dye works, with the loss of 340 jobs.',
      'The UN praised it.',
      'Elms shed brown leaves in autumn, while firs do not shed brown leaves in autumn.',
      'The office is in Oregon.',
    ],
    unread: [],
    supported: [
      { text: 'Rinse the fleece in cold water.', evidence: { sources: ['Shake the fleece. Rinse in cold water.'] } },
      'Ida Holm will replace Nils Berg.',
      'In 2019 output was 80 million.',
      '25% of looms are idle.',
      'The French paid £30m for a licence.',
      'Dry the wool at 175 degrees Celsius.',
      'Add 1.5 cups of salt.',
    ],
    // Each is made of the source's own words, and must not pass as stated.
    unknown: [
      'The dye works will shut in June.',
      'One in ten looms is idle.',
      'Dry the wool without salt.',
      'Nils Berg will replace Ida Holm.',
    ],
    flagged: [
      { text: 'Staff fell from 700 to 900.', reason: 'number-differs' },
      { text: 'Dry the wool at 350°C.', at: '350°C' },
      { text: '40% of looms are idle.', at: '40%' },
    ],
  }));

const bikes = [
  { name: 'Swift', price: 900, weight_kg: 9.5, mudguards: false, in_stock: true, made: '2024-05-14', lock: 'cable' },
  { name: 'Mule', price: 1700, weight_kg: 21, mudguards: true, in_stock: false, made: '2023-11-02', lock: 'steel' },
];

describe('a list of records', () =>
  testCheck(sourceSupports, {
    evidence: { sources: [JSON.stringify(bikes)] },
    supported: ['The Swift costs $900.', 'The Mule is out of stock.', 'The Swift was made in May 2024.'],
    quiet: [
      'The Mule has mudguards, unlike the Swift.',
      'The Swift weighs 21 lb.',
      'The Swift is 11.5 kg lighter than the Mule.',
    ],
    unread: [],
    flagged: [
      { text: 'The Swift costs $1,700.', at: '$1,700', reason: 'field-differs' },
      { text: 'The Swift is out of stock.', reason: 'field-differs' },
    ],
  }));

const plan = [
  'The yearly excess is $500 for singles and $900 for families. The plan pays 80% of clinic bills.',
  'Open enrolment runs from November 1 to December 15. Men made up 40% of members. Take one tablet twice daily.',
  'Is dental work covered? No, it is sold apart. Walkers had a lower risk of gout than drivers.',
  'Runtime 18 or later is required. Added in v2.4.',
  '| timeout | 30000 | Milliseconds before an idle link closes |',
];

describe('the same fact from its other side', () =>
  testCheck(sourceSupports, {
    evidence: { sources: [plan.join('\n')] },
    supported: ['Enrolment closes on 12/15.', 'Drivers had a higher risk of gout.'],
    quiet: [
      'You pay 20% of clinic bills.',
      '**Excess**: $500 (single) / $900 (family)',
      'It is not supported on Runtime 16.',
      'It was added in version 2.4.',
      'An idle link closes after 30 seconds.',
      'Raise the timeout to 45000 if you need longer.',
    ],
    unread: [],
    unknown: ['Dental work is covered.', 'Take one tablet three times daily.'],
    flagged: [
      { text: 'Walkers had a higher risk of gout than drivers.', reason: 'polarity-flipped' },
      { text: 'The plan pays 70% of clinic bills.', reason: 'number-differs' },
      { text: 'Runtime 16 or later is required.', at: '16' },
    ],
  }));
