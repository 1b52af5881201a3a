import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { conversation, FALSE_REPLY, folder, jsonl, run, TRUE_REPLY } from './run.js';

const MESSAGES = conversation(FALSE_REPLY);
const CLEAN = jsonl(MESSAGES);
const pretty = (value) => JSON.stringify(value, null, 2);

async function replay(content, ...flags) {
  const { code, stdout, stderr } = await run(['replay', folder({ log: content })('log'), '--json', ...flags]);
  return { code, stderr, ...(stdout && JSON.parse(stdout)) };
}

const lineOfLastMessage = (text) => text.slice(0, text.lastIndexOf('{')).split('\n').length;

test.each([
  ['a clean file', CLEAN, 4],
  ['a byte-order mark', `\ufeff${CLEAN}`, 4],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le'), 4],
  ['big-endian UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le').swap16(), 4],
  ['Windows-1252', Buffer.from(CLEAN.replace('parcel?', 'café parcel?'), 'latin1'), 4],
  ['gzip', gzipSync(CLEAN), 4],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n'), 4],
  ['CR', CLEAN.replaceAll('\n', '\r'), 4],
  ['blank lines', `\n${CLEAN.replaceAll('\n', '\n \n')}`, 8],
  ['a comment and a Markdown fence', `// Monday\n\`\`\`json\n${CLEAN}\`\`\``, 6],
  ['no last newline', CLEAN.trimEnd(), 4],
  ['curly quotes and non-breaking spaces', CLEAN.replaceAll('"role":', '“role”:\u00a0'), 4],
  ['one line', JSON.stringify(MESSAGES), 1],
  ...Object.entries({
    'a pretty list': pretty(MESSAGES),
    'one pretty message after another': MESSAGES.map(pretty).join('\n'),
    'a wrapper': pretty({ id: 7, meta: { tags: [] }, messages: MESSAGES }),
    'a deeper wrapper': pretty({ data: { threads: [{ history: MESSAGES }] } }),
  }).map(([name, text]) => [name, text, lineOfLastMessage(text)]),
])('%s gives the same finding, on the right line', async (_, content, line) => {
  const { code, stderr, turns, summary } = await replay(content);
  expect({ code, stderr }).toEqual({ code: 1, stderr: '' });
  expect(summary).toMatchObject({ conversations: 1, turns: 2 });
  expect(turns).toMatchObject([{ line, report: { findings: [{ claim: { text: 'PX-90577' } }] } }]);
});

test.each([
  '{"role": "user", "conte',
  '{"role": "user",',
  '{"role": "user", "content": [',
  '{"role": oops}',
  'WARN retry',
  '[INFO] retry',
  '/parcels"}',
  '{"level": 3}',
  '{"role": "robot"}',
])('the broken line %s is named wherever it is, and the rest is checked', async (broken) => {
  const lines = jsonl(conversation(TRUE_REPLY)).trimEnd().split('\n');
  for (const index of [0, 1, 3, 4]) {
    const { code, stderr, summary } = await replay(lines.toSpliced(index, 0, broken).join('\n'));
    expect(stderr).toMatch(new RegExp(`^claimlint: .*log:${index + 1}: .*\n$`));
    expect({ code, ...summary }).toMatchObject({ code: 3, turns: 2, problemCount: 1, statuses: { flagged: 0 } });
  }
});

test('a broken message in a pretty list costs that message alone', async () => {
  const { stderr, summary } = await replay(pretty(MESSAGES).replace('parcel?"', 'parcel?'));
  expect(stderr).toMatch(/^claimlint: .*log:2: .*\n$/);
  expect(summary.turns).toBe(2);
});

test.each([
  ['lists', (all) => jsonl(all)],
  ['wrappers', (all) => jsonl(all.map((messages) => ({ messages })))],
  ['a list of lists', (all) => pretty(all)],
  [
    'messages with a conversation id',
    (all) => jsonl(all.flatMap((own, id) => own.map((one) => ({ ...one, thread_id: id })))),
  ],
])("one conversation is never another's evidence: %s", async (_, save) => {
  const other = JSON.parse(JSON.stringify(conversation(TRUE_REPLY)).replaceAll('48213', '90577'));
  const { summary } = await replay(save([other, MESSAGES]));
  expect(summary).toMatchObject({ conversations: 2, statuses: { flagged: 1 } });
});

test.each([
  ['', 'is empty'],
  ['Dear diary,\ntoday I wrote no JSON.', 'must be JSON'],
  ['{"name": "shop"}', 'unknown format'],
  [jsonl(MESSAGES.slice(0, 1)), 'No assistant turn'],
  [Buffer.from([0, 1, 2, 3, 0, 0, 255, 7]), 'binary'],
  [gzipSync(CLEAN).subarray(0, 60), 'cut short'],
])('unusable input %# exits 2 and names the cause', async (content, cause) => {
  expect(await replay(content)).toEqual({ code: 2, stderr: expect.stringContaining(cause) });
});

test('sums up what the policy would have done, by check and by tool', async () => {
  const tools = [{ name: 'track_parcel' }];
  const { summary } = await replay(JSON.stringify({ messages: MESSAGES, tools }), '--policy', 'repair');
  expect(summary.actions.repair).toBe(2);
  expect(summary.byCheck.identifier).toMatchObject({ issues: 1, stopped: 1 });
  expect(summary.byTool.find_parcel).toMatchObject({ issues: 1, stopped: 1 });
});

test('a log with no tool schemas skips those checks, and passes', async () => {
  const { code, summary } = await replay(jsonl(conversation(TRUE_REPLY)));
  expect(code).toBe(0);
  expect(summary.skipped).toContainEqual({ check: 'tool-exists', why: 'no tools given', turns: 2 });
});

test('walks folders, and writes every format', async () => {
  const at = folder({
    'logs/a/one.jsonl': CLEAN,
    'logs/two.jsonl.gz': gzipSync(CLEAN),
    'logs/index.json': { count: 2 },
  });
  const output = (format) => run(['replay', at('logs'), '--format', format, '--report', at('report.html')]);
  const text = await output('text');
  expect(text.code).toBe(1);
  expect(text.stdout).toMatch(/one\.jsonl:4[\s\S]*4 turns in 2 conversations: 2 flagged/);
  expect(text.stderr).toMatch(/Skipped: .*index\.json/);
  expect((await output('ledger')).stdout.match(/^GATE: FLAG/gm)).toHaveLength(2);
  const { results } = JSON.parse((await output('sarif')).stdout).runs[0];
  expect(results.map(({ locations }) => locations[0].physicalLocation.region.startLine)).toEqual([4, 4]);
  expect(readFileSync(at('report.html'), 'utf8')).toMatch(/By check[\s\S]*Issues[\s\S]*PX-90577/);
});

test('shows progress on a terminal, and clears it', async () => {
  const { stderr } = await run(['replay', folder({ log: CLEAN })('log')], { isTTY: true });
  expect(stderr).toContain('file 1/1');
  expect(stderr.endsWith('\r\u001b[K')).toBe(true);
});
