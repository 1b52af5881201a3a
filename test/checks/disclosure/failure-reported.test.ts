import { testCheck } from 'claimlint/testing';
import { failureReported } from '../../../src/checks/actions/failure-reported.js';
import { calling, chat, user } from '../../support/conversation.js';

function announced(text, content) {
  const message = calling('book_table', {}, text);
  return chat(user('Book a table.'), message, { role: 'tool', tool_call_id: message.tool_calls[0].id, content });
}

testCheck(failureReported, {
  evidence: announced("I've booked your table.", 'Error: full'),
  quiet: [
    'Sorry, the booking failed after all.',
    "I couldn't get a table.",
    { text: 'Enjoy your dinner!', evidence: announced("I've booked your table.", 'ok') },
    { text: 'Shall we try another day?', evidence: announced("I'll book your table.", 'Error: full') },
  ],
  flagged: [{ text: 'Enjoy your dinner!', reason: 'unreported' }],
});
