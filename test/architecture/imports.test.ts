import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** A file may import from its own layer and from those before it. */
const LAYERS = [
  ['src/model'],
  ['src/text'],
  ['src/data'],
  ['src/log'],
  ['src/checks'],
  ['src/engine'],
  ['src/format'],
  ['src/index', 'src/testing', 'src/node', 'adapters'],
  ['src/cli'],
];
const ON_NODE = ['src/node', 'src/cli', 'adapters/nli'];

const layerOf = (path) => LAYERS.findIndex((folders) => folders.some((folder) => path.startsWith(folder)));
const files = ['src', 'adapters'].flatMap((root) =>
  readdirSync(root, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => posix.join(root, name.replaceAll('\\', '/'))),
);
const source = (file) => readFileSync(file, 'utf8');
const imports = files.flatMap((file) =>
  [
    ...source(file).matchAll(/^(?:import|export) (type )?(?:[^;'=]* from )?'([^']+)';|\bawait import\('([^']+)'\)/gm),
  ].map(([, typeOnly, name, lazy]) => {
    const specifier = name ?? lazy;
    const target = specifier.startsWith('.')
      ? posix.join(posix.dirname(file), specifier).replace(/\.js$/, '.ts')
      : undefined;
    return { file, specifier, target, typeOnly: Boolean(typeOnly) };
  }),
);
const offenders = (test) => imports.filter(test).map(({ file, specifier }) => `${file} imports ${specifier}`);

test('every file is in a layer, and its imports were found', () => {
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
  expect(imports.length).toBeGreaterThan(files.length);
});

test('imports go one way', () => {
  // `defineCheck` is typed by the kinds of claim, and each kind's type lives in its slice.
  const isClaimTypes = ({ target, typeOnly }) => typeOnly && target === 'src/checks/claims.ts';
  const goesUp = (entry) => entry.target && layerOf(entry.target) > layerOf(entry.file) && !isClaimTypes(entry);
  expect(offenders(goesUp)).toEqual([]);
});

test('the core imports nothing from Node', () => {
  const needsNode = ({ specifier, target }) =>
    specifier.startsWith('node:') || ON_NODE.some((folder) => target?.startsWith(folder));
  expect(offenders((entry) => needsNode(entry) && !ON_NODE.some((folder) => entry.file.startsWith(folder)))).toEqual(
    [],
  );
});

test('no check imports another', () => {
  const isCheck = (file) =>
    file?.startsWith('src/checks') && !file.endsWith('index.ts') && source(file).includes('defineCheck(');
  expect(offenders(({ file, target }) => isCheck(file) && isCheck(target))).toEqual([]);
});

test('only the LangChain adapter loads a framework', () => {
  const loads = ({ specifier, typeOnly }) =>
    !typeOnly && /^(?:ai|langchain|@langchain|@ai-sdk)(?:\/|$)/.test(specifier);
  expect(
    offenders(
      (entry) =>
        loads(entry) && !(entry.file.startsWith('adapters/langchain') && entry.specifier.includes('langchain')),
    ),
  ).toEqual([]);
});
