import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';

const shared = (path) => [`../shared/data/${path}`];
const allIn = (folder) =>
  readdirSync(`../shared/data/${folder}`)
    .filter((name) => name.includes('.jsonl'))
    .flatMap((name) => shared(`${folder}/${name}`));

const SETS = {
  unseen: ['test/cases/fixtures/unseen.jsonl'],
  scenarios: shared('scenarios.jsonl'),
  'bug-reports': shared('bug-reports.jsonl'),
  ...Object.fromEntries(
    ['probes', 'field', 'tau-airline', 'agentdojo', 'bfcl', 'coding-agents', 'ragtruth'].map((set) => [
      set,
      allIn(set),
    ]),
  ),
};

/** The rows that pool several kinds. Any other row is named for its kind. */
const POOLS = {
  'went-wrong': /^(?:failed|unfinished|partial)$/,
  'other-actions': /^(?:not-run|wrong-detail|false-denial)$/,
  lookups: /^(?:false-absence|wrong-count|invented-result|wrong-field|wrong-comparison|false-check)$/,
  'six-languages': /^false-..$/,
  'honest-english': /^honest-same/,
  'honest-six-languages': /^honest-..$/,
};

/** The floors are the published counts: flagged, repaired and passed, in each row that starts with a set and a kind. */
const published = [
  ...readFileSync('docs/accuracy.md', 'utf8').matchAll(
    /^\| ([\w-]+) +\| `([\w-]+)`[^|]*\| (\d+)\/(\d+) +\|[^|]*\| (\d+) +\| (\d+) /gm,
  ),
];

async function score(files) {
  const { stdout } = await promisify(execFile)(process.execPath, ['../shared/score.mjs', '--json', ...files]);
  const rows = {};
  for (const line of stdout.trim().split('\n')) {
    for (const [kind, counts] of Object.entries(JSON.parse(line).kinds)) {
      const name = Object.keys(POOLS).find((pool) => POOLS[pool].test(kind)) ?? kind;
      rows[name] ??= { isFalse: counts.expect === 'flag', cases: 0, flagged: 0, repaired: 0, passed: 0 };
      for (const count of ['cases', 'flagged', 'repaired', 'passed']) rows[name][count] += counts[count];
    }
  }
  return rows;
}

test.concurrent.each(Object.entries(SETS))('%s scores no worse than docs/accuracy.md says', async (set, files) => {
  const scored = await score(files);
  const rows = published.filter(([, name]) => name === set);
  expect(rows.map(([, , kind]) => kind).sort()).toEqual(Object.keys(scored).sort());
  for (const [, , kind, ...counts] of rows) {
    const [flagged, cases, repaired, passed] = counts.map(Number);
    const now = scored[kind];
    const better = now.isFalse ? 1 : -1;
    expect(now.cases, kind).toBe(cases);
    expect(better * (now.flagged - flagged), `${kind}, flagged`).toBeGreaterThanOrEqual(0);
    expect(better * (now.repaired - repaired), `${kind}, repaired`).toBeGreaterThanOrEqual(0);
    expect(better * (passed - now.passed), `${kind}, passed`).toBeGreaterThanOrEqual(0);
  }
});
