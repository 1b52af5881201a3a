// Bundles each entry point, with shared code in chunks. Node takes longer to load a few hundred small modules than
// claimlint takes to check a reply. `tsc` writes the types.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { lazyChecks } from './build/lazy-checks.mjs';
import { trimParsers } from './build/trim-parsers.mjs';
import { zodOutline } from './build/zod-outline.mjs';

const PARSERS = 'node_modules/@vscode/tree-sitter-wasm';
/** The grammars in use, each with its copyright, which that package leaves out. All are under its MIT licence. */
const GRAMMARS = {
  javascript: '2014 Max Brunsfeld',
  typescript: '2017 Max Brunsfeld',
  tsx: '2017 Max Brunsfeld',
  python: '2016 Max Brunsfeld',
  go: '2014 Max Brunsfeld',
  rust: '2017 Maxim Sokolov',
  java: '2017 Ayman Nadeem',
  'c-sharp': '2014-2023 Max Brunsfeld, Damien Guard, Amaan Qureshi, and contributors',
  ruby: '2016 Rob Rix',
};
const TREE_SITTER = '2018-2021 Max Brunsfeld';

const manifestOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
const { exports, bin, dependencies, peerDependencies } = manifestOf('.');
const built = [...Object.values(exports).flatMap((target) => target.default ?? []), ...Object.values(bin)];

/** Its package is 21 MB, so only the grammars in use are shipped, and compressed. */
function copyParsers() {
  mkdirSync('dist/parsers');
  copyFileSync(`${PARSERS}/wasm/tree-sitter.js`, 'dist/parsers/tree-sitter.cjs');
  copyFileSync(`${PARSERS}/wasm/tree-sitter.wasm`, 'dist/parsers/tree-sitter.wasm');
  for (const name of Object.keys(GRAMMARS))
    writeFileSync(`dist/parsers/${name}.wasm.gz`, gzipSync(readFileSync(`${PARSERS}/wasm/tree-sitter-${name}.wasm`)));
}

function licenceOf(folder) {
  const { name, version } = manifestOf(folder);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
  return `${name} ${version}\n\n${readFileSync(`${folder}/${file}`, 'utf8').trim()}\n`;
}

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: built.map((path) => path.replace('dist/', '').replace(/js$/, 'ts')),
  outbase: '.',
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  // The parts in use of anything else are bundled: zod, whose every entry loads sixty locales, and the MCP SDK, which
  // would install a web server. `import * as z from 'zod/mini'` lets the rest of zod be dropped.
  external: Object.keys({ ...dependencies, ...peerDependencies }),
  // Otherwise a literal with \p{…} becomes a `new RegExp`, which a function would build anew on each call.
  supported: { 'regexp-unicode-property-escapes': true },
  plugins: [lazyChecks, trimParsers, zodOutline],
  format: 'esm',
  platform: 'node',
  target: 'node20',
  metafile: true,
  logLevel: 'warning',
});
// No chunk has side effects, so an import that names nothing only makes other bundlers warn.
for (const path of Object.keys(metafile.outputs))
  writeFileSync(path, readFileSync(path, 'utf8').replace(/^import "\..*";\n/gm, ''));
copyParsers();

const bundled = Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
const holders = Object.entries({ runtime: TREE_SITTER, ...GRAMMARS }).map(
  ([name, holder]) => `tree-sitter ${name}: Copyright (c) ${holder}\n`,
);
const parserLicence = `${licenceOf(PARSERS)}\nIts parts, under the same licence:\n${holders.join('')}`;
writeFileSync('dist/LICENSES.txt', [...[...new Set(bundled)].sort().map(licenceOf), parserLicence].join('\n---\n\n'));
