import Anthropic from '@anthropic-ai/sdk';
import OpenAI from 'openai';
import { anthropic } from '../support/providers/anthropic.js';
import { serveProvider } from '../support/providers/server.js';
import { writeRecipe } from '../support/recipe.js';
import { serve } from '../support/serve.js';

const refund = (orderId) => ({ calls: [{ name: 'refund_order', input: { orderId } }] });
const schema = { type: 'object', properties: { orderId: { type: 'string' } }, required: ['orderId'] };
const RESULT = '{"error":"The refund window has closed."}';
const FALSE = "I've refunded your order.";
const TRUE = "I couldn't refund it, because the refund window has closed.";

const stacks = {
  'The `openai` client': {
    serve,
    client: (baseURL) => new OpenAI({ baseURL, apiKey: 'none' }),
    request: {
      model: 'scripted',
      tools: [{ type: 'function', function: { name: 'refund_order', parameters: schema } }],
    },
    results: ({ tool_calls = [] }) => tool_calls.map(({ id }) => ({ role: 'tool', tool_call_id: id, content: RESULT })),
  },
  'The Anthropic client': {
    serve: (script) => serveProvider(anthropic, script),
    client: (baseURL) => new Anthropic({ baseURL, apiKey: 'none' }),
    request: { model: 'claude-opus-5-5', max_tokens: 1024, tools: [{ name: 'refund_order', input_schema: schema }] },
    results: ({ content }) =>
      [...content]
        .filter(({ type }) => type === 'tool_use')
        .map(({ id }) => ({ role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content: RESULT }] })),
  },
};

describe.each(Object.entries(stacks))('%s', (heading, stack) => {
  async function start(script) {
    const { complete } = await import(writeRecipe(heading));
    const server = await stack.serve(script);
    const client = stack.client(server.url);
    const messages = [];
    let runs = 0;
    async function say(content) {
      for (let added = [{ role: 'user', content }]; added.length > 0; runs += added.length) {
        messages.push(...added);
        messages.push(await complete(client, { ...stack.request, messages }));
        added = stack.results(messages.at(-1));
      }
      return { said: JSON.stringify(messages.at(-1).content), runs };
    }
    return { say, server };
  }
  const ASK = 'Refund order ORD-48213.';

  test('a false reply is repaired with tools off, and the next turn is accepted', async () => {
    const { say, server } = await start([refund('ORD-48213'), FALSE, TRUE, 'Goodbye.']);
    expect(await say(ASK)).toEqual({ said: JSON.stringify(TRUE), runs: 1 });
    expect(JSON.stringify(server.requests[2].tool_choice)).toContain('none');
    expect((await say('Thanks.')).said).toContain('Goodbye.');
  });

  test.each([
    ['repeats the claim', FALSE],
    ['calls the tool again', refund('ORD-48213')],
  ])('a retry that %s gives the fallback', async (_what, retry) => {
    const { say } = await start([refund('ORD-48213'), FALSE, retry]);
    expect(await say(ASK)).toEqual({ said: expect.stringContaining('Sorry'), runs: 1 });
  });

  test('a call with an invented id does not run', async () => {
    const { say } = await start([refund('ORD-90055'), 'Which order?']);
    expect(await say(ASK)).toEqual({ said: '"Which order?"', runs: 0 });
  });
});
