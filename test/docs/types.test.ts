import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const FOLDER = '.cache/sample-types';
/** Those packages are installed only in test/stacks, which checks their samples. */
const OTHER_STACK = /from '@(?:mastra\/|openai\/agents)/;
/** Shows that the package's types were found, since a sample cannot fail against `any`. */
const WRONG = "import { verify } from 'claimlint';\nawait verify('Done.', {}, { policy: 'lenient' });\n";

const pages = ['README.md', ...readdirSync('docs', { recursive: true }).map((name) => join('docs', name))];

/** Each sample is padded to its line in the page, so that an error gives the place to look. */
function samplesOf(page) {
  const text = readFileSync(page, 'utf8');
  return [...text.matchAll(/^```(tsx?)\b.*\n([\s\S]*?)^```/gm)].map(({ 1: extension, 2: code, index }, number) => [
    `${page.replace(/[\\/]/g, '_')}.${number + 1}.${extension}`,
    '\n'.repeat(text.slice(0, index).split('\n').length) + code,
  ]);
}

test('every TypeScript sample passes tsc --strict against the built package', () => {
  const samples = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap(samplesOf)
    .filter(([, code]) => !OTHER_STACK.test(code));
  expect(samples.length).toBeGreaterThan(20);

  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, code] of [...samples, ['wrong.ts', WRONG]]) writeFileSync(join(FOLDER, name), code);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    target: 'es2023',
    lib: ['es2023', 'dom', 'dom.asynciterable'],
    module: 'nodenext',
    moduleDetection: 'force',
    jsx: 'react-jsx',
    types: ['node'],
  };
  const include = ['*.ts', '*.tsx', resolve('test/docs/ambient.ts')];
  writeFileSync(join(FOLDER, 'tsconfig.json'), JSON.stringify({ compilerOptions, include }));

  const { stdout } = spawnSync('node_modules/.bin/tsc', ['-p', FOLDER], { encoding: 'utf8', timeout: 170_000 });
  expect(stdout.trim().split('\n')).toEqual([expect.stringMatching(/wrong\.ts\(2,.*"lenient"/)]);
}, 180_000);
