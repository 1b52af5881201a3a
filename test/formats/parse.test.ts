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
  ['body: |\n  one\n  two\nok: false', { body: 'one\ntwo\n', ok: false }],
  ['# venue\nid: 007 # padded\norder: #W12\ntags: [a, b]', { id: '007', order: '#W12', tags: ['a', 'b'] }],
  ['```json\n{"ok": false}\n```', { ok: false }],
  ['Found 1 match:\n[{"id": 4}]', { caption: 'Found 1 match:', rows: [{ id: 4 }] }],
  [
    'Subject: Re: lunch\nRead: true\n\nSubject: Hi\nRead: false',
    [
      { Subject: 'Re: lunch', Read: true },
      { Subject: 'Hi', Read: false },
    ],
  ],
  [
    '<?xml version="1.0"?><s:Body xmlns:s="x"><a id="1">R&amp;D</a><a id="2"/><b><![CDATA[<i>]]></b></s:Body>',
    { Body: { a: [{ id: 1, value: 'R&D' }, { id: 2 }], b: '<i>' } },
  ],
  [
    'Stock report\n\nname,qty\nBolt,4\nShowing 1 of 9',
    { caption: 'Stock report', rows: [{ name: 'Bolt', qty: 4 }], footer: 'Showing 1 of 9' },
  ],
  ['name,note\n"Lee, A","said ""hi""\ntwice"', [{ name: 'Lee, A', note: 'said "hi"\ntwice' }]],
  ['seats;fee\n1.500;2,5', [{ seats: 1500, fee: 2.5 }]],
  ['a,b\n\u001b[32mup\u001b[0m,1.2E+03', [{ a: 'up', b: 1200 }]],
  ['{"mean": NaN, "ok": true}', { mean: null, ok: true }],
  [
    'Disk  Size Use% Mounted on\nsda1  500G  86% /data',
    [{ Disk: 'sda1', Size: '500G', 'Use%': '86%', 'Mounted on': '/data' }],
  ],
  [' id | name\n----+-----\n(0 rows)', []],
])('reads %j as data', (text, data) => {
  expect(parseResult(text)).toEqual(data);
});

test.each([
  'name,fee\nHex bolt,1.5\nNut,\n',
  '\ufeff"name","fee"\r\n"Hex bolt","1.5"\r\n\r\n"Nut",""\r\n,\r\n',
  'sep=;\nname;fee;\nHex bolt;1,5;\nNut;;',
  'name\tfee\nHex bolt\t1.5\nNut\tNULL',
  'name\tfee\nHex bolt\t1.5\nNut\t\n',
  '| name | fee |\n|:--|--:|\n| **Hex bolt** | 1.5 |\n| Nut | |',
  '   name   | fee\n----------+-----\n Hex bolt | 1.5\n Nut      |\n(2 rows)',
  '+--+--+\n| name | fee |\n+--+--+\n| Hex bolt | 1.5 |\n| Nut | NULL |\n+--+--+\n2 rows in set (0.00 sec)',
  '┌──┬──┐\n│ name │ fee │\n├──┼──┤\n│ Hex bolt │ 1.5 │\n│ Nut │ │\n└──┴──┘',
  'name      fee\n--------  ---\nHex bolt  1.5\nNut',
  '-[ RECORD 1 ]--\nname | Hex bolt\nfee  | 1.5\n-[ RECORD 2 ]--\nname | Nut\nfee  |',
])('reads the table %j', (text) => {
  expect(parseResult(text)).toEqual([
    { name: 'Hex bolt', fee: 1.5 },
    { name: 'Nut', fee: null },
  ]);
});

test.each([
  'Hello, Ana\nThanks, Bo',
  '<html><body><h1>502 Bad Gateway</h1></body></html>',
  '<a><b></a>',
  'import a;\nimport b;',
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
