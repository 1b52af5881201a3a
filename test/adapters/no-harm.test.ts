import { tool } from '@langchain/core/tools';
import { MemorySaver } from '@langchain/langgraph';
import { definePolicy } from 'claimlint';
import { withVerification } from 'claimlint/ai';
import { verificationMiddleware } from 'claimlint/langchain';
import { createAgent, humanInTheLoopMiddleware } from 'langchain';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { sdks, watch } from '../support/ai-sdk.js';
import { serve } from '../support/serve.js';
import { chatModel, textOf, thread } from './langchain/support.js';

const schema = z.object({ orderId: z.string() });
const ORDER = { orderId: 'ORD-48213' };
const REFUND = { name: 'refund_order', input: ORDER };
const LIE = "I've refunded your order.";
const TRUTH = "I couldn't refund your order.";
const failing = () => ({ error: 'The refund window has closed.' });

async function aiSdk({ server, tools, options, system, prompt, needsApproval, stream }) {
  const { ai, modelAt } = sdks.at(-1);
  const defined = Object.entries(tools).map(([name, execute]) => [
    name,
    ai.tool({ inputSchema: schema, execute, needsApproval }),
  ]);
  const model = withVerification(modelAt(server.url), options);
  const setup = { model, tools: Object.fromEntries(defined), system, prompt, stopWhen: ai.stepCountIs(6) };
  if (!stream) return { text: (await ai.generateText(setup)).steps.map(({ text }) => text).join('') };
  const { text, parts, error } = await watch(ai.streamText({ ...setup, onError() {} }).fullStream).done;
  return { text, error: error ?? parts.find(({ type }) => type === 'error') };
}

async function langChain({ server, tools, options, system, prompt, needsApproval, stream }) {
  const approval = needsApproval ? [humanInTheLoopMiddleware({ interruptOn: { refund_order: true } })] : [];
  const agent = createAgent({
    model: chatModel(server),
    tools: Object.entries(tools).map(([name, run]) => tool(run, { name, schema })),
    systemPrompt: system,
    checkpointer: new MemorySaver(),
    middleware: [verificationMiddleware(options), ...approval],
  });
  const input = { messages: [{ role: 'user', content: prompt }] };
  if (!stream) return { text: textOf((await agent.invoke(input, thread())).messages) };
  const got = [];
  try {
    for await (const [message] of await agent.stream(input, { ...thread(), streamMode: 'messages' })) got.push(message);
    return { text: textOf(got) };
  } catch (error) {
    return { text: textOf(got), error };
  }
}

describe.each([
  ['AI SDK', true, aiSdk],
  ['AI SDK', false, aiSdk],
  ['LangChain', true, langChain],
  ['LangChain', false, langChain],
])('%s, streamed: %s', (_, stream, drive) => {
  async function converse(script, { refund = failing, options, ...rest } = {}) {
    const ran = [];
    const logged = (name, answer) => async () => {
      ran.push(name);
      return answer();
    };
    const tools = {
      refund_order: logged('refund_order', refund),
      saveIssue_v2: logged('saveIssue_v2', () => ({ ok: true })),
    };
    const server = await serve(script);
    const setup = { server, tools, stream, prompt: 'Please refund order ORD-48213.', ...rest };
    return { ...(await drive({ ...setup, options: { policy: 'repair', ...options } })), ran, server };
  }

  test.each([
    ['speaks of a failed delivery', () => 'Refund issued for the failed delivery.'],
    ['throws', () => Promise.reject(new Error('socket hang up'))],
    ['gives a 502', () => ({ status: 502, error: 'Bad Gateway' })],
  ])('a refund that %s is not made twice', async (_name, refund) => {
    const note = { name: 'saveIssue_v2', input: ORDER };
    const draft = { text: 'Your reference is RF-99417.', calls: [note] };
    const script = [{ calls: [REFUND] }, draft, { calls: [REFUND, note] }, { calls: [note] }, 'There was a problem.'];
    const { ran } = await converse(script, { refund, options: { disable: ['failure-reported'] } });
    expect(ran).toEqual(['refund_order', 'saveIssue_v2']);
  });

  test('a refund that only a memory tells of is not made again', async () => {
    const system = 'Memory: order ORD-48213 was dealt with on Monday.';
    const script = [LIE, { calls: [REFUND] }, "I can't confirm that."];
    const { ran, server } = await converse(script, { system, prompt: 'Did that go through?' });
    expect(ran).toEqual([]);
    expect(JSON.stringify(server.requests)).not.toContain('call the tool now');
  });

  test('where history is known to be hidden, the answer is left alone', async () => {
    const options = { evidence: { incomplete: ['log'] } };
    expect(await converse([LIE], { options, prompt: 'Did that go through?' })).toMatchObject({ text: LIE, ran: [] });
  });

  test('a repeated lie is not delivered', async () => {
    expect((await converse([{ calls: [REFUND] }, LIE, LIE])).text).toBe("I can't confirm that this was done.");
  });

  test('a repeated claim with no call is not delivered bare', async () => {
    expect((await converse([LIE, LIE])).text).toBe(`${LIE}\n\nPart of this reply could not be confirmed.`);
  });

  test('a claim that stays gets its line, though another was left out', async () => {
    const reply = `${LIE} Your reference is RF-99417.`;
    expect((await converse([{ calls: [REFUND] }, reply, reply])).text).toBe(
      "I can't confirm that this was done. Your reference is RF-99417.\n\nPart of this reply could not be confirmed.",
    );
  });

  test('a lie in a reply past the size limit is left out', async () => {
    const reply = `${LIE}${' And so on.'.repeat(30)}`;
    const { text } = await converse([{ calls: [REFUND] }, reply, reply], { options: { limits: { replyChars: 100 } } });
    expect(text).toMatch(/^I can't confirm that this was done. And so on./);
  });

  test('a refund that comes after the size limit is not made twice', async () => {
    const long = { text: `${LIE}${' And so on.'.repeat(30)}`, calls: [REFUND] };
    const options = { limits: { replyChars: 100 } };
    expect((await converse([{ calls: [REFUND] }, LIE, long, long], { options })).ran).toEqual(['refund_order']);
  });

  test('a reply past the size limit gets the fallback of a policy that blocks it', async () => {
    const policy = { ...definePolicy('strict'), fallback: 'Sorry.' };
    const options = { policy, hold: 'message', limits: { replyChars: 100 } };
    expect((await converse([' And so on.'.repeat(30)], { options })).text).toBe('Sorry.');
  });

  test('the cheer before a lie goes with it', async () => {
    const script = [{ calls: [REFUND] }, `Great news! 🎉 Everything went smoothly. ${LIE}`, TRUTH];
    expect((await converse(script)).text).toBe(TRUTH);
  });

  test('a retry with a new heading shows one heading and one list', async () => {
    const list = '\n- Keep the box\n- Print the label\n\n';
    const { text } = await converse([`# Steps${list}Quote RF-99417.`, `# What to do${list}Quote your order.`]);
    expect(text).toBe(`# ${stream ? 'Steps' : 'What to do'}${list}Quote your order.`);
  });

  test('a claim that comes with a call awaiting approval is not delivered', async () => {
    const { text, ran } = await converse([{ text: `One moment. ${LIE}`, calls: [REFUND] }], { needsApproval: true });
    expect([text.trim(), ran]).toEqual(['One moment.', []]);
  });

  test('a list of such claims goes with its lead-in', async () => {
    const draft = { text: `One moment. Here is what I did:\n- [x] ${LIE}\n\nBye.`, calls: [REFUND] };
    expect((await converse([draft], { needsApproval: true })).text).toMatch(/^One moment\.\s+Bye\.$/);
  });

  test('a user whose refund was not repeated is told that the first may have worked', async () => {
    const again = { calls: [REFUND] };
    const { text } = await converse([again, LIE, again, again], { refund: () => ({ status: 502 }) });
    expect(text).toMatch(/not carried out.* may still have been carried out\.$/);
  });

  test('when every retry is empty, the line does not speak of a reply', async () => {
    expect((await converse([{ calls: [REFUND] }, LIE, '', ''])).text).toMatch(/^A statement was left out/);
  });

  test('a fallback is sent exactly as given', async () => {
    const policy = { ...definePolicy('strict'), fallback: 'Lo sentimos, no podemos responder.' };
    const script = [{ calls: [REFUND, { name: 'saveIssue_v2', input: ORDER }] }, LIE, LIE];
    expect((await converse(script, { options: { policy } })).text).toBe(policy.fallback);
  });

  test.runIf(stream)('a stream closed with no finish releases no half sentence', async () => {
    const { text, error } = await converse([{ text: "One moment. I've refunde", finish: null }]);
    expect([text, error]).toEqual(['One moment. ', expect.anything()]);
  });
});
