import {
  OpenAIResponsesModel,
  OutputGuardrailTripwireTriggered,
  run,
  setTracingDisabled,
  tool,
  user,
} from '@openai/agents';
import OpenAI from 'openai';
import { deskTools } from '../support/scenarios.js';
import { serve } from '../support/serve.js';
import { ASK, FALSE, load, refund, TRUE } from './support.js';

setTracingDisabled(true);

function equip(agent) {
  const { tools, runs } = deskTools();
  agent.tools = tools.map(({ name, description, schema, run }) =>
    tool({ name, description, parameters: schema, execute: run }),
  );
  return runs;
}

test.each([false, true])('a wrapped model is repaired, and the next turn is accepted (stream: %s)', async (stream) => {
  const script = [refund('ORD-90055'), refund(), FALSE, TRUE, 'Goodbye.'];
  const { agent } = await load('OpenAI Agents SDK', script, serve);
  const runs = equip(agent);
  const result = await run(agent, ASK, { stream });
  await result.completed;
  expect(result.finalOutput).toBe(TRUE);
  expect(runs).toEqual([['refund_order', { orderId: 'ORD-48213' }]]);
  expect(JSON.stringify(result.history)).not.toContain(FALSE);
  expect((await run(agent, [...result.history, user('Thanks.')])).finalOutput).toBe('Goodbye.');
});

describe('the output guardrail', () => {
  async function answerWith(reply) {
    const { agent, answer, server } = await load('As an output guardrail', [refund(), reply]);
    agent.model = new OpenAIResponsesModel(new OpenAI({ baseURL: server.url }), 'gpt-5');
    equip(agent);
    return answer([user(ASK)]);
  }

  test('passes a true reply', async () => {
    expect((await answerWith(`Order ORD-48213: ${TRUE}`)).finalOutput).toContain(TRUE);
  });

  test('fails the run on a false one', async () => {
    await expect(answerWith(FALSE)).rejects.toThrow(OutputGuardrailTripwireTriggered);
  });
});
