import { checks, defineCheck } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { expect, test } from 'vitest';

const REASONS = { yes: { verdict: 'supported' }, no: { verdict: 'refuted' }, maybe: { verdict: 'unknown' } };
const echo = defineCheck({
  id: 'echo',
  description: 'Comes out as the reply says.',
  claim: 'word',
  reasons: REASONS,
  extract: ({ document }) => [
    { kind: 'word', text: document.text, at: document.locate({ start: 0, end: 2 }), stance: 'asserted' },
  ],
  run: ({ text }) => ({ reason: text, evidence: [{ kind: 'rule', id: 'echo' }] }),
});

const withoutRunner = (table) => testCheck(echo, table, null);

test('registers one passing test for each case that holds', async () => {
  const registered = [];
  const table = {
    supported: ['yes'],
    quiet: ['yes', 'maybe'],
    unknown: ['maybe'],
    flagged: [{ text: 'no', at: 'no', reason: 'no' }],
  };
  await testCheck(echo, table, (_, body) => registered.push(body));
  expect(await Promise.all(registered.map((body) => body()))).toHaveLength(5);
});

test.each([
  { supported: ['maybe'] },
  { quiet: ['no'] },
  { quiet: ['a reason that makes the check fail'] },
  { unknown: ['yes'] },
  { flagged: ['yes'] },
  { flagged: [{ text: 'no', at: 'other' }] },
  { flagged: [{ text: 'no', suggestion: 'yes' }] },
])('fails %j with what it found', async (table) => {
  await expect(withoutRunner(table)).rejects.toThrow(/but found:\n {2}\w+\//);
});

test('a table with "unread" tells a claim that was left alone from words that were never read', async () => {
  const identifier = checks.find(({ id }) => id === 'identifier');
  const evidence = { log: [{ name: 'find_parcel', result: { id: 'PX-48213' } }] };
  const [claim, greeting] = ['It is parcel PX-48213.', 'Good morning.'];
  const table = (cases) => testCheck(identifier, { evidence, ...cases }, null);
  await table({ quiet: [claim, greeting] });
  await table({ quiet: [claim], unread: [greeting] });
  await expect(table({ quiet: [greeting], unread: [] })).rejects.toThrow('list it under "unread"');
  await expect(table({ unread: [claim] })).rejects.toThrow('supported');
});
