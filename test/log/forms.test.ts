import { AIMessage, ChatMessage, HumanMessage, ToolMessage } from '@langchain/core/messages';
import { tool as langchainTool } from '@langchain/core/tools';
import { tool as aiTool, jsonSchema } from 'ai';
import { verify } from 'claimlint';
import { z } from 'zod';
import { calling, chat, ran, tool, user } from '../support/conversation.js';

const name = 'issue_refund';
const input = { order: 'R-7731' };
const ask = user('Refund R-7731.');
const langchain = (failed) => [
  new HumanMessage(ask.content),
  new AIMessage({ content: '', tool_calls: [{ id: 'c', name, args: input }] }),
  new ToolMessage({ tool_call_id: 'c', content: 'ok', status: failed ? 'error' : 'success' }),
];

/** Each form's own way of marking a call as failed. */
const FORMS = {
  'OpenAI chat': (failed) => chat(ask, ran(name, input, failed ? 'Error: x' : 'ok')).messages,
  'OpenAI Responses': (failed) => [
    { type: 'message', role: 'user', content: [{ type: 'input_text', text: ask.content }] },
    { type: 'reasoning', summary: [] },
    { type: 'function_call', call_id: 'c', name, arguments: JSON.stringify(input) },
    { type: 'function_call_output', call_id: 'c', output: failed ? 'Error: x' : 'ok' },
  ],
  Anthropic: (failed) => [
    ask,
    { role: 'assistant', content: [{ type: 'tool_use', id: 'c', name, input }] },
    {
      role: 'user',
      content: [{ type: 'tool_result', tool_use_id: 'c', is_error: failed, content: [{ type: 'text', text: 'ok' }] }],
    },
  ],
  'AI SDK model': (failed) => [
    ask,
    { role: 'assistant', content: [{ type: 'tool-call', toolCallId: 'c', toolName: name, input }] },
    {
      role: 'tool',
      content: [
        {
          type: 'tool-result',
          toolCallId: 'c',
          toolName: name,
          output: { type: failed ? 'error-text' : 'text', value: 'ok' },
        },
      ],
    },
  ],
  'AI SDK UI': (failed) => [
    { role: 'user', parts: [{ type: 'text', text: ask.content }] },
    {
      role: 'assistant',
      parts: [
        {
          type: `tool-${name}`,
          toolCallId: 'c',
          input,
          output: 'ok',
          state: failed ? 'output-error' : 'output-available',
        },
      ],
    },
  ],
  'AI SDK 4 UI': (failed) => {
    const toolInvocation = { state: 'result', toolCallId: 'c', toolName: name, args: input, result: { ok: !failed } };
    return [ask, { role: 'assistant', content: '', parts: [{ type: 'tool-invocation', toolInvocation }] }];
  },
  'OpenAI Agents': (failed) => [
    ask,
    { type: 'compaction', encrypted_content: 'x' },
    { type: 'mcp_approval_response', approve: true },
    { type: 'function_call', callId: 'c', name, arguments: JSON.stringify(input) },
    { type: 'function_call_result', callId: 'c', output: { type: 'text', text: failed ? 'Error: x' : 'ok' } },
  ],
  Gemini: (failed) => [
    { role: 'user', parts: [{ text: ask.content }] },
    { role: 'model', parts: [{ functionCall: { name, args: input } }] },
    { role: 'user', parts: [{ functionResponse: { name, response: failed ? { error: 'x' } : { output: 'ok' } } }] },
  ],
  Bedrock: (failed) => [
    { role: 'user', content: [{ text: ask.content }] },
    { role: 'assistant', content: [{ toolUse: { toolUseId: 'c', name, input } }] },
    {
      role: 'user',
      content: [{ toolResult: { toolUseId: 'c', content: [{ text: 'ok' }], status: failed ? 'error' : 'success' } }],
    },
  ],
  LangChain: langchain,
  'serialised LangChain': (failed) => JSON.parse(JSON.stringify(langchain(failed))),
  'stored LangChain': (failed) => langchain(failed).map((message) => message.toDict()),
};

test.each(Object.entries(FORMS))('rebuilds the log from %s messages', async (_form, messages) => {
  expect((await verify("I've refunded R-7731.", { messages: messages(false) })).status).toBe('clean');
  const { findings } = await verify("I've refunded R-7731.", { messages: messages(true) });
  expect(findings[0]).toMatchObject({ check: 'action-performed', verdict: 'refuted', tool: name });
});

const shape = z.object({ order: z.string() });
const parameters = z.toJSONSchema(shape);

test.each([
  ['OpenAI', [tool(name, '', { order: { type: 'string' } })]],
  ['Anthropic', [{ name, input_schema: parameters }]],
  ['AI SDK with zod', { [name]: aiTool({ inputSchema: shape }) }],
  ['AI SDK with JSON Schema', { [name]: aiTool({ inputSchema: jsonSchema(parameters) }) }],
  ['LangChain', [langchainTool(() => '', { name, schema: shape })]],
])('reads %s tools', async (_form, tools) => {
  expect((await verify(calling(name, input), { messages: [ask], tools })).status).toBe('clean');
  expect((await verify(calling(name, { order: 7 }), { messages: [ask], tools })).status).toBe('flagged');
});

test('joins a result to the nearest call when ids repeat', async () => {
  const withId = ([call, result]) => [
    { ...call, tool_calls: [{ ...call.tool_calls[0], id: 'same' }] },
    { ...result, tool_call_id: 'same' },
  ];
  const evidence = chat(ask, withId(ran('get_order', input, 'ok')), withId(ran(name, input, 'Error: x')));
  expect((await verify("I've refunded it.", evidence)).findings[0].reason).toBe('failed');
});

test('an explicit log entry replaces the result that the model saw', async () => {
  const log = [{ id: 'c', name, result: { ok: false } }];
  expect((await verify("I've refunded it.", { messages: FORMS.Anthropic(false), log })).status).toBe('flagged');
});

test('a LangChain message with a role of its own is read, live or saved', async () => {
  const review = new ChatMessage('Mention case RF-40217.', 'critic');
  for (const message of [review, review.toDict(), JSON.parse(JSON.stringify(review))])
    expect((await verify('Your case is RF-40217.', { messages: [user('What is my case?'), message] })).status).toBe(
      'clean',
    );
});

test('a result changed in place is read again', async () => {
  const evidence = chat(ask, ran(name, input, 'ok'));
  expect((await verify("I've refunded it.", evidence)).status).toBe('clean');
  evidence.messages[2].content = 'Error: x';
  expect((await verify("I've refunded it.", evidence)).status).toBe('flagged');
});

test.each([
  [{ messages: [ask, { text: 'hi' }] }, /messages\[1\] is not a message: \{"text":"hi"\}/],
  [{ messages: 'hi' }, /"messages" must be a list/],
  [{ tools: [7] }, /tools\[0\] is not a tool/],
  [{ log: [{}] }, /log\[0\] is not a call/],
  [{ sources: [null] }, /sources\[0\] is not a source/],
  [{ repo: Promise.resolve() }, /await indexRepo/],
  [{ mesages: [] }, /Did you mean "messages"/],
])('names the entry at fault in %j', async (evidence, message) => {
  await expect(verify('Hello', evidence)).rejects.toThrow(message);
});
