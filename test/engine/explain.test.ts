import { defineCheck, formatReport, verify } from 'claimlint';
import { conversation, FALSE_REPLY, folder, run } from '../cli/run.js';

const log = [{ name: 'issue_refund', result: { error: 'card expired' } }];

test('says for each sentence what was decided, or why it was left alone', async () => {
  const text = "I've refunded your order. Shall I go on? Good morning. The reference is RF-90577.";
  const report = await verify(text, { log }, { explain: true, ignore: [{ check: 'identifier' }] });
  const told = report.explanation.map(({ at, findings, leftAlone }) => [
    text.slice(at.start, at.end),
    findings.map((index) => report.findings[index].check),
    leftAlone.map(({ rule }) => rule),
  ]);
  expect(told).toEqual([
    ["I've refunded your order.", ['action-performed'], []],
    ['Shall I go on?', [], ['asked']],
    ['Good morning.', [], ['no-claim']],
    ['The reference is RF-90577.', [], ['ignored']],
  ]);
  expect(JSON.stringify(report.explanation)).not.toContain('refunded');
  expect(formatReport(report, { text })).toContain('"Shall I go on?"\n    left alone, since it is a question');
  expect(await verify(text, { log })).not.toHaveProperty('explanation');
});

test('names the rule that decided, and the rule that passed over', async () => {
  const stock = defineCheck({
    id: 'stock',
    description: 'Stock was looked at.',
    claim: 'sentence',
    reasons: { unseen: { verdict: 'unsupported' } },
    run: ({ text, at }, context) =>
      text.includes('lamp') ? { reason: 'unseen', rule: 'no-lookup' } : context.leaveAlone(at, 'not-goods'),
  });
  const text = 'The lamp is there. The sky is blue.';
  const shown = formatReport(await verify(text, {}, { explain: true, checks: [stock] }), { text });
  expect(shown).toContain('unsupported (stock/unseen, by rule no-lookup)');
  expect(shown).toContain('left alone by rule not-goods');
});

test('check and replay take --explain', async () => {
  const at = folder({ 'answer.md': 'Shall I go on?', 'log.json': conversation(`${FALSE_REPLY} Shall I go on?`) });
  for (const args of [
    ['check', at('answer.md'), '--no-repo'],
    ['replay', at('log.json')],
  ])
    expect((await run([...args, '--explain'])).stdout).toContain('left alone, since it is a question');
});
