import { expect, test } from 'vitest';
import { verify } from '../../src/index.js';
import { readEvidence } from '../../src/log/facts.js';
import { Recall } from '../../src/log/recall.js';
import { assistant, system, user } from '../support/conversation.js';

const FILLER = 'Packed and waiting for the courier. '.repeat(600);

/** New objects on each call, as from a request's body. */
function conversation({
  total = 41.87,
  id = 'A-1001',
  name = 'get_order',
  asked = 'Where is it?',
  filler = FILLER,
} = {}) {
  const call = { id: 'c1', type: 'function', function: { name, arguments: JSON.stringify({ id }) } };
  return [
    user(asked),
    { role: 'assistant', content: '', tool_calls: [call] },
    { role: 'tool', tool_call_id: 'c1', content: JSON.stringify({ history: filler, total, notes: filler }) },
  ];
}

const read = (recall, evidence, hints = {}) =>
  readEvidence(evidence, new Map(Object.entries(hints)), undefined, recall).facts;
const keyOf = (...given) => read(...given).log[0].cacheKey;

test('the next turn takes up what was read of the same messages and results', () => {
  const recall = new Recall(1e6);
  const first = read(recall, { messages: conversation() });
  const { result } = first.log[0];
  const next = read(recall, { messages: [...conversation(), assistant('On its way.'), user('Thanks.')] });
  expect(next.log[0].result).toBe(result);
  expect(next.messages[0].cacheKey).toBe(first.messages[0].cacheKey);
});

test.each([
  ['one digit in the middle of the result', { messages: conversation({ total: 41.88 }) }],
  ['the arguments', { messages: conversation({ id: 'A-1002' }) }],
  ['the tool', { messages: conversation({ name: 'set_order' }) }],
  ['the place in the conversation', { messages: [system('Be brief.'), ...conversation()] }],
  ['a stated outcome', { messages: conversation(), log: [{ id: 'c1', name: 'get_order', outcome: 'error' }] }],
  ["the tool's description", { messages: conversation(), tools: [{ name: 'get_order', description: 'Deletes it.' }] }],
  ['a hint', { messages: conversation() }, { get_order: { failed: () => true } }],
])('nothing is shared with a call that differs in %s', (_, evidence, hints = {}) => {
  const recall = new Recall(1e6);
  const kept = keyOf(recall, { messages: conversation() });
  expect(keyOf(recall, evidence, hints)).not.toBe(kept);
});

test('two conversations that differ in one character are each judged by their own', async () => {
  const statusOf = async (reply, given) => (await verify(reply, { messages: conversation(given) })).status;
  for (let round = 0; round < 2; round++) {
    expect(await statusOf('The total is $41.87.', {})).toBe('clean');
    expect(await statusOf('The total is $41.87.', { total: 71.87 })).toBe('flagged');
    expect(await statusOf('Your budget is $900.', { asked: 'My budget is $900.' })).toBe('clean');
    expect(await statusOf('Your budget is $900.', { asked: 'My budget is $700.' })).toBe('flagged');
  }
});

test("a later change to one caller's objects reaches no other caller", () => {
  const recall = new Recall(1e6);
  const entry = () => ({ name: 'get_order', input: { id: 'A-1001' }, result: { history: FILLER, total: 5 } });
  const mine = entry();
  const [first] = read(recall, { log: [mine] }).log;
  expect([first.input, first.text]).toEqual([{ id: 'A-1001' }, JSON.stringify(mine.result)]);
  [mine.input.id, mine.result.total] = ['B-2002', 6];
  const [other] = read(recall, { log: [entry()] }).log;
  expect(other.cacheKey).toBe(first.cacheKey);
  expect([other.input.id, other.result.total]).toEqual(['A-1001', 5]);
});

test('the least recently used conversation makes room', () => {
  const recall = new Recall(110_000);
  const keyFor = (length) => keyOf(recall, { messages: conversation({ filler: FILLER + '.'.repeat(length) }) });
  const [first, second] = [keyFor(1), keyFor(2)];
  expect(keyFor(1)).toBe(first);
  keyFor(3);
  expect(keyFor(1)).toBe(first);
  expect(keyFor(2)).not.toBe(second);
});

test.each([
  ['is short', 1e6, { filler: '' }],
  ['is longer than the cache', 30_000, {}],
  ['comes with cacheChars of 0', 0, {}],
])('a conversation that %s is not kept', (_, capacity, given) => {
  const recall = new Recall(capacity);
  expect(keyOf(recall, { messages: conversation(given) })).not.toBe(keyOf(recall, { messages: conversation(given) }));
});
