import { testCheck } from 'claimlint/testing';
import { describe } from 'vitest';
import { quantity } from '../../../src/checks/values/quantity.js';
import { assistant, chat, ran, user } from '../../support/conversation.js';

const given = (name, result, input = {}) => chat(user('Please check.'), ran(name, input, result));
const under = (evidence, ...texts) => texts.map((text) => ({ text, evidence }));

describe('cents that are not called so', () =>
  testCheck(quantity, {
    evidence: given('run_report', { rows: [{ s: 412375 }, { s: 90110 }] }),
    supported: ['The first month made $4,123.75.', 'Both made $5,024.85.'],
    unread: [],
    flagged: ['The first month made $4,132.75.'],
  }));

describe('rates that a result gives', () =>
  testCheck(quantity, {
    evidence: given('get_quote', { price: 240, tax_rate: 0.075, fx_rate: 1.25 }),
    supported: ['It is $240, and $18 goes to the state.', 'It is $240, or €192.'],
    unread: [],
    flagged: ['It is $240, and $23 goes to the state.'],
  }));

describe('working that the reply does not show', () =>
  testCheck(quantity, {
    evidence: given('get_server', { name: 'Atlas', hourly_price: 0.42 }),
    unread: [],
    unknown: ['It costs $0.42 an hour, or $306.60 a month.', 'Stopping it saves $3,679.'],
    flagged: ['It costs $306.60.', 'Atlas costs $0.90 an hour.', 'It was $0 before, and is $0.24 an hour.'],
  }));

describe('sums', () => {
  const costs = [61.5, 20.25].map((Amount) => ({ Metrics: { Cost: { Amount } } }));
  const earlier = [user('Take 10% off.'), ran('get_price', {}, { price: 4820 }), assistant('The new price is $4,338.')];
  testCheck(quantity, {
    supported: [
      { text: 'The bill came to $81.75.', evidence: given('get_costs', { Groups: costs }) },
      { text: 'We agreed on $4.3K.', evidence: chat(...earlier, user('Remind me?')) },
    ],
    unread: [],
  });
});

describe('measures', () =>
  testCheck(quantity, {
    evidence: given('get_release', { revision: 12, rowsScanned: 52000, bytes: 3e9 }),
    unread: ['Roll back to revision 11.', 'Rows were scanned on a 5 GB disk.', 'That is 40% fewer rows scanned.'],
    flagged: ['It is at revision 11.'],
  }));

describe('dates and times that the model picks', () => {
  const busy = given('get_freebusy', { busy: [{ start: '2027-03-09T08:00', end: '2027-03-09T11:00' }] });
  const mail = given('read_mail', { sent: '2027-03-02', text: 'The 6/14 review needs slides by Thursday.' });
  const period = given('get_costs', { from: '2027-03-01' }, { from: '2027-03-01', to: '2027-04-01' });
  testCheck(quantity, {
    unread: [],
    unknown: [
      { text: 'Ola is open at 2:15 PM.', evidence: busy },
      ...under(mail, 'Slides are due Thursday (March 4).', 'The review is on June 14.'),
      { text: 'The period ends on March 31.', evidence: period },
    ],
    flagged: [
      { text: 'Ola is open at 2:15 PM.', evidence: given('get_slots', { slots: ['09:00', '16:40'] }) },
      ...under(mail, 'The review is on June 19.'),
    ],
  });
});

describe('amounts that follow from the ones around them', () => {
  const sales = given('get_sales', { gross: 9140, discounts: 1215, returns: 333, periods: 19 });
  const yearly = [user('Price?'), ran('get_plan', {}, { price: 41.3 }), assistant('It is $41.30, or $1.36 a day.')];
  testCheck(quantity, {
    evidence: sales,
    unread: [],
    unknown: [
      'You kept $7,592 out of $9,140, given $1,215 in discounts and $333 in returns.',
      'Returns were $333. Over all periods that makes $6,327.',
      'Suppose that you sold $700.',
      { text: 'As I said, $1.36.', evidence: chat(...yearly, user('Again?')) },
      { text: 'You would have put in $8,400.', evidence: chat(...yearly, user('What if I save 70 for ten years?')) },
      { text: 'You spent $12.50.', evidence: given('get_ads', { cost_micros: 12_500_000 }) },
    ],
    flagged: ['You kept $7,100 out of $9,140, given $1,215 in discounts and $333 in returns.'],
  });
});

describe('a number beside the true one', () =>
  testCheck(quantity, {
    evidence: given('get_campaign', { emails_sent: 830 }),
    supported: ['We sent 830 emails, and 811 emails arrived.'],
    unread: [],
    flagged: [
      'We sent 811 emails.',
      { text: 'I hid 75 comments.', evidence: given('hide_comments', { affected: 57 }) },
    ],
  }));

describe('dates that a term gives', () =>
  testCheck(quantity, {
    evidence: given('get_plan', { first: '2027-01-08', interval: 'monthly', graceDays: 10 }),
    unread: [],
    unknown: ['The second is on February 8.', 'The grace ends on January 18.'],
    flagged: ['The first is on January 21.'],
  }));
