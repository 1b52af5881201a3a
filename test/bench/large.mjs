import { spawnSync } from 'node:child_process';
import { createVerifier, verify } from 'claimlint';
import { median, percentile, row, timed } from './measure.mjs';
import { pagedOrders } from './orders.mjs';

const ROUNDS = 3;
const SENTENCE = 'Order ORD-100500 comes to $3,605.00.';

/** New objects and strings, as from a request's body, so that nothing of them has been read. */
const afresh = (value) => JSON.parse(JSON.stringify(value));

/** The whole time of `work`, and the times for which it kept the event loop from turning. */
async function watched(work) {
  const blocks = [];
  let last = performance.now();
  const tick = () => {
    blocks.push(performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 0);
  const ms = await timed(work);
  clearInterval(timer);
  tick();
  return { ms, longest: percentile(blocks, 1), usual: median(blocks) };
}

/** The median over a few rounds of each figure that `measure` gives, with the time to parse the log beside them. */
async function against({ results, messages }, measure) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [pages, fresh] = [afresh(results), afresh(messages)];
    gc();
    const parse = await timed(() => pages.map((page) => JSON.parse(page)));
    gc();
    rounds.push({ parse, ...(await measure(fresh)) });
  }
  return Object.fromEntries(Object.keys(rounds[0]).map((key) => [key, median(rounds.map((one) => one[key]))]));
}

async function expecting(status, reply, messages, options) {
  const report = await verify(reply, { messages }, options);
  if (report.status !== status) throw new Error(`The report is ${report.status}, and should be ${status}.`);
}

export async function table() {
  const log = pagedOrders(100);
  const checking = (status, reply) =>
    against(log, (messages) => watched(() => expecting(status, reply, messages, { limits: { cacheChars: 0 } })));
  const whole = await checking('clean', log.table(300));
  row('A 300-row table against a 24 MB log, against `JSON.parse` of the log', whole.ms, whole.parse, 'ms', 10);
  row('Its longest block of the event loop, against that parse', whole.longest, whole.parse, 'ms', 1);
  row('Its longest block, against 10 ms', whole.longest, 10, 'ms', 1);
  row('Its median block, against 10 ms', whole.usual, 10, 'ms');
  const wrong = await checking('flagged', log.table(300, true));
  row('The same table with a wrong id and a wrong amount', wrong.ms, wrong.parse, 'ms', 10);
  const one = await checking('clean', SENTENCE);
  row('One sentence against that log', one.ms, one.parse, 'ms');
}

export async function stopping() {
  const log = pagedOrders(100);
  const late = await against(log, async (messages) => {
    const signal = AbortSignal.timeout(100);
    const rejected = () => undefined;
    const finished = () => Promise.reject(new Error('The abort was not heard.'));
    const aborted = await timed(() =>
      createVerifier().verify(log.table(300), { messages }, { signal }).then(finished, rejected),
    );
    const limited = await timed(() => expecting('incomplete', log.table(300), messages, { limits: { checkMs: 100 } }));
    return { aborted, limited };
  });
  row('That table, aborted after 100 ms', late.aborted, 100, 'ms');
  row('That table, with a `checkMs` of 100', late.limited, 100, 'ms');
}

export async function tableInThisHeap() {
  const { messages, table: tableOf } = pagedOrders(100);
  await expecting('flagged', tableOf(300, true), messages);
  gc();
  console.log(process.memoryUsage().heapUsed / 2 ** 20, messages.length);
}

export function memory() {
  const script = `await (await import('${import.meta.url}')).tableInThisHeap()`;
  const flags = ['--max-old-space-size=256', '--expose-gc', '--input-type=module'];
  const { status, stdout } = spawnSync(process.execPath, [...flags, '-e', script], { encoding: 'utf8' });
  if (status !== 0) throw new Error('The table did not complete in a heap of 256 MB.');
  row('That table completes in a 256 MB heap: what it holds at the end', Number.parseFloat(stdout), 256, 'MB', 1);
}

export async function parsedAfresh() {
  const { messages, table: tableOf } = pagedOrders(5);
  const more = [
    { role: 'assistant', content: 'Here they are.' },
    { role: 'user', content: 'Show me those again.' },
  ];
  const [first, next] = [[], []];
  for (let round = 0; round < 5; round++) {
    const history = [...Array(round).fill({ role: 'system', content: 'Be brief.' }), ...messages];
    const [now, later] = [afresh(history), afresh([...history, ...more])];
    first.push(await timed(() => verify(tableOf(30), { messages: now })));
    next.push(await timed(() => verify(tableOf(30), { messages: later })));
  }
  row(
    'The next turn, parsed afresh, against the first: a table and a 1.2 MB log',
    median(next),
    median(first),
    'ms',
    0.5,
  );
}
