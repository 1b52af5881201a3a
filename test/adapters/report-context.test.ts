import { randomUUID } from 'node:crypto';
import { StringOutputParser } from '@langchain/core/output_parsers';
import { RunnableLambda } from '@langchain/core/runnables';
import { createVerifier } from 'claimlint';
import { withVerification as guardModel } from 'claimlint/ai';
import { VerificationHandler, withVerification } from 'claimlint/langchain';
import { createAgent } from 'langchain';
import { sdks } from '../support/ai-sdk.js';
import { charged, collect, FALSE, setUp, TRUE, toolGraph } from './langchain/support.js';

const metadata = { tenant: 'acme' };

function listen(policy = 'repair') {
  const contexts = [];
  return { contexts, options: { policy, onReport: (_report, context) => contexts.push(context) } };
}

test('a verifier passes on the text and what the caller gives', async () => {
  const { contexts, options } = listen();
  await createVerifier(options).verify({ role: 'assistant', content: TRUE }, {}, { threadId: 'one', metadata });
  expect(contexts).toEqual([{ text: TRUE, threadId: 'one', metadata }]);
});

describe.each(sdks)('AI SDK $version', ({ ai, connect }) => {
  test.each(['generateText', 'streamText'])('%s passes on the repaired text and its options', async (mode) => {
    const { model, server } = await connect([FALSE, 'I have no receipt.']);
    const { contexts, options } = listen();
    const claimlint = { runId: 'run-1', threadId: 'one', metadata };
    const result = await ai[mode]({
      model: guardModel(model, options),
      prompt: 'Receipt?',
      providerOptions: { claimlint },
    });
    expect(await result.text).toBe('I have no receipt.');
    expect(contexts).toEqual([{ ...claimlint, text: 'I have no receipt.' }]);
    expect(JSON.stringify(server.requests)).not.toContain('acme');
  });
});

const asState = { messages: charged() };
const targets = {
  model: (model, options) => [withVerification(model, options), charged()],
  chain: (model, options) => [withVerification(model.pipe(new StringOutputParser()), options), charged()],
  function: (model, options) => [
    withVerification(
      RunnableLambda.from((input) => model.invoke(input)),
      options,
    ),
    charged(),
  ],
  agent: (model, options) => [withVerification(createAgent({ model, tools: [] }), options), asState],
  graph: (model, options) => [withVerification(toolGraph(model, []), options), asState],
  handler: (model, options) => [model.withConfig({ callbacks: [new VerificationHandler(options)] }), charged()],
};

describe.each(Object.keys(targets))('a LangChain %s', (kind) => {
  test.each(['invoke', 'stream'])("passes on the text, the ids and the config's metadata under %s", async (mode) => {
    const { model } = await setUp([TRUE]);
    const { contexts, options } = listen('annotate');
    const [target, input] = targets[kind](model, options);
    const config = { runId: randomUUID(), configurable: { thread_id: 'one' }, metadata };
    // Outside a graph, LangChain shows a callback only the metadata.
    if (kind === 'handler') config.metadata = { ...metadata, thread_id: 'one' };
    const expected = { text: TRUE, runId: config.runId, threadId: 'one', metadata };
    await (mode === 'invoke' ? target.invoke(input, config) : collect(target.stream(input, config)));
    expect(contexts).toMatchObject([expected]);
  });
});
