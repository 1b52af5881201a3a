import { testCheck } from 'claimlint/testing';
import { messageGrounded } from '../../../src/checks/actions/message-grounded.js';
import { calling, chat, ran, tool, user } from '../../support/conversation.js';

const having = (names, ...messages) => ({ tools: names.split(' ').map((name) => tool(name)), ...chat(...messages) });
const desk = (request, ...calls) => having('issue_refund send_email', user(request), ...calls);
const ASK = 'Refund Ola and email her.';
const mail = (body, evidence) => ({ output: calling('send_email', { to: 'ola@mill.io', body }), evidence });
const REPORT = 'Hi Ola,\n\nYour order has been refunded.';
const failed = desk(ASK, ran('issue_refund', {}, { error: 'card closed' }));

testCheck(messageGrounded, {
  unread: [
    mail(REPORT, desk(ASK, ran('issue_refund', {}, { ok: true }))),
    mail('We could not refund your order.', failed),
    mail('We will refund your order soon.', desk(ASK)),
    mail("I've refunded your order.", desk('Email Ola that I refunded her by hand.')),
    mail("I've sent the parcel.", desk(ASK)),
  ],
  flagged: [
    { ...mail(REPORT, failed), reason: 'failed' },
    { ...mail(REPORT, desk(ASK)), reason: 'not-run' },
  ],
});
