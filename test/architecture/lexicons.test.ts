import { readdirSync, readFileSync } from 'node:fs';
import { FUNCTION_WORDS } from '../../src/text/lexicon/en.js';

/** Words of grammar that are also keywords of a language that we parse, or values of our own types. */
const AMBIGUOUS = new Set(
  'about all any as at between do each for from here if in is into it no not of off on only other out own some this us with within yes'.split(
    ' ',
  ),
);
const isEnglish = (word) => FUNCTION_WORDS.has(word) && !AMBIGUOUS.has(word) && word.length > 1;
const isLexicon = (path) => /lexicon|\/languages\//.test(path);
/** These read code, formulas or commands, whose keywords only look like English. */
const readsCode = (path) =>
  /\/(?:logic|sql|(?:code|repo|runs)\/lookup)\/|\/code\/read\/(?:lexer|\w+-imports)|\/actions\/lookup\/(?:activity|commands)/.test(
    path,
  );

/** A word in quotes, a word compared with a token, and a choice between words in a regular expression. */
function englishIn(source) {
  const code = source.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, '');
  const quoted = [...code.matchAll(/'([a-z]+)'|(?<=\(\?:|\|)([a-z]+) ?(?=[|)])/g)].map((match) => match[1] ?? match[2]);
  const compared = [...code.matchAll(/\b(?:lower|word) [!=]== '([a-z]+)'/g)].map((match) => match[1]);
  return [...new Set([...quoted.filter(isEnglish), ...compared])];
}

const found = readdirSync('src', { recursive: true })
  .map((name) => `src/${name.replaceAll('\\', '/')}`)
  .filter((path) => /^src\/(?:text|checks)\/.*\.ts$/.test(path) && !isLexicon(path) && !readsCode(path))
  .map((path) => ({ path, words: englishIn(readFileSync(path, 'utf8')) }))
  .filter(({ words }) => words.length > 0);

test('English words live in lexicons', () => {
  expect(found).toEqual([]);
});

test('the search finds words in code, and none in comments', () => {
  const source =
    "// 'the'\nif (lower === 'shipped' || ['but'].includes(a) || /^(?:was|were)$/.test(b)) return 'refuted';";
  expect(englishIn(source).sort()).toEqual(['but', 'shipped', 'was', 'were']);
});
