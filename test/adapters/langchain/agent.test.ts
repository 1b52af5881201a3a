import { Document } from '@langchain/core/documents';
import { tool } from '@langchain/core/tools';
import { MemorySaver, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { VerificationError } from 'claimlint';
import { getReport, verificationMiddleware, withVerification } from 'claimlint/langchain';
import { createAgent, createMiddleware } from 'langchain';
import { z } from 'zod';
import {
  asking,
  charged,
  collect,
  FALSE,
  INVENTED,
  ListRetriever,
  setUp,
  TRUE,
  textOf,
  thread,
  toolGraph,
} from './support.js';

const REPAIR = { policy: 'repair' };
const ORDER = { orderId: 'ORD-48213' };
const lookUp = { calls: [{ name: 'get_order', input: ORDER }] };

test('the provider gets the same requests, and a throwing tool behaves as it did', async () => {
  const broken = tool(() => Promise.reject(new Error('The database is down.')), {
    name: 'get_order',
    schema: z.object({ orderId: z.string() }),
  });
  const [bare, guarded] = await Promise.all(
    [[], [verificationMiddleware(REPAIR)]].map(async (middleware) => {
      const { model, server } = await setUp([lookUp, 'The lookup failed.']);
      const agent = createAgent({ model, tools: [broken], systemPrompt: 'Be brief.', middleware });
      const { messages } = await agent.invoke(asking('Where is ORD-48213?'));
      const sent = messages.map(({ response_metadata: { claimlint: _, ...metadata }, ...message }) => [
        message.content,
        message.status,
        metadata,
      ]);
      return { requests: server.requests, sent };
    }),
  );
  expect(guarded).toEqual(bare);
  expect(guarded.sent[2][1]).toBe('error');
});

test('it takes no steps from the recursion limit', async () => {
  const { model, tools, runs } = await setUp([...Array(11).fill(lookUp), 'It has shipped.']);
  await withVerification(createAgent({ model, tools }), REPAIR).invoke(asking('Where is ORD-48213?'));
  expect(runs).toHaveLength(11);
});

test('a wording fault is retried with the same tools, and usage is summed', async () => {
  const { model, tools, server } = await setUp([FALSE, TRUE]);
  const result = await withVerification(createAgent({ model, tools }), REPAIR).invoke({ messages: charged() });
  expect(server.requests.map((request) => request.tool_choice)).toEqual([undefined, undefined]);
  expect(server.requests[1].tools).toEqual(server.requests[0].tools);
  expect(server.requests[1].messages.at(-2).content).toBe(FALSE);
  expect(result.messages.at(-1).usage_metadata.total_tokens).toBe(30);
  expect(result.messages.at(-1).response_metadata.tokenUsage.totalTokens).toBe(30);
});

test('a wrapped agent keeps its config and its methods, and the original stays unguarded', async () => {
  const { model, tools } = await setUp([FALSE, TRUE, FALSE]);
  const agent = createAgent({ model, tools, checkpointer: new MemorySaver() }).withConfig(thread());
  const guarded = withVerification(agent, REPAIR);
  await guarded.invoke({ messages: charged() });
  expect((await guarded.graph.getState(thread())).values.messages.at(-1).text).toBe(TRUE);
  const later = await agent.invoke(asking('Again?'));
  expect(later.messages.at(-1).text).toBe(FALSE);
  expect(getReport(later)).toBeUndefined();
});

test('the report survives a checkpoint without the draft, and is never sent to the provider', async () => {
  const { model, tools, server } = await setUp([FALSE, TRUE, 'You are welcome.']);
  const agent = withVerification(createAgent({ model, tools, checkpointer: new MemorySaver() }), REPAIR);
  const result = await agent.invoke({ messages: charged() }, thread());
  expect(getReport(result).attempts[0].prompt).toContain(INVENTED);
  const saved = getReport((await agent.graph.getState(thread())).values);
  expect(saved).toMatchObject({ status: 'clean', attempts: [{ prompt: '', findings: [{ check: 'identifier' }] }] });
  await agent.invoke(asking('Thanks.'), thread());
  expect(JSON.stringify(server.requests[2])).not.toMatch(/claimlint|RC-99417/);
});

test('a block keeps its class and lists what did succeed; a fallback replaces it', async () => {
  const { model, tools } = await setUp(() => FALSE);
  const run = (policy) => withVerification(createAgent({ model, tools }), { policy }).invoke({ messages: charged() });
  const error = await run('strict').catch((thrown) => thrown);
  expect(error).toBeInstanceOf(VerificationError);
  expect(getReport(error).succeeded).toEqual([{ id: 'c1', name: 'charge_card' }]);
  const result = await run({
    id: 'p',
    owner: 'o',
    rules: [{ when: { minSeverity: 4 }, action: 'block' }],
    fallback: 'Sorry.',
  });
  expect(textOf(result.messages)).toBe('Sorry.');
  expect(JSON.stringify(result)).not.toContain(INVENTED);
});

test('a model swapped in by a later middleware still cannot run a bad call', async () => {
  const { model, tools, runs } = await setUp([
    { calls: [{ name: 'charge_card', input: { orderId: 'ORD-90755', amount: 40 } }] },
  ]);
  const swap = createMiddleware({ name: 'swap', wrapModelCall: (request, handler) => handler({ ...request, model }) });
  const agent = createAgent({ model, tools, middleware: [verificationMiddleware(REPAIR), swap] });
  expect(textOf((await agent.invoke(asking('Charge $40 for ORD-48213.'))).messages)).toContain('was not carried out');
  expect(runs).toEqual([]);
});

test("an artifact's exit code marks a run as failed", async () => {
  const deploy = tool(() => ['Finished.', { exitCode: 1 }], {
    name: 'deploy_site',
    schema: z.object({}),
    responseFormat: 'content_and_artifact',
  });
  const { model } = await setUp([{ calls: [{ name: 'deploy_site' }] }, "I've deployed the site."]);
  const result = await withVerification(createAgent({ model, tools: [deploy] })).invoke(asking('Deploy the site.'));
  expect(getReport(result).findings).toMatchObject([{ verdict: 'refuted' }]);
});

describe('documents that a tool retrieves are sources', () => {
  const documents = [new Document({ pageContent: 'Returns are accepted for 30 days.' })];
  const retriever = new ListRetriever(() => documents);
  const definition = { name: 'search_docs', schema: z.object({}) };
  const plain = tool(async (_, config) => (await retriever.invoke('returns', config))[0].pageContent, definition);
  const attaching = tool(() => [documents[0].pageContent, documents], {
    ...definition,
    responseFormat: 'content_and_artifact',
  });

  test.each([
    ['in a wrapped agent', (model) => withVerification(createAgent({ model, tools: [plain] }))],
    ['in a watched graph', (model) => withVerification(toolGraph(model.bindTools([plain]), [plain]))],
    [
      'for a guard in a watched graph',
      (model) => withVerification(toolGraph(withVerification(model).bindTools([plain]), [plain])),
    ],
    ['as an artifact', (model) => createAgent({ model, tools: [attaching], middleware: [verificationMiddleware()] })],
  ])('%s', async (_, build) => {
    const { model } = await setUp([{ calls: [{ name: 'search_docs' }] }, 'Returns are accepted for 30 days [1].']);
    const report = getReport(
      await build(model).invoke(asking('Can I return it?'), { callbacks: [{ handleLLMEnd() {} }] }),
    );
    expect(report.coverage.evidence).toContain('sources');
    expect(report.status).toBe('clean');
  });
});

test('concurrent runs of one wrapped agent keep their own documents and calls', async () => {
  const retriever = new ListRetriever((own) => [new Document({ pageContent: `Ticket TK-${70000 + Number(own)}` })]);
  const find = tool(async ({ own }, config) => `${(await retriever.invoke(own, config)).length} found`, {
    name: 'find_ticket',
    schema: z.object({ own: z.string() }),
  });
  const { model } = await setUp(({ messages: [{ content: own }, called] }) =>
    called
      ? `Your tickets are TK-${70000 + Number(own)} and TK-${70000 + ((Number(own) + 1) % 50)}.`
      : { calls: [{ id: 'same', name: 'find_ticket', input: { own } }] },
  );
  const agent = withVerification(createAgent({ model, tools: [find] }));
  const results = await Promise.all(Array.from({ length: 50 }, (_, own) => agent.invoke(asking(String(own)))));
  const verdicts = results.map((result) =>
    getReport(result)
      .findings.filter(({ check }) => check === 'identifier')
      .map(({ verdict }) => verdict === 'supported'),
  );
  expect(verdicts).toEqual(Array(50).fill([true, false]));
});

test("a wrapped agent inside another graph's node still streams to that graph's client", async () => {
  const { model, tools } = await setUp([FALSE, TRUE]);
  const agent = withVerification(createAgent({ model, tools }), REPAIR);
  const outer = new StateGraph(MessagesAnnotation)
    .addNode('desk', (state) => agent.invoke(state))
    .addEdge(START, 'desk')
    .compile();
  const events = await collect(outer.streamEvents({ messages: charged() }, { version: 'v2' }));
  expect(textOf(events.filter(({ event }) => event === 'on_chat_model_stream').map(({ data }) => data.chunk))).toBe(
    TRUE,
  );
});

test('middleware that was never called stops the run', async () => {
  const { model, server } = await setUp([FALSE]);
  const agent = createAgent({ model, middleware: [verificationMiddleware] });
  await expect(agent.invoke({ messages: 'Hello' })).rejects.toThrow('Write verificationMiddleware().');
  expect(server.requests).toEqual([]);
});
