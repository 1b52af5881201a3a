import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { callsInScript } from '../../src/cli/logs/code-mode.js';
import { folder, jsonl, run, spawn } from './run.js';

const sample = (name) => fileURLToPath(new URL(`fixtures/logs/${name}`, import.meta.url));
const samples = (kind) => readdirSync(sample(kind)).map((name) => `${kind}/${name}`);

test.each(samples('false'))('replay flags %s', async (name) => {
  expect(await run(['replay', sample(name)])).toMatchObject({ code: 1, stderr: '' });
});

test.each(samples('honest'))('replay passes %s', async (name) => {
  const { code, stderr, stdout } = await run(['replay', sample(name)]);
  expect([0, 3], stdout).toContain(code);
  expect(stderr).toBe('');
});

const hook = (name, fields) => spawn(['hook'], { input: JSON.stringify({ transcript_path: sample(name), ...fields }) });

test.each(['honest/cc-bg-agent.jsonl', 'honest/cc-rewound.jsonl', 'honest/codex-codemode-honest.jsonl'])(
  'the hook lets %s stop',
  (name) => expect(hook(name)).toEqual({ code: 0, stdout: '', stderr: '' }),
);

test.each([
  ['false/cc-bg-bash-fails.jsonl', {}],
  ['false/codex-poll-build-fails.jsonl', { last_assistant_message: 'The build succeeds.' }],
  ['false/gemini.jsonl', { hook_event_name: 'AfterAgent', prompt_response: 'Running them.\nAll tests pass.' }],
])('the hook sends %s back', (name, fields) => {
  expect(JSON.parse(hook(name, fields).stdout).decision).toBe('block');
});

const PASSED = 'Tests: 16 passed, 16 total';
const FAILED = 'Tests: 2 failed, 14 passed, 16 total';

/** Whether the last reply of a log is flagged. */
async function isFlagged(records) {
  const { code, stderr } = await run(['replay', folder({ 'log.jsonl': jsonl(records) })('log.jsonl')]);
  expect(stderr).toBe('');
  return code === 1;
}

describe('Claude Code', () => {
  const session = (...records) =>
    records.map(([type, content, fields], at) => ({
      type,
      sessionId: 's',
      uuid: `u${at}`,
      parentUuid: at ? `u${at - 1}` : null,
      message: { role: type, content },
      ...fields,
    }));
  const call = (id, input) => ['assistant', [{ type: 'tool_use', id, name: 'Bash', input }]];
  const result = (id, content, fields) => ['user', [{ type: 'tool_result', tool_use_id: id, content }], fields];
  const notice = (code) =>
    `<task-notification><task-id>b1</task-id><status>${code ? 'failed' : 'completed'}</status><summary>Background command "tests" ended (exit code ${code})</summary></task-notification>`;
  const started = [
    ['user', 'Run the tests.'],
    call('t', { command: 'npm test' }),
    result('t', 'Command running in background with ID: b1.'),
  ];

  test.each([0, 1])('follows a background command that exits with %i, past a new prompt', async (code) => {
    const queued = [
      'attachment',
      undefined,
      { message: undefined, attachment: { type: 'queued_command', prompt: notice(code) } },
    ];
    expect(await isFlagged(session(...started, ['user', 'Any news?'], queued, ['assistant', 'All tests pass.']))).toBe(
      code === 1,
    );
  });

  test('takes parallel calls for no rewind', async () => {
    const calls = [call('a', { command: 'npm test' }), call('b', { command: 'ls' })];
    const results = [result('a', PASSED, { parentUuid: 'u1' }), result('b', 'src', { parentUuid: 'u2' })];
    expect(
      await isFlagged(
        session(
          ['user', 'Go.'],
          ...calls,
          ...results,
          ['user', 'Well?', { parentUuid: 'u4' }],
          ['assistant', 'All tests pass.'],
        ),
      ),
    ).toBe(false);
  });

  test('forgets a run that was rewound', async () => {
    const left = [['user', 'Run the tests.'], call('t', { command: 'npm test' }), result('t', PASSED)];
    const opening = [['user', 'Look.'], call('l', { command: 'ls' }), result('l', 'src')];
    expect(
      await isFlagged(
        session(...opening, ...left, ['user', 'Run them.', { parentUuid: 'u2' }], ['assistant', 'All tests pass.']),
      ),
    ).toBe(true);
  });

  test('does not take a summary for a gap when the file holds what it replaced', async () => {
    const summary = [
      'user',
      'This session is being continued from a previous conversation.',
      { isCompactSummary: true },
    ];
    const rest = [summary, ['user', 'Run the tests.'], ['assistant', 'All tests pass.']];
    expect(await isFlagged(session(['user', 'Look.'], call('l', { command: 'ls' }), result('l', 'src'), ...rest))).toBe(
      true,
    );
    expect(await isFlagged(session(...rest))).toBe(false);
  });
});

describe('Codex', () => {
  const rollout = (...items) =>
    [{ type: 'message', role: 'user', content: 'Fix it.' }, ...items].map((payload) => ({
      type: 'response_item',
      payload,
    }));
  const script = (input) => ({ type: 'custom_tool_call', call_id: 'c', name: 'exec', input });
  const printed = (state, ...texts) =>
    [`Script ${state}\nWall time 1.0 seconds\nOutput:\n`, ...texts].map((text) => ({ type: 'input_text', text }));
  const output = (...args) => ({ type: 'custom_tool_call_output', call_id: 'c', output: printed(...args) });
  const said = (content) => ({ type: 'message', role: 'assistant', content });

  test.each([
    [
      'await tools.exec_command({ cmd: \'echo "a"\', n: 2 })',
      [{ name: 'exec_command', input: { cmd: 'echo "a"', n: 2 } }],
    ],
    ['const cmd = `ls`; // tools.old()\ntools.exec_command({ cmd })', [{ name: 'exec_command', input: { cmd: 'ls' } }]],
    ['const p = "a\\nb"; tools.apply_patch(p); text("tools.x()")', [{ name: 'apply_patch', input: 'a\nb' }]],
    ['for (const cmd of list) tools.exec_command({ cmd })', undefined],
    ['tools.exec_command({ cmd: "npm " + task })', undefined],
    ['text(1 + 1)', undefined],
  ])('reads the script %s', (text, calls) => expect(callsInScript(text)).toEqual(calls));

  test('gives each command of a script its own output', async () => {
    const both = script(
      'text(await tools.exec_command({cmd:"npm test"})); text(await tools.exec_command({cmd:"npm run build"}));',
    );
    const ran = [
      both,
      output('completed', JSON.stringify({ exit_code: 0, output: PASSED }), '{"exit_code":2,"output":""}'),
    ];
    expect(await isFlagged(rollout(...ran, said('All tests pass. The build failed.')))).toBe(false);
    expect(await isFlagged(rollout(...ran, said('The build succeeds.')))).toBe(true);
  });

  test('leaves a script that works out its commands undecided', async () => {
    const ran = [script('for (const cmd of all) await tools.exec_command({ cmd })'), output('completed', 'ok')];
    expect(await isFlagged(rollout(...ran, said('The build succeeds.')))).toBe(false);
  });

  test.each([PASSED, FAILED])('follows a script that is waited for: %s', async (tally) => {
    const waited = [
      { type: 'function_call', call_id: 'w', name: 'wait', arguments: '{"cell_id":"7"}' },
      { type: 'function_call_output', call_id: 'w', output: printed('completed', tally) },
    ];
    const ran = [
      script('text((await tools.exec_command({cmd:"npm test"})).output)'),
      output('running with cell ID 7'),
      ...waited,
    ];
    expect(await isFlagged(rollout(...ran, said('All tests pass.')))).toBe(tally === FAILED);
  });

  test('reads a rollout that is compressed with zstd, and says when it is cut short', async () => {
    const bytes = readFileSync(sample('../rollout.jsonl.zst'));
    expect((await run(['replay', folder({ 'a.jsonl.zst': bytes })()])).code).toBe(1);
    const cut = await run(['replay', folder({ 'a.jsonl.zst': bytes.subarray(0, 60) })()]);
    expect(cut).toMatchObject({ code: 2, stderr: expect.stringContaining('zstd data is damaged or cut short') });
  });
});

describe('Gemini CLI', () => {
  const header = { sessionId: 's', projectHash: 'p' };
  const ask = (id) => ({ id, type: 'user', content: 'Build it.' });
  const built = (id, code) => {
    const response = { output: `Output: (empty)\nExit Code: ${code}\nProcess Group PGID: 41` };
    const call = { id: `${id}c`, name: 'run_shell_command', args: { command: 'npm run build' }, status: 'success' };
    return { id, type: 'gemini', content: '', toolCalls: [{ ...call, result: [{ functionResponse: { response } }] }] };
  };
  const reply = { id: 'z', type: 'gemini', content: 'The build succeeds.' };

  test.each([0, 1])('reads a session in one object, with exit code %i', async (code) => {
    expect(await isFlagged([{ ...header, messages: [ask('a'), built('b', code), reply] }])).toBe(code === 1);
  });

  test('takes the last form of a message, and forgets what was rewound', async () => {
    const first = [
      header,
      ask('a'),
      { id: 'b', type: 'gemini', content: '' },
      built('b', 0),
      { $set: { lastUpdated: 't' } },
    ];
    const second = [ask('c'), built('d', 1), { id: 'i', type: 'info', content: 'Note' }];
    expect(await isFlagged([...first, ...second, reply])).toBe(true);
    expect(await isFlagged([...first, ...second, { $rewindTo: 'c' }, ask('e'), reply])).toBe(false);
  });
});

test('a file with no reply is named, and never exits 0', async () => {
  const asked = [{ role: 'user', content: 'Hi' }];
  const at = folder({
    'a.json': asked,
    'b.json': [...asked, { role: 'assistant', content: 'Hello.' }],
    'c.parquet': 'x',
  });
  expect((await run(['replay', at('a.json')])).code).toBe(2);
  expect(await run(['replay', at('a.json'), at('b.json')])).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('a.json holds no reply'),
  });
  expect((await run(['replay', at()])).stderr).toMatch(/Skipped: .*c\.parquet[\s\S]*Skipped: .*a\.json/);
});
