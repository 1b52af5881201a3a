import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** Suites that need more than Node. Each lives in `test/<name>/` and runs as `npm run test:<name>`. */
const SEPARATE_SUITES = ['data', 'package', 'postgres', 'browser', 'model', 'ocr', 'stacks'];

const { exports } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8'));
const packageToSource = Object.entries(exports)
  .filter(([, target]) => target.default)
  .map(([subpath, target]) => ({
    find: new RegExp(`^claimlint${subpath.slice(1)}$`),
    replacement: fileURLToPath(new URL(target.default.replace('dist/', '').replace(/js$/, 'ts'), import.meta.url)),
  }));

export default defineConfig(({ mode }) => {
  const separate = SEPARATE_SUITES.includes(mode);
  return {
    resolve: { alias: packageToSource },
    test: {
      include: [separate ? `test/${mode}/**/*.test.ts` : 'test/**/*.test.ts'],
      exclude: ['**/node_modules', '**/fixtures', ...(separate ? [] : SEPARATE_SUITES.map((name) => `test/${name}`))],
      setupFiles: ['test/support/loopback-only.ts'],
      // The product keeps no global state, and loading the frameworks once per file would triple the run.
      isolate: false,
      // The default leaves a core free, which on two cores doubles the run.
      maxWorkers: '100%',
      globals: true,
      testTimeout: separate ? 600_000 : 60_000,
      hookTimeout: separate ? 600_000 : 60_000,
    },
  };
});
