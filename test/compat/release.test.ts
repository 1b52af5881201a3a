import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { auditEvent, checks, definePolicy, formatReport, memoryRepo, repairPrompt, verify } from 'claimlint';
import { contractCheck, formulaCheck, toolRules } from 'claimlint/logic';
import { mediaCheck } from 'claimlint/media';
import { sqlCheck } from 'claimlint/sql';
import { run } from '../cli/run.js';

// Every file here was written by release 0.1.0 or for it. None may be edited to make a test pass.
const path = (name) => `test/compat/fixtures/0.1.0/${name}`;
const stored = (name) => JSON.parse(readFileSync(path(name), 'utf8'));
const surface = stored('surface.json');

describe('what a program of release 0.1.0 uses', () => {
  test.each(Object.entries(surface.exports))('%s has every export', async (name, values) => {
    expect(Object.keys(await import(name))).toEqual(expect.arrayContaining(values));
  });

  test.each(Object.entries(surface.flags))('claimlint %s has every flag', async (command, flags) => {
    const { stdout } = await run([command, '--help']);
    expect(stdout.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(flags));
  });

  test('a policy can name every check and reason', async () => {
    const optional = [
      sqlCheck({ tables: { parcels: ['id'] } }),
      formulaCheck(),
      contractCheck(),
      toolRules([]),
      mediaCheck({ modalities: ['image'] }),
    ];
    const names = Object.entries(surface.reasons).flatMap(([id, reasons]) => reasons.map((name) => `${id}/${name}`));
    const policy = { id: 'all', owner: 'test', rules: [{ when: { check: names }, action: 'block' }] };
    expect((await verify('Hello.', {}, { policy, checks: optional })).decision.policy).toBe('all');
    expect([...checks, ...optional].map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(surface.reasons)));
  });

  test.each(surface.claims)('a check can judge %s claims', async (claim) => {
    const own = { id: 'own', claim, reasons: {}, run: () => undefined };
    expect((await verify('Hello.', {}, { checks: [own] })).status).toBe('nothing-to-check');
  });

  test('it runs', async () => {
    expect((await import('./fixtures/0.1.0/program.js')).seen).toEqual({
      outcomes: 'ok,error,denied,pending,timeout,unchanged,ok',
      verb: 'refund',
      action: 'repair',
      heard: 1,
      prompt: true,
      ledger: 'ANSWER-VERIFY: reply',
    });
  });

  test('it compiles against the built types', () => {
    const options = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2023'.split(' ');
    const { stdout, status } = spawnSync(process.execPath, [
      'node_modules/typescript/bin/tsc',
      ...options,
      path('program.ts'),
    ]);
    expect({ errors: String(stdout), status }).toEqual({ errors: '', status: 0 });
  });
});

describe('what was stored with release 0.1.0', () => {
  test('a policy opens whole', () => {
    const { $schema: _, ...policy } = stored('policy.json');
    expect(definePolicy(stored('policy.json'))).toMatchObject(policy);
  });

  test('a config brings its policy, hints, ignore entries and calibration', async () => {
    const { code, stdout } = await run(['replay', path('transcript.json'), '--config', path('config.json'), '--json']);
    const { report } = JSON.parse(stdout).turns.at(-1);
    expect(code).toBe(1);
    expect(report).toMatchObject({ decision: { action: 'block', policy: 'support' }, coverage: { ignored: 1 } });
    expect(report.findings).toContainEqual(
      expect.objectContaining({ check: 'action-performed', reason: 'failed', domain: 'billing', confidence: 0.75 }),
    );
  });

  test('cases are all scored', async () => {
    const { code, stdout } = await run(['eval', path('cases.jsonl'), '--no-repo', '--json']);
    const { recall, falseAlarms } = JSON.parse(stdout).scores.at(-1);
    expect([code, recall.of + falseAlarms.of]).toEqual([0, stored('calibration.json').cohort.cases]);
  });

  test('a report, which has no receipts or risks, opens in every format', () => {
    const report = stored('report.json');
    expect(JSON.parse(formatReport(report, 'json'))).toEqual(report);
    expect(formatReport(report, 'ledger')).toBe(readFileSync(path('ledger.txt'), 'utf8'));
    for (const format of ['text', 'sarif', 'html']) expect(formatReport(report, format)).toContain('card expired');
    expect(repairPrompt(report)).toContain('RF-00000');
  });

  test('an audit event has the same fields and values', () => {
    expect(auditEvent(stored('report.json'))).toMatchObject(stored('audit-event.json'));
  });

  test('a repo snapshot opens whole', async () => {
    const repo = memoryRepo(stored('snapshot.json'));
    expect(await repo.snapshot()).toEqual(stored('snapshot.json'));
    expect((await verify('Run `npm run deploy`.', { repo })).status).toBe('flagged');
  });
});
