import { inferEffect } from '../../src/log/effect.js';
import { readEvidence } from '../../src/log/facts.js';

const outcome = (result, name = 'update_record') =>
  readEvidence({ log: [{ name, result }] }, new Map()).facts.log[0].outcome;
const cyclic = { ok: false, size: 10n };
cyclic.self = cyclic;

const CASES = {
  error: [
    { ok: false },
    { success: false, reason: 'locked' },
    { error: { code: 'E1' } },
    { errors: [{ message: 'bad' }] },
    { statusCode: 503 },
    { exit_code: 2, stdout: '' },
    { result: { status: 'FAILED' } },
    { isError: true, content: [{ type: 'text', text: 'no' }] },
    new Error('boom'),
    cyclic,
    "{'success': False}",
    'status: failed\nreason: locked',
    "KeyError: 'id'",
    'FolderNotEmpty: remove its files first',
    'HTTP 409 Conflict',
    'Error from the cluster (Forbidden)',
    [{ errorCode: 'LOCKED' }],
    { state: 'unreachable' },
    'Exit code 1\nnothing',
    'The payment was declined.',
    [{ message: 'Stage is required', errorCode: 'REQUIRED' }],
    { errorMessages: ['No such transition'], errors: {} },
    { data: { cartUpdate: { userErrors: [{ message: 'locked' }] } } },
    { response_type: 'error' },
    { status: 'insufficient_funds' },
    '<Error><Code>Throttled</Code></Error>',
    'one\ntwo\n[Command finished with exit code 2]',
  ],
  timeout: ['The request timed out.', { error: 'ETIMEDOUT' }],
  denied: ['The user rejected this call.', { status: 'denied' }],
  pending: [{ status: 'queued' }, 'Awaiting manager approval'],
  unchanged: [
    { merged: false },
    { rowsAffected: 0 },
    { ok: true, replacements: 0 },
    'UPDATE 0',
    { matchedCount: 0, modifiedCount: 0 },
  ],
  ok: [
    '',
    null,
    { ok: true, error: null, errors: [] },
    { status: 201 },
    { inserted: 1, updated: 2, deleted: 0 },
    { id: 7, subject: 'Payment failed with an error' },
    'Sent 3 messages, 0 failed.',
    'Error: expected\n[Command finished with exit code 0]',
    'Exit code: 0\nError handling is covered',
  ],
};

test('a lookup that counts errors has not failed', () => {
  expect(outcome({ requests: 900, errors: 118 }, 'get_metrics')).toBe('ok');
  expect(outcome({ error: 404 }, 'get_metrics')).toBe('error');
  expect(outcome({ imported: 0, errors: 118 }, 'import_rows')).toBe('error');
});

test('a query tool can report a write that changed nothing', () => {
  expect(outcome({ command: 'UPDATE', rowCount: 0 }, 'query')).toBe('unchanged');
  expect(outcome({ command: 'SELECT', rowCount: 0 }, 'query')).toBe('ok');
});

for (const [expected, results] of Object.entries(CASES)) {
  test.each(results.map((result) => [result]))(`reads %o as ${expected}`, (result) => {
    expect(outcome(result)).toBe(expected);
  });
}

test("a lookup's status belongs to the record, not to the call", () => {
  expect(outcome({ status: 'failed' }, 'get_payment')).toBe('ok');
  expect(outcome({ error: 'no such payment' }, 'get_payment')).toBe('error');
});

test.each([
  ['getOrder', 'read'],
  ['order_lookup', 'read'],
  ['mcp__crm__list_leads', 'read'],
  ['update_order_status', 'write'],
  ['frobnicate', 'write'],
  ['issue_refund', 'irreversible'],
  ['sendEmail', 'irreversible'],
])('%s has the effect %s', (name, effect) => {
  expect(inferEffect(name)).toBe(effect);
});
