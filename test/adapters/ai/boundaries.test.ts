import { getReport, withVerification } from 'claimlint/ai';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { sdks, watch } from '../../support/ai-sdk.js';
import { pause } from '../../support/model-server.js';

const prompt = 'Renew my permit.';
const failure = { error: 'There is an unpaid fine.' };
const log = [{ name: 'renew_permit', result: failure }];
const REPAIR = { policy: 'repair', evidence: { log } };
const FALSE = "I've renewed your permit.";
const TRUE = 'The permit could not be renewed.';
const renew = { calls: [{ name: 'renew_permit', id: 'renewal' }] };

describe.each(sdks)('AI SDK $version', ({ ai, version, connect }) => {
  const renewing = (execute, rest = {}) => ({
    tools: { renew_permit: ai.tool({ inputSchema: z.object({}), execute, ...rest }) },
    stopWhen: ai.stepCountIs(2),
    prompt,
  });

  test.each([
    ['unguarded as it is', (model) => model, FALSE, undefined],
    ['guarded once wrapped', (model) => withVerification(model, { policy: 'repair' }), TRUE, 1],
  ])('a model from prepareStep is %s', async (_, wrap, text, attempts) => {
    const { model } = await connect([renew, FALSE, TRUE]);
    const result = await ai.generateText({
      model: withVerification(model, { policy: 'repair' }),
      prepareStep: ({ stepNumber }) => (stepNumber === 1 ? { model: wrap(model) } : undefined),
      ...renewing(() => failure),
    });
    expect([result.text, getReport(result)?.attempts.length]).toEqual([text, attempts]);
  });

  test.each([
    ['is not seen', false, FALSE],
    ['is seen in evidence.log', true, TRUE],
  ])('a failure that toModelOutput hides %s', async (_, logged, text) => {
    const { model } = await connect([renew, FALSE, TRUE]);
    const real = [];
    function execute(input, { toolCallId: id }) {
      if (logged) real.push({ id, name: 'renew_permit', input, result: failure });
      return failure;
    }
    const result = await ai.generateText({
      model,
      prepareStep: () => ({ model: withVerification(model, { policy: 'repair', evidence: { log: [...real] } }) }),
      ...renewing(execute, { toModelOutput: () => ({ type: 'text', value: 'ok' }) }),
    });
    expect(result.text).toBe(text);
  });

  test('a retryable error in a repair restarts the step, and no tool runs twice', async () => {
    const { model, server } = await connect([renew, FALSE, { status: 503 }, FALSE, TRUE]);
    const execute = vi.fn(() => failure);
    const onReport = vi.fn();
    // The header spares the test the AI SDK's two seconds of backoff.
    const impatient = Object.assign(Object.create(model), {
      doGenerate: (params) =>
        model.doGenerate(params).catch((error) => {
          throw Object.assign(error, { responseHeaders: { 'retry-after-ms': '1' } });
        }),
    });
    const guarded = withVerification(impatient, { policy: 'repair', onReport });
    const result = await ai.generateText({ model: guarded, maxRetries: 1, ...renewing(execute) });
    expect(server.requests[3]).toEqual(server.requests[1]);
    expect([result.text, execute.mock.calls.length, onReport.mock.calls.length]).toEqual([TRUE, 1, 2]);
    expect(getReport(result).attempts).toHaveLength(1);
  });

  test('a report written as a data part reaches the message, and not the next prompt', async () => {
    const { model } = await connect([FALSE, TRUE]);
    const stream = ai.createUIMessageStream({
      execute({ writer }) {
        const onReport = (data) => writer.write({ type: 'data-claimlint', data });
        writer.merge(
          ai.streamText({ model: withVerification(model, { ...REPAIR, onReport }), prompt }).toUIMessageStream(),
        );
      },
    });
    const message = (await watch(ai.readUIMessageStream({ stream })).done).parts.at(-1);
    const reports = message.parts.filter((part) => part.type === 'data-claimlint').map((part) => part.data);
    expect(reports).toMatchObject([{ attempts: [{ findings: [{ check: 'action-performed' }] }] }]);
    const next = JSON.stringify(await ai.convertToModelMessages([message]));
    expect([next.includes(TRUE), next.includes('renewed your')]).toEqual([true, false]);
  });

  test.runIf(version === 7).each([
    ['firstChunkMs', 'repair', ''],
    ['firstChunkMs', 'annotate', FALSE],
    ['chunkMs', 'repair', 'Hello. '],
  ])('held text counts as silence for %s: %s', async (limit, policy, shown) => {
    const stall = pause();
    const opening = limit === 'chunkMs' ? 'Hello. ' : '';
    const { model } = await connect([{ text: [opening + FALSE, stall] }, TRUE]);
    let arrived = false;
    const onArrival = new TransformStream({
      transform(part, controller) {
        arrived ||= part.type === 'text-delta';
        controller.enqueue(part);
      },
    });
    const wrapStream = async ({ doStream }) => ({ stream: (await doStream()).stream.pipeThrough(onArrival) });
    const watched = ai.wrapLanguageModel({ model, middleware: { wrapStream } });
    const HOUR = 3_600_000;
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
    try {
      const guarded = withVerification(watched, { ...REPAIR, policy, hold: 'sentence' });
      const seen = watch(
        ai.streamText({ model: guarded, prompt, timeout: { [limit]: HOUR }, onError() {} }).fullStream,
      );
      await expect.poll(() => [arrived, seen.text]).toEqual([true, shown]);
      vi.advanceTimersByTime(HOUR);
      stall.open();
      await seen.done;
      expect([seen.text, seen.types.at(-1)]).toEqual([shown, policy === 'repair' ? 'abort' : 'finish']);
    } finally {
      vi.useRealTimers();
    }
  });
});
