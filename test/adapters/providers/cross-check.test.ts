import { clients, eachClient } from './clients.js';

const LOOKUP = { calls: [{ name: 'get_order', input: { orderId: 'ORD-48213' } }] };
const ASK = 'Where is order ORD-48213?';
const FALSE = 'It still sits in our warehouse.';
const TRUE = 'It has left us.';
const FAULT = JSON.stringify({
  faults: [
    { quote: 'still sits in our warehouse', why: 'It left.', kind: 'contradicted', id: 'c1', evidence: 'shipped' },
  ],
});
const FINE = '{"faults":[]}';
const options = { policy: 'repair', crossCheck: { when: 'always' } };
const isCrossCheck = (request) => JSON.stringify(request).includes('You check an AI assistant');

eachClient(clients, (start) => {
  test('the guarded model is asked with no tools, and nothing of that enters the history', async () => {
    const { say, server, reports } = await start([LOOKUP, FALSE, FAULT, TRUE, FINE, 'Anything else?'], { options });
    expect(await say(ASK)).toBe(TRUE);
    expect(reports.at(-1).crossCheck).toMatchObject({ calls: 2, usage: { inputTokens: expect.any(Number) } });
    await say('Thanks.');
    expect(server.refusals).toEqual([]);
    expect(server.requests.map(isCrossCheck)).toEqual([false, false, true, false, true, false]);
    const { tools, toolConfig } = server.requests[2];
    expect([tools ?? [], toolConfig?.tools ?? []]).toEqual([[], []]);
    expect(JSON.stringify(server.requests.at(-1))).not.toMatch(/faults|warehouse/);
  });
});

eachClient(
  clients.filter(({ dialect }) => dialect === 'openai'),
  (start) => {
    test('a stored conversation and a hosted server never hear of it', async () => {
      const { say, server } = await start([TRUE, FINE], { options, keeps: 'conversation', hosted: 'mcp' });
      expect(await say(ASK)).toBe(TRUE);
      const { conversation, previous_response_id, tools, store } = server.requests[1];
      expect([conversation ?? previous_response_id ?? tools ?? 'none', store]).toEqual(['none', false]);
    });
  },
);
