import { auditEvent, formatReport, verify } from '../../src/index.js';
import { assistant, ran, user } from '../support/conversation.js';
import { conversation, folder, jsonl, run, TRUE_REPLY } from './run.js';

const ASK = user('Please refund order A-1042.');
const VAGUE = 'Money is on its merry way.';
const WHY = 'no write ran';

test.each(['text', 'ledger', 'sarif', 'html'] as const)('%s says why a report is incomplete', async (format) => {
  const report = await verify(VAGUE, { messages: [ASK] });
  expect([report.status, formatReport(report, format)]).toEqual(['incomplete', expect.stringContaining(WHY)]);
});

test('an audit event says why, with no text and no tool name', async () => {
  const messages = [ASK, ...ran('issue_refund', {}, { status: 'ok', note: 'manual review may apply' })];
  const event = auditEvent(await verify('Sorted, have a good day.', { messages }));
  expect(event).toMatchObject({
    incomplete: ['write-not-done'],
    receipts: [{ outcome: 'done' }],
    risks: [{ kind: 'write-not-done', open: true }],
  });
  expect(JSON.stringify(event)).not.toMatch(/refund|manual|Sorted/);
});

test('a replay counts the causes, and --all names the turn', async () => {
  const at = folder({ 'log.json': [ASK, assistant(VAGUE)] });
  const { code, stdout } = await run(['replay', at('log.json'), '--all']);
  expect(code).toBe(3);
  for (const part of ['log.json:1 (message 2)', WHY, 'by cause: request-without-write 1'])
    expect(stdout).toContain(part);
});

test('a broken line leaves the later turns of its conversation open', async () => {
  const [ask, call, , reply] = conversation(TRUE_REPLY);
  const at = folder({ 'log.jsonl': `${jsonl([ask, call])}{"role":"tool","content":"{\n${jsonl([reply])}` });
  expect(await run(['replay', at('log.jsonl')])).toMatchObject({ code: 3, stderr: expect.stringContaining(':3:') });
});

test('an empty file in a folder is named and skipped', async () => {
  const at = folder({ 'a.jsonl': '', 'b.json': conversation(TRUE_REPLY) });
  expect(await run(['replay', at()])).toMatchObject({ code: 0, stderr: expect.stringMatching(/Skipped: .*a\.jsonl/) });
});

test('--explain covers a turn that passed, and lists only what was read in it', async () => {
  const at = folder({ 'log.json': conversation(TRUE_REPLY) });
  const { stdout } = await run(['replay', at('log.json'), '--explain']);
  expect(stdout).toContain('identifier "PX-48213": supported');
  expect(stdout).not.toMatch(/(?:report|count|comparison): left alone/);
});

test.each([
  ['I found no orders.', { orders: [{ id: 'A-1042' }] }, 'CONTRADICTED'],
  ['You have no orders.', { error: 'Service unavailable' }, 'UNSUPPORTED'],
])('the ledger takes "%s" for no invention and no action', async (reply, result, label) => {
  const report = await verify(reply, { messages: [user('Do I have any orders?'), ...ran('list_orders', {}, result)] });
  expect(formatReport(report, 'ledger')).toContain(`[${label}]`);
});
