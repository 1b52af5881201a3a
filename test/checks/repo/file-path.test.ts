import { memoryRepo } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { assistant, calling, chat, ran, user } from '../../support/conversation.js';
import { checkNamed, explored, SHOP } from './shop.js';

testCheck(checkNamed('file-path'), {
  evidence: { repo: memoryRepo(SHOP) },
  supported: [
    'The total is in src/cart.ts.',
    'See `round.ts`, `money/round.ts` and `./src/money/`.',
    'Open `src\\money\\round.ts`.',
    'It imports `./money/round.js`.',
    'See [the test](test/cart.test.ts#L1).',
  ],
  unread: [
    'It is in the input/output folder.',
    'Create `src/tax.ts`. Then open `src/tax.ts`.',
    'There is no `src/tax.ts`.',
    '`src/tax.ts` does not exist.',
    '`src/tax.ts` was deleted.',
    'I removed `src/tax.ts`.',
    'Sorry, I was wrong about `src/tax.ts`.',
    'Is it in `src/tax.ts`?',
    'A `src/tax.ts` module would be cleaner.',
    'For example, `src/tax.ts` holds the rates.',
    'In your project, it is in `src/tax.ts`.',
    'Here is a short `tax.ts` that does it.',
    '```\nshop/\n  tax.ts\n```\nThe rates are defined in `tax.ts`.',
    'New files:\n- `src/tax.ts`',
    '`src/tax.ts`:\n```ts\nexport const rate = 1;\n```',
    'The bundle is in `dist/index.js`, and coverage is in `reports/index.html`.',
    'Settings are in `shop.config.json`.',
    'See `src/foo.ts`, `path/to/a.ts`, `b/index.ts` and `src/**/*.spec.ts`.',
    'It runs on Node.js and/or Next.js, and sends `application/json` with `res.json`.',
    'It is on `origin/main`, and in `github.com/acme/shop/main.go`.',
    'It splits on `\\n`.\n```js\nconst path = "src\\tax.ts";\n```',
    { output: calling('write_file', { path: 'src/tax.ts', content: '' }, 'The rates are in `src/tax.ts`.') },
    { text: 'The rates are in `src/tax.ts`.', evidence: chat(ran('write_file', { path: 'src/tax.ts' }, 'ok')) },
  ],
  unknown: ['See `../other/tax.ts`.', 'See `/srv/app/tax.ts`.'],
  flagged: [
    'The rates are in the src/rates directory.',
    { text: 'The total is in `src/carts.ts`.', at: 'src/carts.ts', reason: 'missing', suggestion: 'src/cart.ts' },
    { text: 'Edit `src/round.ts`.', suggestion: 'src/money/round.ts' },
    'Your bug is in src/tax.ts, which removes the discount.',
    'It is tested in `tax.test.ts`.',
    'The rates live under `src/tax/`.',
    'To add a rate, edit `lib/tax.ts`.',
    '`src/tax.ts` does not round.',
    'The files are:\n- `src/cart.ts`\n- `src/tax.ts`',
  ],
});

testCheck(checkNamed('file-path'), {
  evidence: explored(),
  supported: [
    'Tax is handled in `src/cart.ts`.',
    { text: 'See `src/tax.ts`.', evidence: explored(ran('read_file', { path: 'src/tax.ts' }, 'export {};')) },
    { text: 'See `src/tax.ts`.', evidence: explored(user('I mean src/tax.ts')) },
  ],
  unread: [
    'I can move it to a new file, `src/tax.ts`.',
    'I updated the rates in `src/tax.ts`.',
    { text: 'Routes are defined in `config/routes.rb`.', evidence: chat(user('How does Rails work?')) },
  ],
  flagged: [
    { text: 'Tax is handled in `src/tax.ts`.', reason: 'unseen' },
    { text: 'See `src/tax.ts`.', evidence: explored(assistant('It is src/tax.ts.')) },
    {
      text: 'See `src/tax.ts`.',
      evidence: explored(ran('read_file', { path: 'src/tax.ts' }, 'Error: no such file src/tax.ts')),
    },
  ],
});

describe('paths in commands', () => {
  testCheck(checkNamed('file-path'), {
    evidence: { repo: memoryRepo(SHOP) },
    supported: ['Run `npx vitest run test/cart.test.ts`.'],
    unread: [
      'Once it is written, run `npx vitest run test/tax.test.ts`.',
      '```sh\ntouch src/tax.ts\nnode src/tax.ts\n```',
      'Run `node tools/tax.js` or `go run example.com/tool`.',
      'It also reads `.npmrc`.',
    ],
    flagged: [
      { text: 'Run `npx vitest run test/tax.test.ts`.', at: 'test/tax.test.ts' },
      '```sh\n./src/seed\n```',
      'I grepped for it, and it is in `src/tax.ts`, not in the cart.',
      'It is all in one place: `src/tax.ts`.',
      'The lint rules live in `.eslintrc`.',
    ],
  });
});
