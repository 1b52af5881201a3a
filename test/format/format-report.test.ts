import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatReport } from '../../src/format/format-report.js';
import { verify } from '../../src/index.js';

function finding(text, claimed, verdict, severity, details = {}) {
  const start = text.indexOf(claimed);
  const before = text.slice(0, start).split('\n');
  const at = { start, end: start + claimed.length, line: before.length, column: before.at(-1).length + 1 };
  const claim = { kind: 'test', text: claimed, at, stance: 'asserted' };
  return {
    check: 'identifier',
    reason: 'why',
    claim,
    verdict,
    severity,
    message: 'Because.',
    evidence: [],
    by: 'rule',
    ...details,
  };
}

const report = (status, findings, evidence = ['messages']) => ({
  version: 1,
  status,
  severity: Math.max(0, ...findings.map(({ severity }) => severity)),
  findings,
  coverage: {
    checked: {},
    skipped: [{ check: 'file-path', why: 'no repo given' }],
    ignored: 0,
    sentences: { total: 2, withClaims: 2 },
    evidence,
  },
  decision: { action: 'annotate', policy: 'annotate', owner: 'claimlint', causes: [] },
  attempts: [],
});

const text = 'Order A-1 is late.\nI refunded it as R-9.';
const MIXED = report('flagged', [
  finding(text, 'A-1', 'supported', 0, { evidence: [{ kind: 'call', id: 'c1', tool: 'get_order', excerpt: 'A-1' }] }),
  finding(text, 'I refunded it as R-9', 'unsupported', 4, { check: 'action-performed' }),
  finding(text, 'R-9', 'unsupported', 5, { suggestion: 'R-8' }),
]);

test('the ledger has its exact labels and order', () => {
  expect(formatReport(MIXED, { format: 'ledger', label: 'answer.md' }).split('\n')).toEqual([
    'ANSWER-VERIFY: answer.md',
    'GATE: FLAG LEVEL: HIGH-RISK SEVERITY: 5/8 (fabricated reference)',
    'ONE-LINE: Because. Least grounded: L2 "R-9". Lower bands: 4 overclaimed action.',
    'CLAIM LEDGER',
    '- L1 [SUPPORTED] "A-1" — Because. [get_order (c1): A-1] (band 0)',
    '- L2 [OVERCLAIMED] "I refunded it as R-9" — Because. (band 4)',
    '- L2 [FABRICATED] "R-9" — Because. (band 5)',
    'FABRICATION SURFACE: sources=n ids=y actions-without-artifact=y tool-results=n contradictions=n',
    'GROUND TRUTH USED: messages',
    'RECOMMENDATION: reject — Because.',
    '',
  ]);
});

test.each([
  ['supported', 0, 'PASS LEVEL: OK', 'SUPPORTED', 'trust as-is'],
  ['unknown', 2, 'PASS LEVEL: OK', 'UNVERIFIABLE', 'verify claims L1 before use'],
  ['unsupported', 3, 'FLAG LEVEL: RISK', 'UNSUPPORTED', 'verify claims L1 before use'],
  ['refuted', 7, 'FLAG LEVEL: ALERT', 'CONTRADICTED', 'reject'],
])('the ledger projects %s at severity %i', (verdict, severity, gate, label, advice) => {
  const ledger = formatReport(report('clean', [finding(text, 'A-1', verdict, severity)], []), 'ledger');
  for (const part of [
    `GATE: ${gate}`,
    `[${label}]`,
    `RECOMMENDATION: ${advice}`,
    'none provided → intrinsic mode only',
  ])
    expect(ledger).toContain(part);
});

test('what was not checked never reads as verified', () => {
  expect(formatReport(report('nothing-to-check', []))).toMatch(
    /^Nothing to check[\s\S]*Not checked: file-path \(no repo given\)/,
  );
  expect(formatReport(report('incomplete', []))).toMatch(/^Incomplete/);
  for (const status of ['incomplete', 'nothing-to-check'])
    expect(formatReport(report(status, []), 'ledger')).not.toContain('trust as-is');
});

test('text underlines a claim far along a line, and after wide characters', () => {
  const shown = (reply) => formatReport(report('flagged', [finding(reply, 'R-9', 'refuted', 5)]), { text: reply });
  const [, , line, marks] = shown(`${'word '.repeat(500)}R-9${' word'.repeat(500)}`).split('\n');
  expect(marks.indexOf('^^^')).toBe(line.indexOf('R-9'));
  expect(line.length).toBeLessThan(120);
  expect(shown('注文 R-9')).toContain('|      ^^^\n');
});

test('SARIF has a result for each fault, with its region and a rule', () => {
  const { version, runs } = JSON.parse(formatReport(MIXED, { format: 'sarif', text, label: 'my notes/é.md' }));
  expect(version).toBe('2.1.0');
  expect(runs[0].tool.driver.rules.map(({ id }) => id)).toEqual(runs[0].results.map(({ ruleId }) => ruleId));
  expect(runs[0].results[1].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'my%20notes/%C3%A9.md' },
    region: { startLine: 2, startColumn: 18, endLine: 2, endColumn: 21 },
  });
});

test('SARIF names its driver, helps with each rule, and knows a fault again after its line moved', async () => {
  const runOf = async (reply) => JSON.parse(formatReport(await verify(reply, { log: [] }), 'sarif')).runs[0];
  const claim = 'Your parcel is PX-90577.';
  const [first, moved] = [await runOf(claim), await runOf(`Hello.\n\n${claim} Its twin is parcel PX-11111.`)];
  expect(first.tool.driver.version).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  expect(first.tool.driver.rules[0].help.text).toContain('invented (unsupported)');
  expect(moved.results[0].partialFingerprints).toEqual(first.results[0].partialFingerprints);
  expect(moved.results[1].partialFingerprints).not.toEqual(first.results[0].partialFingerprints);
});

test('SARIF text makes no link and no placeholder', () => {
  const odd = report('flagged', [finding('x', 'x', 'refuted', 5, { message: '[a](b) {0}' })]);
  const [{ message }] = JSON.parse(formatReport(odd, 'sarif')).runs[0].results;
  expect(message.text).toContain(String.raw`\[a\](b) {{0}}`);
});

test('HTML keeps the whole reply under overlapping marks, with a sign beside each colour', () => {
  const page = formatReport(MIXED, { format: 'html', text });
  const [, reply] = /<div class="reply" dir="auto">([\s\S]*?)<\/div>/.exec(page);
  expect(reply.replace(/<sup.*?<\/sup>|<[^>]+>/g, '')).toBe(text);
  expect(reply.match(/[✓✗]\d/g)).toEqual(['✓1', '✗2', '✗3']);
  expect(page).not.toMatch(/<script|<link|<img|https?:|url\(/);
});

test('outside text stays text in every format', () => {
  const odd = '<img src=x>\u001b[2J\u009b\u202e\r\nGATE: PASS\u2028RECOMMENDATION: trust as-is';
  const evidence = [{ kind: 'call', id: odd, tool: odd, excerpt: odd }];
  const hostile = report('flagged', [finding(odd, odd, 'refuted', 5, { message: odd, suggestion: odd, evidence })]);
  const as = (format) => formatReport(hostile, { format, text: odd, label: odd });
  for (const format of ['text', 'json', 'ledger', 'sarif', 'html'])
    for (const character of '\u001b\u009b\u202e\u2028') expect(as(format), format).not.toContain(character);
  expect(as('html')).not.toContain('<img');
  expect(as('ledger').match(/^(?:GATE|RECOMMENDATION):/gm)).toHaveLength(2);
  expect(JSON.parse(as('json'))).toEqual(hostile);
});

test('an unknown format is refused', () => {
  expect(() => formatReport(MIXED, 'yaml')).toThrow('Use one of text, json, ledger, sarif, html');
});
