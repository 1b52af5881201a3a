// Most replies make no claim about code, a repo or a source, so the code that judges those is loaded on first use.
// Each such check is built twice: as a definition whose `run` loads its slice, and whole, inside that slice's chunk.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { transform } from 'esbuild';

/** Each is one chunk: a slice, or a check whose kind of claim is rare. */
const LAZY = [
  ...['code', 'json', 'repo', 'runs', 'sources', 'tools', 'verification'],
  ...['actions/action-denied', 'actions/lookup-performed', 'actions/message-grounded', 'actions/promise-kept'],
  ...['results/nothing-found', 'values/self-consistent'],
];
const CHECK_FILE = /src[\\/]checks[\\/](\w+)[\\/]([\w-]+)\.ts$/;
const CHECK_NAME = /^export const (\w+) = defineCheck\(\{$/m;
/** From `run` to the end of the definition, with no other member between them. */
const RUN = /^ {2}(?:async )?run[(:].*\n(?:(?: {3}| {2}[})]).*\n|\n)*(?=\}\);)/m;

function checkIn(path) {
  const [, slice, id] = CHECK_FILE.exec(path) ?? [];
  const chunk = LAZY.find((name) => name === slice || name === `${slice}/${id}`);
  const source = chunk ? readFileSync(path, 'utf8') : '';
  const [, name] = CHECK_NAME.exec(source) ?? [];
  return name && { name, source, chunk };
}

/** The check's file without `run` and whatever only that used. */
async function definitionOf(path) {
  const check = checkIn(path);
  if (!check) return undefined;
  const at = check.source.search(CHECK_NAME);
  const definition = check.source.slice(at);
  if (!RUN.test(definition)) throw new Error(`In ${path}, make "run" the last member of the check.`);
  const lazyRun = `  run: lazily(() => import('slice:${check.chunk}').then((slice) => slice.${check.name})),\n`;
  const contents = `import { lazily } from '../lazily.js';\n${check.source.slice(0, at)}${definition.replace(RUN, lazyRun)}`;
  // The first pass drops unused declarations, and the second the imports that only they used. Left to the bundler,
  // those would still put their files in this chunk.
  const options = { loader: 'ts', format: 'esm', treeShaking: true };
  return { contents: (await transform((await transform(contents, options)).code, options)).code };
}

function sliceOf(name) {
  const folder = resolve('src/checks', name.split('/')[0]);
  const lines = readdirSync(folder).flatMap((file) => {
    const check = checkIn(join(folder, file));
    return check?.chunk === name ? `export { ${check.name} } from './${file}?whole';` : [];
  });
  // Files are split into chunks by which entries reach them. Reaching all of the core keeps that in a few chunks.
  lines.push("export { createVerifier } from '../../engine/verify.js';");
  return { contents: lines.join('\n'), resolveDir: folder };
}

export const lazyChecks = {
  name: 'lazy-checks',
  setup(build) {
    build.onResolve({ filter: /^slice:/ }, ({ path }) => ({ path: path.slice('slice:'.length), namespace: 'slice' }));
    build.onLoad({ filter: /./, namespace: 'slice' }, ({ path }) => sliceOf(path));
    build.onLoad({ filter: CHECK_FILE }, ({ path, suffix }) => (suffix ? undefined : definitionOf(path)));
  },
};
