import type { Token } from '../model/document.js';
import { type Vocabulary, WORD_LISTS } from '../model/lexicon.js';
import { perObject } from './cache.js';

/** Other languages' marks, as the English ones that do the same job. */
const MARKS: Readonly<Record<string, string>> = {
  '，': ',',
  '、': ',',
  '；': ';',
  '：': ':',
  '（': '(',
  '）': ')',
  '«': '"',
  '»': '"',
  '「': '"',
  '」': '"',
  '『': '"',
  '』': '"',
};
const UNSPACED = '\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Thai}ー';
const RUNS = new RegExp(`([${UNSPACED}]+)|[^${UNSPACED}]+`, 'gu');

const dictionaryOf = perObject((vocabulary: Vocabulary) => {
  const lists = [vocabulary.verbs, vocabulary.requests, ...WORD_LISTS.map((name) => vocabulary[name])];
  const known = new Set(lists.flatMap((list) => [...list.keys()]));
  /** The length of the longest word that starts with each character. */
  const longest = new Map<string, number>();
  for (const word of known) longest.set(word.charAt(0), Math.max(word.length, longest.get(word.charAt(0)) ?? 0));
  return { known, longest };
});

/** Cuts out the longest known words, from left to right. What lies between two of them stays in one piece. */
function cut(run: string, vocabulary: Vocabulary): string[] {
  const { known, longest } = dictionaryOf(vocabulary);
  const pieces: string[] = [];
  let from = 0;
  for (let index = 0; index < run.length; ) {
    let length = Math.min(longest.get(run.charAt(index)) ?? 0, run.length - index);
    while (length > 0 && !known.has(run.slice(index, index + length))) length--;
    if (length > 0) {
      pieces.push(run.slice(from, index), run.slice(index, index + length));
      from = index + length;
    }
    index += length || 1;
  }
  return [...pieces, run.slice(from)].filter(Boolean);
}

function wordsIn(token: Token, vocabulary: Vocabulary): Token[] {
  const pieces = [...token.text.matchAll(RUNS)].flatMap(([run, unspaced]) => (unspaced ? cut(run, vocabulary) : run));
  if (pieces.length < 2) return [token];
  let end = token.start;
  return pieces.map((text) => {
    const start = end;
    end += text.length;
    const kind = /^\d[\d.,]*$/.test(text) ? 'number' : /[\p{L}\p{N}]/u.test(text) ? 'word' : 'mark';
    return { kind, text, lower: text.toLowerCase(), start, end, stance: token.stance };
  });
}

/** Gives the tokens of another language the shape of English ones: a token for each word, and the same marks. */
export function segment(tokens: Token[], vocabulary: Vocabulary): Token[] {
  if (vocabulary.language === 'en') return tokens;
  return tokens.flatMap((token) => {
    if (token.kind === 'word' && vocabulary.unspaced) return wordsIn(token, vocabulary);
    const mark = token.kind === 'mark' ? MARKS[token.lower] : undefined;
    return mark ? { ...token, lower: mark } : token;
  });
}
