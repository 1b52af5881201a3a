import { afterEach, describe, expect, test, vi } from 'vitest';
import { createVerifier, defineCheck, verify } from '../../src/index.js';
import { pagedOrders, times } from '../bench/orders.mjs';
import { ran, user } from '../support/conversation.js';

const UNCACHED = { limits: { cacheChars: 0 } };
const large = () => {
  const { results, messages, table } = pagedOrders(8, 20);
  // Spaces make a result long, and quick to read.
  const padded = (content) => (results.includes(content) ? content + ' '.repeat(60_000) : content);
  return { messages: messages.map((one) => ({ ...one, content: padded(one.content) })), table };
};
const faultsIn = ({ findings }) =>
  findings
    .filter(({ severity, check }) => severity >= 3 && /identifier|quantity/.test(check))
    .map(({ check, claim }) => `${check} ${claim.text}`);

/** How often the event loop turns during `work`. */
async function turnsDuring(work) {
  let turns = 0;
  const timer = setInterval(() => turns++, 0);
  await work().finally(() => clearInterval(timer));
  return turns;
}

/** Each look at the clock finds it this much later. */
function clockSteps(ms) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => {
    now += ms;
    return now;
  });
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe('yielding', () => {
  test('a usual reply never waits for a timer, however slow the machine', async () => {
    const messages = [user('Cancel A-1001.'), ...ran('cancel_order', { id: 'A-1001' }, { refund: 12.5 })];
    clockSteps(100);
    expect(await turnsDuring(() => verify("I've cancelled A-1001, and $12.50 is on its way.", { messages }))).toBe(0);
  });

  test.each([
    ['runs', 1],
    ['stands still, as on some edge runtimes', 0],
  ])('other work runs during a large log, when the clock %s', async (_, ms) => {
    const { messages, table } = large();
    clockSteps(ms);
    expect(await turnsDuring(() => verify(table(3), { messages }, UNCACHED))).toBeGreaterThan(3);
  });

  test('so it does for results that came as objects, and for a long reply', async () => {
    const { table } = large();
    const log = times(20, () => ({ name: 'read_notes', result: { lines: times(100, () => 'note '.repeat(100)) } }));
    clockSteps(0);
    expect(await turnsDuring(() => verify('Here you are.', { log }, UNCACHED))).toBeGreaterThan(3);
    expect(await turnsDuring(() => verify(table(150), { log: [] }))).toBeGreaterThan(0);
  });

  test('fake timers do not stall it', async () => {
    const { messages, table } = large();
    vi.useFakeTimers();
    expect((await verify(table(3), { messages }, UNCACHED)).status).toBe('clean');
  });

  test('two large checks side by side each find their own faults', async () => {
    const [one, other] = [large(), large()];
    const reports = await Promise.all([
      verify(one.table(20, true), { messages: one.messages }, UNCACHED),
      verify(other.table(20), { messages: other.messages }, UNCACHED),
    ]);
    expect(reports.map(faultsIn)).toEqual([['identifier ORD-999999', 'quantity $12345.67'], []]);
  });

  test('a true table from more records than are indexed is left alone', async () => {
    const { messages, table } = pagedOrders(8, 300);
    expect(await verify(table(3), { messages })).toMatchObject({ status: 'clean' });
  });

  test('reading in steps gives the report that reading at once does', async () => {
    const { messages, table } = large();
    const reply = `${table(20, true)}\n\nORD-100007 was placed on March 9, 2031 at 4:12 pm. There are 77 orders in Leeds.`;
    const inSteps = await verify(reply, { messages }, UNCACHED);
    // The second time all has been read, so nothing is put off.
    expect(await verify(reply, { messages }, UNCACHED)).toEqual(inSteps);
    expect(inSteps.findings.map(({ reason }) => reason)).not.toContain('check-failed');
  });
});

describe('stopping', () => {
  /** A check with 500 claims, which calls `onClaim` for each. */
  const counting = (onClaim) =>
    defineCheck({
      id: 'counting',
      description: 'Counts.',
      claim: 'any',
      reasons: {},
      extract: () => Array(500).fill({ kind: 'any', text: '', stance: 'asserted', at: { start: 0, end: 0 } }),
      run: onClaim,
    });

  test('an abort while the log is read rejects, and no check runs', async () => {
    const { messages, table } = large();
    const [controller, run] = [new AbortController(), vi.fn()];
    clockSteps(10);
    setTimeout(() => controller.abort(new Error('The user left.')), 0);
    const verifier = createVerifier({ checks: [counting(run)] });
    await expect(verifier.verify(table(3), { messages }, controller)).rejects.toThrow('The user left.');
    expect(run).not.toHaveBeenCalled();
  });

  test.each([
    ['synchronous', undefined],
    ['asynchronous', Promise.resolve()],
  ])('an abort is heard between the claims of a %s check', async (_, outcome) => {
    const controller = new AbortController();
    const run = vi.fn(() => {
      controller.abort();
      return outcome;
    });
    clockSteps(1);
    const verifier = createVerifier({ checks: [counting(run)] });
    const { signal } = controller;
    await expect(verifier.verify('Done.', { messages: large().messages }, { signal })).rejects.toThrow(/abort/);
    expect(run.mock.calls.length).toBeLessThan(10);
  });

  test('past checkMs the report is incomplete, names the limit, and calls no unread result done', async () => {
    const { messages, table } = large();
    clockSteps(10);
    const report = await verify(table(3), { messages }, { limits: { checkMs: 5 }, policy: 'strict' });
    expect(report).toMatchObject({
      status: 'incomplete',
      findings: [{ check: 'limits', reason: 'checkMs', verdict: 'unknown' }],
      decision: { action: 'block' },
    });
    expect(report.receipts.map(({ outcome }) => outcome)).toEqual(Array(8).fill('unknown'));
  });

  test('what was found before the time was up is kept', async () => {
    const { messages, table } = large();
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    const slow = vi.fn(() => {
      now += 1000;
    });
    const report = await verify(table(5, true), { messages }, { limits: { checkMs: 500 }, checks: [counting(slow)] });
    expect(slow).toHaveBeenCalledTimes(1);
    expect(faultsIn(report)).toContain('identifier ORD-999999');
    expect(report.findings.at(-1)).toMatchObject({ check: 'limits', reason: 'checkMs' });
  });
});
