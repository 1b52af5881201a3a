import { saveMarks } from '../../src/cli/review/downloads.js';

test('no ignore entry hides a flag that was marked right', async () => {
  const link = { href: '', click() {} };
  vi.stubGlobal('document', { createElement: () => link });
  onTestFinished(() => void vi.unstubAllGlobals());
  const flag = (id, value) => ({ id, check: 'identifier', reason: 'invented', severity: 5, value, log: 0, at: 1 });
  await saveMarks('ignore', [
    [flag('a', 'PX-1'), 'wrong'],
    [flag('b', 'PX-1'), 'right'],
    [flag('c', 'PX-2'), 'wrong'],
  ]);
  expect(await (await fetch(link.href)).json()).toEqual({
    version: 1,
    ignore: [{ check: 'identifier/invented', value: 'PX-2' }],
  });
});
