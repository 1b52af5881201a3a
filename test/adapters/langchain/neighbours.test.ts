import { AIMessage } from '@langchain/core/messages';
import { FakeListChatModel } from '@langchain/core/utils/testing';
import { MemorySaver } from '@langchain/langgraph';
import { getReport, withVerification } from 'claimlint/langchain';
import {
  ClearToolUsesEdit,
  contextEditingMiddleware,
  createAgent,
  fakeModel,
  modelCallLimitMiddleware,
  modelRetryMiddleware,
} from 'langchain';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { asking, charged, collect, FALSE, INVENTED, setUp, TRUE, textOf, thread } from './support.js';

const REPAIR = { policy: 'repair' };
const request = asking('Charge $40 for order ORD-48213.');
const charge = { name: 'charge_card', input: { orderId: 'ORD-48213', amount: 40 } };

describe("beside LangChain's middleware", () => {
  test('a block is not retried, so no sentence is streamed twice', async () => {
    const { model, server } = await setUp(() => `Hello. ${FALSE}`);
    const middleware = [modelRetryMiddleware({ initialDelayMs: 1 })];
    const agent = withVerification(createAgent({ model, middleware }), { policy: 'strict' });
    const chunks = await collect(agent.stream({ messages: charged() }, { streamMode: 'messages' }));
    const text = textOf(chunks.map(([message]) => message));
    expect([text.match(/Hello/g).length, text.includes(INVENTED), server.requests.length]).toEqual([1, false, 2]);
  });

  test('a result that context editing cleared in this run is still evidence', async () => {
    const other = { name: 'get_order', input: { orderId: 'ORD-48213' } };
    const { model, tools, server } = await setUp([{ calls: [charge] }, { calls: [other] }, TRUE]);
    const edits = [new ClearToolUsesEdit({ trigger: { messages: 2 }, keep: { messages: 1 } })];
    const agent = createAgent({ model, tools, middleware: [contextEditingMiddleware({ edits })] });
    const result = await withVerification(agent, REPAIR).invoke(request);
    expect(JSON.stringify(server.requests[2])).not.toContain('RC-55031');
    expect([result.messages.at(-1).text, server.requests.length]).toEqual([TRUE, 3]);
  });

  test('a last reply that middleware wrote does not get the report of the step before', async () => {
    const { model, tools, reports, options } = await setUp([{ calls: [charge] }], REPAIR);
    const middleware = [modelCallLimitMiddleware({ runLimit: 1, exitBehavior: 'end' })];
    const result = await withVerification(createAgent({ model, tools, middleware }), options).invoke(request);
    expect([reports[0].status, result.messages.at(-1).type, getReport(result)]).toEqual(['clean', 'ai', undefined]);
  });
});

test('broken arguments under invoke are repaired, where the agent would end in silence', async () => {
  const broken = { calls: [{ name: charge.name, arguments: '{"orderId":' }] };
  const { model, tools, runs } = await setUp([broken, { calls: [charge] }, TRUE]);
  const { messages } = await withVerification(createAgent({ model, tools }), REPAIR).invoke(request);
  expect([messages.at(-1).text, runs.length, messages[1].invalid_tool_calls]).toEqual([TRUE, 1, []]);
});

test.each(['invoke', 'stream'])(
  'a call withheld under %s is not sent to the provider in the next turn',
  async (mode) => {
    const invented = { calls: [{ ...charge, input: { orderId: 'ORD-90755', amount: 40 } }] };
    const { model, tools, server } = await setUp([invented, invented, 'Hello.']);
    const agent = withVerification(createAgent({ model, tools, checkpointer: new MemorySaver() }), REPAIR);
    if (mode === 'invoke') await agent.invoke(request, thread());
    else await collect(agent.stream(request, { ...thread(), streamMode: 'messages' }));
    await agent.invoke(asking('Hello?'), thread());
    expect(server.requests[2].messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'user']);
    expect(JSON.stringify(server.requests[2].messages)).not.toMatch(/tool_calls|ORD-90755/);
  },
);

test('an agent can be wrapped twice, though middleware names must differ', async () => {
  const { model, reports, options } = await setUp([TRUE]);
  await withVerification(withVerification(createAgent({ model }), options), options).invoke({ messages: charged() });
  expect(reports).toHaveLength(2);
});

test('callbacks get the finish reason where providers put it', async () => {
  const { model } = await setUp([TRUE]);
  const { generations } = await withVerification(model, REPAIR).generate([charged()]);
  expect(generations[0][0].generationInfo).toEqual({ finish_reason: 'stop' });
});

describe("with LangChain's fake models", () => {
  test('an agent is repaired', async () => {
    const { tools, runs } = await setUp([]);
    const model = fakeModel()
      .respondWithTools([{ name: charge.name, args: charge.input }])
      .respond(new AIMessage(FALSE))
      .respond(new AIMessage(TRUE));
    const { messages } = await withVerification(createAgent({ model, tools }), REPAIR).invoke(request);
    expect([messages.at(-1).text, runs.length]).toEqual([TRUE, 1]);
  });

  test('structured output that calls its model inside a function is repaired', async () => {
    const responses = [INVENTED, 'RC-55031'].map((receipt) => JSON.stringify({ receipt }));
    const model = withVerification(new FakeListChatModel({ responses }), REPAIR);
    const structured = model.withStructuredOutput(z.object({ receipt: z.string() }));
    expect(await structured.invoke(charged())).toEqual({ receipt: 'RC-55031' });
  });
});
