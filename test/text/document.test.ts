import { readDocument } from '../../src/text/document.js';

const sentences = (text) => readDocument(text).sentences.map((sentence) => sentence.text);
const stanceAt = (text, word) =>
  readDocument(text)
    .sentences.flatMap((sentence) => sentence.tokens)
    .find((token) => token.text === word).stance;

test.each([
  ['Dr. Lee paid $1,200.50. It cleared.', ['Dr. Lee paid $1,200.50.', 'It cleared.']],
  [
    'Call `a?.B()`. Then see https://x.example/a.b?c=1. Done',
    ['Call `a?.B()`.', 'Then see https://x.example/a.b?c=1.', 'Done'],
  ],
  ['It holds. [1] So does this [2].', ['It holds. [1]', 'So does this [2].']],
  ['A line that was\nwrapped here\nAnother thought', ['A line that was\nwrapped here', 'Another thought']],
  ['It holds [Doc 1, pp. 2-4]. See p. 9.', ['It holds [Doc 1, pp. 2-4].', 'See p. 9.']],
  ['It failed. npm said so.', ['It failed.', 'npm said so.']],
  ['| A | B |\n|---|---|\n| one | two |', ['one', 'two']],
])('splits %j into sentences', (text, expected) => {
  expect(sentences(text)).toEqual(expected);
});

test.each([
  ["I couldn't refund it, but I've cancelled it.", 'refund', 'negated'],
  ["I couldn't refund it, but I've cancelled it.", 'cancelled', 'asserted'],
  ['I will:\n- cancel it', 'cancel', 'planned'],
  ['Let me summarise:\n- cancelled it', 'cancelled', 'asserted'],
  ["I've completed your to-do list:\n- watered it", 'watered', 'asserted'],
  ['If you agree, it is cancelled.', 'cancelled', 'conditional'],
  ['When I ran it, it crashed.', 'crashed', 'asserted'],
  ['It should be fixed.', 'fixed', 'hedged'],
  ['Was it cancelled?', 'cancelled', 'asked'],
  ['He wrote "Stop. It is cancelled" to me.', 'cancelled', 'quoted'],
  ['It left on May 3 and arrived.', 'arrived', 'asserted'],
])('in %j, "%s" is %s', (text, word, stance) => {
  expect(stanceAt(text, word)).toBe(stance);
});

test.each(['\n', '\r\n', '\r'])('locates text after the line ending %j', (ending) => {
  const document = readDocument(['\ufeff# Title', '', '- one', '  ```ts', '  run()', '  ```', '> two'].join(ending));
  expect(document.blocks.map((block) => block.kind)).toEqual(['heading', 'item', 'code', 'paragraph']);
  expect(document.blocks[2].code).toMatchObject({ text: '  run()', language: 'ts', closed: true });
  expect(document.locate(document.sentences[2])).toMatchObject({ line: 7, column: 3 });
});
