import { testCheck } from 'claimlint/testing';
import { lookupPerformed } from '../../../src/checks/actions/lookup-performed.js';
import { chat, ran, user } from '../../support/conversation.js';

const ask = user('Is there a retry option?');

testCheck(lookupPerformed, {
  evidence: chat(ask),
  supported: [{ text: 'I checked the docs.', evidence: chat(ask, ran('search_docs', {}, 'retries: 3')) }],
  unread: [
    "I haven't checked the docs.",
    'I can search the web if you like.',
    'I reviewed your essay.',
    'I checked the logs you pasted.',
    'Have you checked the docs?',
    { text: 'I checked the docs.', evidence: { sources: [{ id: 'a', text: 'Set retries.' }] } },
  ],
  flagged: [
    'I checked the docs, and there is.',
    'I searched for it.',
    'I tried to look up the option, but the site was down.',
  ],
});
