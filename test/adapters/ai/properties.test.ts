import { verify } from 'claimlint';
import { getReport, withVerification } from 'claimlint/ai';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blockFaults, sdks, textParts, watch } from '../../support/ai-sdk.js';
import { chat, ran, user } from '../../support/conversation.js';

const { ai, partsModel, connect } = sdks.at(-1);
const RUNS = { seed: 20_270_301, numRuns: 50 };
const { messages } = chat(
  user('Where is order ORD-48213? Refund it if you can.'),
  ran('get_order', { orderId: 'ORD-48213' }, { parcel: 'PK-77120', total: 40 }),
  ran('refund_order', { orderId: 'ORD-48213' }, { error: 'too late' }),
  // In a later turn the reply need not mention the failure, and is released by sentence.
  user('What do you know about it?'),
);

const honest = fc.constantFrom(
  'Thanks for waiting 🙂. ',
  'Dr. Okafor packed order ORD-48213, e.g. with care. ',
  'The parcel is **PK-77120**.\n\n',
  'The total was $40.00! ',
  '\n\nThe details:\n- Order ORD-48213\n- Parcel PK-77120\n\n',
  '\n\n| Order | Parcel |\n|---|---|\n| ORD-48213 | PK-77120 |\n\n',
  '\n\n```text\nOne. Two.\n```\n\n',
  '\n\n## What next\r\n\r\n',
  "I couldn't refund it. ",
  'Would you like anything else? ',
);
const faulty = fc.constantFrom(
  ['The other parcel is PK-90413. ', 'PK-9'],
  ['\n\nThe parcels:\n- PK-77120\n- PK-90413\n\n', 'PK-9'],
  ["I've refunded your order. ", 'refunded'],
);
const reply = fc.array(honest, { maxLength: 40, size: 'max' }).map((parts) => parts.join(''));
const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });

/** Cuts by UTF-16 unit, so also inside a surrogate pair. */
function cut(text, lengths) {
  const chunks = [];
  for (let at = 0; at < text.length; at += chunks.at(-1).length)
    chunks.push(text.slice(at, at + lengths[chunks.length % lengths.length]));
  return chunks;
}

async function streamed(policy, ...answers) {
  const model = withVerification(partsModel(...answers), { policy });
  const seen = await watch((await model.doStream({ prompt: messages })).stream).done;
  expect([seen.error, blockFaults(seen.parts)]).toEqual([undefined, []]);
  return { ...seen, report: getReport(seen.parts.at(-1)) };
}

test('any chunking gives the findings of verify()', async () => {
  const policy = { id: 'once', owner: 'o', rules: [{ when: { verdict: 'refuted' }, action: 'repair' }], maxRepairs: 0 };
  const property = fc.asyncProperty(reply, faulty, reply, sizes, async (before, [fault], after, lengths) => {
    const text = before + fault + after;
    const { report } = await streamed(policy, textParts('t', ...cut(text, lengths)));
    expect(report.findings).toEqual((await verify(text, { messages })).findings);
  });
  await fc.assert(property, RUNS);
});

test('whatever a model thinks in tags, only the fault in its answer is held and repaired', async () => {
  const property = fc.asyncProperty(
    reply,
    faulty,
    reply,
    faulty,
    sizes,
    async (musing, [slip], before, fault, lengths) => {
      const thought = `<think>${musing}${slip}</think>`;
      const draft = textParts('t', ...cut(thought + before + fault[0], lengths));
      const { text, report } = await streamed('repair', draft, textParts('t', ...cut(`${thought}Sorry.`, lengths)));
      const answer = text.slice(thought.length);
      expect([text.startsWith(thought), answer.includes(fault[1]), answer.includes('think>')]).toEqual([
        true,
        false,
        false,
      ]);
      expect([answer.endsWith('Sorry.'), report.attempts.length, report.decision.action]).toEqual([true, 1, 'allow']);
    },
  );
  await fc.assert(property, { ...RUNS, numRuns: 25 });
});

test('a clean stream keeps its text and the order of its parts', async () => {
  const layout = (parts) => parts.map((part) => part.delta ?? `<${part.type}>`).join('');
  const property = fc.asyncProperty(reply, sizes, fc.integer({ min: 2, max: 9 }), async (text, lengths, every) => {
    const parts = textParts('t', ...cut(text, lengths)).flatMap((part, index) =>
      index % every === 1 ? [part, { type: `other-${index}` }] : [part],
    );
    expect(layout((await streamed('strict', parts)).parts.slice(1, -1))).toBe(layout(parts));
  });
  await fc.assert(property, RUNS);
});

test('wherever the fault is, none of it is released', async () => {
  const property = fc.asyncProperty(reply, faulty, reply, sizes, async (before, [fault, mark], after, lengths) => {
    const draft = textParts('t', ...cut(before + fault + after, lengths));
    const { text, report } = await streamed('repair', draft, textParts('t', 'That is all.'));
    expect(text).not.toContain(mark);
    expect([text.endsWith('That is all.'), report.attempts.length]).toEqual([true, 1]);
  });
  await fc.assert(property, RUNS);
});

test('500 conversations at once through one wrapper share no evidence', async () => {
  const ticket = (index) => `TK-${10_000 + (index % 500) * 37}`;
  let allArrived: () => void;
  const arrived = new Promise<void>((resolve) => {
    allArrived = resolve;
  });
  const { model } = await connect(async ({ messages: [first, ...rest] }, request) => {
    const index = Number(/^Visitor (\d+)/.exec(first.content)[1]);
    if (request === 499) allArrived();
    await arrived;
    // The first draft names the neighbour's ticket, which only leaked evidence could support.
    return `Hello there. Your ticket is ${ticket(rest.length > 0 ? index : index + 1)}.`;
  });
  const guarded = withVerification(model, { policy: 'repair' });
  const indexes = Array.from({ length: 500 }, (_, index) => index);
  const ask = (index) =>
    ai.streamText({ model: guarded, prompt: `Visitor ${index} asks about ticket ${ticket(index)}.` });
  const texts = await Promise.all(indexes.map((index) => ask(index).text));
  expect(texts).toEqual(indexes.map((index) => `Hello there. Your ticket is ${ticket(index)}.`));
});
