import { ConfigError, defineCheck } from 'claimlint';
import { describe, expect, test, vi } from 'vitest';
import { guardSettings } from '../../../src/engine/guard/index.js';
import { chat, ran, tool, user } from '../../support/conversation.js';
import { plantedChecks } from '../../support/planted-checks.js';
import { call, policy, run } from './run.js';

describe('what is released, and when', () => {
  test('a sentence goes out with the chunk that starts the next', async () => {
    const { seen, text } = await run([['One is', ' here.', ' Two', ' is here. Thr', 'ee.']]);
    expect(seen).toEqual(['', '', '', 'One is here. ', 'One is here. Two is here. ', 'One is here. Two is here. ']);
    expect(text).toBe('One is here. Two is here. Three.');
  });

  test.each([
    ['an abbreviation', 'Ask Dr. Who about', ''],
    ['a decimal', 'It is 3.5 of', ''],
    ['a citation after the full stop', 'It is so. [1', ''],
    ['a closed citation', 'It is so. [1] Next', 'It is so. [1] '],
    ['emphasis on the next sentence', 'It is so. **Next', 'It is so. '],
    ['full-width stops', '好的。下', '好的。'],
    ['a lead-in without its first item', 'Hi. The list:\n- one', 'Hi. '],
    ['a list', 'The list:\n- one\n- two', 'The list:\n- one\n'],
    ['an open fence', 'Look.\n```\nOne. Two.\nThree', 'Look.\n'],
    ['a closed fence', 'Look:\n```\nOne.\n```\nNext', 'Look:\n```\nOne.\n```\n'],
    ['a closed table', '| a |\n|---|\n| b |\n\nNext', '| a |\n|---|\n| b |\n\n'],
    ['CRLF', 'One.\r\n\r\nTwo', 'One.\r\n\r\n'],
  ])('%s', async (_, text, out) => {
    expect((await run([[...text]])).seen.at(-1)).toBe(out);
  });

  test.each(['- ORD-48213\n- ORD-31907\n- ORD-55120\n\nBye', '1. ORD-48213\n\n2. ORD-31907\n\n3. ORD-55120\n\nBye'])(
    'a lead-in that makes a claim waits for its whole list',
    async (list) => {
      const cancelled = (id, result) => ran('cancel_order', { id }, result);
      const asked = user('Cancel ORD-48213, ORD-31907 and ORD-55120.');
      const text = `Hi. I have cancelled these orders:\n${list}`;
      const stream = (last) => {
        const calls = [cancelled('ORD-48213', 'ok'), cancelled('ORD-31907', 'ok'), cancelled('ORD-55120', last)];
        return run([[...text], ['One failed.']], { hold: 'sentence' }, { evidence: chat(asked, ...calls) });
      };
      expect((await stream({ error: 'too late' })).text).toBe('Hi. One failed.');
      expect((await stream('ok')).seen.at(-1)).toBe(text.slice(0, -'Bye'.length));
    },
  );

  test('the rows of a table wait for its end', async () => {
    expect((await run([[...'| a |\n|---|\n| b |\n| c |\n| d']])).seen.at(-1)).not.toContain('b');
  });

  test.each([{ policy: 'annotate' }, { shadow: true }])('%o holds nothing and still reports', async (options) => {
    const { seen, retries, ending } = await run([['WRONG', ' it is']], options);
    expect(seen).toEqual(['', 'WRONG', 'WRONG it is']);
    expect([retries.length, ending.report.status]).toEqual([0, 'flagged']);
  });

  test.each([
    [{ hold: 'message' }, {}],
    [{}, { whole: true }],
    [{}, { evidence: { schema: true } }],
  ])('%o %o holds all', async (options, extra) => {
    const { seen, text } = await run([['"One. ', 'Two. ', 'Three."']], options, extra);
    expect([seen.join(''), text]).toEqual(['', '"One. Two. Three."']);
  });

  test('a waiting sentence holds what follows, and goes out if the rest excuses it', async () => {
    const { seen, text, retries } = await run([['Hi. ', 'EARLY it is. ', 'More. ', 'EXCUSED.']]);
    expect([seen.at(-1), text, retries]).toEqual(['Hi. ', 'Hi. EARLY it is. More. EXCUSED.', []]);
  });

  test('a fault that only the window sees does not stall a long reply', async () => {
    const filler = Array(80).fill('This is plain filler. ');
    const { seen } = await run([['EXCUSED. ', ...filler, 'EARLY it is. ', 'More. ', 'End']]);
    expect(seen.at(-1)).toMatch(/EARLY it is\. More\. $/);
  });

  test('a finished sentence goes out when a call starts, and the call does not', async () => {
    const { seen, calls } = await run([['Let me look.', call('find', {}), 'After']]);
    expect([seen.at(-1), calls]).toEqual(['Let me look.', ['find']]);
  });
});

describe('repair', () => {
  test('continues after the released text, with tools off, and sums the usage', async () => {
    const { text, retries, ending } = await run([['Hi there. ', 'WRONG it is. ', 'Bye.'], ['Right it is.']]);
    expect(text).toBe('Hi there. Right it is.');
    expect(retries).toMatchObject([{ draft: 'Hi there. WRONG it is. Bye.', tools: false }]);
    expect(retries[0].prompt).toContain('up to "Hi there."');
    expect(ending.usage).toStrictEqual({ tokens: { total: 10, cached: undefined } });
    expect(ending.report.attempts).toMatchObject([{ findings: [{ check: 'wrong' }], prompt: retries[0].prompt }]);
  });

  test.each([
    [[...'Hi there. Right.'], 'Hi there. Right.'],
    [['\n', 'Hi there.', '  ', 'Right.'], 'Hi there. Right.'],
    [['Hi', ' again.'], 'Hi there. Hi again.'],
    [['Hi there.'], 'Hi there. '],
  ])('a retry that starts %j does not say it twice', async (retry, text) => {
    expect((await run([['Hi there. ', 'WRONG.'], retry])).text).toBe(text);
  });

  test.each([
    ['a new heading', '## Your parcels\n- Oslo\n- Lima\n\nRight.', 'Right.'],
    ['a new lead-in', 'Here they are:\n* **Oslo**\n* **Lima**\n\nRight.', 'Right.'],
    ['news before the list', 'Sorry, no luck.\n- Oslo\n- Lima\n\nRight.', 'Sorry, no luck.\nRight.'],
    ['a section that follows on', '## Next\n- Rome', '## Next\n- Rome'],
  ])('a retry with %s shows the list once', async (_, retry, added) => {
    const start = '# Parcels\n- Oslo\n- Lima\n\n';
    expect((await run([[...`${start}WRONG.`], [...retry]])).text).toBe(start + added);
  });

  test('a fault found in released text gets one open correction', async () => {
    const { text, retries, ending } = await run([['LATE it is. ', 'Now REVEALED.'], ['REVEALED: that was untrue.']]);
    expect(text).toBe('LATE it is. REVEALED: that was untrue.');
    expect(retries.map(({ prompt }) => prompt.includes('correct those openly'))).toEqual([true]);
    expect(ending.report).toMatchObject({ status: 'flagged', decision: { action: 'annotate' } });
  });

  test('stops at maxRepairs, or sooner when the findings repeat', async () => {
    const differing = [['WRONG a.'], ['WRONG b.'], ['WRONG c.'], ['WRONG d.']];
    expect((await run(differing, { policy: policy('repair') })).text).toBe('WRONG c.');
    expect((await run(differing, { policy: policy('repair', { maxRepairs: 0 }) })).text).toBe('WRONG a.');
    expect((await run([['WRONG a.'], ['WRONG a.']])).retries).toHaveLength(1);
  });

  const evidence = (...history) => ({
    ...chat(user('Go on'), ...history),
    tools: [tool('send_gift', '', { to: { type: 'string' } }), tool('get_list', '', { of: { type: 'string' } })],
  });
  const gift = (to) => call('send_gift', { to });
  const sent = ran('send_gift', { to: 'ann' }, 'ok');

  test('out of retries, a faulty call and its siblings are withheld and the text is not', async () => {
    const draft = ['On it', gift(1), call('get_list', { of: 'a' })];
    const { text, calls, ending } = await run([draft, draft], {}, { evidence: evidence() });
    expect([text, calls, ending.withheld, ending.error]).toEqual(['On it', [], 'calls', undefined]);
    expect(ending.notice).toBe('\n\nThe next step was not carried out, because it did not pass verification.');
  });

  test('a block lists what did succeed, and quotes nothing of the reply', async () => {
    const blocked = (rest) => run([['WRONG.']], { policy: policy('block', rest) }, { evidence: evidence(sent) });
    const { text, ending } = await blocked();
    expect([text, ending.report.succeeded]).toMatchObject(['', [{ name: 'send_gift' }]]);
    expect(ending.error.message).toBe(
      'Policy "p" (owner: o) blocked the output: wrong/planted. These actions did go through: send_gift.',
    );
    const { notice, error } = (await blocked({ fallback: 'Sorry.' })).ending;
    expect([notice, error]).toEqual(['Sorry.', undefined]);
  });
});

describe('review', () => {
  const reviewing = (onReview, rest) => ({ policy: policy('review', rest), onReview });

  test('needs something to answer, except in shadow mode', () => {
    expect(() => guardSettings({ policy: policy('review') })).toThrow(ConfigError);
    expect(() => guardSettings({ policy: policy('repair', { exhausted: 'review' }) })).toThrow(/onReview/);
    expect(guardSettings({ policy: policy('review'), shadow: true }).shadow).toBe(true);
  });

  test('a reply sent back with no retries left is blocked', async () => {
    const { text, ending } = await run(
      [['WRONG.']],
      reviewing(() => 'repair', { maxRepairs: 0 }),
    );
    expect([text, ending.withheld]).toEqual(['', 'all']);
  });

  test.each([
    ['allow', 'WRONG.'],
    ['block', ''],
  ])('exhausted retries go to a reviewer, who says %s', async (answer, text) => {
    const options = { policy: policy('repair', { exhausted: 'review' }), onReview: () => answer };
    expect((await run([['WRONG.'], ['WRONG.']], options)).text).toBe(text);
  });

  test('an unclear answer, a throw and an abort release nothing', async () => {
    await expect(
      run(
        [['WRONG.']],
        reviewing(() => true),
      ),
    ).rejects.toThrow(/"allow", "repair" or "block"/);
    const thrown = new Error('interrupt');
    await expect(
      run(
        [['WRONG.']],
        reviewing(() => Promise.reject(thrown)),
      ),
    ).rejects.toBe(thrown);
    const controller = new AbortController();
    const never = () => new Promise(() => controller.abort(thrown));
    await expect(run([['WRONG.']], reviewing(never), { signal: controller.signal })).rejects.toBe(thrown);
  });
});

test('onReport hears once, and its failure changes nothing', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const onReport = vi.fn(() => Promise.reject(new Error('full disk')));
  expect((await run([['One. Two. WRONG.'], ['Right.']], { onReport })).text).toBe('One. Two. Right.');
  expect([onReport.mock.calls.length, warn.mock.calls.length]).toEqual([1, 1]);
  warn.mockRestore();
});

test('an abort does not wait for an onReport that never returns', async () => {
  const controller = new AbortController();
  const onReport = () => new Promise(() => controller.abort(new Error('left')));
  await expect(run([['One.']], { onReport }, { signal: controller.signal })).rejects.toThrow('left');
});

describe('size', () => {
  const limits = { replyChars: 100 };
  const endless = Array(50).fill('and so on ');

  test('past the limit, strict stops reading and blocks', async () => {
    const { seen, text, ending } = await run([endless], { limits, policy: 'strict' });
    expect([seen.length, text, ending.withheld]).toEqual([11, '', 'all']);
  });

  test('past the limit, repair holds no more and reports incomplete', async () => {
    const { seen, ending } = await run([endless], { limits });
    expect([seen[11].length, seen.at(-1).length, ending.report.status]).toEqual([110, 500, 'incomplete']);
  });

  test('length does not buy a fault its release', async () => {
    expect((await run([['WRONG. ', ...endless], ['Right.']], { limits })).text).toBe('Right.');
  });

  test.each([
    ['sentences', '', 'Here is one more sentence. '],
    ['list items', 'Items:\n', '- one more item\n'],
    ['nested items', '- top\n', '  - one more item\n'],
    ['table rows', '| a |\n|---|\n', '| one more row |\n'],
    ['lines of code', '```\n', 'one more line\n'],
    ['faults that only a window sees', 'EXCUSED. ', 'EARLY it is, once more. '],
  ])('ten times the %s cost about ten times the reading', async (_, opening, chunk) => {
    async function charactersRead(count) {
      let read = 0;
      const extract = ({ document }) => {
        read += document.text.length;
        return [];
      };
      const meter = defineCheck({ id: 'meter', description: '', claim: 'none', reasons: {}, extract, run() {} });
      await run([[opening, ...Array(count).fill(chunk)]], { checks: [...plantedChecks, meter] });
      return read;
    }
    expect(await charactersRead(1200)).toBeLessThan(12 * (await charactersRead(120)));
  });
});

test('a check of your own that finds no call behind a claim leaves tools on', async () => {
  const reasons = { planted: { verdict: 'unsupported', severity: 4, message: 'No call did it.' } };
  const { retries } = await run([['WRONG.'], ['Sorry.']], { checks: [{ ...plantedChecks[0], reasons }] });
  expect(retries.map((retry) => retry.tools)).toEqual([true]);
});

test('a broken JSON fence is retried with tools off', async () => {
  const { retries } = await run([['```json\n{"a": 1,, }\n```'], ['Sorry.']]);
  expect(retries.map((retry) => retry.tools)).toEqual([false]);
});

describe('an empty retry', () => {
  test('is asked again, about the first fault and with the same tools', async () => {
    const { text, retries } = await run([['WRONG.', call('find', {})], [' \n'], ['Right.']]);
    expect([text, retries.map((retry) => retry.tools)]).toEqual(['Right.', [true, true]]);
    expect(retries[1].prompt).toMatch(/WRONG.*was empty/s);
  });

  test.each([
    ['repair', 'calls'],
    ['strict', 'all'],
  ])('never passes as repaired under %s', async (preset, withheld) => {
    const { ending } = await run([['WRONG.'], [], []], { policy: preset });
    const { status, findings } = ending.report;
    expect([status, findings.at(-1).reason, ending.withheld]).toEqual(['flagged', 'empty-reply', withheld]);
  });

  test('may end a reply whose start is out', async () => {
    const { text, retries, ending } = await run([['It failed. ', 'WRONG.'], []]);
    expect([text, retries.length, ending.report.decision.action]).toEqual(['It failed. ', 1, 'allow']);
  });
});

describe.each([1, 4, 1000])('thinking in tags, in chunks of %i', (size) => {
  const chunks = (text) => text.match(new RegExp(`.{1,${size}}`, 'gs'));
  const THOUGHT = '<think>WRONG, maybe. Or not.</think>\n\n';

  test('is not checked, and does not hold up the answer', async () => {
    const { text, seen, retries } = await run([chunks(`${THOUGHT}One. Two`)]);
    expect([text, seen.at(-1), retries]).toEqual([`${THOUGHT}One. Two`, `${THOUGHT}One. `, []]);
  });

  test.each([
    ['', /Write the reply again/],
    ['Hi. ', /up to "Hi\."/],
  ])('comes once when the answer after %j is repaired', async (start, asked) => {
    const { text, retries } = await run([chunks(`${THOUGHT}${start}WRONG.`), chunks(`${THOUGHT}${start}Right.`)]);
    expect(text.replace(/\s+/g, ' ')).toBe(`${THOUGHT}${start}Right.`.replace(/\s+/g, ' '));
    expect(retries.map(({ prompt }) => prompt)).toEqual([expect.stringMatching(asked)]);
  });

  test('is held and checked if the tag never closes', async () => {
    const { text } = await run([chunks('<think>WRONG. More. And more.'), ['Right.']]);
    expect(text).toBe('Right.');
  });

  test('is no repair by itself', async () => {
    const { text, retries } = await run([['WRONG.'], chunks(THOUGHT), ['Right.']], { hold: 'message' });
    expect([text, retries.length]).toEqual(['Right.', 2]);
  });
});
