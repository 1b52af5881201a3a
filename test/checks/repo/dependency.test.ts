import { memoryRepo } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { ran } from '../../support/conversation.js';
import { checkNamed, explored, SHOP } from './shop.js';

testCheck(checkNamed('dependency'), {
  evidence: { repo: memoryRepo(SHOP) },
  supported: ['`zod` is already installed.', 'The project uses the `vitest` package.'],
  unread: [
    'Install the `date-fns` package.',
    'The `date-fns` package is not installed.',
    'You could use the `date-fns` library.',
    'Is the `date-fns` package installed?',
    '`docker` is already installed.',
  ],
  flagged: [
    { text: '`vitests` is already installed.', reason: 'undeclared', suggestion: 'vitest' },
    '`date-fns` is a dependency.',
  ],
});

testCheck(checkNamed('dependency'), {
  evidence: explored(
    ran('bash', { command: 'npm view left-trim' }, 'npm error E404 left-trim not found'),
    ran('bash', { command: 'npm ls' }, 'zod@4.0.0'),
  ),
  supported: ['The `zod` package is installed.'],
  unread: [],
  flagged: [{ text: 'I found the `left-trim` package.', reason: 'unseen' }],
});
