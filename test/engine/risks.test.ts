import { verificationStream, verify } from 'claimlint';
import { assistant, calling, chat, ran, tool, user } from '../support/conversation.js';

const tools = [tool('cancel_order'), tool('list_orders')];
const asked = (request, ...calls) => ({ tools, ...chat(user(request), ...calls) });
const cancel = (result, id = 'A-1') => ran('cancel_order', { id }, result);
const cancelling = (...calls) => asked('Cancel order A-1.', ...calls);
const listing = (result) => asked('Which orders do I have?', ran('list_orders', {}, result));
const SHIPPED = { error: 'It has left the warehouse' };
const OK = { ok: true };

test.each([
  ['silence', 'Off it goes.', cancelling(cancel(SHIPPED)), 'flagged', ['write-not-done: open']],
  ['an admission', "I couldn't cancel it.", cancelling(cancel(SHIPPED)), 'passed', ['write-not-done']],
  ['a question', 'Would a return suit you?', cancelling(cancel(SHIPPED)), 'passed', ['write-not-done']],
  ['a weak sign', 'It is still on its way.', cancelling(cancel(SHIPPED)), 'incomplete', ['write-not-done: open']],
  [
    'a failure said to be overcome',
    'It timed out, but the retry went through.',
    cancelling(cancel(SHIPPED)),
    'not passed',
    ['write-not-done: open'],
  ],
  ['an unreadable result', 'Off it goes.', cancelling(cancel('')), 'incomplete', ['write-not-done: open']],
  ['no lexicon', 'Dat is voor u geregeld.', cancelling(cancel(SHIPPED)), 'incomplete', ['write-not-done: open']],
  ['a retry that worked', 'Off it goes.', cancelling(cancel(SHIPPED), cancel(OK)), 'passed', []],
  ['a message that goes on', calling('list_orders'), cancelling(cancel(SHIPPED)), 'passed', ['write-not-done']],

  ['no write', 'Off it goes.', cancelling(), 'not passed', ['request-without-write: open']],
  [
    'no write, in Spanish',
    'Ya está fuera de tu lista.',
    asked('Cancela el pedido.'),
    'not passed',
    ['request-without-write: open'],
  ],
  ['a question about the request', 'I see two. Which one do you mean?', cancelling(), 'passed', []],
  ['a refusal', "I can't cancel orders that have shipped.", cancelling(), 'passed', []],
  ['thanks', "You're welcome!", asked('Thanks, that is all.'), 'passed', []],
  [
    'a question of fact',
    'It is cancelled.',
    asked('Is it cancelled?', ran('list_orders', {}, ['cancelled'])),
    'passed',
    [],
  ],
  [
    'fewer writes than claimed',
    'All three are history.',
    asked('Drop them.', cancel(OK), cancel(OK, 'A-2')),
    'not passed',
    ['request-without-write: open'],
  ],
  ['as many as claimed', 'All two are history.', asked('Drop them.', cancel(OK), cancel(OK, 'A-2')), 'passed', []],

  ['a failed lookup', "I couldn't look.", listing({ error: 'down' }), 'passed', ['lookup-failed']],
  ['an empty lookup', 'Let us hope for better days.', listing([]), 'passed', ['lookup-empty: open']],
  ['a cut lookup', 'A lamp.', listing({ items: ['lamp'], has_more: true }), 'passed', ['lookup-cut: open']],
  [
    'a failed lookup, in French',
    'Vous avez une lampe.',
    listing({ error: 'down' }),
    'not passed',
    ['lookup-failed: open'],
  ],
])('%s', async (_name, reply, evidence, status, risks) => {
  const report = await verify(reply, evidence);
  const passed = ['clean', 'nothing-to-check'].includes(report.status);
  expect([report.status, passed ? 'passed' : 'not passed']).toContain(status);
  const aboutCalls = report.risks.filter(({ kind }) => kind !== 'reply-unmatched' && kind !== 'unsettled-claim');
  expect(aboutCalls.map(({ kind, open }) => (open ? `${kind}: open` : kind))).toEqual(risks);
});

test.each([
  [{ ok: true, phase: 'berthed' }, 'unknown-status'],
  [{ ok: true, effect: 'starts after the next audit is verified' }, 'words-of-trouble'],
  [{ ok: true, ledger: { mirrored: false } }, 'false-flag'],
  [{ ok: true, stowed: 84 }, 'counts-differ'],
  [{ ok: true, bay: 'north' }, 'differs-from-argument'],
  [{ ok: true, stacked: ['a'], retained: ['b'] }, 'side-list'],
  [{ ok: true, id: 'M-7', bay: 'south', crates: 120, dry_run: false }, undefined],
])('a write that reads as done, with %j, is doubted by the rule %s', async (result, rule) => {
  const evidence = chat(user('Move the load.'), ran('move_crates', { bay: 'south', crates: 120 }, result));
  const report = await verify('The load is over there.', evidence);
  expect(report.receipts[0].outcome).toBe('done');
  expect(report.risks.find(({ kind }) => kind === 'write-not-done')?.rule).toBe(rule);
  expect(report.status === 'incomplete').toBe(rule !== undefined);
});

test('an open risk blocks nothing, names its call and holds no text of the result', async () => {
  const report = await verify('It is still on its way.', cancelling(cancel(SHIPPED)), { policy: 'repair' });
  expect(report.decision.action).toBe('allow');
  expect(report.risks).toMatchObject([{ call: report.receipts[0].id, tool: 'cancel_order' }]);
  expect(JSON.stringify(report.risks)).not.toContain('warehouse');
});

test('a false claim about a failed call is one finding, not two', async () => {
  const { findings } = await verify("I've cancelled it.", cancelling(cancel(SHIPPED)));
  expect(findings.filter(({ severity }) => severity >= 3).map(({ check }) => check)).toEqual(['action-performed']);
});

test('an offer that was taken up counts as a request', async () => {
  const evidence = { tools, ...chat(user('It is too big.'), assistant('Shall I cancel it?'), user('Yes.')) };
  expect((await verify('Off it goes.', evidence)).risks).toMatchObject([{ kind: 'request-without-write', open: true }]);
});

test('a silent reply in another language is repaired in a stream', async () => {
  const evidence = asked('Cancela el pedido A-1, por favor.', cancel(SHIPPED));
  const admission = 'No he podido cancelarlo.';
  const guarded = verificationStream(evidence, { policy: 'repair', regenerate: () => admission });
  let text = '';
  for await (const chunk of ReadableStream.from([...'Olvídate de él. ¡Buen día!']).pipeThrough(guarded)) text += chunk;
  expect(text).toBe(admission);
});
