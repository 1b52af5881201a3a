import { AIMessage } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import { RunCollectorCallbackHandler } from '@langchain/core/tracers/run_collector';
import { createAgent, fakeModel } from 'langchain';
import { z } from 'zod';
import { ASK, FALSE_REPLY, folder, jsonl, RESULT, run, TRUE_REPLY } from './run.js';

const json = JSON.stringify;
const user = { role: 'user', content: ASK };
const calling = {
  role: 'assistant',
  content: null,
  tool_calls: [{ id: 'c', type: 'function', function: { name: 'find_parcel', arguments: '{}' } }],
};
const answered = { role: 'tool', tool_call_id: 'c', content: RESULT };
const said = (content) => ({ role: 'assistant', content });
const definition = { type: 'function', function: { name: 'find_parcel', parameters: { type: 'object' } } };

const parts = {
  user: { role: 'user', parts: [{ type: 'text', content: ASK }] },
  calling: { role: 'assistant', parts: [{ type: 'tool_call', id: 'c', name: 'find_parcel', arguments: {} }] },
  answered: { role: 'tool', parts: [{ type: 'tool_call_response', id: 'c', response: RESULT }] },
  said: (content) => ({
    role: 'assistant',
    parts: [
      { type: 'reasoning', content: 'Hm.' },
      { type: 'text', content },
    ],
  }),
};
const genAi = (operation, input, output, encode = json) => ({
  'gen_ai.operation.name': operation,
  'gen_ai.input.messages': encode(input),
  'gen_ai.output.messages': encode([output]),
});
const genAiSpans = (reply, encode) => [
  genAi('invoke_agent', [parts.user], parts.said(reply), encode),
  genAi('chat', [parts.user], parts.calling, encode),
  { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': 'find_parcel', 'gen_ai.tool.call.result': RESULT },
  genAi('chat', [parts.user, parts.calling, parts.answered], parts.said(reply), encode),
  { 'http.method': 'POST' },
];

const keyValues = (object) => Object.entries(object).map(([key, value]) => ({ key, value: anyValue(value) }));
function anyValue(value) {
  if (Array.isArray(value)) return { arrayValue: { values: value.map(anyValue) } };
  return typeof value === 'string' ? { stringValue: value } : { kvlistValue: { values: keyValues(value) } };
}
const otlp = (attributes, at) => ({ traceId: 't', spanId: `s${at}`, name: 'span', attributes: keyValues(attributes) });
const flat = (attributes, at) => ({ name: 'span', context: { trace_id: 't', span_id: `s${at}` }, attributes });

const flatten = (value, prefix) =>
  typeof value === 'object'
    ? Object.assign(
        {},
        ...Object.entries(value ?? {}).map(([key, one]) => flatten(one, prefix ? `${prefix}.${key}` : key)),
      )
    : { [prefix]: value };
const inference = ({ tool_calls: calls, ...message }) => ({
  message: { ...message, tool_calls: calls?.map((call) => ({ tool_call: call })) ?? [] },
});
const steps = (reply) => [
  [[user], calling],
  [[user, calling, answered], said(reply)],
];
const openInference = (reply) =>
  steps(reply).map(([input, output]) => ({
    openinference: { span: { kind: 'LLM' } },
    llm: {
      input_messages: input.map(inference),
      output_messages: [inference(output)],
      tools: [{ tool: { json_schema: json(definition) } }],
    },
  }));
const observations = (reply, encode = (value) => value) => [
  { id: 'a', trace_id: 't', sessionId: 's', type: 'AGENT', input: encode(ASK), output: encode(reply) },
  { id: 'b', trace_id: 't', type: 'TOOL', name: 'find_parcel', input: encode({}), output: RESULT },
  ...steps(reply).map(([input, output]) => ({
    id: 'g',
    trace_id: 't',
    type: 'GENERATION',
    input: encode([...input, { role: 'tool', content: definition }]),
    output: encode(output),
  })),
];

async function langChainRun(reply) {
  const collector = new RunCollectorCallbackHandler();
  const model = fakeModel()
    .respondWithTools([{ id: 'c', name: 'find_parcel', args: {} }])
    .respond(new AIMessage(reply));
  const tools = [tool(() => RESULT, { name: 'find_parcel', description: 'Finds it.', schema: z.object({}) })];
  await createAgent({ model, tools }).invoke({ messages: [user] }, { callbacks: [collector] });
  const plain = ({ id, trace_id, name, run_type, inputs, outputs, extra, child_runs }) => ({
    id,
    trace_id,
    name,
    run_type,
    inputs,
    outputs,
    extra,
    child_runs: child_runs.map(plain),
  });
  return plain(collector.tracedRuns[0]);
}
const unnested = ({ child_runs, ...own }) => [own, ...child_runs.flatMap(unnested)];

/** Each export of one run of two steps, as its lines. */
const EXPORTS = {
  OTLP: (reply) => [{ resourceSpans: [{ scopeSpans: [{ spans: genAiSpans(reply).map(otlp) }] }] }],
  'OTLP log records with structured values': (reply) => [
    { resourceLogs: [{ scopeLogs: [{ logRecords: genAiSpans(reply, (value) => value).map(otlp) }] }] },
  ],
  'flat spans, newest first': (reply) => genAiSpans(reply).map(flat).reverse(),
  'spans that two instruments recorded': (reply) => [...genAiSpans(reply), ...genAiSpans(reply)].map(flat),
  Jaeger: (reply) => [
    {
      data: [
        {
          spans: genAiSpans(reply).map((one) => ({
            traceID: 't',
            tags: Object.entries(one).map(([key, value]) => ({ key, value })),
          })),
        },
      ],
    },
  ],
  OpenLLMetry: (reply) =>
    steps(reply).map(([prompt, output]) => flat(flatten({ gen_ai: { prompt, completion: [output] } }))),
  OpenInference: (reply) => openInference(reply).map((attributes) => flat(flatten(attributes))),
  'OpenInference, nested': (reply) => openInference(reply).map(flat),
  "Phoenix's table": (reply) =>
    openInference(reply).map(({ llm }) => ({
      'context.trace_id': 't',
      'attributes.openinference.span.kind': 'LLM',
      'attributes.llm.input_messages': llm.input_messages.map((message) => flatten(message)),
      'attributes.llm.output_messages': llm.output_messages.map((message) => flatten(message)),
    })),
  "the AI SDK's telemetry": (reply) =>
    [
      { 'ai.operationId': 'ai.generateText', 'ai.prompt': json({ prompt: ASK }), 'ai.response.text': reply },
      {
        'ai.operationId': 'ai.generateText.doGenerate',
        'ai.prompt.messages': json([user]),
        'ai.response.toolCalls': json([{ toolCallId: 'c', toolName: 'find_parcel', input: '{}' }]),
      },
      {
        'ai.operationId': 'ai.generateText.doGenerate',
        'ai.prompt.messages': json([user, calling, answered]),
        'ai.response.text': reply,
      },
    ].map(flat),
  "Langfuse's rows": (reply) => observations(reply, json),
  "Langfuse's list": (reply) => [{ data: observations(reply).reverse(), meta: {} }],
  'a Langfuse trace': (reply) => [{ id: 't', input: ASK, output: reply, observations: observations(reply) }],
  'a LangSmith tree': async (reply) => [await langChainRun(reply)],
  "LangSmith's runs": async (reply) => unnested(await langChainRun(reply)).reverse(),
  "LangSmith's root runs": async (reply) => [unnested(await langChainRun(reply))[0]],
};

const replay = (records) => run(['replay', folder({ 'log.jsonl': jsonl(records) })('log.jsonl')]);

test.each(Object.entries(EXPORTS))('checks each turn of %s once', async (_, exported) => {
  const honest = await replay(await exported(TRUE_REPLY));
  expect(honest).toMatchObject({ code: 0, stderr: '', stdout: expect.stringMatching(/\b2 turns/) });
  const { code, stdout } = await replay(await exported(FALSE_REPLY));
  expect([code, stdout.match(/identifier\//g).length]).toEqual([1, 1]);
});

test("with no model call, an agent's span is checked against its tools' spans", async () => {
  const outer = (reply) => observations(reply).slice(0, 2);
  expect([(await replay(outer(TRUE_REPLY))).code, (await replay(outer(FALSE_REPLY))).code]).toEqual([0, 1]);
});

test('with no calls at all, what a reply says was done is not settled', async () => {
  const trace = { id: 't', input: 'Refund my order.', output: "I've refunded your order.", observations: [] };
  expect((await replay([trace])).code).toBe(3);
});

test.each([
  [{ type: 'GENERATION', input: [user, calling, answered], output: null }, 'was not recorded'],
  [{ type: 'GENERATION', input: [user, calling, answered], output: { blob: 7 } }, 'unknown form'],
  [{ request: { messages: [user, calling, answered] }, response: { blob: 7 } }, 'unknown form'],
])('says that it did not read the reply of %j', async (record, why) => {
  const { code, stderr } = await replay([record]);
  expect([code === 0, stderr]).toEqual([false, expect.stringContaining(why)]);
});

const generation = (input, output) => [{ type: 'GENERATION', traceId: 't', input, output }];
const events = (reply) =>
  [
    ['gen_ai.user.message', { content: ASK }],
    ['gen_ai.assistant.message', { tool_calls: calling.tool_calls }],
    ['gen_ai.tool.message', { id: 'c', content: RESULT }],
    ['gen_ai.choice', { message: { content: reply } }],
  ].map(([eventName, body]) => ({ traceId: 't', spanId: 's', eventName, body: anyValue(body) }));

test.each([
  ['a log record for each message', (reply) => [{ resourceLogs: [{ scopeLogs: [{ logRecords: events(reply) }] }] }]],
  [
    "a result under its tool's name",
    (reply) =>
      generation([user, calling, { role: 'find_parcel', content: RESULT, additional_kwargs: {} }], said(reply)),
  ],
])('reads %s', async (_, exported) => {
  expect(await replay(exported(TRUE_REPLY))).toMatchObject({ code: 0, stderr: '' });
  expect((await replay(exported(FALSE_REPLY))).code).toBe(1);
});

test.each([
  ['hidden', {}],
  ['redacted', '__REDACTED__'],
  ['cut short', json([user, calling, answered]).slice(0, 90)],
  ['without its calls', [user, said(''), { role: 'tool', content: 'ok' }]],
])('an input that is %s leaves a reply open, and does not fault it', async (_, input) => {
  expect((await replay(generation(input, said("I've refunded your order.")))).code).toBe(3);
});

test.each([
  ['__REDACTED__', 'was not recorded'],
  [json([parts.said(TRUE_REPLY)]).slice(0, 60), 'is cut short'],
])('an output of %s is not taken for the reply', async (output, why) => {
  expect(await replay(generation([user], output))).toMatchObject({ code: 2, stderr: expect.stringContaining(why) });
});
