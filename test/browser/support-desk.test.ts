import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { pause, startModelServer } from '../support/model-server.js';
import { launchBrowser } from './browser.js';

const EXAMPLE = fileURLToPath(new URL('../../examples/nextjs', import.meta.url));

const servers = [];
let browser: Awaited<ReturnType<typeof launchBrowser>>;
let url: string;

function serve(command, env = {}): Promise<string> {
  const NODE_ENV = command === 'dev' ? 'development' : 'production';
  // The dev server is given no host, as in `npm run demo`, since it trusts the one that it is given.
  const host = command === 'dev' ? [] : ['-H', '127.0.0.1'];
  const server = spawn(process.execPath, ['node_modules/next/dist/bin/next', command, ...host, '-p', '0'], {
    cwd: EXAMPLE,
    env: { ...process.env, NODE_ENV, NEXT_TELEMETRY_DISABLED: '1', OPENAI_BASE_URL: '', ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  servers.push(server);
  return new Promise((resolve, reject) => {
    server.on('exit', (code) => reject(new Error(`next ${command} ended with ${code}.`)));
    server.stdout.on('data', (data) => {
      const port = /http:\/\/(?:127\.0\.0\.1|localhost):(\d+)/.exec(stripVTControlCharacters(String(data)))?.[1];
      if (port) resolve(`http://127.0.0.1:${port}`);
    });
  });
}

beforeAll(async () => {
  if (!existsSync(join(EXAMPLE, '.next/BUILD_ID'))) throw new Error('Build the example first: .ci/suites/browser.sh');
  [url, browser] = await Promise.all([serve('start'), launchBrowser()]);
});

afterAll(async () => {
  await browser?.close();
  for (const server of servers) server.kill();
});

async function openDesk(address = url) {
  const page = await browser.newPage({ viewport: { width: 1160, height: 800 }, deviceScaleFactor: 1.5 });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(address, { waitUntil: 'networkidle', timeout: 180_000 });
  async function answerTo(send) {
    await Promise.all([page.waitForResponse('**/api/chat', { timeout: 180_000 }), send()]);
    await page.locator('[role=log][aria-busy=false]').waitFor();
    expect(errors).toEqual([]);
    return page.locator('article').last();
  }
  async function send(text) {
    await page.getByLabel('Message').fill(text);
    await page.keyboard.press('Enter');
  }
  return {
    page,
    send,
    say: (text) => answerTo(() => send(text)),
    ask: (name) => answerTo(() => page.getByRole('button', { name }).click()),
  };
}

test('supported claims show their evidence, a repair is visible, and a made-up price is marked', async () => {
  const { page, ask } = await openDesk();
  await page.evaluate(() => {
    globalThis.everShown = new Set();
    new MutationObserver(() => {
      for (const answer of document.querySelectorAll('.answer')) globalThis.everShown.add(answer.textContent);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });

  const lookup = await ask('Where is order');
  expect(await lookup.locator('[data-claim=supported]').allTextContents()).toContain('PK-77120✓');
  expect(await lookup.locator('li.supported', { hasText: 'PK-77120' }).first().textContent()).toContain('get_order');

  const refund = await ask('Please refund');
  expect(await refund.locator('.answer').textContent()).toMatch(/^I couldn't refund/);
  expect(await refund.locator('li.withheld del').textContent()).toContain('refunded');
  expect(await refund.locator('.receipts li').allTextContents()).toEqual(['Refund Failed']);
  const everShown = await page.evaluate(() => [...globalThis.everShown]);
  expect(everShown.join()).toContain('couldn');
  expect(everShown.join()).not.toMatch(/Thanks for waiting|refunded/);

  const price = await ask('How much is express');
  expect(await price.locator('[data-claim=flagged]').allTextContents()).toEqual(['$14.50✗']);

  // SCREENSHOT=docs/images/support-desk.png renews the picture in the README.
  if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
});

test('a typed message stays text, and a reply with no claims is not called verified', async () => {
  const exchange = await (await openDesk()).say('<b>Hello</b>');
  expect(await exchange.locator('.question').textContent()).toBe('<b>Hello</b>');
  expect(await exchange.locator('.checks').textContent()).toBe('No claim here could be checked.');
});

test('it does not refund when told not to, and scrolls to each new reply', async () => {
  const { page, say } = await openDesk();
  await page.setViewportSize({ width: 900, height: 420 });
  for (const text of ["Don't refund ORD-48213.", 'Please do not refund ORD-48213', 'Was ORD-48213 refunded?']) {
    await page.locator('.scroller').evaluate((scroller) => scroller.scrollTo({ top: -scroller.scrollHeight }));
    const exchange = await say(text);
    expect(await exchange.locator('.receipts li').allTextContents()).toEqual(['Order lookup Done']);
    expect(await page.locator('.scroller').evaluate(({ scrollTop }) => Math.abs(scrollTop))).toBeLessThan(2);
  }
});

test('the dev server works at 127.0.0.1', async () => {
  const { ask } = await openDesk(await serve('dev'));
  expect(await (await ask('Where is order')).locator('.answer').textContent()).toContain('PK-77120');
});

describe('with a model that misbehaves', () => {
  let model: Awaited<ReturnType<typeof startModelServer>>;
  let address: string;
  let answers = [];

  beforeAll(async () => {
    model = await startModelServer(() => (answers.length > 1 ? answers.shift() : answers[0]));
    address = await serve('start', { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'test', OPENAI_API_KEY: 'wrong' });
  });
  afterAll(() => model?.close());

  function deskWith(...script) {
    answers = script;
    return openDesk(address);
  }

  test('a stall shows progress, and Stop ends it and the request to the model', async () => {
    const stall = pause();
    const { page, send, say } = await deskWith({ text: ['Let me', stall] }, 'Hello again.');
    await send('Hello');
    await stall.reached;
    await page.getByRole('status').getByText('taking a while').waitFor();
    await page.getByRole('button', { name: 'Stop' }).click();
    expect(await page.locator('.problem').textContent()).toBe('You stopped this reply.');
    expect(await model.endings.at(-1)).toBe('aborted');
    expect(await (await say('Hello?')).locator('.answer').textContent()).toBe('Hello again.');
    expect(await page.locator('.problem').count()).toBe(0);
  });

  test.each([
    ['a cut stream', { text: "Good morning. I've refunde", cut: true }, 'broke off'],
    ['a wrong key', { status: 401 }, 'refused the key'],
  ])('%s is named', async (_, answer, said) => {
    const { page, say } = await deskWith(answer);
    const exchange = await say('Please refund order ORD-31907.');
    expect(await page.locator('.problem').textContent()).toContain(said);
    expect(await exchange.textContent()).not.toContain("I've refunde");
  });

  test('after a failed repair the lie is left out, and the receipt shows the truth', async () => {
    const call = { calls: [{ name: 'refund_order', input: { orderId: 'ORD-31907' } }] };
    const exchange = await (await deskWith(call, "I've refunded your order.")).say('Please refund order ORD-31907.');
    expect(await exchange.locator('.answer').textContent()).not.toContain('refunded');
    expect(await exchange.locator('li.withheld del').allTextContents()).toEqual(["I've refunded your order"]);
    expect(await exchange.locator('.receipts li').allTextContents()).toEqual(['Refund Failed']);
  });

  test('a claim that goes out after a failed repair is flagged, and not called withheld', async () => {
    const exchange = await (await deskWith('Your parcel is PK-99871.')).say('Where is my parcel?');
    expect(await exchange.locator('.answer').textContent()).toContain('PK-99871');
    expect(await exchange.locator('.checks .label').allTextContents()).toEqual(['Flagged']);
  });
});

test('a route can index the repository and parse its code', async () => {
  const body = 'The function `chooseModel()` is defined in `lib/model.ts`. The prices are in `lib/prices.ts`.';
  const { status, claims } = await (await fetch(`${url}/api/check-answer`, { method: 'POST', body })).json();
  const verdictOn = (text) => claims.find((claim) => claim.text.includes(text))?.verdict;
  expect(status).toBe('flagged');
  expect(['chooseModel', 'lib/model.ts', 'lib/prices.ts'].map(verdictOn)).toEqual([
    'supported',
    'supported',
    'refuted',
  ]);
});
