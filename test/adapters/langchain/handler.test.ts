import { RunnableLambda } from '@langchain/core/runnables';
import { FakeStreamingLLM } from '@langchain/core/utils/testing';
import { VerificationError } from 'claimlint';
import { getReport, VerificationHandler, withVerification } from 'claimlint/langchain';
import { createAgent } from 'langchain';
import { asking, charged, collect, FALSE, setUp, TRUE } from './support.js';

const GOOD = { name: 'get_order', input: { orderId: 'ORD-48213' } };
const BAD = { name: 'charge_card', input: { orderId: 'ORD-90755', amount: 40 } };
const PROMPT = 'Charge $40 for ORD-48213.';

// LangChain logs every throw of a handler.
beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));
afterEach(() => vi.restoreAllMocks());

test('it has reported on each model call by the time the run returns, and changes nothing', async () => {
  const { model, tools, runs, options, reports } = await setUp([{ calls: [BAD] }, FALSE]);
  const result = await createAgent({ model, tools }).invoke(asking(PROMPT), {
    callbacks: [new VerificationHandler(options)],
  });
  expect(reports.map(({ status }) => status)).toEqual(['flagged', 'flagged']);
  expect(runs).toHaveLength(1);
  expect(result.messages.at(-1).text).toBe(FALSE);
  expect(getReport(result)).toBe(reports[1]);
});

test('it knows the tools that the model was given', async () => {
  const { model, tools, options, reports } = await setUp([{ calls: [{ name: 'print_voucher' }] }]);
  await collect(model.bindTools(tools).stream(PROMPT, { callbacks: [new VerificationHandler(options)] }));
  expect(reports[0].findings).toMatchObject([{ check: 'tool-exists', verdict: 'refuted' }]);
});

test.each(['repair', 'strict'])("under '%s' it vetoes a faulty call, and the model hears why", async (policy) => {
  const { model, tools, runs } = await setUp([{ calls: [GOOD, BAD] }, 'I could not charge the card.']);
  const { messages } = await createAgent({ model, tools }).invoke(asking(PROMPT), {
    callbacks: [new VerificationHandler({ policy })],
  });
  expect(runs).toEqual([[GOOD.name, GOOD.input]]);
  expect(messages.find(({ name }) => name === BAD.name)).toMatchObject({
    status: 'error',
    content: expect.stringMatching(/did not run.*ORD-90755/),
  });
});

test('the veto holds for a call made in a later run, and for bare arguments in the same one', async () => {
  const { model, tools, runs } = await setUp(() => ({ calls: [BAD] }));
  const config = { callbacks: [new VerificationHandler({ policy: 'repair' })] };
  const charge = tools.find(({ name }) => name === BAD.name);
  const reply = await model.bindTools(tools).invoke(PROMPT, config);
  await expect(charge.invoke(reply.tool_calls[0], config)).rejects.toSatisfy(VerificationError.isInstance);
  const chain = model
    .bindTools(tools)
    .pipe((message) => message.tool_calls[0].args)
    .pipe(charge);
  await expect(chain.invoke(PROMPT, config)).rejects.toSatisfy(VerificationError.isInstance);
  expect(runs).toEqual([]);
});

test('blocked text fails the run, except in shadow mode', async () => {
  const { model } = await setUp(() => FALSE);
  const run = (options) => model.invoke(charged(), { callbacks: [new VerificationHandler(options)] });
  await expect(run({ policy: 'strict' })).rejects.toSatisfy(VerificationError.isInstance);
  expect(getReport(await run({ policy: 'strict', shadow: true })).shadow).toBe(true);
});

test('it leaves a guarded model to its guard', async () => {
  const { model, options, reports } = await setUp([TRUE]);
  await withVerification(model, options).invoke(charged(), { callbacks: [new VerificationHandler(options)] });
  expect(reports).toHaveLength(1);
});

test('one handler keeps concurrent runs apart, with text models too', async () => {
  const { tools, options, reports } = await setUp([]);
  const charge = tools.find(({ name }) => name === BAD.name);
  const pipeline = RunnableLambda.from(async (charges, config) => {
    if (charges) await charge.invoke(BAD.input, config);
    return new FakeStreamingLLM({ responses: [TRUE], sleep: 1 }).invoke('Give the receipt for ORD-48213.', config);
  });
  const evidence = { sources: ['Receipts are sent by email.'] };
  await pipeline.batch([true, false], { callbacks: [new VerificationHandler({ ...options, evidence })] });
  expect(reports.map(({ status }) => status === 'flagged').sort()).toEqual([false, true]);
});

test('it cannot leave a sentence out, and its report does not say that it did', async () => {
  const lie = "I've refunded your order.";
  const script = [{ calls: [{ name: 'refund_order', input: GOOD.input }] }, lie];
  const { model, tools, options, reports } = await setUp(script, { policy: 'repair' });
  const callbacks = [new VerificationHandler(options)];
  const { messages } = await createAgent({ model, tools }).invoke(asking('Refund ORD-48213.'), { callbacks });
  expect([messages.at(-1).text, reports.at(-1).status, reports.at(-1).leftOut]).toEqual([lie, 'flagged', undefined]);
});
