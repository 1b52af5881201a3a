import { verify } from 'claimlint';
import { MarkedText, Receipts } from 'claimlint/react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

const render = (component, props) => renderToStaticMarkup(createElement(component, props));
const textOf = (markup) => markup.replace(/<\/li>/g, ';').replace(/<[^>]+>/g, '');

const log = [
  { id: 'a', name: 'mcp__shop__findParcel', result: { id: 'PX-48213' } },
  { id: 'b', name: 'issue_refund', result: { error: 'card 4242 has expired' } },
];
const text = "Your parcel is PX-48213. I've refunded your order. <b>Bye</b>";
const report = JSON.parse(JSON.stringify(await verify(text, { log })));
const call = (id, name, state) => ({ type: `tool-${name}`, toolCallId: id, state });
const steps = [
  { type: 'step-start' },
  { type: 'text', text: 'One moment.' },
  call('a', 'mcp__shop__findParcel', 'output-available'),
  call('b', 'issue_refund', 'output-available'),
  { type: 'step-start' },
  { type: 'text', text },
];
const first = await verify('One moment.');

test.each([
  ['metadata', { parts: steps, metadata: { claimlint: [first, report] } }],
  ['data parts', { parts: [...steps, ...[first, report].map((data) => ({ type: 'data-claimlint', data }))] }],
])('a message with its reports in %s shows what happened, and no result text', (_, message) => {
  const [receipts, reply] = [render(Receipts, { message }), render(MarkedText, { message })];
  expect(textOf(receipts)).toBe('find parcel Done;issue refund Failed;');
  expect(receipts).toContain('<ul aria-label="What the tools did">');
  expect(reply).toContain(
    '<mark data-claim="supported" title="Confirmed">PX-48213<sup role="img" aria-label="Confirmed">',
  );
  expect(textOf(reply)).toBe(
    'One moment.\n\nYour parcel is PX-48213✓. I&#x27;ve refunded your order✗. &lt;b&gt;Bye&lt;/b&gt;',
  );
  expect(receipts + reply).not.toContain('4242');
});

test('a call with no receipt yet is never shown as done', () => {
  const states = ['input-available', 'approval-requested', 'output-available', 'output-error', 'output-denied'];
  const message = { parts: states.map((state) => call('same', 'pay', state)) };
  expect(textOf(render(Receipts, { message }))).toBe(
    'pay Not finished;pay Not finished;pay Not confirmed;pay Not confirmed;pay Failed;',
  );
});

test('the words are the application’s, and calls can be left out', () => {
  const describe = ({ effect }) => (effect === 'read' ? null : 'Reembolso');
  const markup = render(Receipts, { report, describe, labels: { failed: 'Falló' }, 'aria-label': 'Acciones' });
  expect(textOf(markup)).toBe('Reembolso Falló;');
  expect(markup).toContain('aria-label="Acciones"');
  expect(render(MarkedText, { text, report, labels: { flagged: 'Dudoso' } })).toContain('aria-label="Dudoso"');
});

test('claims are marked in their place after a sentence was left out', async () => {
  const [lie, truth] = ["I've refunded your order. ", 'Your parcel is PX-48213.'];
  const corrected = { ...(await verify(lie + truth, { log })), leftOut: [{ start: 0, end: lie.length }] };
  expect(textOf(render(MarkedText, { text: truth, report: corrected }))).toBe('Your parcel is PX-48213✓.');
});

test('nothing is marked in other text than was checked, or without a report', () => {
  expect(render(MarkedText, { text: 'Sorry, a colleague will take over from here.', report })).not.toContain('<mark');
  expect(render(MarkedText, { text, report: undefined })).not.toContain('<mark');
  expect(render(Receipts, { report: { ...report, receipts: undefined } })).toBe('');
});

test.each([
  [{ status: 'ok' }, 'supported'],
  [{ status: 'ok', note: 'manual review may apply' }, 'unchecked'],
])('an action whose result is %j is marked %s', async (result, state) => {
  const text = "I've refunded your order.";
  const report = await verify(text, { log: [{ name: 'issue_refund', result }] });
  expect(render(MarkedText, { text, report })).toContain(`data-claim="${state}"`);
});
