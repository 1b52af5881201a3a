import { verify } from 'claimlint';
import { conversation, FALSE_REPLY, folder, run } from '../cli/run.js';

const log = [{ name: 'issue_refund', result: { error: 'card expired' } }];
const faultsWith = async (ignore) =>
  (await verify("I've refunded your order. The reference is RF-90577.", { log }, { ignore })).findings
    .filter(({ severity }) => severity >= 3)
    .map(({ check }) => check);

test('an entry can name a tool, alone or with a check', async () => {
  expect(await faultsWith([{ tool: 'issue_refund' }])).toEqual(['identifier']);
  expect(await faultsWith([{ tool: 'issue_refund', check: 'action-performed' }])).toEqual(['identifier']);
  expect(await faultsWith([{ tool: 'issue_refund', check: 'identifier' }, { tool: 'send_email' }])).toHaveLength(2);
});

test('an entry that would silence everything is refused', async () => {
  await expect(faultsWith([{ value: 'RF-90577' }])).rejects.toThrow('a "check" or a "tool"');
});

test('--ignore adds to the entries of the config', async () => {
  const entry = (value) => ({ version: 1, ignore: [{ check: 'identifier', value }] });
  const at = folder({
    'log.json': conversation(`${FALSE_REPLY} The other is PX-11111.`),
    'config.json': entry('PX-11111'),
    'more.json': entry('PX-90577'),
    'other.json': { policy: 'repair' },
  });
  const replay = (...args) => run(['replay', at('log.json'), '--config', at('config.json'), ...args]);
  expect((await replay()).code).toBe(1);
  expect((await replay('--ignore', at('more.json'))).code).toBe(0);
  expect(await replay('--ignore', at('other.json'))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('entries to ignore'),
  });
});
