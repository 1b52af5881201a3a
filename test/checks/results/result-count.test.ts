import { resultCount } from '../../../src/checks/results/result-count.js';
import { testCheck } from '../../../src/testing/index.js';
import { asked } from './turn.js';

const HIVES = [
  { name: 'Amber', status: 'active', frames: 10 },
  { name: 'Birch', status: 'active', frames: 8 },
  { name: 'Clover', status: 'active', frames: 9 },
  { name: 'Dune', status: 'dormant', frames: 6 },
  { name: 'Elder', status: 'active', frames: 12 },
];
const hives = (result, question = 'How many hives do we have?') => asked(question, ['list_hives', {}, result]);
const PAGE = { hives: HIVES, has_more: true };

testCheck(resultCount, {
  evidence: hives({ hives: HIVES }),
  supported: ['You have 5 hives.', 'There are four active hives.', 'Five hives, and 4 of them are active.'],
  unread: [
    'Two hives have more than 9 frames.',
    'All the hives are active, except Dune.',
    { text: 'Here are two of them: Amber and Birch. The list continues.', evidence: hives(PAGE, 'List all hives') },
    'The hives hold 45 frames.',
    'You could split them into 7 hives next spring.',
    { text: 'At least 5 so far; there are more pages.', evidence: hives(PAGE) },
    { text: 'You have 31 hives.', evidence: hives({ ...PAGE, total: 31 }) },
    { text: 'Here are 5 hives.', evidence: hives(PAGE, 'Show me some hives') },
  ],
  unknown: [{ text: 'You have 2 hives.', evidence: hives({ hives: HIVES }, 'Which hives need a super soon?') }],
  flagged: [
    { text: 'All the hives are active.', reason: 'not-all' },
    { text: 'There are 7 hives.', at: '7', reason: 'miscounted' },
    { text: 'You have three active hives.', at: 'three', reason: 'miscounted' },
    {
      text: 'Hay 7 colmenas en el campo.',
      evidence: hives({ hives: HIVES }, '¿Cuántas colmenas hay?'),
      reason: 'no-such-count',
    },
    { text: 'You have 5 hives.', evidence: hives(PAGE), reason: 'more-exist' },
    {
      text: "Amber, Birch, Clover, Dune and Elder. That's all of them.",
      evidence: hives(PAGE, 'Name the hives'),
      reason: 'given-as-whole',
    },
    { text: '一共有5个蜂箱。', evidence: hives(PAGE, '我们有多少蜂箱？'), reason: 'more-exist' },
    {
      text: 'I read the manual in full.',
      evidence: asked('Read it', ['read_file', { path: 'manual.md' }, '# Bees\n[Showing lines 1-3 of 940]']),
      reason: 'given-as-whole',
    },
  ],
});
