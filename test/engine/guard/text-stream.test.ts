import { ConfigError, verificationStream } from 'claimlint';
import { expect, test, vi } from 'vitest';
import { plantedChecks as checks } from '../../support/planted-checks.js';

async function through(chunks, options) {
  const out = [];
  for await (const chunk of ReadableStream.from(chunks).pipeThrough(verificationStream({}, { checks, ...options })))
    out.push(chunk);
  return out;
}

test('by default every chunk passes as it is, and the report follows', async () => {
  const onReport = vi.fn();
  expect(await through(['WR', 'ONG.'], { onReport })).toEqual(['WR', 'ONG.']);
  expect(onReport.mock.calls).toMatchObject([[{ status: 'flagged' }, { text: 'WRONG.' }]]);
});

test('strict releases the honest sentences and ends with a notice', async () => {
  expect(await through(['Hi. WR', 'ONG. More.'], { policy: 'strict' })).toEqual([
    'Hi. ',
    '\n\nThis reply was withheld because it did not pass verification.',
  ]);
});

test.each([
  ['a string', async () => 'Right.'],
  ['a stream', () => ReadableStream.from(['Rig', 'ht.'])],
])('regenerate may give %s', async (_, answer) => {
  const regenerate = vi.fn(answer);
  expect(await through(['Hi. WRONG.'], { policy: 'repair', regenerate })).toEqual(['Hi. ', 'Right.']);
  expect(regenerate.mock.calls).toMatchObject([[{ draft: 'Hi. WRONG.', prompt: expect.stringContaining('WRONG') }]]);
});

test('repair with no way to ask again, and bytes, are refused', async () => {
  expect(() => verificationStream({}, { policy: 'repair' })).toThrow(ConfigError);
  await expect(through([new Uint8Array(1)], {})).rejects.toThrow(/TextDecoderStream/);
});

test('a preset in place of the options, and a regenerate that gives no text, are refused', async () => {
  expect(() => verificationStream({}, 'strict')).toThrow('{ policy: "strict" }');
  for (const answer of [undefined, { text: 'Right.' }]) {
    const options = { policy: 'repair', regenerate: () => answer };
    await expect(through(['WRONG.'], options)).rejects.toThrow(/regenerate must return a string/);
  }
});

test('a failing source drops the held text, and cancelling reaches the source', async () => {
  async function* failing() {
    yield 'Not yet checked';
    throw new Error('cut');
  }
  await expect(through(failing(), { policy: 'strict' })).rejects.toThrow('cut');

  const cancel = vi.fn();
  const source = new ReadableStream({ pull: (output) => output.enqueue('One more. '), cancel });
  const reader = source.pipeThrough(verificationStream({}, { policy: 'strict' })).getReader();
  await reader.read();
  await reader.cancel();
  await vi.waitFor(() => expect(cancel).toHaveBeenCalled());
});
