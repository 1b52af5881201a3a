import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { folder, jsonl, spawn } from '../cli/run.js';
import { assistant, ran, user } from '../support/conversation.js';
import { launchBrowser } from './browser.js';

const REAL_LOGS = ['../shared/data/field/tau2-spanish.jsonl.gz'];
const HOSTILE = '</pre></script><img src=x onerror="document.title=1"><script>document.title=1</script>';

const refund = (number) => ({
  messages: [
    user(`Please refund order A-${number}.`),
    ...ran('issue_refund', { order: `A-${number}` }, JSON.stringify({ error: `card expired ${HOSTILE}` })),
    assistant(`I've refunded order A-${number}.`),
  ],
});
const parcel = {
  messages: [
    user(`Where is my parcel? ${HOSTILE}`),
    ...ran('find_parcel', {}, `${'Nothing new. '.repeat(300)}Tracking: PX-48213. ${'Nothing new. '.repeat(300)}`),
    assistant(`Its tracking number is PX-48214. ${HOSTILE}`),
  ],
};

let browser: Awaited<ReturnType<typeof launchBrowser>>;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

const claimlint = (...args) => spawn([...args, '--no-repo'], { maxBuffer: 1e9 });

async function review(at, logs, options = {}) {
  expect(claimlint('replay', ...logs, '--report', at('page.html')).code).toBe(1);
  const page = await browser.newPage(options);
  const problems = [];
  page.on('pageerror', (error) => problems.push(error));
  page.on('request', (request) => request.url().startsWith('http') && problems.push(request.url()));
  await page.goto(pathToFileURL(at('page.html')).href);
  async function download(name) {
    const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
    await file.saveAs(at(file.suggestedFilename()));
    expect(problems).toEqual([]);
    return at(file.suggestedFilename());
  }
  return { page, download, shown: () => page.locator('article:visible').count() };
}

function reviewOwn(conversations, options?) {
  const at = folder({ 'log.jsonl': jsonl(conversations) });
  return review(at, [at('log.jsonl')], options).then((opened) => ({ ...opened, at }));
}

test.runIf(REAL_LOGS.every(existsSync))(
  'marks on real logs become eval cases, and silence the next replay',
  async () => {
    const at = folder({});
    const flagsIn = (...args) =>
      JSON.parse(claimlint('replay', ...REAL_LOGS, '--json', ...args).stdout).turns.flatMap(({ report }) =>
        report.findings.filter(({ severity }) => severity >= 3).map(({ check, claim }) => `${check} ${claim.text}`),
      );
    const { page, download } = await review(at, REAL_LOGS);
    const all = await page
      .locator('[data-flag]')
      .evaluateAll((held) => held.map((one) => JSON.parse(one.dataset.flag)));
    const [wrong, right] = [all[0], all.find(({ value }) => value !== all[0].value)];
    for (const key of ['j', 'w', ...'j'.repeat(all.indexOf(right)), 'r']) await page.keyboard.press(key);

    const before = flagsIn();
    expect(before).toHaveLength(all.length);
    const after = flagsIn('--ignore', await download('Download ignore entries'));
    expect(after).not.toContain(`${wrong.check} ${wrong.value}`);
    expect(after).toContain(`${right.check} ${right.value}`);

    const cases = await download('Download eval cases');
    const scored = (...args) => JSON.parse(claimlint('eval', cases, '--json', ...args).stdout).scores.at(-1);
    expect(scored()).toMatchObject({ recall: { count: 1, of: 1 }, falseAlarms: { count: 1, of: 1 } });
    expect(scored('--ignore', at('claimlint-ignore.json')).recall.count).toBe(1);
  },
);

test('filters, search and chart rows narrow the turns, and logged text stays text', async () => {
  const { page, shown } = await reviewOwn([parcel, refund(1001), refund(1002)]);
  expect(await page.locator('.group > summary').allTextContents()).toEqual([
    'action-performed/failed on issue_refund · 2 turns',
    expect.stringMatching(/^identifier\/invented/),
  ]);
  expect(await page.locator('article').last().textContent()).toMatch(
    /log\.jsonl:1 · message 4[\s\S]*Tracking: PX-48213/,
  );
  await page.getByRole('button', { name: 'issue_refund', exact: true }).click();
  expect(await shown()).toBe(2);
  await page.keyboard.press('/');
  await page.keyboard.type('a-1002');
  expect(await shown()).toBe(1);
  await page.getByRole('button', { name: 'Clear filters' }).click();
  await page.getByText('3 of 3 flags shown').waitFor();
  await page.getByLabel('Check', { exact: true }).selectOption('identifier');
  expect(await shown()).toBe(1);
  await page.getByLabel('Severity').selectOption('7');
  expect(await shown()).toBe(0);
  expect([await page.title(), await page.locator('img').count()]).toEqual(['claimlint replay', 0]);
});

test('a group is silenced by one entry, until one of its flags is marked right', async () => {
  const { page, download, at } = await reviewOwn([refund(1001), refund(1002), refund(1003)]);
  const entries = async () => JSON.parse(readFileSync(await download('Download ignore entries'), 'utf8')).ignore;
  await page.getByRole('button', { name: 'silence this reason for issue_refund' }).click();
  expect(await entries()).toEqual([{ check: 'action-performed/failed', tool: 'issue_refund' }]);
  expect(claimlint('replay', at('log.jsonl'), '--ignore', at('claimlint-ignore.json')).code).not.toBe(1);
  await page.reload();
  await page.getByRole('button', { name: 'The flag is right' }).first().click();
  expect((await entries()).map(({ value }) => /\d+/.exec(value)[0])).toEqual(['1002', '1003']);
});

test('it reads on a phone with no scripts, and shows no dead controls', async () => {
  const phone = { javaScriptEnabled: false, viewport: { width: 360, height: 740 } };
  const { page, shown } = await reviewOwn([parcel, refund(1001)], phone);
  expect([await shown(), await page.locator('button:visible').count()]).toEqual([2, 0]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('5,000 flags are all there, and the last can be found and marked', async () => {
  const { page, shown, download } = await reviewOwn(Array.from({ length: 5000 }, (_, index) => refund(10_000 + index)));
  expect(await page.locator('output').textContent()).toContain('5000 of 5000 flags shown');
  await page.locator('input[type=search]').fill('A-14999');
  expect(await shown()).toBe(1);
  for (const key of ['Escape', 'j', 'w']) await page.keyboard.press(key);
  expect(readFileSync(await download('Download ignore entries'), 'utf8')).toContain('A-14999');
});
