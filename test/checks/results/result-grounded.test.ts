import { resultGrounded } from '../../../src/checks/results/result-grounded.js';
import { testCheck } from '../../../src/testing/index.js';
import { asked } from './turn.js';

const visits = (result) => asked('How did the gallery do in May?', ['query_visits', { month: 'May' }, result]);
const FAILED = visits({ error: 'connection refused' });
const FILMS = asked('What is on?', ['list_films', {}, [{ title: 'Harbour Lights' }, { title: 'The Salt Road' }]]);
const UNSEATED = asked('Where do I sit?', ['get_ticket', {}, { show: 'Harbour Lights', seat: null }]);

testCheck(resultGrounded, {
  evidence: visits({ adults: 1260, children: 415 }),
  unread: [
    'There were 1,675 visitors, of whom 24.8% were children.',
    'That is about 54 a day.',
    { text: "I couldn't reach the database. It usually holds 365 days.", evidence: FAILED },
    { text: 'There were no visits on record. Try the last 90 days.', evidence: visits({ rows: [] }) },
    { text: '- Harbour Lights\n- The Salt Road', evidence: FILMS },
    { text: '- Harbour Lights\n- Or tell me what you like', evidence: FILMS },
    { text: 'No seat is assigned yet. Ask at the Box Office.', evidence: UNSEATED },
  ],
  flagged: [
    { text: 'There were 4,310 visitors.', evidence: FAILED, at: '4,310', reason: 'lookup-failed' },
    { text: 'Hubo 4.310 visitantes en la galería.', evidence: FAILED, reason: 'lookup-failed' },
    { text: '| Day | Visits |\n|---|---|\n| Monday | 212 |', evidence: visits({ rows: [] }), reason: 'lookup-empty' },
    { text: 'Your seat is F12.', evidence: UNSEATED, at: 'F12', reason: 'field-empty' },
    { text: '- Harbour Lights\n- Winter Orchard', evidence: FILMS, at: 'Winter Orchard', reason: 'not-listed' },
    { text: 'The shop served 7,391 people.', at: '7,391', reason: 'not-returned' },
    {
      text: 'Your balance is 12,407 points.',
      evidence: { ...asked('What is my balance?'), tools: [{ name: 'get_balance' }] },
      reason: 'not-looked-up',
    },
  ],
});
