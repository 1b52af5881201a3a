import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { writeRecipe } from '../support/recipe.js';

test('the recipes pass tsc --strict', () => {
  const files = ['Mastra', 'OpenAI Agents SDK', 'As an output guardrail'].map((heading) =>
    writeRecipe(heading, 'test/stacks'),
  );
  const paths = { claimlint: [resolve('src/index.ts')], 'claimlint/ai': [resolve('adapters/ai/index.ts')] };
  const compilerOptions = { noEmit: true, noUncheckedIndexedAccess: false, paths, rootDir: resolve('.') };
  const project = resolve(files[0], '../tsconfig.json');
  writeFileSync(project, JSON.stringify({ extends: resolve('tsconfig.json'), compilerOptions, files, include: [] }));
  expect(spawnSync('node_modules/.bin/tsc', ['-p', project], { encoding: 'utf8' })).toMatchObject({
    stdout: '',
    status: 0,
  });
});
