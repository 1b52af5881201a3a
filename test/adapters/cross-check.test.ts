import { RunnableLambda } from '@langchain/core/runnables';
import { ConfigError } from 'claimlint';
import * as forAi from 'claimlint/ai';
import * as forLangChain from 'claimlint/langchain';
import { createAgent, initChatModel } from 'langchain';
import { describe, expect, test, vi } from 'vitest';
import { sdks, watch } from '../support/ai-sdk.js';
import { pause } from '../support/model-server.js';
import { serve } from '../support/serve.js';
import { asking, chatModel, setUp } from './langchain/support.js';

const { ai, modelAt } = sdks.at(-1);
const REPLY = 'It is green. It is soft.';
const SECRET = 'Words of the checker';
const FAULT = JSON.stringify({ faults: [{ quote: 'It is soft', why: SECRET, kind: 'unsupported' }] });
const prompt = 'Tell me about the sofa.';

/** Each gives `seen`, which grows as the client receives, and `done`. `modelOf` makes a model for a server. */
const FRAMEWORKS = {
  'AI SDK': {
    modelOf: ({ url }) => modelAt(url),
    getReport: forAi.getReport,
    start(inner, options, streamed) {
      const model = ai.wrapLanguageModel({ model: inner, middleware: forAi.verificationMiddleware(options) });
      if (streamed) return watch(ai.streamText({ model, prompt }).fullStream);
      const seen = { text: '', parts: [] };
      const done = ai
        .generateText({ model, prompt })
        .then(({ text, steps }) => Object.assign(seen, { text, parts: steps }));
      return Object.assign(seen, { done });
    },
  },
  LangChain: {
    modelOf: chatModel,
    getReport: forLangChain.getReport,
    start(model, options, streamed) {
      const agent = forLangChain.withVerification(createAgent({ model, tools: [] }), options);
      const seen = { text: '', parts: [] };
      async function read() {
        if (!streamed) {
          const { messages } = await agent.invoke(asking(prompt));
          return Object.assign(seen, { text: messages.at(-1).text, parts: messages });
        }
        for await (const event of agent.streamEvents(asking(prompt), { version: 'v2' })) {
          seen.parts.push(event);
          if (event.event === 'on_chat_model_stream') seen.text += event.data.chunk.text;
        }
      }
      return Object.assign(seen, { done: read() });
    },
  },
};

describe.each(Object.entries(FRAMEWORKS))('%s', (_, { modelOf, start, getReport }) => {
  async function begin(script, options, streamed) {
    const server = await serve(script);
    const reports = [];
    const all = { crossCheck: { when: 'always' }, onReport: (report) => reports.push(report), ...options };
    return { server, reports, seen: start(modelOf(server), all, streamed) };
  }

  describe.each([true, false])('streamed: %s', (streamed) => {
    test.each([
      ['junk', ['Fine.', 'Really.'], 'unreadable'],
      ['failing', [{ status: 500 }], 'check-failed'],
      ['slow', [{ text: [pause()] }], 'timed-out'],
    ])('a %s answer lets the reply through as incomplete', async (_name, answers, reason) => {
      const limits = reason === 'timed-out' ? { judgeMs: 50 } : {};
      const { seen, reports } = await begin([REPLY, ...answers], { policy: 'strict', limits }, streamed);
      await seen.done;
      expect([seen.text, reports[0].status, reports[0].findings.at(-1).reason]).toEqual([REPLY, 'incomplete', reason]);
    });

    test('a cheaper model is asked, and none of its words reach the client', async () => {
      const cheap = await serve([FAULT]);
      const { seen, server, reports } = await begin(
        [REPLY],
        { crossCheck: { model: modelOf(cheap), when: 'always' } },
        streamed,
      );
      await seen.done;
      await vi.waitFor(() => expect(reports).toHaveLength(1), 5000);
      expect([server.requests.length, cheap.requests.length]).toEqual([1, 1]);
      expect(reports[0].findings.at(-1).message).toContain(SECRET);
      expect(JSON.stringify(seen.parts)).not.toMatch(new RegExp(`${SECRET}|You check an AI`));
    });

    test('crossCheck: true leaves a reply with no risk alone', async () => {
      const { seen, server } = await begin([REPLY], { policy: 'repair', crossCheck: true }, streamed);
      await seen.done;
      expect([seen.text, server.requests.length]).toEqual([REPLY, 1]);
    });
  });

  test.each([
    [{ policy: 'repair' }, ''],
    [{ policy: 'annotate' }, REPLY],
    [{ policy: 'repair', shadow: true }, REPLY],
  ])('under %o the client has %j while the model is asked', async (options, early) => {
    const thinking = pause();
    const { seen, reports } = await begin([REPLY, { text: [thinking, '{"faults":[]}'] }], options, true);
    await thinking.reached;
    await vi.waitFor(() => expect([seen.text, reports]).toEqual([early, []]));
    thinking.open();
    await seen.done;
    expect([seen.text, reports[0].status]).toEqual([REPLY, 'clean']);
  });

  test.each([{ policy: 'annotate' }, { policy: 'repair', shadow: true }])(
    'under %o a call that is not streamed returns while the model is asked',
    async (options) => {
      const thinking = pause();
      const { seen, reports } = await begin([REPLY, { text: [thinking, FAULT] }], options, false);
      await seen.done;
      const attached = () => getReport(seen.parts.at(-1));
      expect([seen.text, reports, attached().status]).toEqual([REPLY, [], 'incomplete']);
      expect(attached().findings.at(-1).reason).toBe('pending');
      thinking.open();
      await vi.waitFor(() => expect(reports.map(({ status }) => status)).toEqual(['flagged']), 5000);
      expect(attached()).toBe(reports[0]);
    },
  );

  test('with no onReport, a call that is not streamed returns with the final report', async () => {
    const { seen } = await begin([REPLY, FAULT], { onReport: undefined }, false);
    await seen.done;
    expect(getReport(seen.parts.at(-1)).status).toBe('flagged');
  });

  test('a model that is none is refused at once', () => {
    expect(() => start(modelOf({ url: 'http://127.0.0.1' }), { crossCheck: { model: 'small' } })).toThrow(
      /crossCheck.model/,
    );
  });
});

test('a model from initChatModel is asked without its tools', async () => {
  const { server, tools } = await setUp([REPLY, '{"faults":[]}']);
  const model = await initChatModel('openai:scripted', { apiKey: 'none', configuration: { baseURL: server.url } });
  await forLangChain.withVerification(await model.bindTools(tools), { crossCheck: { when: 'always' } }).invoke(prompt);
  expect(server.requests.map((request) => 'tools' in request)).toEqual([true, false]);
});

test('where LangChain gives no hold of the model, one must be named', () => {
  const opaque = RunnableLambda.from(() => REPLY);
  expect(() => new forLangChain.VerificationHandler({ crossCheck: true })).toThrow(ConfigError);
  expect(() => forLangChain.withVerification(opaque, { crossCheck: true })).toThrow(/crossCheck: \{ model \}/);
});
