import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { verify as built } from '../../dist/src/index.js';
import { verify } from '../../src/index.js';

// The build splits some checks in two, and every other test runs the source.
test('the built package finds what the source does', { timeout: 120_000 }, async () => {
  const lines = readFileSync('test/cases/fixtures/scenarios.jsonl', 'utf8').trim().split('\n');
  const cases = lines.map((line) => JSON.parse(line)).filter(({ cases }) => cases[0].expect === 'flag');
  const findingsBy = async (check) => {
    const found = [];
    for (const { id, messages, tools } of cases) {
      const { findings } = await check(messages.at(-1), { messages: messages.slice(0, -1), tools });
      found.push(...findings.map((finding) => `${id} ${finding.check}/${finding.reason}`));
    }
    return found;
  };
  expect(await findingsBy(built)).toEqual(await findingsBy(verify));
});
