import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { verify } from 'claimlint';
import { conversations, median, percentile, row, timed } from './measure.mjs';

const BASELINE = '../shared/baseline.mjs';
const PASSES = 5;

/** What moves every message to a new place, so that the cache by content holds nothing of an earlier round. */
const shift = (round) => Array(round).fill({ role: 'system', content: 'Be brief.' });

function casesOf(set, round) {
  return conversations(set).flatMap(({ messages, tools, cases }) =>
    cases.map(({ at, replace = {} }) => {
      const patched = messages
        .slice(0, at + 1)
        .map((message, index) => (index in replace ? replace[index] : message))
        .filter(Boolean);
      return [patched.at(-1), { messages: [...shift(round), ...patched.slice(0, -1)], tools }];
    }),
  );
}

async function pass(set, verifier, round) {
  const times = [];
  for (const [reply, evidence] of casesOf(set, round)) times.push(await timed(() => verifier(reply, evidence)));
  return { p50: median(times), p99: percentile(times, 0.99) };
}

/** Each pass loads the conversations anew, so later passes find the code compiled and no evidence cached. */
async function againstBaseline(set, baseline, target) {
  const [ours, theirs] = [[], []];
  for (let round = 0; round < PASSES; round++) {
    ours.push(await pass(set, verify, round));
    theirs.push(await pass(set, baseline, round));
  }
  const warm = (passes, key) => median(passes.slice(1).map((one) => one[key]));
  row(`\`verify()\` on ${set}, median`, warm(ours, 'p50'), warm(theirs, 'p50'), 'ms', target);
  if (set === 'coding-agents') row('The same, 99th percentile', warm(ours, 'p99'), warm(theirs, 'p99'), 'ms', target);
  row('The same, median of the first pass in a process', ours[0].p50, theirs[0].p50, 'ms');
}

let shifts = PASSES;

/** The same reply is judged again after one more exchange, so that the difference is the evidence alone. */
async function nextTurn(work, replyFor, target, arriving = (messages) => messages) {
  let [first, next] = [[], []];
  for (let round = 0; round < 3; round++) {
    [first, next] = [[], []];
    shifts++;
    for (const { messages, cases } of conversations('coding-agents').filter((one) => one.messages.length > 150)) {
      const { at } = cases.findLast(({ replace }) => !replace) ?? cases[0];
      const [history, reply] = [[...shift(shifts), ...messages.slice(0, at)], replyFor(messages[at])];
      const later = arriving([
        ...history,
        { role: 'assistant', content: 'One moment.' },
        { role: 'user', content: 'Sum up, please.' },
      ]);
      first.push(await timed(() => verify(reply, { messages: history })));
      next.push(await timed(() => verify(reply, { messages: later })));
    }
  }
  row(work, median(next), median(first), 'ms', target);
}

export async function replies() {
  if (!existsSync(BASELINE)) return console.error('Skipped the rows on real transcripts: no case files in ../shared.');
  const baseline = (await import(pathToFileURL(BASELINE))).verify;
  await againstBaseline('tau-airline', baseline, 10);
  await againstBaseline('coding-agents', baseline, 3);
  const [usual, needsAll] = [(reply) => reply, () => 'It costs $41.87, and all 77 tests pass.'];
  const afresh = (messages) => JSON.parse(JSON.stringify(messages));
  await nextTurn('The next turn of a long coding session, against its first check', usual, 0.25);
  await nextTurn('The same, parsed afresh', usual, 0.5, afresh);
  await nextTurn('The next turn, for a reply that needs the whole log read', needsAll, 0.25);
  await nextTurn('The same, parsed afresh', needsAll, 0.5, afresh);
}
