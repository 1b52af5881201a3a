import { ConfigError, createVerifier, defineCheck, verify } from 'claimlint';
import { calling, chat, ran, user } from '../support/conversation.js';

const failed = chat(user('Refund me.'), ran('issue_refund', {}, { error: 'card expired' }));
const worked = chat(user('Refund me.'), ran('issue_refund', {}, { id: 'RF-2210' }));
const CLAIM = "Thanks.\n\nSo I've refunded you.";
const checkThat = (run, claim = 'sentence') => defineCheck({ id: 'mine', description: '', claim, reasons: {}, run });
const broken = () => {
  throw new Error('boom');
};

test('a report places the claim, shows the evidence and names the policy', async () => {
  const report = await verify(CLAIM, failed, { policy: 'repair' });
  expect(report).toMatchObject({ version: 1, status: 'flagged', severity: 7 });
  expect(report.decision).toEqual({
    action: 'repair',
    policy: 'repair',
    owner: 'claimlint',
    causes: [{ finding: 0, rule: 0 }],
  });
  expect(report.findings[0].claim).toMatchObject({
    text: "I've refunded you",
    at: { start: 12, end: 29, line: 3, column: 4 },
  });
  expect(report.findings[0].evidence[0].excerpt).toContain('card expired');
  expect(JSON.parse(JSON.stringify(report))).toEqual(report);
});

test('the default policy only annotates', async () => {
  expect((await verify(CLAIM, failed)).decision.action).toBe('annotate');
  expect((await verify(CLAIM, worked)).decision.action).toBe('allow');
});

test('"not checked" never reads as clean', async () => {
  const noEvidence = await verify(CLAIM);
  expect(noEvidence.status).toBe('nothing-to-check');
  expect(noEvidence.coverage.skipped).toContainEqual({ check: 'action-performed', why: 'no log given' });
  expect((await verify('Hello there.', worked)).status).toBe('nothing-to-check');
});

test('a language with no lexicon gets the id check, and coverage says what it did not get', async () => {
  const report = await verify('Ik heb de terugbetaling RF-2210 voor u geregeld.', worked);
  expect(report.status).toBe('incomplete');
  expect(report.coverage.skipped).toContainEqual({
    check: 'action-performed',
    why: "no lexicon for the reply's language",
  });
  expect((await verify('Ik heb de terugbetaling RF-9954 voor u geregeld.', worked)).status).toBe('flagged');
});

test('severities compound', async () => {
  const severity = async (text) => (await verify(text, chat(user('Where are my tickets?')))).severity;
  expect(await severity('Your ticket is TK-48213.')).toBe(5);
  expect(await severity('Your tickets are TK-48213 and TK-99172.')).toBe(6);
  expect(await severity('I searched the database. Your ticket is TK-48213.')).toBe(8);
});

test.each([
  ['throws', broken],
  ['rejects', async () => broken()],
  ['never settles', () => new Promise(() => {})],
  ['gives an undeclared reason', () => ({ reason: 'other' })],
])('a check that %s gives unknown, and the others go on', async (_how, run) => {
  const report = await verify("I've refunded you.", worked, { checks: [checkThat(run)], limits: { checkMs: 20 } });
  expect(report.status).toBe('incomplete');
  expect(report.findings.map(({ check, verdict }) => `${check} ${verdict}`).sort()).toEqual([
    'action-performed supported',
    'mine unknown',
  ]);
});

test("'strict' blocks a writing call whose check broke, and lets a reading one through", async () => {
  const verifier = createVerifier({ policy: 'strict', checks: [checkThat(broken, 'tool-call')] });
  expect((await verifier.verify(calling('issue_refund'))).decision.action).toBe('block');
  expect((await verifier.verify(calling('get_order'))).decision.action).toBe('annotate');
});

test('ignore silences one alarm by value or by path, and is counted', async () => {
  const ignore = [
    { check: 'identifier', value: 'TK-48213' },
    { check: 'tool-input-grounded', path: 'trace' },
  ];
  const reply = await verify('See TK-48213 and TK-99172.', worked, { ignore });
  expect(reply.findings.map(({ claim }) => claim.text)).toEqual(['TK-99172']);
  expect(reply.coverage.ignored).toBe(1);
  const call = calling('get_order', { trace: { order_id: 'TK-55102' } });
  expect((await verify(call, worked)).status).toBe('flagged');
  expect((await verify(call, worked, { ignore })).status).not.toBe('flagged');
});

test.each([
  ['replyChars', 'x'.repeat(11), {}],
  ['evidenceChars', 'Hi', failed],
  ['evidenceItems', 'Hi', { sources: ['1,2,3\n'.repeat(3)] }],
  ['depth', { value: JSON.parse(`${'['.repeat(12)}${']'.repeat(12)}`) }, {}],
  ['claims', 'See RF-2210. '.repeat(11), worked],
])('past the limit %s the report is incomplete and names it, and strict blocks', async (limit, output, evidence) => {
  const report = await verify(output, evidence, { policy: 'strict', limits: { [limit]: 10 } });
  expect(report).toMatchObject({ status: 'incomplete', decision: { action: 'block' } });
  expect(report.findings.find(({ check }) => check === 'limits').message).toContain(`limits.${limit}`);
});

test('a throw in onReport is logged and changes nothing', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  expect((await verify(CLAIM, failed, { onReport: broken })).status).toBe('flagged');
  expect(warn).toHaveBeenCalledWith('claimlint: onReport failed: boom');
  warn.mockRestore();
});

test.each([
  [{ policy: 'repiar' }, /"annotate", "repair", "strict"/],
  [{ polcy: 'repair' }, /Did you mean "policy"/],
  [{ hold: 'word' }, /"sentence"\|"message"/],
  [{ disable: ['action-preformed'] }, /Did you mean "action-performed"/],
  [{ ignore: [{ check: 'run-passed/late' }] }, /the reasons of "run-passed" are "passed"/],
  [{ tools: { pay: { effect: 'risky' } } }, /tools\.pay\.effect.*"irreversible"/],
  [{ checks: [checkThat(broken, 'rumour')] }, /Give it an extract function/],
])('refuses the options %j at construction', (options, message) => {
  expect(() => createVerifier(options)).toThrow(message);
  expect(() => createVerifier(options)).toThrow(ConfigError);
});

test.each([
  ['think', 'nothing-to-check'],
  ['thinking', 'flagged'],
])('a false claim in a leading <%s> block gives %s', async (tag, status) => {
  expect((await verify(`<${tag}>\n${CLAIM}\n</${tag}>\nThat failed.`, failed)).status).toBe(status);
});

test('long evidence with few items is within the limit on items', async () => {
  const sources = ['The lamp is blue and ships from Leeds in a padded box.'];
  expect((await verify('The lamp is blue [1].', { sources }, { limits: { evidenceItems: 10 } })).status).toBe('clean');
});
