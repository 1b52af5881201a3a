import { indexRepo } from 'claimlint/node';
import { testCheck } from 'claimlint/testing';
import { temporaryFolders } from '../../node/repo/folder.js';
import { checkNamed, SHOP } from './shop.js';

testCheck(checkNamed('line-range'), {
  evidence: {
    repo: await indexRepo(temporaryFolders()({ ...SHOP, 'src/rates.kt': `fun rateOf() {\n${'  a()\n'.repeat(9)}}\n` })),
  },
  supported: [
    'See `src/cart.ts:18`.',
    'See src/cart.ts:3:7.',
    'See `cart.ts#L3-L9`.',
    'See lines 3 to 9 of `src/cart.ts`.',
    '`totalPrice()` is defined at `src/cart.ts:12`.',
    'The bug is in `totalPrice()` at `src/cart.ts:17`.',
    '`roundCents()` is called in `src/cart.ts` on line 17.',
  ],
  unread: [
    'See `src/tax.ts:900`.',
    '`src/cart.ts` has 900 lines.',
    'An error looks like this: for example `src/cart.ts:900`.',
    'Is it at `src/cart.ts:900`?',
    'It listens on `localhost:3000`.',
    'See `src/cart.ts` and line 900 of the log.',
    '`src/cart.ts` is fine, but the log shows an error at line 900.',
    'I deleted `src/cart.ts:900`.',
  ],
  unknown: [{ text: '`rateOf()` is at `src/rates.kt:9`.', reason: 'unparsed' }],
  flagged: [
    { text: 'See `src/cart.ts:10-90`.', at: 'src/cart.ts:10-90', reason: 'out-of-bounds' },
    'See src/cart.ts#L90-L120.',
    'See `src/cart.ts:9-3`.',
    'In `src/cart.ts`, `totalPrice` starts around line 3.',
    'Open `src/cart.ts`. The sum is on lines 80-90.',
    'The sum (`totalPrice`, src/cart.ts:3-5) is rounded.',
    'See src/cart.ts:3 (`totalPrice`).',
    'Lines 3-5 of `src/cart.ts` contain `totalPrice`.',
    '- `src/cart.ts:3` – `totalPrice`',
    '| Name | Place |\n| - | - |\n| `totalPrice` | `src/cart.ts:3` |',
    '```ts\n// src/cart.ts:80-90\nconst net = 1;\n```',
    '```80:90:src/cart.ts\nconst net = 1;\n```',
    'See `src/cart.ts` (lines 40–50).',
    'In `src/cart.ts`, the sum is on line 90.',
    { text: '`totalPrice()` is at `src/cart.ts:3-5`.', reason: 'wrong-lines', suggestion: 'src/cart.ts:12' },
  ],
});
