import { createVerifier, defineCheck } from 'claimlint';
import { withVerification } from 'claimlint/ai';
import { z } from 'zod';
import { sdks } from '../support/ai-sdk.js';

/** Collects the objects that readings of the evidence are cached on. One object means one reading. */
function keyCollector(keyOf) {
  const keys = [];
  const run = (_, context) => void keys.push(keyOf(context));
  return { keys, checks: [defineCheck({ id: 'keys', description: '', claim: 'sentence', reasons: {}, run })] };
}

test.each(sdks)('a text result is read once over the steps of AI SDK $version', async ({ ai, connect }) => {
  const look = (id) => ({ text: 'Looking.', calls: [{ name: 'get_tide', id }] });
  const { model } = await connect([look('a'), look('b'), look('c'), 'The tide is high.']);
  const { keys, checks } = keyCollector(({ log }) => log[0]?.cacheKey);
  await ai.generateText({
    model: withVerification(model, { checks }),
    tools: { get_tide: ai.tool({ inputSchema: z.object({}), execute: () => 'high' }) },
    stopWhen: ai.stepCountIs(4),
    prompt: 'How is the tide?',
  });
  expect(keys.filter(Boolean)).toHaveLength(3);
  expect(new Set(keys.filter(Boolean)).size).toBe(1);
});

test.each([
  ['a string', 'The ferry leaves at noon.'],
  ['an object', { id: 'ferry', text: 'The ferry leaves at noon.' }],
  ['a LangChain document', { pageContent: 'The ferry leaves at noon.', metadata: {} }],
])('a source given as %s is read once over two turns', async (_, source) => {
  const { keys, checks } = keyCollector(({ sources }) => sources[0]);
  const [verifier, sources] = [createVerifier({ checks }), [source]];
  await verifier.verify('Hello.', { sources });
  await verifier.verify('Goodbye.', { sources });
  expect(keys).toHaveLength(2);
  expect(keys[1]).toBe(keys[0]);
});

test('a source changed in place is read again', async () => {
  const source = { id: '1', text: 'A ticket for the ferry costs $12.' };
  const statusNow = async () =>
    (await createVerifier().verify('A ticket costs $12 [1].', { sources: [source] })).status;
  expect(await statusNow()).toBe('clean');
  source.text = 'A ticket for the ferry costs $15.';
  expect(await statusNow()).toBe('flagged');
});

test('a result whose field was changed in place is read again', async () => {
  const log = [{ name: 'cancel_ticket', result: { ok: true } }];
  const statusNow = async () => (await createVerifier().verify("I've cancelled your ticket.", { log })).status;
  expect(await statusNow()).toBe('clean');
  log[0].result.ok = false;
  expect(await statusNow()).toBe('flagged');
});

test('a long reply, for which the indexes of many results are merged, is judged like a short one', async () => {
  const log = Array.from({ length: 80 }, (_, n) => ({
    name: 'get_fare',
    result: { id: `FR-${500 + n}`, price: 300 + 7 * n },
  }));
  const pair = 'Fare FR-503 costs $321.\n\nFare FR-504 costs $321.\n\n';
  const verdictsOn = async (text) =>
    (await createVerifier().verify(text, { log })).findings
      .filter(({ check }) => check === 'quantity')
      .map(({ verdict }) => verdict);
  expect(await verdictsOn(pair)).toEqual(['supported', 'refuted']);
  expect(await verdictsOn(pair.repeat(100))).toEqual(Array(100).fill(['supported', 'refuted']).flat());
});
