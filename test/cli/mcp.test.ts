import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, FALSE_REPLY, folder, HISTORY, TRUE_REPLY } from './run.js';

test('serves verify to the official client, and outlives bad calls', async () => {
  const repo = folder({ 'src/parcel.ts': '' })();
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp', '--repo', repo] }));
  onTestFinished(() => client.close());
  const verify = (input) => client.callTool({ name: 'verify', arguments: input });

  expect((await client.listTools()).tools).toMatchObject([
    { name: 'verify', annotations: { readOnlyHint: true }, inputSchema: { required: ['text'] } },
  ]);
  expect((await verify({ text: TRUE_REPLY, mesages: HISTORY })).isError).toBe(true);
  expect(await verify({ text: TRUE_REPLY, messages: [{}] })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('messages[0] is not a message') }],
  });
  expect((await verify({ text: TRUE_REPLY, messages: HISTORY })).structuredContent.status).toBe('clean');
  expect(await verify({ text: FALSE_REPLY, messages: HISTORY })).toMatchObject({
    structuredContent: { status: 'flagged' },
    content: [{ text: expect.stringContaining('PX-90577') }],
  });
  const ids = Array.from({ length: 300 }, (_, index) => `PX-${10_000 + index}`);
  const long = {
    text: `${ids.join(', ')} and PX-90577 are on their way.`,
    log: [{ name: 'find_parcels', result: ids }],
  };
  const short = await verify(long);
  expect(JSON.stringify(short).length).toBeLessThan(4000);
  expect(short.structuredContent).toMatchObject({ findings: [{ claim: { text: 'PX-90577' } }], omitted: 300 });
  expect(short.structuredContent.decision.causes).toEqual([{ finding: 0 }]);
  expect((await verify({ ...long, all: true })).structuredContent.findings).toHaveLength(301);
  const { findings } = (await verify({ text: 'The bug is in `src/parcels.ts`.' })).structuredContent;
  expect(findings).toMatchObject([{ check: 'file-path', verdict: 'refuted' }]);
});
