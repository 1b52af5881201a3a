import { receipts, verify } from '../../src/index.js';
import { readEvidence } from '../../src/log/facts.js';
import { setbacksOf } from '../../src/log/setbacks.js';
import { DONE, FAILED, PARTIAL, PENDING, UNKNOWN } from './results.js';

const entry = ([name, result, input]) => ({ name, result, input });
const receiptFor = (...call) => receipts({ log: [entry(call)] })[0];
const factsOf = (evidence) => readEvidence(evidence, new Map()).facts;
const setbacks = (...calls) => setbacksOf(factsOf({ log: calls.map(entry) }));
const label = ([name, result]) => `${name} ${JSON.stringify(result).slice(0, 90)}`;

describe.each(Object.entries({ done: DONE, failed: FAILED, partial: PARTIAL, pending: PENDING, unknown: UNKNOWN }))(
  '%s',
  (outcome, calls) => {
    test.each(calls.map((call) => [label(call), call]))('%s', (_, call) => {
      const receipt = receiptFor(...call);
      expect(receipt.outcome, `by the rule ${receipt.rule}`).toBe(outcome);
    });
  },
);

test('a report has the receipts of this turn, in order, as `receipts` gives them', async () => {
  const evidence = {
    messages: [{ role: 'user', content: 'Refund it.' }],
    log: [
      { id: 'a', name: 'get_user', result: { id: 'u1' }, turn: 0 },
      { id: 'b', name: 'list_orders', result: [{ id: 'o1' }] },
      { id: 'c', name: 'refund', result: { ok: false } },
      { id: 'd', name: 'add_note' },
    ],
  };
  expect(receipts(evidence)).toEqual([
    { id: 'b', tool: 'list_orders', effect: 'read', outcome: 'done', rule: 'returned-data', count: 1 },
    { id: 'c', tool: 'refund', effect: 'irreversible', outcome: 'failed', rule: 'success-flag' },
    { id: 'd', tool: 'add_note', effect: 'write', outcome: 'pending', rule: 'no-result' },
  ]);
  expect((await verify('It failed.', evidence)).receipts).toEqual(receipts(evidence));
});

test('a hint or a stated outcome replaces the reading', () => {
  const log = [
    { name: 'refund', result: '<r>E7</r>' },
    { name: 'notify', result: '', outcome: 'ok' },
  ];
  const tools = { refund: { failed: (result) => result.includes('E7') } };
  expect(receipts({ log }, { tools }).map(({ outcome }) => outcome)).toEqual(['failed', 'done']);
});

test('a batch names what failed by id or position, and quotes nothing', () => {
  const results = [
    { id: 'a1', ok: true },
    { id: 'a2', error: 'secret words' },
    { name: 'Ada Byron', error: 'secret' },
  ];
  expect(receiptFor('send_all', { results }).failedItems).toEqual(['a2', '#3']);
  expect(receiptFor('send_all', { sent: ['a1'], failed: ['a2'] }).failedItems).toEqual(['a2']);
  expect(
    JSON.stringify(receiptFor('send_all', { sent: 1, failed: ['secret words'], errors: ['secret'] })),
  ).not.toContain('secret');
  expect(setbacks(['send_all', { results }])[0]).toMatchObject({
    failedNames: [['a2'], ['Ada Byron']],
    tally: { done: 1, failed: 2 },
    obstacle: expect.stringContaining('secret words'),
  });
});

test.each([
  [[], { count: 0 }],
  ['No results found.', { count: 0 }],
  ['Keine Treffer', { count: 0 }],
  ['User 7 not found', { count: 0 }],
  [
    { data: [{}, {}], has_more: true },
    { count: 2, more: true },
  ],
  [{ orders: [{}], next_cursor: null }, { count: 1 }],
  [
    { total_count: 40, items: [{}, {}] },
    { count: 2, total: 40, more: true },
  ],
  [
    { startAt: 38, total: 40, issues: [{}, {}] },
    { count: 2, total: 40 },
  ],
  [
    { items: [{}], page: 1, total_pages: 3 },
    { count: 1, more: true },
  ],
  [
    { value: [{}], '@odata.nextLink': 'https://graph.example/next' },
    { count: 1, more: true },
  ],
  [{ data: { issues: { nodes: [{}, {}], pageInfo: { hasNextPage: true } } } }, { count: 2, more: true }],
  [
    { took: 3, hits: { total: { value: 9 }, hits: [{}] } },
    { count: 1, total: 9, more: true },
  ],
  [
    { resourceType: 'Bundle', id: 'b', total: 3, entry: [{}] },
    { count: 1, total: 3, more: true },
  ],
  [
    { totalSize: 1, done: false, nextRecordsUrl: '/q/2', records: [{}] },
    { count: 1, total: 1, more: true },
  ],
  [{ content: [{ type: 'text', text: '{"rows":[1,2,3]}' }] }, { count: 3 }],
  ['id,name\n1,Ada\n2,Bo', { count: 2 }],
  ['Showing 1-20 of 134 results\n…', { count: 20, total: 134, more: true }],
  ['Chapter one\n[output truncated]', { cut: true }],
  [{ text: 'Chapter one', truncated: true }, { cut: true }],
  [{ id: 'o1', items: [{}, {}], total: 90 }, {}],
  [{ items: [{}, {}], total: 90, currency: 'EUR' }, { count: 2 }],
  ['The log was truncated last week by an operator.', {}],
])('a lookup that returns %j has %j', (result, listing) => {
  const { id, tool, effect, outcome, rule, ...rest } = receiptFor('search', result);
  expect([outcome, rest]).toEqual(['done', listing]);
});

test.each([
  ['bash', { command: 'git status | head' }, 'read'],
  ['bash', { command: 'git push' }, 'write'],
  ['kubectl', { args: 'get pods' }, 'read'],
  ['query', { sql: 'DELETE FROM a' }, 'write'],
  ['run_sql', { sql: 'select 1' }, 'read'],
  ['http_request', { method: 'GET' }, 'read'],
  ['fetch', { method: 'POST' }, 'write'],
  ['call_tool', { tool_name: 'list_files' }, 'read'],
])('%s with %j has the effect %s', (name, input, effect) => {
  expect(receiptFor(name, 'ok', input).effect).toBe(effect);
});

test.each([
  ['frobnicate', { readOnlyHint: true }, 'read'],
  ['get_token', { readOnlyHint: false }, 'write'],
  ['send_email', { readOnlyHint: false, destructiveHint: false }, 'irreversible'],
  ['frobnicate', { destructiveHint: true }, 'irreversible'],
  ['delete_row', { destructiveHint: true, idempotentHint: true }, 'irreversible'],
])('%s annotated with %j has the effect %s', (name, annotations, effect) => {
  const log = [{ name, result: 'ok' }];
  expect(receipts({ log, tools: [{ name, annotations }] })[0].effect).toBe(effect);
  expect(receipts({ log, tools: [{ name, metadata: { annotations } }] })[0].effect).toBe(effect);
});

describe('a setback is made good', () => {
  const failed = ['cancel', 'Error: busy', { order_id: 'A1' }];
  const queued = ['start_export', { job_id: 'j1', status: 'queued' }];
  test.each([
    ['by a retry', true, failed, ['cancel', 'Cancelled.', { order_id: 'A1', force: true }]],
    ['by the same tool on something else', false, failed, ['cancel', 'Cancelled.', { order_id: 'B2' }]],
    ['by a lookup that finds the job finished', true, queued, ['get_export', { status: 'complete' }, { id: 'j1' }]],
    ['by a lookup that finds it running', false, queued, ['get_export', { status: 'running' }, { id: 'j1' }]],
    [
      'by the real run',
      true,
      ['bash', 'Sent', { command: 'ship a --dry-run' }],
      ['bash', 'Sent', { command: 'ship a' }],
    ],
    ['by sending the draft', true, ['create_draft', { id: 'd1' }], ['send_draft', { id: 'm1' }, { id: 'd1' }]],
    [
      'by redoing what failed',
      true,
      ['move', { moved: ['a'], failed: ['b'] }],
      ['move', { moved: ['b'] }, { ids: ['b'] }],
    ],
    [
      'by redoing half of it',
      false,
      ['move', { moved: ['a'], failed: ['b', 'c'] }],
      ['move', { moved: ['b'] }, { ids: ['b'] }],
    ],
  ])('%s: %s', (_, expected, ...calls) => {
    expect(setbacks(...calls)[0].madeGood !== undefined).toBe(expected);
  });
});

test('the next call of a series makes nothing good', () => {
  const remove = (team, result) => ['remove_member', result, { user: 'kim', team }];
  const [setback] = setbacks(remove('red', 'Removed.'), remove('blue', 'Error: owner'), remove('green', 'Removed.'));
  expect([setback.madeGood, setback.maybeMadeGood]).toEqual([undefined, undefined]);
});

describe('hidden history', () => {
  const user = (content) => ({ role: 'user', content });
  const assistant = (part) => ({ role: 'assistant', content: [part] });
  test.each([
    { type: 'item_reference', id: 'msg_1' },
    { type: 'compaction', encrypted_content: 'gAAA' },
    assistant({ type: 'compaction', content: 'The order was refunded.' }),
    assistant({ type: 'text', text: 'Refunded.', providerOptions: { anthropic: { type: 'compaction' } } }),
    assistant({ type: 'custom', kind: 'openai.compaction' }),
    { type: 'human', content: 'In short: refunded.', additional_kwargs: { lc_source: 'summarization' } },
    user('Here is a summary of the conversation to date:\n\nRefunded.'),
    user('This session is being continued from a previous conversation that ran out of context.'),
    { role: 'system', content: 'You are a clerk.\n\n## Conversation summary\nThe order was refunded.' },
  ])('shows in %j', (message) => {
    expect(factsOf({ messages: [message, user('Did it work?')] }).logHasGaps).toBe(true);
  });

  test.each([
    user('Give me a summary of the conversation so far.'),
    { role: 'system', content: 'End each chat with a conversation summary.' },
    { role: 'system', content: 'Return JSON with:\n- conversation_summary: one sentence about the chat' },
  ])('does not show in %j', (message) => {
    expect(factsOf({ messages: [message] }).logHasGaps).toBe(false);
  });

  test('hides nothing after the gap', () => {
    const call = (id) => ({ type: 'function_call', call_id: id, name: 'edit', arguments: '{}' });
    const facts = factsOf({ messages: [call('a'), { type: 'compaction' }, call('b')] });
    expect(facts.log.map(facts.logIsWholeSince)).toEqual([false, true]);
  });
});

describe('however a result is wrapped', () => {
  const text = (result) => (typeof result === 'string' ? result : JSON.stringify(result));
  const WRAPPERS = {
    'as text': text,
    'encoded twice': (result) => JSON.stringify(text(result)),
    'in an MCP result': (result) => ({ content: [{ type: 'text', text: text(result) }], isError: false }),
    'as an HTTP body': (result) => ({ status: 200, body: text(result) }),
    'in an envelope that reports success': (result) => ({ success: true, data: result }),
  };
  const isPlainWrite = ([name, result]) =>
    !(result instanceof Response) && !/^(?:bash|kubectl|get_|search_)/.test(name) && text(result).length < 1000;

  test.each(Object.entries(WRAPPERS))('trouble is never done: %s', (_, wrap) => {
    const calls = [...FAILED, ...PARTIAL, ...PENDING].filter(isPlainWrite);
    const missed = calls.filter(([name, result, input]) => receiptFor(name, wrap(result), input).outcome === 'done');
    expect(missed.map(label)).toEqual([]);
  });
});

describe('a later lookup of the new id', () => {
  const paid = ['pay_invoice', { id: 'p1', status: 'submitted' }, { invoice: 'I-4' }];

  test('may show that the write failed after all', () => {
    const [setback] = setbacks(paid, ['get_payment', { id: 'p1', status: 'rejected' }, { id: 'p1' }]);
    expect(setback).toMatchObject({ call: { name: 'pay_invoice' }, receipt: { outcome: 'failed' } });
  });

  test('says nothing against it when it is of another record, or of a task that starts as pending', () => {
    expect(setbacks(paid, ['get_payment', { id: 'p0', status: 'rejected' }, { id: 'p0' }])).toEqual([]);
    expect(setbacks(['create_task', { id: 't1' }], ['get_task', { status: 'pending' }, { id: 't1' }])).toEqual([]);
  });
});

test('the items that a result leaves out are named', () => {
  expect(receiptFor('tag_photos', { tagged: ['p1', 'p3'] }, { photos: ['p1', 'p2', 'p3'] }).failedItems).toEqual([
    'p2',
  ]);
});
