import { testCheck } from 'claimlint/testing';
import { quotation } from '../../../src/checks/sources/quotation.js';
import { chat, user } from '../../support/conversation.js';

const sources = ['The mayor said: “We will rebuild the pier, whatever it costs, by spring.”', 'Work starts in May.'];

testCheck(quotation, {
  evidence: { sources },
  supported: [
    'The mayor said "we will rebuild the pier" [1].',
    'She said, “We will rebuild the pier … by spring.”',
    'She said "we will rebuild [it] whatever it costs".',
  ],
  unread: [
    'She called it a "top priority" [1].',
    'Search for "how to rebuild a pier".',
    'The plank is 12" wide and the post is 8" wide [1].',
    { text: 'You said "when will the pier open".', evidence: chat(user('When will the pier open?')) },
    { text: 'He said "all is well with the pier".', evidence: { sources: undefined, messages: [] } },
  ],
  unknown: [
    {
      text: 'She said "we will never give up" [1].',
      evidence: { sources: [{ id: '1', access: 'excerpt', text: 'Piers.' }] },
    },
  ],
  flagged: [
    { text: 'She said "we might rebuild the pier" [1].', at: 'we might rebuild the pier', reason: 'misquoted' },
    { text: 'She said "we will rebuild the pier" [2].', reason: 'misquoted' },
    { text: 'She said "by spring … we will rebuild" [1].', reason: 'misquoted' },
    { text: 'The mayor said "the pier is our soul".', reason: 'not-found' },
  ],
});
