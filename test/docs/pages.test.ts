import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { checks, verify } from 'claimlint';
import { indexRepo } from 'claimlint/node';
import { transformSync } from 'esbuild';

const pages = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];
const read = (path) => readFileSync(path, 'utf8');
const prose = (page) =>
  read(page)
    .replace(/^```.*?^```/gms, '')
    .replace(/`[^`\n]*`/g, (code) => code.replace(/[[\]]/g, ''));

test.each(checks.map((check) => [check.id, check]))('%s has a source file, a test and a page', (id, check) => {
  const has = (root, name) => readdirSync(root, { recursive: true }).some((path) => path.endsWith(name));
  expect(has('src/checks', `${id}.ts`)).toBe(true);
  expect(has('test/checks', `${id}.test.ts`)).toBe(true);
  const page = read(`docs/checks/${id}.md`);
  expect(page).toContain('## Where it stops');
  expect(read('docs/checks/README.md')).toContain(`(${id}.md)`);
  expect(Object.keys(check.reasons).filter((reason) => !page.includes(`\`${reason}\``))).toEqual([]);
});

test.each(checks.map((check) => [check.id, check]))("%s's page gives its real verdicts and severities", (id, check) => {
  const rows = [...read(`docs/checks/${id}.md`).matchAll(/^\| (`.*`) +\| (\w+) +\| (\d) +\|/gm)];
  for (const [, names, verdict, severity] of rows)
    for (const name of names.match(/[\w-]+/g)) {
      const reason = check.reasons[name];
      const usual = { supported: 0, unknown: 1, unsupported: 3, refuted: 5 }[reason?.verdict];
      expect([name, verdict, Number(severity)]).toEqual([name, reason?.verdict, reason?.severity ?? usual]);
    }
});

test('every link leads somewhere, and the README leads to every topic', () => {
  const anchors = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return existsSync(target) && (!anchor || anchors(target).includes(anchor)) ? [] : [`${page}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
  expect(pages.filter((page) => dirname(page) === 'docs' && !read('README.md').includes(page))).toEqual([]);
});

const samples = pages.flatMap((page) =>
  [...read(page).matchAll(/^```ts run\n(.*?)^```/gms)].map(([, code], index) => [page, index + 1, code]),
);

test.concurrent.each(samples)('%s: sample %i runs and prints what it says', async (page, number, code) => {
  mkdirSync('.cache/samples', { recursive: true });
  const file = `.cache/samples/${page.replace(/\W/g, '-')}-${number}.mjs`;
  writeFileSync(file, transformSync(code, { loader: 'ts' }).code);
  const { stdout } = await promisify(execFile)(process.execPath, [file]);
  const plain = (text) => text.replace(/['"\s]/g, '');
  const promised = [...code.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm)].map(([, output]) => output);
  expect(promised.filter((output) => !plain(stdout).includes(plain(output)))).toEqual([]);
});

test('claimlint finds nothing false in its own docs', async () => {
  const repo = await indexRepo('.');
  const alarms = [];
  for (const page of pages) {
    const { findings } = await verify(read(page), { repo });
    alarms.push(
      ...findings
        .filter(({ severity }) => severity >= 3)
        .map(({ check, claim, message }) => `${page}:${claim.at.line} ${check} ${message}`),
    );
  }
  expect(alarms).toEqual([]);
});
