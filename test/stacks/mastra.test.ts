import { Agent } from '@mastra/core/agent';
import { MockMemory } from '@mastra/core/memory';
import { createTool } from '@mastra/core/tools';
import { verify } from 'claimlint';
import { withVerification } from 'claimlint/ai';
import { sdks } from '../support/ai-sdk.js';
import { deskTools } from '../support/scenarios.js';
import { ASK, FALSE, load, refund, TRUE } from './support.js';

function desk() {
  const { tools, runs } = deskTools();
  const entries = tools.map(({ name: id, description, schema, run }) => [
    id,
    createTool({ id, description, inputSchema: schema, execute: run }),
  ]);
  return { runs, tools: Object.fromEntries(entries) };
}

async function said(agent, mode, options) {
  const result = await agent[mode](ASK, options);
  return mode === 'generate'
    ? result.text
    : await new Response(result.textStream.pipeThrough(new TextEncoderStream())).text();
}

describe.each(['generate', 'stream'])('%s', (mode) => {
  test("the recipe repairs a router model's call and reply, and the tool runs once", async () => {
    const { agent, server } = await load('Mastra', [refund('ORD-90055'), refund(), FALSE, TRUE]);
    const { tools, runs } = desk();
    expect(await said(agent, mode, { toolsets: { desk: tools } })).toBe(TRUE);
    expect(runs).toEqual([['refund_order', { orderId: 'ORD-48213' }]]);
    expect(server.refusals).toEqual([]);
  });

  test('a claim that is repeated is left out', async () => {
    const { agent } = await load('Mastra', [refund(), FALSE, FALSE]);
    expect(await said(agent, mode, { toolsets: { desk: desk().tools } })).toMatch(/^(?!.*refunded)./);
  });

  test("with a provider's model, memory keeps no draft, and its messages are evidence", async () => {
    const { model } = await sdks.at(-1).connect([refund(), FALSE, TRUE]);
    const memory = new MockMemory();
    const guarded = withVerification(model, { policy: 'repair' });
    const agent = new Agent({
      id: 'desk',
      name: 'Desk',
      instructions: 'Help.',
      model: guarded,
      tools: desk().tools,
      memory,
    });
    expect(await said(agent, mode, { memory: { thread: 'one', resource: 'me' } })).toBe(TRUE);
    const { messages } = await memory.recall({ threadId: 'one', resourceId: 'me' });
    expect(JSON.stringify(messages)).not.toContain(FALSE);
    expect(await verify(FALSE, { messages })).toMatchObject({ status: 'flagged', receipts: [{ outcome: 'failed' }] });
  });
});
