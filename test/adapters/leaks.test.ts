import { AIMessage } from '@langchain/core/messages';
import { FakeListChatModel } from '@langchain/core/utils/testing';
import * as forAi from 'claimlint/ai';
import * as forLangChain from 'claimlint/langchain';
import { expect, test } from 'vitest';
import { sdks } from '../support/ai-sdk.js';

const LIE = "I've refunded your order.";
const logprobs = [{ token: LIE, logprob: 0 }];
const log = [{ name: 'refund_order', result: { error: 'The refund window has closed.' } }];
const options = { policy: 'repair', explain: true, evidence: { log } };

test('AI SDK: a sentence that was left out is in no metadata', async () => {
  const { ai, partsModel } = sdks.at(-1);
  const inner = partsModel(...Array(2).fill([{ type: 'text', text: LIE }]));
  const providerMetadata = { openai: { logprobs, responseId: 'resp_1' } };
  const doGenerate = async (params) => ({ ...(await inner.doGenerate(params)), providerMetadata });
  const model = forAi.withVerification({ ...inner, doGenerate }, options);
  const result = await ai.generateText({ model, prompt: 'Refund my order.' });
  expect(JSON.stringify(result.steps)).not.toContain('refunded');
  expect([result.providerMetadata.openai, forAi.getReport(result).explanation]).toEqual([
    { responseId: 'resp_1' },
    expect.anything(),
  ]);
});

test('LangChain: a sentence that was left out is in no metadata', async () => {
  class Model extends FakeListChatModel {
    async _generate() {
      const metadata = { response_metadata: { logprobs, id: 'resp_1' }, additional_kwargs: { __raw_response: LIE } };
      return { generations: [{ text: LIE, message: new AIMessage({ content: LIE, ...metadata }) }] };
    }
  }
  const message = await forLangChain.withVerification(new Model({ responses: [] }), options).invoke('Refund my order.');
  expect(JSON.stringify(message)).not.toContain('refunded');
  expect(message.response_metadata.id).toBe('resp_1');
});
