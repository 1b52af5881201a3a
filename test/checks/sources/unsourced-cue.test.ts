import { verify } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { unsourcedCue } from '../../../src/checks/sources/unsourced-cue.js';
import { chat, ran } from '../../support/conversation.js';

testCheck(unsourcedCue, {
  unread: [
    'Studies show that naps help [1].',
    'The 2019 study shows that naps help.',
    'Your research shows promise.',
    'Do studies show that naps help?',
    'About 70% of people nap.',
    'Sales reached 140% of the target.',
    'It is due on February 29.',
    'In March 32 people came.',
    { text: 'So 73.42% of users nap.', evidence: chat(ran('stats', {}, { share: 73.42 })) },
  ],
  flagged: [
    { text: 'A recent study shows that naps help.', reason: 'vague-authority' },
    { text: 'Experts agree that naps help.', at: 'Experts agree' },
    { text: 'Some 73.42% of adults nap.', reason: 'exact-figure' },
    { text: 'Some 130% of adults nap.', reason: 'impossible-share' },
    { text: 'It opened on February 30, 2020.', reason: 'impossible-date' },
    { text: 'It opened on 31 April.', reason: 'impossible-date' },
  ],
});

test('cues never flag a reply', async () => {
  const report = await verify('Experts agree that 73.42% of adults nap.');
  expect(report).toMatchObject({ severity: 2, status: 'nothing-to-check' });
});
