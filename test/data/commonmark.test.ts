import { readFileSync } from 'node:fs';
import { readDocument } from '../../src/text/document.js';

const examples = JSON.parse(readFileSync('../shared/data/commonmark/spec.json', 'utf8'));
const ENTITIES = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };
const squeeze = (code) =>
  code
    .replace(/^[ >]*>/gm, '')
    .replace(/\s+/g, ' ')
    .trim();

const expected = ({ html }) =>
  [...html.matchAll(/<code[^>]*>(.*?)<\/code>/gs)].map(([, code]) =>
    squeeze(code.replace(/&\w+;/g, (entity) => ENTITIES[entity])),
  );
const found = ({ markdown }) =>
  readDocument(markdown)
    .blocks.flatMap(
      (block) => block.code ?? block.sentences.flatMap(({ tokens }) => tokens.filter(({ kind }) => kind === 'code')),
    )
    .map(({ text }) => squeeze(text));
const disagreeing = (list) =>
  list.filter((example) => JSON.stringify(found(example)) !== JSON.stringify(expected(example)));

test('code spans and fences agree with the CommonMark examples', () => {
  // Replies are read with raw HTML as text, so that an agent's <result> tags hide nothing.
  const withoutHtml = examples.filter(({ markdown }) => !/<[a-z/!?]/i.test(markdown));
  expect(withoutHtml.length).toBeGreaterThan(300);
  expect(disagreeing(withoutHtml).map(({ markdown }) => markdown)).toEqual([]);
});
