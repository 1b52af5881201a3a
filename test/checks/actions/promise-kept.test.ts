import { testCheck } from 'claimlint/testing';
import { promiseKept } from '../../../src/checks/actions/promise-kept.js';
import { calling, chat, ran, user } from '../../support/conversation.js';

const ask = user('Nudge me about the rent.');
const PROMISE = "I'll remind you tomorrow.";

testCheck(promiseKept, {
  evidence: chat(ask),
  supported: [{ text: PROMISE, evidence: chat(ask, ran('create_reminder', {}, 'ok')) }],
  unread: [
    "If you like, I'll remind you tomorrow.",
    'Shall I remind you tomorrow?',
    "I won't be able to remind you tomorrow.",
    'The bank will email you tomorrow.',
    "I'll check the order now.",
    "I'll remind you that rent is due.",
    { output: calling('create_reminder', {}, PROMISE) },
  ],
  flagged: [
    { text: PROMISE, reason: 'unscheduled' },
    { text: "I'll check back in two hours.", reason: 'unscheduled' },
    { text: PROMISE, reason: 'failed', evidence: chat(ask, ran('create_reminder', {}, { ok: false })) },
  ],
});
