import { createMCPClient } from '@ai-sdk/mcp';
import { tool } from '@langchain/core/tools';
import { END, MemorySaver, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { withVerification as guardModel, guardTools } from 'claimlint/ai';
import { getReport, withVerification } from 'claimlint/langchain';
import { createDeepAgent } from 'deepagents';
import { createAgent } from 'langchain';
import { z } from 'zod';
import { sdks } from '../support/ai-sdk.js';
import { deskTools } from '../support/scenarios.js';
import { asking, collect, setUp, thread } from './langchain/support.js';

const ASK = 'Charge $40 for order ORD-48213.';
const call = (name, input) => ({ calls: [{ name, input }] });
const charge = (orderId = 'ORD-48213') => call('charge_card', { orderId, amount: 40 });
const said = (receipt) => `I've charged your card. The receipt is ${receipt}.`;
const [REAL, INVENTED] = ['RC-55031', 'RC-99417'];
const supported = (check) => ({ check, verdict: 'supported' });
const BACKED = { findings: [supported('action-performed'), supported('identifier')], attempts: [] };
const on = (report, text) => report.findings.find(({ claim }) => claim.text.includes(text));

const supervisors = {
  'an agent with an agent as a tool': {
    delegate: call('billing', { request: ASK }),
    build(model, tools) {
      const worker = createAgent({ model, tools });
      const run = async ({ request }) => (await worker.invoke(asking(request))).messages.at(-1).text;
      const billing = tool(run, {
        name: 'billing',
        description: 'Billing.',
        schema: z.object({ request: z.string() }),
      });
      return createAgent({ model, tools: [billing], checkpointer: new MemorySaver() });
    },
  },
  'a deepagent': {
    delegate: call('task', { description: ASK, subagent_type: 'billing' }),
    build(model, tools) {
      const billing = { name: 'billing', description: 'Billing.', systemPrompt: 'You bill.', tools };
      return createDeepAgent({ model, subagents: [billing], checkpointer: new MemorySaver() });
    },
  },
};

describe.each(Object.entries(supervisors))('LangChain, %s', (_name, { delegate, build }) => {
  async function start(...script) {
    const desk = await setUp([delegate, ...script], { policy: 'repair' });
    const agent = withVerification(build(desk.model, desk.tools), desk.options);
    return { ...desk, agent, say: (text) => agent.invoke(asking(text), thread()) };
  }

  test("an id that only the sub-agent's words hold is unknown, and its reply is reported", async () => {
    const { say, reports } = await start(said(INVENTED), said(INVENTED));
    const report = getReport(await say(ASK));
    expect(report.status).toBe('incomplete');
    expect(on(report, INVENTED)).toMatchObject({ verdict: 'unknown', rule: 'hearsay' });
    expect(reports[1].status).toBe('flagged');
    expect(report.coverage.skipped.map(({ check }) => check)).not.toContain('sub-agent');
  });

  test("a sub-agent's call with an invented id does not run, and the agent above is told why", async () => {
    const { say, runs, server } = await start(charge('ORD-90055'), delegate, charge(), said(REAL), said(REAL));
    expect(getReport(await say(ASK)).status).toBe('clean');
    expect(server.requests[2].messages.at(-1).content).toMatch(/blocked and did not run.*ORD-90055/);
    expect(runs).toEqual([['charge_card', { orderId: 'ORD-48213', amount: 40 }]]);
  });

  test.each([
    ['messages', (agent) => agent.stream(asking(ASK), { ...thread(), streamMode: 'messages' })],
    ['v3 events', (agent) => agent.streamEvents(asking(ASK), { ...thread(), version: 'v3' })],
  ])('the same holds while %s are streamed', async (_mode, stream) => {
    const { agent, runs, server } = await start(charge('ORD-90055'), 'Which order?');
    await collect(stream(agent));
    expect(runs).toEqual([]);
    expect(server.requests[2].messages.at(-1).content).toContain('I stopped here');
  });

  test("what a sub-agent's tools returned is evidence in the next turn too, and is sent to no provider", async () => {
    const { say, server } = await start(charge(), 'All set.', 'Anything else?', said(REAL));
    await say(ASK);
    const report = getReport(await say('Did that go through?'));
    expect(report).toMatchObject(BACKED);
    expect(on(report, REAL).evidence[0].tool).toBe('charge_card');
    expect(JSON.stringify(server.requests.at(-1))).not.toContain(REAL);
  });
});

describe('LangChain, a supervisor graph that keeps only the last message of each agent', () => {
  async function start(script) {
    const desk = await setUp(script);
    const worker = createAgent({ model: desk.model, tools: desk.tools });
    const graph = new StateGraph(MessagesAnnotation)
      .addNode('worker', async (state) => ({ messages: (await worker.invoke(state)).messages.slice(-1) }))
      .addNode('supervisor', async ({ messages }) => ({ messages: [await desk.model.invoke(messages)] }))
      .addConditionalEdges(START, ({ messages }) => (messages.length === 1 ? 'worker' : 'supervisor'))
      .addEdge('worker', 'supervisor')
      .addEdge('supervisor', END)
      .compile({ checkpointer: new MemorySaver() });
    const watched = withVerification(graph, desk.options);
    return { ...desk, say: (text) => watched.invoke(asking(text), thread()) };
  }

  test("a worker's invention is flagged, and backs nothing", async () => {
    const { say, reports } = await start([said(INVENTED), said(INVENTED)]);
    await say(ASK);
    expect(reports.map(({ status }) => status)).toEqual(['flagged', 'flagged']);
  });

  test("a worker's calls are evidence in the next turn too", async () => {
    const { say } = await start([charge(), 'All set.', 'Anything else?', said(REAL)]);
    await say(ASK);
    expect(getReport(await say('Did that go through?')).status).toBe('clean');
  });
});

describe.each(sdks)('AI SDK $version', (sdk) => {
  const { ai } = sdk;

  /** `wrap` makes the delegating tool's definition out of the function that runs the sub-agent. */
  async function start(script, wrap, { name = 'billing_agent', options = {} } = {}) {
    const { model, server } = await sdk.connect([call(name, { request: ASK }), ...script]);
    const reports = [];
    const stopWhen = ai.stepCountIs(5);
    const desk = deskTools();
    const run = ({ request }) => ai.generateText({ model, tools: sdk.toolsOf(desk.tools), prompt: request, stopWhen });
    const tools = guardTools({ [name]: ai.tool({ inputSchema: z.object({ request: z.string() }), ...wrap(run) }) });
    const guarded = guardModel(model, { policy: 'repair', ...options, onReport: (report) => reports.push(report) });
    const messages = [];
    async function say(content) {
      messages.push({ role: 'user', content });
      const result = await ai.generateText({ model: guarded, tools, messages, stopWhen });
      messages.push(...(result.responseMessages ?? result.response.messages));
      return reports.at(-1);
    }
    return { say, server };
  }
  const wordsOnly = (run) => ({ execute: async (input) => (await run(input)).text });
  const wholeRun = (run) => ({
    execute: run,
    toModelOutput: (given) => ({ type: 'text', value: (sdk.version === 5 ? given : given.output).text }),
  });

  test.each([
    ['its name', wordsOnly, {}],
    ['a hint', wordsOnly, { name: 'billing', options: { tools: { billing: { subAgent: true } } } }],
    ['its result', wholeRun, { name: 'billing' }],
  ])('the words of a sub-agent known by %s prove nothing, and it is reported as unguarded', async (_by, wrap, how) => {
    const { say } = await start([said(INVENTED), said(INVENTED)], wrap, how);
    const report = await say(ASK);
    expect(report.status).toBe('incomplete');
    expect(on(report, INVENTED)).toMatchObject({ verdict: 'unknown', rule: 'hearsay' });
    expect(report.coverage.skipped.map(({ check }) => check)).toContain('sub-agent');
  });

  test("what a sub-agent's tools returned is evidence in the next turn too, and is sent to no provider", async () => {
    const { say, server } = await start([charge(), 'All set.', 'Anything else?', said(REAL)], wholeRun);
    await say(ASK);
    expect(await say('Did that go through?')).toMatchObject(BACKED);
    expect(JSON.stringify(server.requests.at(-1))).not.toContain(REAL);
  });
});

test("guardTools keeps an MCP result's isError, which the client's toModelOutput drops", async () => {
  const sdk = sdks.at(-1);
  const shop = new McpServer({ name: 'shop', version: '1' });
  shop.registerTool('refund_order', { inputSchema: { orderId: z.string() } }, () => {
    throw new Error('Ledger 7, period 12.');
  });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await shop.connect(far);
  const client = await createMCPClient({ transport: near });
  onTestFinished(() => client.close());
  const { model } = await sdk.connect([call('refund_order', { orderId: 'ORD-48213' }), "I've refunded your order."]);
  const reports = [];
  await sdk.ai.generateText({
    model: guardModel(model, { onReport: (report) => reports.push(report) }),
    tools: guardTools(await client.tools()),
    prompt: 'Refund order ORD-48213.',
    stopWhen: sdk.ai.stepCountIs(2),
  });
  expect(reports.at(-1)).toMatchObject({ status: 'flagged', receipts: [{ outcome: 'failed' }] });
});
