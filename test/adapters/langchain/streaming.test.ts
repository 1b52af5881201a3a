import { StringOutputParser } from '@langchain/core/output_parsers';
import { verify } from 'claimlint';
import { getReport, modelJudge, verificationMiddleware, withVerification } from 'claimlint/langchain';
import fc from 'fast-check';
import { createAgent } from 'langchain';
import { pause } from '../../support/model-server.js';
import { asking, charged, chatModel, collect, FALSE, INVENTED, setUp, TRUE, textOf } from './support.js';

const REPAIR = { policy: 'repair' };

/** Reads a stream in the background, so that a test can look at what has arrived. */
function reading(stream) {
  const client = { text: '' };
  client.done = (async () => {
    for await (const chunk of await stream) client.text += chunk.text ?? chunk;
  })();
  return client;
}

test('an honest sentence is released before the model finishes, and the open one is held', async () => {
  const wait = pause();
  const { model } = await setUp([{ text: ['Thanks for ', 'waiting. ', 'Your receipt', wait, ' is RC-55031.'] }]);
  const client = reading(withVerification(model.pipe(new StringOutputParser()), REPAIR).stream(charged()));
  await vi.waitFor(() => expect(client.text.trim()).toBe('Thanks for waiting.'));
  wait.open();
  await client.done;
  expect(client.text).toBe(`Thanks for waiting. ${TRUE}`);
});

test('a policy that only annotates holds nothing, and passes each chunk as it came', async () => {
  const wait = pause();
  const turn = { text: ['Your rec', wait, 'eipt is RC-99417.'] };
  const { model } = await setUp([turn, turn, turn]);
  const client = reading(withVerification(model).stream(charged()));
  await vi.waitFor(() => expect(client.text).toBe('Your rec'));
  wait.open();
  await client.done;

  const fields = (chunks) =>
    chunks.map(({ content, usage_metadata, response_metadata }) => [content, usage_metadata, response_metadata]);
  const guarded = await collect(withVerification(model).stream(charged()));
  expect(fields(guarded.slice(0, -1))).toEqual(fields(await collect(model.stream(charged()))));
  expect(getReport(guarded.at(-1)).status).toBe('flagged');
});

test('a repair continues after the released sentence, as one message with the usage of both answers', async () => {
  const { model, server } = await setUp([`Thanks for waiting. ${FALSE}`, TRUE]);
  const chunks = await collect(withVerification(model, REPAIR).stream(charged()));
  const whole = chunks.reduce((sum, chunk) => sum.concat(chunk));
  expect(whole.text).toBe(`Thanks for waiting. ${TRUE}`);
  expect(new Set(chunks.map((chunk) => chunk.id)).size).toBe(1);
  expect(whole.usage_metadata).toMatchObject({ input_tokens: 20, output_tokens: 10, total_tokens: 30 });
  expect(whole.response_metadata.finish_reason).toBe('stop');
  expect(chunks.filter(getReport)).toHaveLength(1);
  expect(getReport(whole).attempts[0].prompt).toBe(server.requests[1].messages.at(-1).content);
});

test('reasoning goes through, and is not evidence', async () => {
  const { model } = await setUp([{ reasoning: 'Perhaps RC-99417', text: FALSE }, TRUE]);
  const whole = (await collect(withVerification(model, REPAIR).stream(charged()))).reduce((a, b) => a.concat(b));
  expect(whole.additional_kwargs.reasoning_content).toBe('Perhaps RC-99417');
  expect(whole.text).toBe(TRUE);
});

test('metadata that repeats the draft is held with it', async () => {
  const { model } = await setUp([FALSE, TRUE], {}, { __includeRawResponse: true });
  const chunks = await collect(withVerification(model, REPAIR).stream(charged()));
  expect(textOf(chunks)).toBe(TRUE);
  expect(JSON.stringify(chunks)).not.toContain(INVENTED);
});

test('a model made with streaming: true feeds token callbacks during invoke', async () => {
  const { model } = await setUp([FALSE, TRUE], {}, { streaming: true });
  const tokens = [];
  const callbacks = [{ handleLLMNewToken: (token) => tokens.push(token), awaitHandlers: true }];
  expect((await withVerification(model, REPAIR).invoke(charged(), { callbacks })).text).toBe(TRUE);
  expect(tokens.join('')).toBe(TRUE);
});

test.each([
  ['given to its constructor', (server, callbacks) => chatModel(server, { callbacks })],
  ['bound to it', (server, callbacks) => chatModel(server).withConfig({ callbacks })],
])('token callbacks %s hear the verified text once', async (_, build) => {
  const { server, tools } = await setUp([FALSE, TRUE]);
  const tokens = [];
  const model = build(server, [{ handleLLMNewToken: (token) => tokens.push(token), awaitHandlers: true }]);
  await collect(withVerification(model, REPAIR).bindTools(tools).stream(charged()));
  expect(tokens.join('')).toBe(TRUE);
});

test('any chunking gives the same text and the findings of verify()', async () => {
  const reply = `Good news 🎉! ${TRUE}\n\n- I've charged $40.\n- Keep RC-99417 too.`;
  const { findings } = await verify(reply, { messages: charged() });
  const policy = { id: 'holds', owner: 'tests', rules: [{ when: { tool: 'none' }, action: 'block' }] };
  const script = [];
  const model = withVerification((await setUp(script)).model, { policy });
  const chunked = async (cuts) => {
    const starts = [0, ...cuts.toSorted((a, b) => a - b)];
    script.push({ text: starts.map((start, index) => reply.slice(start, starts[index + 1])) });
    const chunks = await collect(model.stream(charged()));
    expect(textOf(chunks)).toBe(reply);
    expect(getReport(chunks).findings).toEqual(findings);
  };
  const insideEmoji = [[reply.indexOf('🎉') + 1]];
  const cuts = fc.array(fc.nat(reply.length), { maxLength: 30 });
  await fc.assert(fc.asyncProperty(cuts, chunked), { seed: 5, numRuns: 25, examples: [insideEmoji] });
});

test('a model that does not stream is asked without streaming', async () => {
  const { model, server } = await setUp([FALSE, TRUE], {}, { disableStreaming: true });
  expect(textOf(await collect(withVerification(model, REPAIR).stream(charged())))).toBe(TRUE);
  expect(server.requests.map((request) => request.stream)).toEqual([false, false]);
});

test('a model tagged nostream stays out of the message stream', async () => {
  const { model, tools } = await setUp(['Hello there. Welcome back.'], {}, { tags: ['nostream'] });
  const agent = createAgent({ model, tools, middleware: [verificationMiddleware(REPAIR)] });
  expect(await collect(agent.stream(asking('Hi'), { streamMode: 'messages' }))).toHaveLength(1);
});

test('v3 events keep text and a call apart, and keep the report', async () => {
  const { model, tools, runs } = await setUp([
    { text: 'Let me look.', calls: [{ name: 'get_order', input: { orderId: 'ORD-48213' } }] },
    'The parcel is PK-77120.',
  ]);
  const agent = createAgent({ model, tools, middleware: [verificationMiddleware(REPAIR)] });
  const result = await (await agent.streamEvents(asking('Where is ORD-48213?'), { version: 'v3' })).output;
  expect(runs).toHaveLength(1);
  expect(textOf(result.messages)).toBe('Let me look.The parcel is PK-77120.');
  expect(getReport(result).status).toBe('clean');
});

test("the judge's calls never show in the stream, nor go through a guard", async () => {
  const claim = 'The museum closes early on public holidays.';
  const judged = await setUp(() => '{"label":"neither"}');
  const { model } = await setUp([claim]);
  const judge = modelJudge(withVerification(judged.model, judged.options));
  const evidence = { sources: ['The museum is open from nine to five, and public holidays follow the same hours.'] };
  const agent = createAgent({ model, middleware: [verificationMiddleware({ judge, evidence })] });
  const events = await collect(agent.streamEvents(asking('When does it close?'), { version: 'v2' }));
  expect(judged.server.requests.length).toBeGreaterThan(0);
  expect(judged.reports).toEqual([]);
  expect(events.filter(({ event }) => event === 'on_chat_model_start')).toHaveLength(1);
  expect(JSON.stringify(events.filter(({ event }) => event === 'on_chat_model_stream'))).not.toContain('label');
});

describe('faults', () => {
  test.each([
    ['a 500 during the repair', [`Thanks for waiting. ${FALSE}`, { status: 500 }]],
    ['a cut connection', [{ text: 'Thanks for waiting. Your receipt is RC-99417', cut: true }]],
  ])('%s is thrown, and held text is dropped', async (_, script) => {
    const { model } = await setUp(script);
    const client = reading(withVerification(model, REPAIR).stream(charged()));
    await expect(client.done).rejects.toThrow();
    expect(client.text.trim()).toBe('Thanks for waiting.');
  });

  test('an abort closes the upstream socket and releases nothing', async () => {
    const wait = pause();
    const { model, server } = await setUp([{ text: ['Your receipt is RC-99417', wait] }]);
    const abort = new AbortController();
    const client = reading(withVerification(model, REPAIR).stream(charged(), { signal: abort.signal }));
    await wait.reached;
    abort.abort();
    await expect(client.done).rejects.toThrow();
    expect(await server.endings[0]).toBe('aborted');
    expect(client.text).toBe('');
  });

  test('a reader that leaves closes the upstream socket', async () => {
    const sentences = Array(20).fill('Thanks again. ');
    const { model, server } = await setUp([{ text: [...sentences, pause()] }]);
    for await (const _ of await withVerification(model, REPAIR).stream(charged())) break;
    expect(await server.endings[0]).toBe('aborted');
  });

  test.each(['values', 'messages'])('cut-off arguments never run under streamMode %s', async (streamMode) => {
    const input = { amount: 40, orderId: 'ORD-48213' };
    const cutOff = {
      calls: [{ name: 'charge_card', arguments: JSON.stringify(input).slice(0, -2) }],
      finish: 'length',
    };
    const { model, tools, runs, reports, options } = await setUp([cutOff, 'Which card should I use?'], REPAIR);
    const agent = createAgent({ model, tools, middleware: [verificationMiddleware(options)] });
    await collect(agent.stream(asking('Charge $40 for ORD-48213.'), { streamMode }));
    expect(runs).toEqual([]);
    expect(reports[0].attempts[0].findings[0].check).toBe('tool-input');
  });
});
