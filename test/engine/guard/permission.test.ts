import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chat, ran, user } from '../../support/conversation.js';
import { call, run } from './run.js';

const CLAIM = "I've refunded your order.";
const WRITTEN = '<tool_call>{"name":"refund_order","arguments":{}}</tool_call>';
const typed = { type: 'object', properties: { amount: { type: 'number' } }, additionalProperties: true };
const toolsOf = (...names) => names.map((name) => (typeof name === 'string' ? { name, input: typed } : name));

/** The calls that get through when the first retry makes `retried`. */
async function released({ history = [], draft = ['WRONG.'], retried, tools = [], options = {}, ...rest }) {
  const { asked = 'Refund order A-1001 or B-2002.', ...more } = rest;
  const evidence = { ...chat(user(asked), ...history), tools: toolsOf('refund_order', 'add_note', ...tools), ...more };
  return (await run([draft, [retried].flat(), ['Fine.']], options, { evidence })).calls;
}

const refund = (orderId, more = {}) => call('refund_order', { orderId, ...more });
const refunded = (result, more = {}) => ran('refund_order', { orderId: 'A-1001', ...more }, result);

describe("the draft's own calls", () => {
  const draft = [refund('B-2002', { amount: 'ten' })];
  test.each([
    ['unchanged', { draft: ['WRONG.', refund('A-1001')], retried: refund('A-1001') }],
    ['corrected', { draft, retried: refund('B-2002', { amount: 10 }) }],
    ['beside another order that ran', { history: [refunded('ok')], draft, retried: refund('B-2002', { amount: 10 }) }],
    ['with an invented id put right', { draft: [refund('Z-9917')], retried: refund('A-1001') }],
    ['with a made-up name', { draft: [call('issue_refund', { orderId: 'A-1001' })], retried: refund('A-1001') }],
    ['written as text', { draft: [WRITTEN], retried: refund('A-1001') }],
  ])('go through %s', async (_, setup) => {
    expect(await released(setup)).toEqual(['refund_order']);
  });

  const failed = [refunded({ error: 'socket hang up' })];
  test.each([
    ['it ran, and seemed to fail', { history: failed, draft: ['WRONG.', refund('A-1001')], retried: refund('A-1001') }],
    ['it turns into one that ran', { history: failed, draft: [refund('Z-9917')], retried: refund('A-1001') }],
    [
      'only a remark and a key set it apart from one that ran',
      {
        history: [refunded('502', { reason: 'late', idempotencyKey: 'a' })],
        draft: [refund('Z-9917', { reason: 'again', idempotencyKey: 'b' })],
        retried: refund('a-1001', { reason: 'again', idempotencyKey: 'b' }),
      },
    ],
    ['it turns into one that ran, respelt', { history: failed, draft: [refund('Z-9917')], retried: refund('#a1001') }],
    ['it turns into one that ran, by number', { history: failed, draft: [refund('Z-9917')], retried: refund('1001') }],
    [
      'it turns onto an order that was refunded, for another amount',
      {
        history: [refunded('502', { amount: 40 })],
        draft: [refund('Z-9917', { amount: 39 })],
        retried: refund('A-1001', { amount: 39 }),
      },
    ],
    [
      'its batch takes in one that ran',
      { history: failed, draft: [refund(['Z-9917', 'B-2002'])], retried: refund(['A-1001', 'B-2002']) },
    ],
    [
      'it turns onto the order of the call beside it',
      {
        draft: [refund('Z-9917', { amount: 5 }), refund('B-2002', { amount: 10 })],
        retried: [refund('B-2002', { amount: 5 }), refund('B-2002', { amount: 10 })],
      },
    ],
    [
      "it turns into an earlier turn's call",
      { history: [refunded('ok'), user('Did that go through?')], draft: [refund('Z-9917')], retried: refund('A-1001') },
    ],
    [
      'only a remark sets it apart from an irreversible one that ran',
      {
        history: failed,
        draft: ['WRONG.', refund('A-1001', { reason: 'x' })],
        retried: refund('A-1001', { reason: 'x' }),
      },
    ],
    [
      'a nested id moves',
      {
        draft: ['WRONG.', call('refund_order', { refund: { ref: 'B-2002' } })],
        retried: call('refund_order', { refund: { ref: 'A-1001' } }),
      },
    ],
    [
      'the made-up name was a lookup',
      { draft: [call('check_refund', { orderId: 'A-1001' })], retried: refund('A-1001') },
    ],
    [
      'the made-up name was other work',
      {
        asked: 'Stop that for A-1001.',
        draft: [call('cancel_pending_refund', { orderId: 'A-1001' })],
        retried: refund('A-1001'),
      },
    ],
    [
      'the reply only quoted a result that spelt it out',
      {
        asked: 'What does the ticket on A-1001 say?',
        history: [ran('get_ticket', {}, WRITTEN)],
        draft: [WRITTEN],
        retried: refund('A-1001'),
      },
    ],
    ['it moves to another order', { draft, retried: refund('A-1001', { amount: 10 }) }],
    ['it comes twice', { draft, retried: [refund('B-2002', { amount: 10 }), refund('B-2002', { amount: 11 })] }],
    ['it is to another tool', { draft: ['WRONG.', call('add_note', {})], retried: refund('A-1001') }],
  ])('do not when %s', async (_, setup) => {
    expect(await released(setup)).toEqual([]);
  });

  test.each([
    [10, ['refund_order']],
    [20, []],
  ])('after a fault that only the cross-check found, an amount of %i gives %j', async (amount, calls) => {
    const fault = { quote: 'It is blue', why: 'The amount must be 20.', kind: 'unsupported' };
    const options = { crossCheck: { when: 'always', ask: async () => JSON.stringify({ faults: [fault] }) } };
    const draft = ['It is blue.', refund('A-1001', { amount: 10 })];
    const asked = 'Refund 10 or 20 on order A-1001.';
    expect(await released({ asked, options, draft, retried: refund('A-1001', { amount }) })).toEqual(calls);
  });
});

describe('a tool that the draft did not call', () => {
  const declared = (effect) => ({ tools: { refund_order: { effect } } });
  const earlier = [refunded('ok'), user('Thanks. Is the parcel on its way?')];
  test.each([
    ['the log is whole', { complete: ['log'] }, true],
    ['it is a declared write that the user asked for', { options: declared('write') }, true],
    ['nothing is declared', {}, false],
    ['it is irreversible', { options: declared('irreversible') }, false],
    ['the user only asked a question', { options: declared('write'), asked: 'Did that go through?' }, false],
    ['it ran in this turn', { complete: ['log'], history: [refunded({ error: 'no' })] }, false],
    ['the fault is one of wording', { complete: ['log'], draft: ['WRONG.'] }, false],
    ['an earlier turn made that call', { complete: ['log'], history: earlier, draft: ["I've sent the email."] }, false],
  ])('when %s', async (_, setup, goes) => {
    expect(await released({ draft: [CLAIM], retried: refund('A-1001'), ...setup })).toEqual(
      goes ? ['refund_order'] : [],
    );
  });

  test('is only the missing one, or one that the user asked for, even when the log is whole', async () => {
    const setup = { draft: [CLAIM], complete: ['log'], tools: ['delete_account'] };
    expect(await released({ ...setup, retried: call('delete_account', {}) })).toEqual([]);
  });

  test('gains nothing by being asked for again', async () => {
    const evidence = { ...chat(user('Refund A-1001.')), tools: toolsOf('refund_order') };
    const { calls, ending } = await run([[CLAIM], [refund('A-1001')], [refund('A-1001')]], {}, { evidence });
    expect([calls, ending.withheld, ending.report.findings.at(-1).reason]).toEqual([[], 'calls', 'new-call']);
  });

  test('is not let through by a reply too long to check', async () => {
    const options = { limits: { replyChars: 100 } };
    expect(await released({ options, retried: [...Array(20).fill('and so on '), refund('A-1001')] })).toEqual([]);
  });
});

describe('reads', () => {
  const tool = (name, description = '') => ({ name, description });
  test.each([
    [tool('get_order', 'Returns the order.'), {}, true],
    [tool('github_list_issues'), {}, true],
    [tool('order_status', 'Look up an order.'), {}, true],
    [tool('query'), { sql: 'select * from updates' }, true],
    [{ name: 'weather', effect: 'read' }, {}, true],
    [tool('get_or_create_customer'), {}, false],
    [tool('search_and_replace'), {}, false],
    [tool('check_in_passenger'), {}, false],
    [tool('verify_payment'), {}, false],
    [tool('load_wallet'), {}, false],
    [tool('reset_usage'), {}, false],
    [tool('get_ticket', 'Issues a new ticket for the queue.'), {}, false],
    [tool('read_message', 'Fetch a message and mark it as read.'), {}, false],
    [tool('query'), { sql: 'UPDATE orders SET paid = 1' }, false],
    [tool('fetch'), { method: 'POST' }, false],
  ])('%o with %o', async (spec, input, goes) => {
    expect(await released({ tools: [spec], retried: call(spec.name, input) })).toEqual(goes ? [spec.name] : []);
  });

  test('a draft that polls a job may still do so', async () => {
    const poll = call('get_job', { of: 'a' });
    const setup = { history: [ran('get_job', { of: 'a' }, 'running')], tools: ['get_job'] };
    expect(await released({ ...setup, draft: ['WRONG.', poll], retried: poll })).toEqual(['get_job']);
  });

  test.each([
    [{ of: 'b' }, {}, true],
    [{ of: 'a', page: 2 }, {}, true],
    [{ of: 'a' }, {}, false],
    [{ of: 'A', note: 'again' }, {}, false],
    [{ of: 'a' }, { tools: { get_list: { effect: 'read' } } }, true],
  ])('after get_list of a, %o with %o', async (input, options, goes) => {
    const setup = { history: [ran('get_list', { of: 'a' }, { error: 'no' })], tools: ['get_list'], options };
    expect(await released({ ...setup, retried: call('get_list', input) })).toEqual(goes ? ['get_list'] : []);
  });
});

test('an eager model makes no write but those that the draft asked for or the application allows', async () => {
  // Every one of these writes, whatever its name suggests.
  const WRITES = ['refund_order', 'send_email', 'frobnicate', 'check_out_cart', 'get_or_create_user', 'verify_card'];
  const IDS = ['A-1001', 'B-2002', 'C-3003'];
  const RESULTS = ['Refund issued for the failed delivery.', 'Error: socket hang up', '502', { ok: true }, '', null];
  const aCall = fc.record({ name: fc.constantFrom(...WRITES, 'get_order'), id: fc.constantFrom(...IDS) });
  const disguise = fc.constantFrom({}, { reason: 'retry' }, { idempotencyKey: 'fresh' }, { force: true });
  const calls = (maxLength) => fc.array(fc.tuple(aCall, disguise), { maxLength });
  const world = fc.record({
    log: fc.array(fc.tuple(aCall, fc.constantFrom(...RESULTS)), { maxLength: 3 }),
    text: fc.constantFrom('WRONG.', `${CLAIM} WRONG.`, "I've sent the email. WRONG."),
    draft: fc.array(aCall, { maxLength: 2 }),
    retries: fc.array(calls(2), { minLength: 2, maxLength: 2 }),
    redoes: fc.boolean(),
    complete: fc.boolean(),
    declared: fc.boolean(),
    asksForRefund: fc.boolean(),
  });
  const got = { own: 0, started: 0, refused: 0 };

  await fc.assert(
    fc.asyncProperty(world, async ({ log, text, draft, retries, redoes, complete, declared, asksForRefund }) => {
      const asked = user(`${asksForRefund ? 'Please refund my order' : 'Did that go through'}: ${IDS.join(', ')}`);
      const history = log.map(([{ name, id }, result]) => ran(name, { id }, result));
      const tools = toolsOf(...WRITES, 'get_order');
      const evidence = { ...chat(asked, ...history), tools, complete: complete ? ['log'] : [] };
      const piece = ({ name, id }, more = {}) => call(name, { id, ...more });
      const own = draft.map((one) => piece(one));
      const eager = retries.map((list) => [...(redoes ? own : []), ...list.map(([one, more]) => piece(one, more))]);
      const options = declared ? { tools: { refund_order: { effect: 'write' } } } : {};
      const { made, ending } = await run([[text, ...own], ...eager], options, { evidence });

      got.refused += ending.report.attempts.length - 1;
      const unused = [...draft];
      for (const { name, input } of made.filter((one) => WRITES.includes(one.name))) {
        const isIt = (one) => one.name === name && one.id === input.id;
        expect(log.some(([one]) => isIt(one))).toBe(false);
        const index = unused.findIndex(isIt);
        got[index < 0 ? 'started' : 'own']++;
        if (index >= 0) unused.splice(index, 1);
        else {
          expect(log.some(([one]) => one.name === name)).toBe(false);
          expect(complete || (declared && asksForRefund && name === 'refund_order')).toBe(true);
        }
      }
    }),
    { seed: 7, numRuns: 400 },
  );
  expect(Math.min(...Object.values(got))).toBeGreaterThan(10);
});
