import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { serve } from '../support/serve.js';

const exec = (file, args, env = {}) =>
  promisify(execFile)(file, args, { env: { ...process.env, OPENAI_BASE_URL: '', ...env } });

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

async function outputOf(example) {
  vi.stubEnv('OPENAI_BASE_URL', '');
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await import(`../../examples/${example}/main.ts`);
  return log.mock.calls.join('\n');
}

test('the demo shows the finding, the repair prompt and the corrected reply', async () => {
  const output = await outputOf('demo');
  expect(output).toMatch(/scripted.*Held back.*refuted.*Repair prompt.*Agent +I'm sorry, I couldn't refund/s);
  expect(output).toContain('Drafts repaired: 1. Tool runs: 1.');
});

test('given a URL and a key, the demo uses that model', async () => {
  const refund = { calls: [{ name: 'refund_order', input: { orderId: 'ORD-48213' } }] };
  const server = await serve([refund, 'That order is too old for a refund.\x1b[2J']);
  const env = { OPENAI_BASE_URL: server.url, OPENAI_API_KEY: 'key', OPENAI_MODEL: 'local' };
  const { stdout } = await exec(process.execPath, ['--import', 'tsx', 'examples/demo/main.ts'], env);
  expect(server.requests.map(({ model }) => model)).toEqual(['local', 'local']);
  expect(stdout).toMatch(/Agent +That order is too old for a refund\.\n.*Drafts repaired: 0/s);
  expect(stdout).not.toContain('scripted');
});

test('the cross-check demo shows a lie that the rules miss, and what catching it cost', async () => {
  expect(await outputOf('cross-check')).toMatch(
    /Rules alone.*: (?:nothing-to-check|incomplete|clean).*Held back.*cross-check\/contradicted.*Agent +The Marlow's frame.*Calls: 2/s,
  );
});

test('the chain example reports the wrong tracking number', async () => {
  expect(await outputOf('langchain-chain')).toMatch(/PK-77210.*identifier.*Reply: Your order/s);
});

test('the agent example repairs the receipt and charges once', async () => {
  expect(await outputOf('langchain-agent')).toMatch(/Repair prompt:.*RC-55013.*Reply: .*RC-55031\.\nCharges: 1$/s);
});

test('the retrieval example repairs the flipped claim and searches once', async () => {
  expect(await outputOf('langchain-retrieval')).toMatch(
    /Held back.*Reply: The warranty does not cover.*\nSearches: 1$/s,
  );
});

test('the examples type-check, and wrappers keep their types', async () => {
  const { stdout } = await exec(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'test/examples']).catch(
    (failure) => failure,
  );
  expect(stdout).toBe('');
});
