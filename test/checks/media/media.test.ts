import { ConfigError, createVerifier, verify } from 'claimlint';
import { mediaCheck, textScorer } from 'claimlint/media';
import { testCheck } from 'claimlint/testing';

const TEXTS = {
  image: 'CORNER CAFE\nCoffee 4.50\nSubtotal 11.75\nTax 8% 0.94\nTOTAL 12.69\n#4471',
  audio: 'Thanks for calling. Your balance is 1,250 dollars. The fee was 30 dollars.',
};
const image = { id: 'receipt', modality: 'image' };
const modalities = ['image', 'audio'];
const checkWith = (options) => mediaCheck({ modalities, benchmarked: modalities, ...options });
const report = (options, media = [image], more = {}) =>
  verify('The total is $12.69.', { media }, { checks: [checkWith(options)], ...more });
const scoring = (score) => () => ({ score });

testCheck(checkWith({ backend: textScorer(async ({ modality }) => TEXTS[modality]) }), {
  evidence: { media: [image, { id: 'call', modality: 'audio' }] },
  supported: [
    'The total is $12.69.',
    'The total is 12,69 €, with $0.94 of tax.',
    'The balance is 1250.',
    'You paid $12.69.',
  ],
  quiet: ['You had 2 coffees.'],
  unread: ['Here is what I found.', 'Was the total $99.00?', 'The total is not $99.00.'],
  unknown: [{ text: 'The tip was $3.00.', reason: 'uncertain' }],
  flagged: [
    { text: 'The total is $21.69.', evidence: { media: [image] } },
    { text: 'The total is $11.75.', evidence: { media: [image] } },
    { text: 'The fee was 13 dollars.', evidence: { media: [{ id: 'call', modality: 'audio' }] } },
  ],
});

const SHOP = 'Bagel 3.25\nSubtotal 12.25\nTax 8% 0.98\nTOTAL\n13.23\nCash 20.00\nChange 6.77\nFee 2 dollars';

testCheck(checkWith({ backend: textScorer(async () => SHOP) }), {
  evidence: { media: [image] },
  supported: [
    'You paid $20 in cash and got $6.77 change.',
    'The total, including $0.98 tax, is $13.23.',
    '$13.23 is the total, and $0.98 is tax.',
    'The total is about $13.',
    { output: { value: { total: 13.23, tax: 0.98, lines: [{ total: 3.25 }] } } },
  ],
  unread: [],
  unknown: [
    'The total before tax is $12.25.',
    'The total is $4.41 each.',
    'The total is $13.23, so you owe me $5.00.',
    'That is $2.50 off the total.',
    'The tip was 5 dollars.',
    { output: { value: { tax_rate: 0.08 } } },
  ],
  flagged: [
    'The total is $18.23.',
    'The total is about $20.',
    'The total, including tax, is $18.23.',
    'The total is $0.98 and the tax is $13.23.',
    '$18.23 is the total.',
    { output: { value: { receipt: { total: 18.2 } } } },
    { text: '{"tax": 0.98, "total": 18.23}', evidence: { schema: true }, at: '18.23' },
  ],
});

test.each([
  ['is missing', {}, 'no-backend'],
  ['throws', { backend: () => Promise.reject(new Error('down')) }, 'check-failed'],
  ['is unsure', { backend: scoring(0.5) }, 'uncertain'],
  ['returns no score', { backend: scoring(Number.NaN) }, 'check-failed'],
  ['is not benchmarked', { backend: scoring(1), benchmarked: [] }, 'unbenchmarked'],
])('a backend that %s gives unknown and a warning', async (_, options, reason) => {
  const { findings, status, decision } = await report(options);
  expect(findings).toMatchObject([{ verdict: 'unknown', severity: 2, reason }]);
  expect([status, decision.action]).toEqual(['incomplete', 'annotate']);
});

test('a backend that hangs is told to stop, and gives unknown', async () => {
  let stopped: Promise<unknown> | undefined;
  const backend = (_, __, signal) => {
    stopped = new Promise((resolve) => signal.addEventListener('abort', resolve));
    return new Promise(() => {});
  };
  expect((await report({ backend }, [image], { limits: { checkMs: 20 } })).status).toBe('incomplete');
  expect(await stopped).toMatchObject({ type: 'abort' });
});

test('a caption or metadata lowers a score, and never raises one', async () => {
  const verdict = async (options, extra) => (await report(options, [{ ...image, ...extra }])).findings[0].verdict;
  expect(await verdict({ backend: scoring(1) }, { caption: 'A receipt with a total of $30.00' })).toBe('refuted');
  expect(await verdict({ backend: scoring(1) }, { metadata: { orderTotal: 30.5 } })).toBe('refuted');
  expect(await verdict({ backend: scoring(1) }, { caption: 'A receipt', metadata: { width: 640 } })).toBe('supported');
  expect(await verdict({ backend: scoring(0.5), caption: scoring(1) }, { caption: 'Total $12.69' })).toBe('unknown');
  expect(await verdict({ metadata: scoring(1) }, { metadata: { total: 12.69 } })).toBe('unknown');
});

test('a medium is read once, however many sentences speak of it', async () => {
  const read = vi.fn(async () => TEXTS.image);
  await verify(
    'The tax is $0.94. The total is $12.69.',
    { media: [image] },
    { checks: [checkWith({ backend: textScorer(read) })] },
  );
  expect(read).toHaveBeenCalledTimes(1);
});

test('a modality that is not enabled is a ConfigError', async () => {
  const media = [{ id: 'clip', modality: 'video' }];
  await expect(report({}, media)).rejects.toThrow(/video, which is not enabled/);
  await expect(verify('Hello.', { media: [image] })).rejects.toThrow(ConfigError);
  expect(() => createVerifier({ checks: [checkWith({})], evidence: { media } })).toThrow(ConfigError);
  expect(() => mediaCheck({ modalities: ['smell'] })).toThrow(ConfigError);
  expect(() => checkWith({ noGo: 0.9 })).toThrow(ConfigError);
});
