import { memoryRepo } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { calling, chat, ran } from '../../support/conversation.js';
import { checkNamed, SHOP } from './shop.js';

testCheck(checkNamed('package-script'), {
  evidence: { repo: memoryRepo(SHOP) },
  supported: [
    'Run `npm test`, then `yarn db:seed`.',
    '```sh\n$ CI=1 pnpm run build -- --watch # and wait\n```',
    'Run `pnpm --filter @shop/web dev`.',
    'Run `cd packages/web && bun run dev`.',
    'Run `make -j4 image push TAG=1`, `make vet` and `make deploy-staging`.',
  ],
  unread: [
    'Add a `lint` script, then run `npm run lint`.',
    '```json\n{ "scripts": { "lint": "biome check" } }\n```\nThen run `npm run lint`.',
    'There is no `npm run deploy` here.',
    'Does `npm run deploy` work?',
    'Run `npm install`, `pnpm add zod`, `yarn vitest`, `bun test` and `bun run seed.ts`.',
    'Run `npm run lint --if-present` or `npm run <name>` or `yarn x`.',
    '```sh\nnpm create vite\nnpm run preview\n```',
    '```sh\ncd another-app\nnpm run preview\n```',
    'Then make sure that it builds.\n```\nmake sure it builds\n```',
    { output: calling('edit_file', { path: 'package.json', text: '"lint": "x"' }, 'Run `npm run lint`.') },
  ],
  unknown: [
    { text: 'Run `npm run lint`.', evidence: { repo: memoryRepo({ 'package.json': '{"scripts":' }) } },
    { text: 'Run `make lint`.', evidence: { repo: memoryRepo({ Makefile: 'include $(SDK)/rules.mk\n' }) } },
  ],
  flagged: [
    { text: 'Run `npm run buidl`.', at: 'buidl', reason: 'missing', suggestion: 'build' },
    'Run npm run deploy to ship it.',
    'To create a release:\n```bash\nnpm ci && yarn release\n```',
    'Run `npm run build -w packages/web`.',
    'Run `make release`.',
    'Could you run `npm run lint` for me?',
    '`pnpm typecheck` should confirm it.',
    'There is a `test:watch` script.',
    'For example, run:\n```sh\nnpm run lint\n```',
    'The `lint` script in package.json does it.',
    { text: 'Run `npm run lint`.', evidence: chat(ran('bash', { command: 'npm run lint' }, '')) },
  ],
});
