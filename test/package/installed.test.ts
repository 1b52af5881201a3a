import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CHECKOUT, exec, gitUrl, install, MANIFEST, pack, runModule, SCRATCH, succeed } from './project.js';

/** The subpaths that need a peer, and the peers that each is given. */
const PEERS = {
  ai: ['ai'],
  langchain: ['langchain', '@langchain/core'],
  otel: ['@opentelemetry/api'],
  sql: ['node-sql-parser'],
  react: ['react', 'react-dom'],
};
const SUBPATHS = Object.keys(MANIFEST.exports)
  .filter((subpath) => !subpath.endsWith('.json'))
  .map((subpath) => subpath.slice(2));

const EVIDENCE = "{ log: [{ name: 'find_parcel', result: { tracking_id: 'PX-48213' } }] }";
const REPLY = "'Its tracking number is PX-90577.'";
const USES = {
  ai: `
    import { generateText } from 'ai';
    import { MockLanguageModelV3 } from 'ai/test';
    import { withVerification } from 'claimlint/ai';
    const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
    const doGenerate = { content: [{ type: 'text', text: ${REPLY} }], finishReason: { unified: 'stop' }, usage, warnings: [] };
    const options = { evidence: ${EVIDENCE}, onReport: ({ status }) => console.log(status) };
    await generateText({ model: withVerification(new MockLanguageModelV3({ doGenerate }), options), prompt: 'Where is it?' });`,
  langchain: `
    import { FakeListChatModel } from '@langchain/core/utils/testing';
    import { verificationMiddleware } from 'claimlint/langchain';
    import { createAgent } from 'langchain';
    const options = { evidence: ${EVIDENCE}, onReport: ({ status }) => console.log(status) };
    const agent = createAgent({ model: new FakeListChatModel({ responses: [${REPLY}] }), middleware: [verificationMiddleware(options)] });
    await agent.invoke({ messages: [{ role: 'user', content: 'Where is it?' }] });`,
  otel: `
    import { verify } from 'claimlint';
    import { openTelemetry } from 'claimlint/otel';
    console.log((await verify(${REPLY}, ${EVIDENCE}, { telemetry: openTelemetry() })).status);`,
  react: `
    import { verify } from 'claimlint';
    import { MarkedText } from 'claimlint/react';
    import { createElement } from 'react';
    import { renderToStaticMarkup } from 'react-dom/server';
    const props = { text: ${REPLY}, report: await verify(${REPLY}, ${EVIDENCE}) };
    console.log(/data-claim="(\\w+)"/.exec(renderToStaticMarkup(createElement(MarkedText, props)))[1]);`,
  sql: `
    import { verify } from 'claimlint';
    import { sqlCheck } from 'claimlint/sql';
    const checks = [sqlCheck({ tables: { parcels: ['id'] } })];
    console.log((await verify('~~~sql\\nSELECT weight FROM parcels;\\n~~~', {}, { checks })).status);`,
};

const folders = {};
let tarball: string;

beforeAll(async () => {
  const packing = pack();
  const add = async (name, source, peers = []) => {
    folders[name] = await install(name, await source, peers);
  };
  await Promise.all([
    add('git', gitUrl()),
    add('tarball', packing),
    ...Object.entries(PEERS).map(([name, peers]) => add(name, packing, peers)),
  ]);
  tarball = await packing;
});

afterAll(() => rmSync(SCRATCH, { recursive: true, force: true }));

describe.each(['tarball', 'git'])('installed from %s with no framework', (source) => {
  const claimlint = (args, input?) =>
    exec(folders[source], join(folders[source], 'node_modules/.bin/claimlint'), args, input);

  test('brings no peer along, and every subpath that needs none loads', async () => {
    const peers = Object.keys(MANIFEST.peerDependencies);
    expect(peers.filter((peer) => existsSync(join(folders[source], 'node_modules', peer)))).toEqual([]);
    const names = SUBPATHS.filter((subpath) => !(subpath in PEERS)).map((subpath) => join('claimlint', subpath));
    const script = `for (const name of ${JSON.stringify(names)}) if (Object.keys(await import(name)).length) console.log(name);`;
    expect((await runModule(folders[source], script)).trim().split('\n')).toEqual(names);
  });

  test('check parses a repo with the grammars that it installed', async () => {
    mkdirSync(join(folders[source], 'shop'));
    writeFileSync(join(folders[source], 'shop/cart.ts'), 'export function addItem(item: string) {}\n');
    const { code, stdout } = await claimlint(
      ['check', '-', '--repo', 'shop', '--json'],
      'Call `addItem("a", "b", "c")`.',
    );
    expect(JSON.parse(stdout).findings).toContainEqual(expect.objectContaining({ check: 'arity', verdict: 'refuted' }));
    expect(code).toBe(1);
  });

  test('the other commands run', async () => {
    const example = (name) => join(CHECKOUT, 'examples/cli', name);
    const ping = '{"jsonrpc":"2.0","id":1,"method":"ping"}\n';
    const event = JSON.stringify({ transcript_path: example('transcript.jsonl') });
    expect((await claimlint(['--version'])).stdout).toBe(`${MANIFEST.version}\n`);
    expect((await claimlint(['replay', example('transcript.jsonl')])).stdout).toContain('1 flagged');
    expect((await claimlint(['eval', example('cases.jsonl'), '--min-recall', '0.5'])).code).toBe(0);
    expect(JSON.parse((await claimlint(['mcp'], ping)).stdout)).toMatchObject({ id: 1, result: {} });
    expect(JSON.parse((await claimlint(['hook'], event)).stdout).decision).toBe('block');
  });
});

test('an install is at most 20 packages and 15 MB, with the licences of what is bundled', () => {
  const modules = join(folders.tarball, 'node_modules');
  const { packages } = JSON.parse(readFileSync(join(modules, '.package-lock.json'), 'utf8'));
  const sizes = readdirSync(modules, { recursive: true }).map((path) => lstatSync(join(modules, path)).size);
  const megabytes = sizes.reduce((sum, size) => sum + size) / 1e6;
  console.log(`Installed: ${Object.keys(packages).length} packages, ${megabytes.toFixed(1)} MB`);
  expect(Object.keys(packages).length).toBeLessThanOrEqual(20);
  expect(megabytes).toBeLessThanOrEqual(15);
  const licences = readFileSync(join(modules, 'claimlint/dist/LICENSES.txt'), 'utf8');
  for (const name of ['zod', '@modelcontextprotocol/sdk', 'tree-sitter ruby']) expect(licences).toContain(name);
});

describe('a CommonJS TypeScript project', () => {
  const SERVICE = `
    import { createVerifier, type Report } from 'claimlint';
    import { indexRepo } from 'claimlint/node';
    import { testCheck } from 'claimlint/testing';
    export const used = [indexRepo, testCheck];
    createVerifier().verify(${REPLY}, ${EVIDENCE}).then(({ status }: Report) => console.log(status));`;
  let folder: string;

  beforeAll(async () => {
    folder = await install('commonjs', tarball, [], 'commonjs');
    await succeed(folder, 'npm', 'install', '--no-audit', '--no-fund', 'typescript@5.9.3', '@types/node@20');
    writeFileSync(join(folder, 'service.ts'), SERVICE);
  });

  // NestJS 10 makes the first kind and NestJS 11 the second.
  test.each(['commonjs', 'nodenext'])('compiles and runs with "module": "%s"', async (module) => {
    await succeed(folder, 'npx', 'tsc', '--strict', '--target', 'es2021', '--module', module, 'service.ts');
    expect(await succeed(folder, process.execPath, 'service.js')).toBe('flagged\n');
  });
});

test('a git install builds the target of every export', () => {
  const targets = Object.values(MANIFEST.exports).flatMap((target) => (target.types ? Object.values(target) : target));
  expect(targets.filter((target) => !existsSync(join(folders.git, 'node_modules/claimlint', target)))).toEqual([]);
});

test.each(Object.keys(PEERS))('claimlint/%s flags a false reply with only its own peers', async (name) => {
  expect(await runModule(folders[name], USES[name])).toBe('flagged\n');
});

test.each(['tarball', 'git'])("the README's samples run, installed from %s", async (source) => {
  const readme = readFileSync(join(CHECKOUT, 'README.md'), 'utf8');
  const samples = [...readme.matchAll(/^```ts run\r?\n([\s\S]*?)^```/gm)].map(([, sample]) => sample);
  expect(samples).not.toEqual([]);
  for (const sample of samples) {
    const adapter = Object.keys(PEERS).find((name) => sample.includes(`'claimlint/${name}'`));
    await runModule(folders[adapter ?? source], sample);
    if (process.env.NODE_24) await runModule(folders[adapter ?? source], sample, process.env.NODE_24);
  }
});

test('publint and arethetypeswrong pass', async () => {
  expect(await succeed(CHECKOUT, 'npx', 'publint', 'run', tarball, '--strict')).toContain('All good');
  const json = ['policy.schema.json', 'package.json'];
  await succeed(CHECKOUT, 'npx', 'attw', tarball, '--profile', 'esm-only', '--exclude-entrypoints', ...json);
});
