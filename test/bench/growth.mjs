import { createVerifier, memoryRepo, verify as verifyCaching } from 'claimlint';
import { HOSTILE_REPLIES } from '../support/hostile.mjs';
import { row, sideBySide, timed } from './measure.mjs';
import { times } from './orders.mjs';
import { streamOf } from './stream.mjs';

// Each round gives the same evidence, which must be read each time.
const { verify } = createVerifier({ limits: { cacheChars: 0 } });
const order = (n) => ({
  id: `TK-${10_000 + n}`,
  total: 20 + n,
  note: 'Packed and waiting for the courier. '.repeat(8),
});
const logOf = (count) =>
  times(count, (n) => ({ name: 'get_order', input: { id: order(n).id }, result: JSON.stringify(order(n)) }));
const REPLY =
  "Order TK-10003 comes to $23, and TK-77777 to $9.99. I've cancelled it. The lamp ships from Leeds [1].\n\n";
const sourcesOf = (count) =>
  times(count, (n) => ({ id: String(n + 1), text: `Lamp ${n} weighs ${n} kg and ships from Leeds. `.repeat(20) }));
const toolsOf = (count) =>
  times(count, (n) => ({ name: `update_thing_${n}`, description: 'Changes a thing.', input: { type: 'object' } }));

const DIMENSIONS = {
  reply: (scale) => verify(REPLY.repeat(20 * scale), { log: logOf(20) }),
  log: (scale) => verify(REPLY, { log: logOf(100 * scale) }),
  sources: (scale) => verify(REPLY, { sources: sourcesOf(10 * scale) }),
  tools: (scale) => verify(REPLY, { log: [], tools: toolsOf(50 * scale) }),
  chunks: (scale) => streamOf(500 * scale, { policy: 'repair' }),
};

/** Bytes allocated, in MB. The young generation is sized so that nothing is collected meanwhile. */
async function allocated(work) {
  gc();
  const before = process.memoryUsage().heapUsed;
  await work();
  return (process.memoryUsage().heapUsed - before) / 2 ** 20;
}

export async function growth() {
  for (const [name, work] of Object.entries(DIMENSIONS)) {
    const jobs = [() => work(10), () => work(1)];
    await sideBySide(jobs, 3);
    row(`Ten times the ${name}: time`, ...(await sideBySide(jobs, 9)), 'ms', 12);
    row(`Ten times the ${name}: memory`, ...(await sideBySide(jobs, 3, allocated)), 'MB', 12);
  }
}

export async function hostile() {
  const evidence = {
    log: [...logOf(20), { name: 'bash', input: { command: 'ls' }, result: 'a.ts' }],
    sources: sourcesOf(2),
    repo: memoryRepo({ 'a.ts': '' }),
  };
  const results = [];
  for (const [name, make] of Object.entries(HOSTILE_REPLIES)) {
    const asReply = (text) => () => verify(text, evidence);
    const asResult = (text) => () => verify(REPLY, { log: [{ name: 'cancel_order', result: text }] });
    for (const [place, job] of [
      ['reply', asReply],
      ['result', asResult],
    ]) {
      const [small, large] = [await timed(job(make(100_000))), await timed(job(make(1_000_000)))];
      results.push({ name: `${name} as a ${place}`, small, large });
    }
  }
  for (const { name, small, large } of results.toSorted((a, b) => b.large - a.large).slice(0, 3)) {
    row(`Among the slowest hostile inputs, 1 MB against 100 KB: ${name}`, large, small, 'ms');
  }
  const [large, small] = await sideBySide(
    [130_000, 13_000].map((count) => () => verify(REPLY, { log: logOf(count) })),
    1,
  );
  row('50 MB of evidence, against 5 MB', large, small, 'ms', 12);
}

export async function heap() {
  const heapAfter = async (count) => {
    for (let n = 0; n < count; n++) {
      await verifyCaching(`I've cancelled order TK-${10_000 + n} of $${20 + n}.`, {
        log: [{ name: 'cancel_order', result: JSON.stringify(order(n)) }],
      });
    }
    gc();
    return process.memoryUsage().heapUsed / 2 ** 20;
  };
  const early = await heapAfter(5000);
  row('The heap after 100,000 verifications, against after 5,000', await heapAfter(95_000), early, 'MB', 1.1);
}
