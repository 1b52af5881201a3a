import { clients, eachClient, fixedServer, standardContent } from './clients.js';

const ORDER = { orderId: 'ORD-48213' };
const CHARGE = { ...ORDER, amount: 40 };
const ASK = 'Charge $40 for order ORD-48213.';
const call = (name, input) => ({ calls: [{ name, input }] });
const TRUE = 'Your receipt is RC-55031.';
const FALSE = 'Your receipt is RC-99417.';
const OPENING = 'Thank you for waiting. ';
const LATER = 'You are welcome.';
const FALLBACK = {
  id: 'desk',
  owner: 'support',
  rules: [{ when: { verdict: ['refuted', 'unsupported'] }, action: 'block' }],
  fallback: 'Sorry.',
};

const speaking = (...dialects) => clients.filter(({ dialect }) => dialects.includes(dialect));
const sent = (request) => JSON.stringify(request.context ?? request);
const toolsIn = ({ tools, tool_choice, toolConfig, mcp_servers }) => ({ tools, tool_choice, toolConfig, mcp_servers });

/** Takes one more turn, and returns what the model was shown for it. */
async function nextTurn({ say, server }) {
  expect(await say('Thanks.').catch((error) => [server.refusals, error])).toBe(LATER);
  expect(server.refusals).toEqual([]);
  return sent(server.requests.at(-1));
}

eachClient(clients, (start) => {
  test('a repaired reply is accepted as history, and the retry keeps the tools and the evidence', async () => {
    const agent = await start([call('charge_card', CHARGE), FALSE, TRUE, LATER]);
    expect(await agent.say(ASK)).toBe(TRUE);
    const [, draft, retry] = agent.server.requests;
    expect(toolsIn(retry)).toEqual(toolsIn(draft));
    expect(sent(retry)).toContain('RC-55031');
    expect(await nextTurn(agent)).not.toContain('RC-99417');
  });

  test('so is one whose start had gone out', async () => {
    const agent = await start([call('charge_card', CHARGE), OPENING + FALSE, OPENING + TRUE, LATER]);
    expect(await agent.say(ASK)).toBe(OPENING + TRUE);
    const history = await nextTurn(agent);
    expect(history).not.toContain('RC-99417');
    expect(history.split('for waiting')).toHaveLength(2);
  });

  test('so is one that had a sentence left out', async () => {
    const lie = `${OPENING}I've refunded your order.`;
    const agent = await start([call('refund_order', ORDER), lie, lie, LATER]);
    expect(await agent.say('Refund order ORD-48213.')).not.toContain("I've refunded");
    expect(await nextTurn(agent)).not.toContain("I've refunded");
  });

  test('so is a fallback', async () => {
    const agent = await start([call('charge_card', CHARGE), FALSE, LATER], { options: { policy: FALLBACK } });
    expect(await agent.say(ASK)).toBe('Sorry.');
    expect(await nextTurn(agent)).not.toContain('RC-99417');
  });

  test('the model sees the call that it must correct, and the corrected call is accepted as history', async () => {
    const faulty = call('charge_card', { orderId: 'ORD-90055', amount: 40 });
    const agent = await start([call('get_order', ORDER), faulty, call('charge_card', CHARGE), TRUE, LATER]);
    expect(await agent.say(ASK)).toBe(TRUE);
    expect(sent(agent.server.requests[2])).toMatch(/charge_card with .{0,20}ORD-90055/);
    expect(agent.runs).toEqual([
      ['get_order', ORDER],
      ['charge_card', CHARGE],
    ]);
    expect(await nextTurn(agent)).not.toContain('ORD-90055');
  });
});

const mcp = { name: 'issue_refund', input: ORDER, output: '{"refundId":"RF-20931","status":"refunded"}' };
const REFUND = 'Refund order ORD-48213.';
const REFUNDED = "I've refunded your order. The refund is RF-20931.";
const hosts = speaking('anthropic', 'openai');

eachClient(hosts, (start, { name, streamed }) => {
  test('a search that ran for a rejected draft is replayed, and stays in the history', async () => {
    const searched = { search: 'https://shop.example/returns', text: "I've refunded your order." };
    const refused = "I couldn't refund it, because the refund window has closed.";
    const agent = await start([call('refund_order', ORDER), searched, refused, LATER], { hosted: 'search' });
    expect(await agent.say(REFUND)).toBe(refused);
    const [, draft, retry] = agent.server.requests;
    expect(toolsIn(retry)).toEqual(toolsIn(draft));
    expect(sent(retry)).toMatch(/ws_2|srvtoolu_2/);
    expect(await nextTurn(agent)).toMatch(/ws_2|srvtoolu_2/);
  });

  test('an honest reply after a search is left alone', async () => {
    const agent = await start([{ search: 'https://shop.example/returns', text: OPENING }], { hosted: 'search' });
    expect(await agent.say('Can I return it?')).toBe(OPENING);
    expect(agent.reports).toMatchObject([{ findings: [], attempts: [] }]);
  });

  // These clients leave MCP calls out of the answer, so the guard cannot see them.
  const blind = name === 'AI SDK 5, Anthropic' || (name === 'LangChain, Anthropic' && streamed);

  test('a hosted call backs a true claim', async () => {
    const agent = await start([{ mcp, text: REFUNDED }], { hosted: 'mcp' });
    expect(await agent.say(REFUND)).toBe(REFUNDED);
    expect(agent.reports.at(-1).status).toBe(blind ? 'incomplete' : 'clean');
  });

  if (!blind)
    test('a hosted write cannot run again in a retry, which is told that it ran', async () => {
      const wrong = REFUNDED.replace('RF-20931', 'RF-77777');
      const agent = await start(['Hello.', { mcp, text: wrong }, { mcp, text: REFUNDED }, LATER], { hosted: 'mcp' });
      await agent.say('Hi.');
      expect(await agent.say(REFUND)).toBe(REFUNDED);
      expect(agent.server.hostedRuns).toEqual(['issue_refund']);
      expect(sent(agent.server.requests[2])).toMatch(/refundId/);
      expect(await nextTurn(agent)).not.toContain('RF-77777');
    });

  test('nor can it run in a retry that needs its other tools', async () => {
    const faulty = call('charge_card', { orderId: 'ORD-48213', amount: 'forty' });
    const agent = await start(['Hello.', faulty, { mcp, ...call('charge_card', CHARGE) }, TRUE, LATER], {
      hosted: 'mcp',
    });
    await agent.say('Hi.');
    expect(await agent.say(ASK)).toBe(TRUE);
    expect(agent.server.hostedRuns).toEqual([]);
    await nextTurn(agent);
  });
});

eachClient(
  speaking('anthropic').filter(({ name }) => !name.includes('5')),
  (start) => {
    test('a compaction block is not read as the reply, and hides the history before it', async () => {
      const agent = await start([
        { compaction: 'I refunded the order as RF-20931.', text: 'Anything else?' },
        REFUNDED,
      ]);
      await agent.say('Hello.');
      expect(agent.reports[0].findings).toEqual([]);
      await agent.say('Did that go through?');
      expect(agent.reports[1]).toMatchObject({ status: 'incomplete', attempts: [] });
    });
  },
);

eachClient(speaking('anthropic'), (start) => {
  test('when a sentence is left out, the thinking before it is kept and the thinking after it is not', async () => {
    const early = {
      before: "I've charged your card. ",
      search: 'https://shop.example/returns',
      ...call('charge_card', CHARGE),
    };
    const agent = await start([early, TRUE, LATER], {
      hosted: 'search',
      options: { policy: 'repair', hold: 'message' },
    });
    expect((await agent.say(ASK)).trim()).toBe(TRUE);
    expect((await nextTurn(agent)).match(/Thought 1/g)).toHaveLength(1);
  });
});

eachClient([fixedServer], (start) => {
  test('a hosted tool that cannot be switched off means no retry', async () => {
    const agent = await start([
      { mcp, text: FALSE },
      { mcp, text: REFUNDED },
    ]);
    await agent.say(REFUND);
    expect(agent.reports).toMatchObject([{ status: 'flagged', attempts: [] }]);
    expect(agent.server.hostedRuns).toEqual(['issue_refund']);
  });
});

eachClient([standardContent], (start) => {
  test('a reply is repaired', async () => {
    const agent = await start([OPENING + FALSE, `${OPENING}I have no receipt.`]);
    expect(await agent.say('What is my receipt?')).toBe(`${OPENING}I have no receipt.`);
  });

  test('a hosted call backs a true claim', async () => {
    const agent = await start([{ mcp, text: REFUNDED }], { hosted: 'mcp' });
    expect(await agent.say(REFUND)).toBe(REFUNDED);
    expect(agent.reports.at(-1).status).toBe('clean');
  });
});

eachClient(speaking('openai'), (start) => {
  const approval = (orderId) => ({ approval: { name: 'issue_refund', input: { orderId } } });

  test('a request for approval is checked, and passes when it is sound', async () => {
    const agent = await start([approval('ORD-48213')], { hosted: 'mcp' });
    await agent.say(REFUND);
    expect(agent.reports).toMatchObject([{ status: 'clean', attempts: [] }]);
  });

  test('a faulty request for approval never reaches a person', async () => {
    const agent = await start([approval('ORD-90055'), 'Which order?', LATER], { hosted: 'mcp' });
    expect(await agent.say(REFUND)).toBe('Which order?');
    expect(await nextTurn(agent)).not.toContain('ORD-90055');
  });

  describe.each(['conversation', 'response'])('when the provider keeps the %s', (keeps) => {
    const malformed = call('charge_card', { orderId: 'ORD-48213', amount: 'forty' });

    test('a recap of a hidden turn is unknown, and is not repaired', async () => {
      const agent = await start([REFUNDED], { keeps });
      expect(await agent.say('Did that go through?')).toBe(REFUNDED);
      expect(agent.reports).toMatchObject([{ status: 'incomplete', attempts: [] }]);
    });

    test('a retry answers the rejected call, and sends nothing twice', async () => {
      const agent = await start([malformed, call('charge_card', CHARGE), TRUE, LATER], { keeps });
      expect(await agent.say(ASK)).toBe(TRUE);
      expect(agent.runs).toEqual([['charge_card', CHARGE]]);
      expect((await nextTurn(agent)).split(ASK)).toHaveLength(2);
    });

    test('a call that is withheld in the end is answered too', async () => {
      const agent = await start([malformed, 'Understood.', LATER], { keeps, options: { policy: FALLBACK } });
      expect(await agent.say(ASK)).toBe('Sorry.');
      expect(await nextTurn(agent)).toContain('did not run');
    });
  });
});
