import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseResult } from '../../src/data/parse.js';

test.each([
  ['\ufeff {"a": [1, null]}\r\n', { a: [1, null] }],
  ['{"a": 1}\n{"a": 2}\n', [{ a: 1 }, { a: 2 }]],
  [
    `{'ok': True, 'note': "it's\\nhere", 3: None, 'pair': (1, 2,)}`,
    { ok: true, note: "it's\nhere", 3: null, pair: [1, 2] },
  ],
  ["[Row(id=7, due=datetime.date(2027, 3, 9), fee=Decimal('1.50'))]", [{ id: 7, due: '2027-03-09', fee: '1.50' }]],
  [
    "{'at': datetime.datetime(2027, 3, 9, 8, 5), 'state': <State.sent: 'sent'>}",
    { at: '2027-03-09T08:05:00', state: 'sent' },
  ],
  [
    "- id: '007'\r\n  fee: 1.5\r\n  tags:\r\n  - a\r\n  - b\r\n- id: 8",
    [{ id: '007', fee: 1.5, tags: ['a', 'b'] }, { id: 8 }],
  ],
  [
    "note: 'it''s a long\n  line'\nowner:\n  name: Ines\ncc: []",
    { note: "it's a long line", owner: { name: 'Ines' }, cc: [] },
  ],
  ['body: |\n  one\n  two\nok: false', { body: 'one\ntwo', ok: false }],
])('reads %j as data', (text, data) => {
  expect(parseResult(text)).toEqual(data);
});

test.each([
  'Error: not found',
  'TypeError: x is undefined\n    at main (app.js:1)',
  'Summary: two things\nand then some prose',
  'Name: a\nName: b',
  '[main 3b9e1d4] Fix rounding',
  "{'unclosed': 'text",
  "{'call': os.system('true') + 1}",
  '',
])('leaves %j as prose', (text) => {
  expect(parseResult(text)).toBe(text);
});

test('a key named __proto__ stays a key', () => {
  expect(Object.keys(parseResult('__proto__:\n  a: 1\nb: 2'))).toEqual(['__proto__', 'b']);
});

test('no text makes it throw', () => {
  const piece = fc.constantFrom(
    '- ',
    'a: ',
    '\n',
    '  ',
    "'",
    '"',
    '{',
    '}',
    '[',
    ']',
    '(',
    ')',
    'A(b=',
    '\\',
    '1',
    ',',
    ':',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => parseResult(pieces.join('')) !== undefined),
    { seed: 1, numRuns: 2000 },
  );
  expect(parseResult('- '.repeat(20_000))).toBeDefined();
});
