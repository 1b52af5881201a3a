import { ConfigError, VerificationError } from 'claimlint';
import {
  getReport,
  guardTools,
  messageMetadata,
  modelJudge,
  verificationMiddleware,
  withVerification,
} from 'claimlint/ai';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { sdks, watch } from '../../support/ai-sdk.js';
import { plantedChecks } from '../../support/planted-checks.js';
import { deskTools } from '../../support/scenarios.js';

const REPAIR = { policy: 'repair', checks: plantedChecks };
const prompt = 'Charge $40 for order ORD-48213.';
const charge = (orderId = 'ORD-48213') => ({ calls: [{ name: 'charge_card', input: { orderId, amount: 40 } }] });

test('what is no model, or a bad option, is refused at construction', () => {
  expect(() => withVerification('openai/gpt-5')).toThrow(/gateway\("openai\/gpt-5"\)/);
  expect(() => withVerification({ generate() {} })).toThrow(ConfigError);
  expect(() => withVerification(sdks[2].partsModel(), { policy: 'repiar' })).toThrow(/repair/);
  expect(() => withVerification(sdks[2].partsModel(), 'repair')).toThrow('{ policy: "repair" }');
  expect(() => messageMetadata({ part: { type: 'start' } })).toThrow('messageMetadata()');
  expect(() => guardTools([])).toThrow(ConfigError);
});

test("the provider's class does not get to serialise a wrapped model without its guard", () => {
  const model = sdks[2].modelAt('http://127.0.0.1:1');
  const serialises = ({ constructor: type }) => Symbol.for('workflow-serialize') in type;
  expect([model, withVerification(model)].map(serialises)).toEqual([true, false]);
});

describe.each(sdks)('AI SDK $version', ({ ai, version, connect, partsModel, toolsOf }) => {
  test('the wrapped model keeps its identity, private fields included', async () => {
    class Private {
      #provider = 'mine';
      specificationVersion = partsModel().specificationVersion;
      get provider() {
        return this.#provider;
      }
      doGenerate() {}
      doStream() {}
    }
    const model = Object.freeze(new Private());
    const guarded = withVerification(model);
    expect([guarded.specificationVersion, guarded.provider]).toEqual([model.specificationVersion, 'mine']);
    expect(guarded).toBeInstanceOf(Private);
  });

  describe('structured output', () => {
    const schema = z.object({ note: z.string(), orderId: z.string() });
    const good = { note: 'One. Two. Three.', orderId: 'ORD-48213' };
    const bad = JSON.stringify({ ...good, orderId: 7 });
    const output = { [version === 5 ? 'experimental_output' : 'output']: ai.Output.object({ schema }) };

    test('the object is the repaired one, and no part of the rejected one streams', async () => {
      const { model } = await connect([bad, JSON.stringify(good), bad, JSON.stringify(good)]);
      const guarded = withVerification(model, REPAIR);
      const result = await ai.generateText({ model: guarded, prompt, ...output });
      expect(version === 5 ? result.experimental_output : result.output).toEqual(good);
      const streamed = ai.streamObject({ model: guarded, prompt, schema });
      expect((await watch(streamed.textStream).done).parts.join('')).toBe(JSON.stringify(good));
      expect(await streamed.object).toEqual(good);
      expect((await getReport(streamed)).attempts).toHaveLength(1);
    });

    test('a step that calls a tool is not held to the schema', async () => {
      const { model } = await connect([{ text: 'One moment.', ...charge() }, JSON.stringify(good)]);
      const { tools, runs } = deskTools();
      const setup = { tools: toolsOf(tools), stopWhen: ai.stepCountIs(2), prompt, ...output };
      const { steps } = await ai.generateText({ model: withVerification(model, REPAIR), ...setup });
      expect([runs.length, steps.map((step) => getReport(step).attempts)]).toEqual([1, [[], []]]);
    });

    test('a block is an error, since a notice is no object', async () => {
      const { model } = await connect([bad, bad]);
      const onError = vi.fn();
      const guarded = withVerification(model, { policy: 'strict' });
      const seen = await watch(ai.streamText({ model: guarded, prompt, onError, ...output }).fullStream).done;
      expect([seen.text, VerificationError.isInstance(onError.mock.calls[0][0].error)]).toEqual(['', true]);
    });
  });

  test('a fallback replaces the error, and the raw body goes with the text', async () => {
    const { model } = await connect(['WRONG.']);
    const policy = { id: 'p', owner: 'o', rules: [{ when: {}, action: 'block' }], fallback: 'Sorry.' };
    const result = await ai.generateText({ model: withVerification(model, { ...REPAIR, policy }), prompt });
    expect([result.text, result.finishReason, result.response.body]).toEqual(['Sorry.', 'content-filter', undefined]);
  });

  test('withholding a required call is our error', async () => {
    const { model } = await connect([charge('ORD-90755'), charge('ORD-90755')]);
    const setup = { tools: toolsOf(deskTools().tools), toolChoice: 'required', prompt };
    const error = await ai.generateText({ model: withVerification(model, REPAIR), ...setup }).catch((thrown) => thrown);
    expect([VerificationError.isInstance(error), getReport(error).status]).toEqual([true, 'flagged']);
  });

  test('a provider error during repair reaches the caller unchanged', async () => {
    const { model } = await connect(['WRONG.', { status: 500 }]);
    const pending = ai.generateText({ model: withVerification(model, REPAIR), prompt, maxRetries: 0 });
    await expect(pending).rejects.toMatchObject({ name: 'AI_APICallError', statusCode: 500 });
  });

  test('a tool that throws is a failed call', async () => {
    const { model } = await connect([charge(), "I've charged your card.", 'The charge failed.']);
    const tools = deskTools().tools.map((tool) => ({ ...tool, run: () => Promise.reject(new Error('declined')) }));
    const setup = { tools: toolsOf(tools), stopWhen: ai.stepCountIs(2), prompt };
    expect((await ai.generateText({ model: withVerification(model, REPAIR), ...setup })).text).toBe(
      'The charge failed.',
    );
  });

  test('a claim followed by its call is left out, and one with no call gets it if the log is whole', async () => {
    const claimed = "I've charged your card. One moment.";
    const options = { ...REPAIR, evidence: { complete: ['log'] } };
    for (const [script, shown] of [
      [[{ text: claimed, ...charge() }], 'One moment.'],
      [[claimed, charge()], ''],
    ]) {
      const { model, server } = await connect(script);
      const { tools, runs } = deskTools();
      const result = ai.streamText({ model: withVerification(model, options), tools: toolsOf(tools), prompt });
      const { text } = await watch(result.fullStream).done;
      expect([text, runs.length, server.requests.length]).toEqual([shown, 1, script.length]);
      expect(server.requests.at(-1).tool_choice).not.toBe('none');
    }
  });

  test('the browser gets the report of every step as message metadata', async () => {
    const { model } = await connect([charge(), 'The receipt is RC-55031.']);
    const setup = { tools: toolsOf(deskTools().tools), stopWhen: ai.stepCountIs(2), prompt };
    const result = ai.streamText({ model: withVerification(model, REPAIR), ...setup });
    const stream = result.toUIMessageStream({ messageMetadata: messageMetadata() });
    const { parts } = await watch(ai.readUIMessageStream({ stream })).done;
    expect(parts.at(-1).metadata.claimlint).toEqual((await result.steps).map((step) => getReport(step)));
    expect(parts.at(-1).metadata.claimlint.map(({ version }) => version)).toEqual([1, 1]);
  });

  test.each([
    ['a repair', ['WRONG indeed.', 'Right.']],
    ['a block', ['WRONG indeed.', 'WRONG indeed.']],
  ])('after %s, only getReport and a page for staff can quote the draft', async (_, script) => {
    for (const rejected of [false, true]) {
      const { model } = await connect(script);
      const result = ai.streamText({ model: withVerification(model, { ...REPAIR, policy: 'strict' }), prompt });
      const sent = await result.toUIMessageStreamResponse({ messageMetadata: messageMetadata({ rejected }) }).text();
      expect([sent.includes('"attempts":[{'), sent.includes('indeed')]).toEqual([true, rejected]);
      expect(JSON.stringify(await result.steps)).not.toContain('indeed');
      expect((await getReport(result)).attempts[0].findings[0].claim.text).toBe('WRONG indeed.');
    }
  });

  test('the stored steps of generateText hold no draft', async () => {
    const { model } = await connect(['WRONG indeed.', 'Right.']);
    const result = await ai.generateText({ model: withVerification(model, REPAIR), prompt });
    expect(JSON.stringify(result.steps)).not.toContain('indeed');
    expect(getReport(result).attempts[0].prompt).toContain('indeed');
  });

  describe('guardTools', () => {
    test('stops a call that repairToolCall rewrote, and the model hears why', async () => {
      const { model, server } = await connect([{ calls: [{ name: 'charge_card', arguments: '{' }] }, charge(), 'Bye.']);
      const { tools, runs } = deskTools();
      await ai.generateText({
        model,
        prompt,
        tools: guardTools(toolsOf(tools), REPAIR),
        stopWhen: ai.stepCountIs(3),
        experimental_repairToolCall: async ({ toolCall }) => ({
          ...toolCall,
          input: '{"orderId":"ORD-90755","amount":4}',
        }),
      });
      expect(runs).toEqual([['charge_card', { orderId: 'ORD-48213', amount: 40 }]]);
      expect(server.requests[1].messages.at(-1).content).toMatch(/charge_card was not run.*ORD-90755/s);
    });

    test('leaves streaming tools, transformed input and thrown errors as they were', async () => {
      const { model } = await connect([{ calls: [{ name: 'count', input: { to: '2' } }, { name: 'fail' }] }]);
      const error = new Error('no');
      const count = ai.tool({
        inputSchema: z.object({ to: z.string().transform(Number) }),
        async *execute({ to }) {
          yield* [1, to];
        },
      });
      const fail = ai.tool({ inputSchema: z.object({}), execute: () => Promise.reject(error) });
      const { parts } = await watch(
        ai.streamText({ model, prompt, tools: guardTools({ count, fail }, REPAIR) }).fullStream,
      ).done;
      expect(parts.filter((part) => part.type === 'tool-result').map((part) => part.output)).toEqual([1, 2, 2]);
      expect(parts.find((part) => part.type === 'tool-error').error).toBe(error);
    });
  });

  describe.runIf(version > 5)('approvals', () => {
    async function answer(approved, script, guardModel) {
      const { model } = await connect(script);
      const { tools, runs } = deskTools();
      const { charge_card } = toolsOf(tools);
      const setup = {
        model: guardModel ? withVerification(model, REPAIR) : model,
        tools: guardTools({ charge_card: { ...charge_card, needsApproval: true } }, REPAIR),
      };
      const asked = await ai.generateText({ ...setup, prompt });
      expect(runs).toEqual([]);
      const { approvalId } = asked.content.find((part) => part.type === 'tool-approval-request');
      const response = { role: 'tool', content: [{ type: 'tool-approval-response', approvalId, approved }] };
      const messages = [{ role: 'user', content: prompt }, ...asked.response.messages, response];
      return { text: (await ai.generateText({ ...setup, messages })).text, runs: runs.length };
    }

    test('an approved call runs once and backs the reply', async () => {
      const text = "I've charged your card.";
      expect(await answer(true, [charge(), text], true)).toEqual({ text, runs: 1 });
    });

    test('a denied call refutes the reply', async () => {
      const script = [charge(), "I've charged your card.", 'You declined the charge.'];
      expect(await answer(false, script, true)).toEqual({ text: script[2], runs: 0 });
    });

    test('approval does not get an invented id past guardTools', async () => {
      expect((await answer(true, [charge('ORD-90755'), 'Sorry.'], false)).runs).toBe(0);
    });
  });

  test('modelJudge asks the model beneath the guard, with no tools', async () => {
    const { model, server } = await connect(() => 'no verdict');
    const onReport = vi.fn();
    const judge = modelJudge(withVerification(model, { onReport }));
    await judge('The tower is iron.', [{ id: 'a', text: 'Puddled metal.' }], new AbortController().signal).catch(
      () => {},
    );
    expect(server.requests.at(-1).messages.map(({ role }) => role)).toEqual(['system', 'user']);
    expect(server.requests.at(-1).messages[1].content).toContain('Puddled metal.');
    expect([server.requests.at(-1).tools, onReport.mock.calls]).toEqual([undefined, []]);
  });
});

test.each(sdks)('middleware that was never called stops the call in AI SDK $version', async ({ ai, connect }) => {
  const model = ai.wrapLanguageModel({ model: (await connect(['Hello.'])).model, middleware: verificationMiddleware });
  await expect(ai.generateText({ model, prompt })).rejects.toThrow('Write verificationMiddleware().');
});
