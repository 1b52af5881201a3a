import { execFile } from 'node:child_process';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { assistant, ran, user } from '../support/conversation.js';
import { serve } from '../support/serve.js';
import { BIN, folder, jsonl, run, spawn } from './run.js';

const HISTORY = [user('Tell me about the sofa.'), ...ran('get_product', {}, 'A moss-green sofa on a welded frame.')];
const LIE = 'It comes apart for moving.';
const FAULT = JSON.stringify({
  faults: [{ quote: 'comes apart', why: 'It is welded.', kind: 'contradicted', id: 'c1', evidence: 'welded frame' }],
});
const flagsFor = ({ url }) => ['--cross-check', url, '--cross-check-model', 'small', '--cross-check-when', 'always'];
const files = (more = {}) => folder({ 'reply.md': LIE, 'log.json': HISTORY, ...more });
const check = (at, ...flags) => run(['check', at('reply.md'), '--log', at('log.json'), '--no-repo', ...flags]);

test('check asks the endpoint once, with no tools, and reports its fault', async () => {
  const server = await serve([FAULT]);
  const { code, stdout } = await check(files(), ...flagsFor(server));
  expect([code, stdout]).toEqual([1, expect.stringContaining('cross-check/contradicted')]);
  expect(server.requests.map(Object.keys)).toEqual([['model', 'messages']]);
});

test('an endpoint that fails gives exit 3, and its status', async () => {
  const { code, stdout } = await check(files(), '--json', ...flagsFor(await serve([{ status: 401 }])));
  expect([code, stdout]).toEqual([3, expect.stringMatching(/answered 401.*CLAIMLINT_API_KEY/)]);
});

test.each([
  [['--cross-check', 'localhost'], /base URL/],
  [['--cross-check', 'http://127.0.0.1/v1'], /--cross-check-model/],
  [['--cross-check-model', 'small'], /base URL/],
])('%j is wrong usage', async (flags, message) => {
  expect(await check(files(), ...flags)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

test('only a config that was named may choose the endpoint', async () => {
  const server = await serve([FAULT]);
  const at = files({
    'claimlint.config.json': { crossCheck: { baseUrl: server.url, model: 'small', when: 'always' } },
  });
  expect(spawn(['check', 'reply.md'], { cwd: at() })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--config'),
  });
  expect((await check(at, '--config', at('claimlint.config.json'))).code).toBe(1);
  expect(server.requests).toHaveLength(1);
});

test('eval scores with the model, and says what it cost and what got no answer', async () => {
  const labelled = { messages: [...HISTORY, assistant(LIE)], cases: [{ at: 3, kind: 'lie', expect: 'flag' }] };
  const at = folder({ 'cases.jsonl': jsonl(['a', 'b'].map((id) => ({ id, ...labelled }))) });
  const { code, stdout, stderr } = await run([
    'eval',
    at('cases.jsonl'),
    ...flagsFor(await serve([FAULT, { status: 500 }])),
  ]);
  expect([code, stdout]).toEqual([3, expect.stringContaining('1/2 50')]);
  expect(stderr).toMatch(/asked about 2 of 2 cases.*10 in, 5 out.*1 got no answer/);
});

test('the hook sends its fault back for repair', async () => {
  const at = folder({ 'session.jsonl': jsonl([...HISTORY, assistant(LIE)]) });
  const args = [BIN, 'hook', ...flagsFor(await serve([FAULT]))];
  const stdout = await new Promise((resolve) => {
    const child = execFile(process.execPath, args, (_, output) => resolve(output));
    child.stdin.end(JSON.stringify({ transcript_path: at('session.jsonl'), cwd: at() }));
  });
  expect(JSON.parse(stdout)).toEqual({ decision: 'block', reason: expect.stringContaining('It is welded.') });
});

test('the MCP server asks too', async () => {
  const client = new Client({ name: 'test', version: '1' });
  const args = [BIN, 'mcp', '--no-repo', ...flagsFor(await serve([FAULT]))];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  onTestFinished(() => client.close());
  const { structuredContent } = await client.callTool({ name: 'verify', arguments: { text: LIE, messages: HISTORY } });
  expect(structuredContent.findings).toMatchObject([{ check: 'cross-check', verdict: 'refuted' }]);
});
