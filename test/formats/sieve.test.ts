import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mayHold } from '../../src/data/sieve.js';

const FILLER = 'Packed and waiting for the courier. '.repeat(100);
const passage = (text) => ({ text: FILLER + text, origin: { kind: 'call', id: 'c' }, cacheKey: {} }) as const;

test('it never rules out a part of the text, in either case', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'abcXYZ019-_/@. "\\néÉжЖ予'), minLength: 1, maxLength: 60 });
  fc.assert(
    fc.property(texts, fc.nat(30), fc.nat(30), (text, from, length) => {
      const part = text.slice(from, from + length);
      return [part, part.toLowerCase(), part.toUpperCase()].every((value) => mayHold(passage(text), value));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['"https:\\/\\/shop.test\\/orders"', 'https://shop.test/orders'],
  ['ORD\u2011100500', 'ORD-100500'],
  ['Jos\\u00e9 Saramago', 'José Saramago'],
])('%s may hold %s', (text, value) => {
  expect(mayHold(passage(text), value)).toBe(true);
});

test('it rules out an id that differs in one digit', () => {
  expect(mayHold(passage('ORD-100500'), 'ORD-100600')).toBe(false);
});
