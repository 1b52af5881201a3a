import { verify } from 'claimlint';
import { z } from 'zod';
import { quickOn } from '../../../src/data/schema/pattern-cost.js';

const RUN = `${'a'.repeat(60)}!`;
const reasonOf = async (value, schema) => (await verify({ value }, { schema })).findings[0].reason;

test.each([
  ['^(a+)+$', RUN],
  ['^(a|a)*$', RUN],
  ['^(\\w+\\s?)*$', RUN],
  ['^(?=(a*)*$)', RUN],
  ['^(?:a{1,9}){1,40}$', RUN],
  ['^(a+)+\\1$', RUN],
  ['(?<=^(a+)+)!', `b${RUN}`],
  ['a*a*a*a*a*a*a*a*b', RUN],
  ['\\s+$', `${' '.repeat(100_000)}x`],
])('%s is refused on text that would stall it', (pattern, text) => {
  expect(quickOn(pattern)(text)).toBe(false);
});

test.each([
  ['^(a+)+$', 'aaaa!'],
  ['^[a-z0-9]+(?:-[a-z0-9]+)*$', `${'word-'.repeat(200)}!`],
  ['^[A-Za-z0-9+/]*$', 'A'.repeat(1_000_000)],
  ['\\S+', 'x'.repeat(5000)],
  ['^(?<year>\\d{4})-\\p{L}{2}\\u{1F600}[)|\\]]$', '2027-ab😀)'],
  ['^(["\']).*\\1$', '"quoted"'],
  [z.regexes.email.source, 'some.one+tag@mail.example.org'],
])('%s is run on text that it gets through', (pattern, text) => {
  expect(quickOn(pattern)(text)).toBe(true);
});

test('a slow pattern gives unknown, in any kind of schema and in keys', async () => {
  expect(await reasonOf({ a: [RUN] }, { properties: { a: { items: { pattern: '^(a+)+$' } } } })).toBe('unchecked');
  expect(await reasonOf({ a: RUN }, z.object({ a: z.string().regex(/^(a+)+$/) }))).toBe('unchecked');
  expect(await reasonOf({ [RUN]: 1 }, { patternProperties: { '^(a+)+$': true } })).toBe('unchecked');
  expect(await reasonOf({ [RUN]: 1 }, { propertyNames: { pattern: '^(a+)+$' } })).toBe('unchecked');
});

test('text in another field does not set a slow pattern off', async () => {
  expect(await reasonOf({ a: 'aa', b: RUN }, { properties: { a: { pattern: '^(a+)+$' } } })).toBe('valid');
});

test('a union that doubles with each level, and a huge unique list, give unknown', async () => {
  const branch = { properties: { next: { $ref: '#' } } };
  const nested = Array.from({ length: 80 }).reduce((next) => ({ next }), {});
  expect(await reasonOf(nested, { anyOf: [branch, branch] })).toBe('unchecked');
  expect(await reasonOf([...Array(50_000).keys()], { uniqueItems: true })).toBe('unchecked');
});
