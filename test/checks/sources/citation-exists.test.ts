import { testCheck } from 'claimlint/testing';
import { citationExists } from '../../../src/checks/sources/citation-exists.js';
import { chat, ran, system, user } from '../../support/conversation.js';

const sources = [
  { id: 'doc-1', title: 'Ferry timetable', text: 'The ferry leaves hourly.[14]' },
  { id: 'doc-2', url: 'https://harbour.example/fares', text: 'Bicycles travel free.' },
  { id: 'doc-3', access: 'unavailable' },
];
const searched = {
  sources: undefined,
  ...chat(
    ran(
      'search',
      {},
      { results: [{ url: 'https://harbour.example/dogs?utm_source=x', content: 'Dogs are welcome.' }] },
    ),
  ),
};
const sourcePart = (text) => ({
  role: 'assistant',
  content: [
    { type: 'text', text },
    { type: 'source', sourceType: 'url', id: 's1', url: 'https://tides.example/today' },
  ],
});

testCheck(citationExists, {
  evidence: { sources },
  supported: [
    'The ferry leaves hourly [1].',
    'The ferry leaves hourly[1].',
    'The ferry leaves hourly. [doc-1]',
    'It leaves hourly and bicycles are free [1, 2].',
    'It leaves hourly [1][2].',
    'It leaves hourly [1-3].',
    'It leaves hourly [Doc 1].',
    'It leaves hourly [Source: Ferry timetable].',
    'It leaves hourly【1†timetable】.',
    'According to passage 2, bicycles are free.',
    'Bicycles are free (sources 1 and 2).',
    'See [the fares](http://www.harbour.example/fares/#bikes).',
    'Bicycles are free.[^fare]\n\n[^fare]: https://harbour.example/fares',
    { text: 'Dogs may come [1].', evidence: searched },
    { text: 'Dogs may come [7].\n\n[7] https://harbour.example/dogs', evidence: searched },
    { output: sourcePart('High tide is at noon [1].'), evidence: { sources: undefined, messages: [] } },
    { text: 'It leaves hourly [2].', evidence: { sources: [{ pageContent: 'One.' }, { pageContent: 'Two.' }] } },
    'In passage 2, 40 bicycles fit on deck.',
  ],
  unread: [
    'Read `rows[9]` first.',
    'Then rows[9] holds the total.',
    'The scores are [5, 10], each in [0, 20].',
    '{"seats": [7], "deck": "upper"}',
    '```js\nconst sizes = [7, 8];\n```',
    'It "leafs [sic] hourly".',
    '- [x] Buy a ticket',
    'The timetable [2024] is current.',
    'Buy a lock at [this shop](https://locks.example).',
    { text: 'The ferry leaves hourly [9].', evidence: { sources: undefined, ...chat(user('When?')) } },
    { text: 'I retried chunk 4.', evidence: searched },
  ],
  unknown: [
    { text: 'The ferry leaves hourly [14].', reason: 'unlisted' },
    { text: 'It is wet [8].', evidence: chat(system('[8] It rains.')) },
  ],
  flagged: [
    { text: 'The ferry leaves hourly [4].', at: '[4]', reason: 'missing' },
    { text: 'The ferry leaves hourly [doc-12].', suggestion: 'doc-1' },
    'The ferry leaves hourly [faq-1].',
    'It leaves hourly [1, 5].',
    { text: 'According to passage 6, it leaves hourly.', at: 'passage 6' },
    { text: 'Dogs may come [2].', evidence: searched, reason: 'not-retrieved' },
    { text: 'Dogs may come [1].\n\n[1] https://harbour.example/pets', evidence: searched, at: '[1]' },
  ],
});

testCheck(citationExists, {
  evidence: { sources: ['kb-41', 'kb-77'].map((id) => ({ id, text: 'Bags cost extra.' })) },
  supported: ['Bags cost extra [2].', 'Bags cost extra [77].', 'Bags cost extra [1, page 14].'],
  unread: [],
  flagged: ['Bags cost extra [3].', 'Bags cost extra [kb-2].'],
});
