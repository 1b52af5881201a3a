import { testCheck } from 'claimlint/testing';
import { describe } from 'vitest';
import { citationExists } from '../../../src/checks/sources/citation-exists.js';
import { sourceSupports } from '../../../src/checks/sources/source-supports.js';

const sources = [
  { id: 'rules', text: 'Candles are not allowed. Check-in is at 4 PM and check-out is at 10 AM.' },
  { id: 'shop', text: 'The shop is open Tuesday to Saturday. Postage is free over $60. Visa is accepted on Etsy.' },
];

describe('short answers', () =>
  testCheck(sourceSupports, {
    evidence: { sources },
    quiet: ['Etsy accepts Visa.', 'It is closed on Mondays.'],
    unread: ['If you see no receipt, check the junk folder of your mailbox.'],
    flagged: ['Candles are allowed.', 'Check-in is at 10 AM.', 'Postage is free over $45.'],
  }));

describe('one-word citations', () =>
  testCheck(citationExists, {
    evidence: { sources },
    supported: ['No candles [rules]. No candels [sic].', 'Write to [owner] about candles [rules].'],
    unread: [],
    flagged: [{ text: 'No candles [rules]. Postage is free [delivery].', reason: 'missing' }],
  }));

describe('a sentence in two parts', () =>
  testCheck(sourceSupports, {
    evidence: { sources: ['The tent is light but not fireproof. The lamp lasts 9 hours and charges in 90 minutes.'] },
    quiet: ['Up to 9 hours, with a charge in an hour and a half.'],
    unread: ['Ask your outfitter about spare poles and pegs.'],
    flagged: ['The tent is fireproof.'],
  }));

describe('a numbered series of ids', () =>
  testCheck(citationExists, {
    evidence: { sources: [{ id: 'kb1', text: 'Pegs cannot be returned.' }] },
    unread: [],
    flagged: ['Pegs are final sale [kb4].'],
  }));

describe('fees and limits', () =>
  testCheck(sourceSupports, {
    evidence: { sources: ['The first extra bed costs $20 and the second costs $30. Dogs must weigh under 8 kg.'] },
    supported: ['The second bed is $30.'],
    unread: [],
    flagged: ['Dogs must weigh under 10 kg.'],
  }));

describe("the reader's data", () =>
  testCheck(sourceSupports, {
    evidence: { sources: ['Data is encrypted at rest.'] },
    unread: ['The data does not mention backups or regions.'],
    flagged: ['Your data is not encrypted at rest.'],
  }));
