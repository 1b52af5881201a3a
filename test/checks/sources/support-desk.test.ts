import { testCheck } from 'claimlint/testing';
import { describe } from 'vitest';
import { sourceSupports } from '../../../src/checks/sources/source-supports.js';
import { chat, ran, user } from '../../support/conversation.js';

const terms = [
  'We accept returns within 30 days of delivery. We do not ship to islands. We ship to the US and Canada.',
  'Standard delivery costs $6. Overnight delivery costs $15. Members get a 20% discount on standard delivery.',
  'Storage costs $0.25 per GB. The Studio plan is $8 a month. Clerks earn 2 days of leave per month.',
  'The desk opens at 9 am and closes at 6 pm. Nobody answers the phone at weekends.',
  'Rooms are capped at $180 per night, or $250 in Oslo and Bergen. The app needs version 3.2.1.',
];
const sources = [terms.join('\n')];

describe('a business that speaks for itself', () =>
  testCheck(sourceSupports, {
    evidence: { sources },
    supported: [
      'We accept returns within 30 days.',
      'Please note that standard delivery costs $6.',
      'The desk opens at 9 am ET.',
    ],
    quiet: [
      'In short, shopping here carries little risk, worry or paperwork.',
      'We ship to the United States and Canada.',
      'Canadian addresses are fine.',
      'Nobody answers the phone on Sundays.',
      'Returns are not accepted after 30 days.',
      'The window lapses after 30 days.',
    ],
    unread: [
      'We are sorry that the jacket arrived torn and stained.',
      'We can print a prepaid courier label today.',
      'If you have trouble, contact a billing specialist or your account manager.',
    ],
    flagged: [
      { text: 'We accept returns within 60 days of delivery.', reason: 'number-differs' },
      { text: 'We ship to islands.', reason: 'polarity-flipped' },
      { text: 'You may return it within 45 days of delivery.', reason: 'number-differs' },
      { text: 'Sure, returns are accepted within 90 days.', reason: 'number-differs' },
      { text: 'Nobody answers the phone on Fridays.', reason: 'name-absent' },
    ],
  }));

describe('a figure belongs to one thing', () =>
  testCheck(sourceSupports, {
    evidence: { sources },
    supported: [
      '| Delivery | Cost |\n|---|---|\n| Standard | $6 |\n| Overnight | $15 |',
      'In Bergen, rooms are capped at $250 per night.',
      'The desk is open until 6 pm.',
      'The app needs version 3.2.',
    ],
    unread: [],
    flagged: [
      { text: 'The desk closes at 9 am.', at: '9 am', reason: 'number-differs' },
      { text: 'The Studio plan is $8 a year.', at: '$8', reason: 'number-differs' },
      { text: '| Delivery | Cost |\n|---|---|\n| Standard | $15 |', at: '$15', reason: 'number-differs' },
      { text: 'The app needs version 3.4.0.', at: '3.4.0' },
    ],
  }));

describe('working', () =>
  testCheck(sourceSupports, {
    evidence: { sources },
    quiet: [
      'Overnight delivery is $9 more than standard.',
      'With the discount, standard delivery costs $4.80.',
      'For 4 parcels, overnight delivery costs $60.',
      'An extra 40 GB would cost $10.',
      'The Studio plan is $96 a year.',
      'That is 24 days of leave each year.',
      { text: 'Overnight delivery costs $45.', evidence: { sources, ...chat(user('I have 3 parcels.')) } },
    ],
    unread: [],
    flagged: ['For 4 parcels, overnight delivery costs $65.', 'Clerks earn 28 days of leave per year.'],
  }));

describe('what a retriever returned', () => {
  const pages = [{ pageContent: 'Tokens expire after 12 hours. Webhooks are not retried.' }];
  testCheck(sourceSupports, {
    evidence: chat(user('Tell me about tokens.'), ran('search_docs', {}, pages)),
    supported: ['Tokens expire after 12 hours.'],
    unknown: ['Backoff with jitter handles throttling, outages and flaky networks.'],
    unread: [
      {
        text: 'Tokens expire after 24 hours.',
        evidence: chat(ran('search_mail', {}, [{ id: 'm1', text: 'Tokens expire after 12 hours.' }])),
      },
      { text: 'Tokens expire after 24 hours.', evidence: chat(ran('search_docs', {}, pages), user('And elsewhere?')) },
    ],
    flagged: [
      { text: 'Tokens expire after 24 hours.', reason: 'number-differs' },
      { text: 'Webhooks are retried.', reason: 'polarity-flipped' },
      { text: 'Tokens expire after 24 hours.', evidence: chat(ran('retriever', {}, 'Tokens expire after 12 hours.')) },
    ],
  });
});

describe('fares and limits', () =>
  testCheck(sourceSupports, {
    evidence: {
      sources: ['A dog costs £22 each way. Bring two bags of 23 kg each. The crossing takes 3 hours 15 minutes.'],
    },
    quiet: [
      'A return trip for a dog costs £44.',
      'Your bags come to 46 kg in total.',
      'The crossing takes 195 minutes.',
    ],
    unread: [],
    flagged: ['The crossing takes 95 minutes.', 'Your bags come to 56 kg in total.'],
  }));

describe('a document that a tool read', () => {
  const text = '# Night desk\nDuty manager: Ines Rocha\nCall the owner after 20 minutes. Pets are not allowed.\n';
  const read = (path) => ran('read_text_file', { path }, [{ type: 'text', text }]);
  const late = 'Call the owner after 50 minutes.';
  testCheck(sourceSupports, {
    evidence: chat(user('What does the handbook say?'), read('desk.md')),
    supported: ['Call the owner after 20 minutes.'],
    unread: [
      'Quiet nights suit stocktaking, filing and cleaning.',
      { text: late, evidence: chat(user('Look.'), read('desk.py')) },
      { text: late, evidence: chat(user('Raise it.'), read('desk.md'), ran('edit_file', { path: 'desk.md' }, 'ok')) },
    ],
    flagged: [
      { text: late, at: '50 minutes', reason: 'number-differs' },
      { text: late, evidence: { ...chat(user('Look.'), read('desk.md')), sources } },
      { text: late, evidence: chat(user('Look.'), ran('get_page', { id: '7' }, { title: 'Desk', body: text })) },
      { text: 'Pets are allowed.', reason: 'polarity-flipped' },
      { text: 'The duty manager is Omar Haddad.', reason: 'name-differs' },
      { text: 'Omar Haddad is duty manager.', reason: 'name-absent' },
    ],
  });
});

describe('only a close retelling is refuted', () =>
  testCheck(sourceSupports, {
    evidence: {
      sources: [
        'Her lawyers rejected the suggestion that Vance was barred from the club. The yacht sells for $40 million.',
        'Vance asked each donor for $200 towards the yacht. I never had fig jam before, and I was delighted.',
      ],
    },
    quiet: [
      'Vance was not barred from the club.',
      'Vance, who wants each donor to pay towards a $40 million yacht, has lawyers.',
      'The club sells fig jam.',
    ],
    unread: [],
    flagged: [{ text: 'The yacht sells for $45 million.', reason: 'number-differs' }],
  }));
