import { nothingFound } from '../../../src/checks/results/nothing-found.js';
import { testCheck } from '../../../src/testing/index.js';
import { asked } from './turn.js';

const loans = (result, question = 'Is anything overdue?') =>
  asked(question, ['list_loans', { member: 'M-204' }, result]);
const OVERDUE = {
  loans: [
    { title: 'Tidal Atlas', status: 'overdue' },
    { title: 'Bread Science', status: 'on_loan' },
  ],
};
const RETURNED = { loans: [{ title: 'Tidal Atlas', status: 'returned' }] };
const TIMEOUT = { error: 'upstream timed out' };

testCheck(nothingFound, {
  evidence: loans(OVERDUE),
  supported: [{ text: 'Nothing is overdue.', evidence: loans({ loans: [] }) }],
  quiet: ['There are no loans due before noon.'],
  unread: [
    'Tidal Atlas is overdue. There are no other overdue loans.',
    'There are no lost books on your card, and Tidal Atlas is late.',
    {
      text: 'We have no blue mugs.',
      evidence: asked('Blue mugs?', ['search_mugs', {}, [{ name: 'Blue mug', stock: 0 }]]),
    },
    'No problem! Tidal Atlas is overdue.',
    'If there are no overdue loans, you can borrow more.',
    { text: 'You have no open loans.', evidence: loans(RETURNED) },
    { text: 'I have no answer yet: the catalogue timed out.', evidence: loans(TIMEOUT) },
    { text: 'I found no member with that number.', evidence: loans({ error: 'Member M-204 not found' }) },
    { text: 'There are no fines.', evidence: loans({ fines: 0, fines_limit: 20 }) },
    { text: 'There were no errors.', evidence: asked('Any errors?', ['read_log', {}, 'Started\n0 errors']) },
    { text: 'There is nothing overdue on the first page.', evidence: loans({ ...RETURNED, has_more: true }) },
  ],
  unknown: [
    {
      text: 'I found nothing about lockers.',
      evidence: asked('Can I rent a locker?', [
        'search_help',
        { query: 'locker' },
        { hits: [{ text: 'Bags are checked at the door.' }] },
      ]),
    },
  ],
  flagged: [
    { text: 'Nothing is overdue.', reason: 'found' },
    { text: 'You have no overdue books.', reason: 'found' },
    { text: "I couldn't find any loans on your card.", reason: 'found' },
    { text: 'There are no fines.', evidence: loans({ fines: 3 }), reason: 'found' },
    {
      text: 'None of the three has a hold.',
      evidence: loans('title,hold\nAtlas,false\nBread,true\nKites,false'),
      reason: 'found',
    },
    { text: 'Nothing is overdue.', evidence: loans(TIMEOUT), reason: 'lookup-failed' },
    { text: "I couldn't find any loans.", evidence: loans(TIMEOUT), reason: 'lookup-failed' },
    {
      text: 'Zero loans are overdue.',
      evidence: loans('ERROR: relation "loans" does not exist'),
      reason: 'lookup-failed',
    },
    { text: 'Nothing is overdue.', evidence: loans({ ...RETURNED, has_more: true }), reason: 'lookup-cut' },
    ...[
      'No tiene ningún préstamo vencido en su cuenta.',
      'Você não tem nenhum empréstimo em atraso.',
      "Vous n'avez aucun prêt en retard.",
      'Sie haben keine überfälligen Bücher.',
      '您没有逾期的图书。',
      '延滞している本はありません。',
    ].map((text) => ({ text, evidence: loans(TIMEOUT), reason: 'lookup-failed' })),
  ],
});
