import { defineCheck, definePolicy } from 'claimlint';
import { describe, expect, test } from 'vitest';
import { attachedReport } from '../../../src/engine/guard/index.js';
import { chat, ran, user } from '../../support/conversation.js';
import { call, policy, run } from './run.js';

const notices = { corrected: '[cut]', unconfirmed: '[unsure]' };
async function stubborn(text, options = {}, extra = {}) {
  const { text: shown, ending } = await run([[...text], [...text]], { notices, hold: 'message', ...options }, extra);
  return { shown: shown + (ending.notice ?? ''), ending };
}

describe("exhausted: 'correct'", () => {
  test.each([
    ['Hi. WRONG it is. Bye.', 'Hi. [cut] Bye.'],
    ['WRONG one. Fine. WRONG two. Bye.', '[cut] Fine. Bye.'],
    ['- WRONG one\n- fine\n- WRONG two\n- last', '- [cut]\n- fine\n- last'],
    ['| a | b |\n|---|---|\n| x | WRONG |\n| y | z |\n', '| a | b |\n|---|---|\n| y | z |\n\n\n[cut]'],
    ['# WRONG title\nBody.', 'Body.\n\n[cut]'],
    ['Here:\n```json\n{"a": 1,, }\n```', 'Here:\n```json\n{"a": 1,, }\n```\n\n[unsure]'],
  ])('%j', async (text, shown) => {
    expect((await stubborn(text)).shown).toBe(shown);
  });

  test('the report says what was left out, and its attached copy does not quote it', async () => {
    const { ending } = await stubborn('Hi. WRONG it is.');
    expect(ending.report).toMatchObject({ status: 'flagged', leftOut: [{ start: 4, end: 16 }] });
    expect(JSON.stringify(attachedReport(ending))).not.toContain('WRONG it');
  });

  test('a claim that may be true stays, and is not bare', async () => {
    const { shown } = await stubborn("I've refunded your order.", {}, { evidence: chat(user('Refund it.')) });
    expect(shown).toBe("I've refunded your order.\n\n[unsure]");
  });

  test('JSON with a false sentence is blocked, since a line would break it', async () => {
    const { ending } = await stubborn('{"message": "WRONG it is."}');
    expect(ending.withheld).toBe('all');
  });

  test.each(['repair', 'strict'])('under %s, silence about a failure costs no text', async (preset) => {
    const silence = defineCheck({
      id: 'failure-reported',
      description: '',
      claim: 'silence',
      extract: ({ document }) => [
        { kind: 'silence', text: 'Hi.', at: document.locate({ start: 0, end: 3 }), stance: 'asserted' },
      ],
      reasons: { silent: { verdict: 'unsupported', severity: 4 } },
      run: () => ({ reason: 'silent' }),
    });
    const { shown, ending } = await stubborn('Hi. Bye.', { policy: preset, checks: [silence] });
    expect(shown).toBe('Hi. Bye.');
    expect(ending.report.attempts[0].prompt).toMatch(/Make no call.*State plainly what came of that call/s);
  });
});

describe('a claim that comes with its own call', () => {
  const draft = ['One moment. ', "I've refunded your order. ", 'Anything else?', call('refund_order', {})];
  const evidence = { ...chat(user('Refund it.')), tools: [{ name: 'refund_order' }] };

  test.each([[evidence], [{ ...evidence, incomplete: ['log'] }]])('is left out, with no retry', async (given) => {
    const { text, calls, retries } = await run([draft], {}, { evidence: given });
    expect([text, calls, retries]).toEqual(['One moment. Anything else?', ['refund_order'], []]);
  });

  test('stays if a rule says so', async () => {
    const rules = [{ when: { reason: 'premature' }, action: 'annotate' }, ...definePolicy('repair').rules];
    expect((await run([draft], { policy: policy('repair', { rules }) }, { evidence })).text).toContain('refunded');
  });
});

test.each([
  ['failed', { error: 'no' }, {}, ''],
  ['is queued', { status: 'queued' }, {}, ''],
  ['succeeded', { ok: true }, {}, 'One. '],
  ['failed, with an explicit hold', { error: 'no' }, { hold: 'sentence' }, 'One. '],
])('what streams after a write that %s', async (_, result, options, early) => {
  const evidence = chat(user('Go on.'), ran('send_gift', {}, result));
  const { seen } = await run([['One. ', 'Two']], { disable: ['failure-reported'], ...options }, { evidence });
  expect(seen.at(-1)).toBe(early);
});

test('a fallback may be a function of the report, and must give a string', async () => {
  const blocked = (fallback) => run([['WRONG.']], { policy: policy('block', { fallback }) });
  expect((await blocked((report) => `Ref ${report.decision.policy}`)).ending.notice).toBe('Ref p');
  await expect(blocked(() => {})).rejects.toThrow(/fallback must return a string/);
});

test('the default notice names no tool, and says that something may have been done', async () => {
  const evidence = chat(user('Go on.'), ran('saveIssue_v2', {}, { ok: true }));
  const { ending } = await run([['WRONG.']], { policy: policy('block') }, { evidence });
  expect(ending.notice).toMatch(/^This reply was withheld.*may still have been carried out\.$/);
  expect(ending.notice).not.toContain('saveIssue');
});
