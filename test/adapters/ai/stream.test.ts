import { getReport, withVerification } from 'claimlint/ai';
import { describe, expect, test, vi } from 'vitest';
import { blockFaults, sdks, textParts, watch } from '../../support/ai-sdk.js';
import { pause } from '../../support/model-server.js';
import { plantedChecks } from '../../support/planted-checks.js';
import { deskTools } from '../../support/scenarios.js';

const REPAIR = { policy: 'repair', checks: plantedChecks };
const prompt = 'Charge $40 for order ORD-48213.';
const CHARGE = { name: 'charge_card', input: { orderId: 'ORD-48213', amount: 40 } };
const request = { prompt: [{ role: 'user', content: [{ type: 'text', text: prompt }] }] };

describe.each(sdks)('AI SDK $version', ({ ai, version, connect, partsModel, toolsOf }) => {
  async function start(script, options = REPAIR, settings = {}) {
    const { server, model } = await connect(script);
    const { tools, runs } = deskTools();
    const errors = [];
    const result = ai.streamText({
      model: withVerification(model, options),
      tools: toolsOf(tools),
      prompt,
      maxRetries: 0,
      onError: ({ error }) => void errors.push(error),
      ...settings,
    });
    return { server, result, runs, errors, seen: watch(result.fullStream) };
  }

  describe('timing', () => {
    test('the client has the honest sentence while the model is still writing, and never the false one', async () => {
      const [early, late, retrying] = [pause(), pause(), pause()];
      const { seen, server, result } = await start([
        { text: ['Hello', ' there.', ' WRONG', early, ' it is.', ' More.', late] },
        { text: ['All', ' is well.', ' Good', retrying, 'bye.'] },
      ]);
      await vi.waitFor(() => expect(seen.text).toBe('Hello there. '));
      early.open();
      await late.reached;
      expect(seen.text).toBe('Hello there. ');
      late.open();
      await vi.waitFor(() => expect(seen.text).toBe('Hello there. All is well. '));
      retrying.open();
      await seen.done;

      expect(await result.text).toBe('Hello there. All is well. Goodbye.');
      expect(blockFaults(seen.parts)).toEqual([]);
      expect(await result.steps).toHaveLength(1);
      expect(await result.usage).toMatchObject({ inputTokens: 20, outputTokens: 10 });
      expect((await getReport(result)).attempts).toHaveLength(1);
      expect(server.requests[1].messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'user']);
    });

    test.each([{}, { ...REPAIR, shadow: true }])('a policy that changes nothing holds nothing', async (options) => {
      const midSentence = pause();
      const { seen } = await start([{ text: ['WRONG', ' it', midSentence, ' is.'] }], options);
      await vi.waitFor(() => expect(seen.text).toBe('WRONG it'));
      midSentence.open();
      expect((await seen.done).text).toBe('WRONG it is.');
    });

    test('a slow reader slows the model', async () => {
      let produced = 0;
      const pull = (output) =>
        output.enqueue(produced++ ? { type: 'text-delta', id: 't', delta: 'One more. ' } : textParts('t')[0]);
      const cancel = vi.fn();
      const model = { ...partsModel(), doStream: async () => ({ stream: new ReadableStream({ pull, cancel }) }) };
      const reader = (await withVerification(model, REPAIR).doStream(request)).stream.getReader();
      for (let count = 0; count < 5; count++) await reader.read();
      await new Promise((resolve) => setImmediate(resolve));
      expect(produced).toBeLessThan(9);
      await reader.cancel();
      expect(cancel).toHaveBeenCalledOnce();
    });
  });

  describe('faults', () => {
    test('a 500 during repair ends in order', async () => {
      const { seen, errors } = await start(['Hello there. WRONG it is.', { status: 500 }]);
      await seen.done;
      expect([seen.text, seen.error, blockFaults(seen.parts)]).toEqual(['Hello there. ', undefined, []]);
      expect(errors).toMatchObject([{ statusCode: 500 }]);
      expect(seen.parts.at(-1)).toMatchObject({ type: 'finish', finishReason: 'error' });
    });

    test.each([
      ['in a sentence', [{ text: 'Hello there. Not yet checked', cut: true }]],
      ['after a whole call', [{ text: 'Hello there. Not yet checked', calls: [CHARGE], cut: true }]],
      ['during repair', ['Hello there. WRONG.', { text: 'Not yet checked', cut: true }]],
    ])('a connection cut %s drops what was held', async (_, script) => {
      const { seen, runs, errors } = await start(script);
      await seen.done;
      expect('Hello there. '.startsWith(seen.text)).toBe(true);
      expect(runs).toEqual([]);
      expect(seen.error ?? errors[0]).toBeInstanceOf(Error);
    });

    test('an error part drops what was held and closes the block', async () => {
      const error = new Error('overloaded');
      const [opening, ...rest] = textParts('t', 'Hello there. ', 'Not yet', ' checked.');
      const model = partsModel([opening, rest[0], rest[1], { type: 'error', error }, ...rest.slice(2)]);
      const seen = await watch((await withVerification(model, REPAIR).doStream(request)).stream).done;
      expect(seen.types).toEqual(['stream-start', 'text-start', 'text-delta', 'text-end', 'error', 'finish']);
      expect([seen.text, seen.parts[4].error]).toEqual(['Hello there. ', error]);
    });

    test.each([
      ['the first answer', (wait) => [{ text: ['Hello there.', ' Not yet', wait], calls: [CHARGE] }]],
      ['a rejected draft', (wait) => [{ text: ['Hello there.', ' WRONG.', ' More', wait] }]],
      ['a retry', (wait) => ['Hello there. WRONG.', { text: ['Not yet', wait] }]],
    ])('an abort during %s closes the socket and asks no more', async (_, scriptWith) => {
      const wait = pause();
      const script = scriptWith(wait);
      const controller = new AbortController();
      const { seen, server, runs } = await start(script, REPAIR, { abortSignal: controller.signal });
      await wait.reached;
      await vi.waitFor(() => expect(seen.text).toBe('Hello there. '));
      controller.abort();
      await seen.done;
      expect(await server.endings.at(-1)).toBe('aborted');
      expect([seen.text, runs, server.requests.length]).toEqual(['Hello there. ', [], script.length]);
      expect(seen.types).toContain('abort');
    });

    test.each([0, 3])('cancelling after %i parts closes the socket', async (reads) => {
      const { server, model } = await connect([{ text: ['Hello there.', ' Not yet', pause()] }]);
      const reader = (await withVerification(model, REPAIR).doStream(request)).stream.getReader();
      for (let count = 0; count < reads; count++) await reader.read();
      await reader.cancel();
      expect(await server.endings[0]).toBe('aborted');
    });

    test.each(['length', 'tool_calls'])('arguments truncated under "%s" are never guessed at', async (finish) => {
      const truncated = { calls: [{ name: 'charge_card', arguments: '{"orderId":"ORD-48213","amount":4' }], finish };
      const repairToolCall = vi.fn(async ({ toolCall }) => ({ ...toolCall, input: `${toolCall.input}}` }));
      const settings = { experimental_repairToolCall: repairToolCall };
      const { seen, runs } = await start([truncated, { calls: [CHARGE] }], REPAIR, settings);
      await seen.done;
      expect(runs).toEqual([[CHARGE.name, CHARGE.input]]);
      expect(repairToolCall).not.toHaveBeenCalled();
      expect(seen.types.filter((type) => type === 'tool-input-start')).toHaveLength(1);
    });

    test('a block closes its text and ends with a notice and content-filter', async () => {
      const script = ['Hello there. WRONG.', 'WRONG.'];
      const { seen, result, errors } = await start(script, { ...REPAIR, policy: 'strict' });
      await seen.done;
      expect(seen.text).toBe('Hello there. \n\nThis reply was withheld because it did not pass verification.');
      expect([await result.finishReason, errors, blockFaults(seen.parts)]).toEqual(['content-filter', [], []]);
    });

    test('raw chunks do not show a rejected draft', async () => {
      const { seen } = await start(['Hello there. WRONG.', 'Right.'], REPAIR, { includeRawChunks: true });
      await seen.done;
      const raw = JSON.stringify(seen.parts.filter((part) => part.type === 'raw'));
      expect([raw.includes('Right'), raw.includes('WRONG')]).toEqual([true, false]);
    });
  });

  describe('other parts', () => {
    const signed = { vendor: { signature: 'abc' } };
    const reasoning = [
      { type: 'reasoning-start', id: 'r' },
      { type: 'reasoning-delta', id: 'r', delta: 'WRONG is only a thought.' },
      { type: 'reasoning-delta', id: 'r', delta: '', providerMetadata: signed },
      { type: 'reasoning-end', id: 'r' },
    ];

    test('reasoning, signatures, sources, files and unknown kinds pass untouched and in order', async () => {
      const parts = [
        ...reasoning,
        { type: 'text-start', id: 't' },
        { type: 'text-delta', id: 't', delta: 'Hello there' },
        { type: 'source', sourceType: 'url', id: 's', url: 'https://example.com/a' },
        { type: 'text-delta', id: 't', delta: '', providerMetadata: signed },
        { type: 'tool-input-start', id: 'c', toolName: 'ping' },
        { type: 'text-end', id: 't', providerMetadata: signed },
        { type: 'tool-input-end', id: 'c' },
        { type: 'tool-call', toolCallId: 'c', toolName: 'ping', input: '{}', providerMetadata: signed },
        { type: 'file', mediaType: 'image/png', data: 'AAAA' },
        { type: 'yet-to-be-invented', payload: 1 },
      ];
      const seen = await watch((await withVerification(partsModel(parts), REPAIR).doStream(request)).stream).done;
      expect(seen.parts.slice(1, -1)).toEqual(parts);
    });

    test('a retry opens no second stream and reuses no block id', async () => {
      const metadata = { type: 'response-metadata', id: 'one' };
      const model = partsModel(
        [metadata, ...reasoning, ...textParts('t', 'Hi. ', 'WRONG.')],
        [{ ...metadata, id: 'two' }, ...reasoning, ...textParts('t', 'Right.')],
      );
      const seen = await watch((await withVerification(model, REPAIR).doStream(request)).stream).done;
      // An application continues a stored conversation from the response's id, so it must be the retry's.
      expect(seen.parts.findLast((part) => part.type === 'response-metadata').id).toBe('two');
      const once = ['stream-start', 'finish'];
      expect(seen.types.filter((type) => once.includes(type))).toEqual(once);
      expect(blockFaults(seen.parts)).toEqual([]);
    });

    test.each(['streamText', 'generateText'])('%s: a provider-run tool is evidence, and is replayed', async (mode) => {
      const searched = [
        { type: 'tool-call', toolCallId: 'p', toolName: 'search', input: '{}', providerExecuted: true },
        {
          type: 'tool-result',
          toolCallId: 'p',
          toolName: 'search',
          result: { ticket: 'TK-40551' },
          providerExecuted: true,
        },
      ];
      const say = (text) => (mode === 'streamText' ? textParts('t', text) : [{ type: 'text', text }]);
      const model = partsModel([...searched, ...say('Your ticket is TK-90377.')], say('Your ticket is TK-40551.'));
      const type = version === 5 ? 'provider-defined' : 'provider';
      const search = { type, id: 'vendor.search', name: 'search', args: {}, inputSchema: ai.jsonSchema({}) };
      const tools = { search, ...toolsOf(deskTools().tools) };
      const result = await ai[mode]({ model: withVerification(model, REPAIR), tools, prompt: 'What is my ticket?' });

      expect(await result.text).toBe('Your ticket is TK-40551.');
      expect((await result.content).map((part) => part.type)).toEqual(['tool-call', 'tool-result', 'text']);
      expect((await getReport(result)).status).toBe('clean');
      const retry = model.requests[1];
      expect(retry.tools).toEqual(model.requests[0].tools);
      expect(retry.prompt[1].content.map((part) => part.type)).toEqual(['tool-call', 'tool-result', 'text']);
    });
  });
});
