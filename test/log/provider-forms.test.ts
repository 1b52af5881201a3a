import { receipts, verify } from 'claimlint';
import { calling, user } from '../support/conversation.js';

const ask = user('Where is my parcel?');
const FOUND = 'The parcel is PX-48213.';
const verdictOn = async (reply, ...messages) =>
  (await verify(reply, { messages: [ask, ...messages] })).findings.find(({ check }) => check === 'identifier')?.verdict;
const from = (role, ...content) => ({ role, content });
const looked = (output) => [
  { type: 'function_call', callId: 'c', name: 'find_parcel', arguments: '{}' },
  { type: 'function_call_result', callId: 'c', output },
];
const mastra = (toolInvocation) => ({
  id: 'm1',
  role: 'assistant',
  content: { format: 2, parts: [{ type: 'step-start' }, { type: 'tool-invocation', toolInvocation }] },
});
const hosted = (name, output) => ({
  type: 'hosted_tool_call',
  id: 'h',
  name: 'mcp_call',
  status: 'completed',
  output,
  providerData: { type: 'mcp_call', id: 'h', name, arguments: '{}', server_label: 'shop' },
});

test.each(
  Object.entries({
    "the AI SDK's cited text": from('assistant', {
      type: 'text',
      text: 'Found it.',
      providerOptions: { anthropic: { citations: [{ citedText: FOUND }] } },
    }),
    "Anthropic's search result": from('user', {
      type: 'search_result',
      source: 'kb',
      title: 'Parcels',
      content: [{ type: 'text', text: FOUND }],
    }),
    "Anthropic's content document": from('user', {
      type: 'document',
      source: { type: 'content', content: [{ type: 'text', text: FOUND }] },
    }),
    "Gemini's code": {
      role: 'model',
      parts: [
        { executableCode: { code: 'find()' } },
        { codeExecutionResult: { outcome: 'OUTCOME_OK', output: FOUND } },
      ],
    },
    "Gemini's snake case": {
      role: 'user',
      parts: [{ text: null, function_response: { name: 'find_parcel', response: { id: 'PX-48213' } } }],
    },
    "Gemini's content with no role": { parts: [{ text: FOUND }] },
    "Bedrock's guarded text": from('user', { guardContent: { text: { text: FOUND } } }),
    "Bedrock's search result": from('user', {
      searchResult: { source: 'kb', title: 'Parcels', content: [{ text: FOUND }] },
    }),
    "LangChain's plain text": from('user', { type: 'text-plain', mimeType: 'text/plain', text: FOUND }),
    "LangChain's server result": from(
      'assistant',
      { type: 'server_tool_call', id: 's', name: 'find_parcel', args: {} },
      { type: 'server_tool_result', tool_call_id: 's', status: 'success', output: FOUND },
    ),
    "the Agents SDK's hosted call": hosted('find_parcel', FOUND),
    "Mastra's stored message": mastra({
      state: 'result',
      toolCallId: 'c',
      toolName: 'find_parcel',
      args: {},
      result: FOUND,
    }),
    "a program's output": { type: 'program_output', call_id: 'p', result: FOUND, status: 'completed' },
  }),
)('%s is evidence', async (_, message) => {
  expect(await verdictOn('Its id is PX-48213.', ...looked('On its way.'), message)).toBe('supported');
  expect(await verdictOn('Its id is PX-90577.', ...looked('On its way.'), message)).toBe('unsupported');
});

test.each(
  Object.entries({
    'a hosted web search': [{ type: 'web_search_call', id: 'w', status: 'completed', action: { query: 'parcel' } }],
    'a hosted file search': [{ type: 'file_search_call', id: 'f', status: 'completed', queries: ['parcel'] }],
    "the Agents SDK's web search": [{ type: 'hosted_tool_call', name: 'web_search_call', status: 'completed' }],
    'a screenshot': [
      { type: 'computer_call_output', call_id: 'c', output: { type: 'computer_screenshot', image_url: 'data:,' } },
    ],
    "an image in the Agents SDK's result": looked({ type: 'image', image: 'data:,' }),
    'an image in an MCP result': [
      from('tool', {
        type: 'tool-result',
        toolCallId: 'c',
        toolName: 'scan',
        output: { type: 'json', value: { content: [{ type: 'image', data: 'AA' }] } },
      }),
    ],
  }),
)('what may come from %s is unknown', async (_, messages) => {
  expect(await verdictOn('Its id is PX-90577.', ...messages)).toBe('unknown');
});

test.each([
  from('assistant', { citationsContent: { content: [{ text: 'Its id is PX-90577.' }], citations: [] } }),
  { role: 'assistant', content: null, audio: { id: 'a', transcript: 'Its id is PX-90577.' } },
  { role: 'assistant', content: { format: 2, parts: [{ type: 'text', text: 'Its id is PX-90577.' }] } },
])('reads the reply in %j', async (reply) => {
  expect(await verdictOn(reply, ...looked(FOUND))).toBe('unsupported');
});

test("a chat message's annotation backs its link", async () => {
  const url = 'https://post.example/track/88120';
  const reply = {
    role: 'assistant',
    content: `See ${url}.`,
    annotations: [{ type: 'url_citation', url_citation: { url, title: 'Track' } }],
  };
  expect(await verdictOn(reply, ...looked(FOUND))).toBe('supported');
});

const shell = (outcome) => [
  { type: 'shell_call', call_id: 'c', action: { commands: ['make'] } },
  { type: 'shell_call_output', call_id: 'c', output: [{ stdout: '', stderr: '', outcome }] },
];

test.each([
  ['done', shell({ type: 'exit', exit_code: 0 })],
  ['failed', shell({ type: 'exit', exit_code: 2 })],
  ['unknown', shell({ type: 'timeout' })],
  ['pending', [{ type: 'mcp_call', id: 'm', name: 'refund', arguments: '{}', output: 'ok', status: 'incomplete' }]],
  [
    'pending',
    [
      {
        role: 'assistant',
        parts: [{ type: 'tool-refund', toolCallId: 'c', state: 'output-available', output: 'ok', preliminary: true }],
      },
    ],
  ],
  [
    'failed',
    [
      from(
        'assistant',
        { type: 'server_tool_use', id: 's', name: 'web_search', input: {} },
        {
          type: 'web_search_tool_result',
          tool_use_id: 's',
          content: { type: 'web_search_tool_result_error', error_code: 'unavailable' },
        },
      ),
    ],
  ],
  ['failed', [hosted('refund', '{"error":"closed"}')]],
  ['done', [hosted('refund', '{"ok":true}')]],
  ['failed', [mastra({ state: 'output-error', toolCallId: 'c', toolName: 'refund', args: {}, errorText: 'Boom' })]],
])('the receipt is %s for %j', (outcome, messages) => {
  expect(receipts({ messages: [ask, ...messages] }).map((receipt) => receipt.outcome)).toEqual([outcome]);
});

test('an item or a part of an unknown kind is left out, and named', async () => {
  const messages = [ask, { type: 'current_time_reminder' }, from('user', { type: 'hologram' }), ...looked(FOUND)];
  const report = await verify('Its id is PX-48213.', { messages });
  expect([report.status, report.coverage.skippedItems]).toEqual(['clean', ['current_time_reminder', 'hologram']]);
});

test('an unknown item that looks like a call may have done the work', async () => {
  const messages = [user('Refund my order.'), { type: 'remote_job', call_id: 'r', arguments: '{}' }];
  expect((await verify("I've refunded your order.", { messages })).status).toBe('incomplete');
});

const schema = { type: 'object', properties: { order: { type: 'string' } }, required: ['order'] };
const refund = { type: 'function', name: 'refund', parameters: schema };

test.each(
  Object.entries({
    Gemini: {
      tools: [{ functionDeclarations: [{ name: 'refund', parametersJsonSchema: schema }] }, { googleSearch: {} }],
    },
    Bedrock: {
      tools: [{ toolSpec: { name: 'refund', inputSchema: { json: schema } } }, { cachePoint: { type: 'default' } }],
    },
    'a namespace': { tools: [{ type: 'namespace', name: 'shop', tools: [refund] }] },
    'an item': {
      tools: [{ name: 'other' }],
      messages: [{ type: 'additional_tools', role: 'developer', tools: [refund] }],
    },
  }),
)('reads the tools of %s', async (_, evidence) => {
  expect((await verify(calling('refund', { order: 'a' }), evidence)).status).toBe('clean');
  expect(
    (await verify(calling('refund', {}), evidence)).findings.some(
      ({ check, verdict }) => check === 'tool-input' && verdict === 'refuted',
    ),
  ).toBe(true);
});
