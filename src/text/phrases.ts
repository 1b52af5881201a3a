import type { Token } from '../model/document.js';
import { type Lexicon, PHRASE_LISTS, type PhraseMatch, type Phrases, type Vocabulary } from '../model/lexicon.js';
import { perObject } from './cache.js';
import { tokenize } from './tokens.js';
import { matchesOf } from './words.js';

/** What `…` may stand for. It never reaches past the end of a clause. */
const SOME_WORDS = '(?: [^ ,;:]+){0,5}?';
const SOME_CHARACTERS = '[^,;:]{0,8}?';

/** Tokens as one string to search, with the offset at which each of them starts. */
function lineOf(tokens: readonly Token[], space: string) {
  const starts: number[] = [];
  let text = space;
  for (const { lower } of tokens) {
    starts.push(text.length);
    text += (lower || '`') + space;
  }
  return { text, starts };
}

const spacedLine = perObject((tokens: readonly Token[]) => lineOf(tokens, ' '));
const unspacedLine = perObject((tokens: readonly Token[]) => lineOf(tokens, ''));

const escaped = (text: string) => text.replace(/[.+?^${}()|[\]\\]/g, '\\$&');

/** Tokens spell contractions out, so a phrase has to. */
const spellOut = (phrase: string) =>
  phrase.replace(/\S+['’](?:t|s|ve|ll|re|m|d)(?!\S)|\bcannot\b/g, (word) =>
    tokenize(word)
      .map(({ lower }) => lower)
      .join(' '),
  );

function patternOf(list: readonly string[], unspaced: boolean): RegExp {
  const longestFirst = list.filter((phrase) => /[^\s*…]/.test(phrase)).sort((a, b) => b.length - a.length);
  const sources = longestFirst.map((phrase) =>
    unspaced
      ? escaped(phrase.toLowerCase().replace(/[\s*]/g, '')).replace(/…+/g, SOME_CHARACTERS)
      : escaped(spellOut(phrase.toLowerCase())).replace(/\*+/g, '[^ ]{0,20}').replace(/ ?…+/g, SOME_WORDS),
  );
  const any = sources.join('|') || '(?!)';
  // A word may also start after an elision, as in "l'erreur".
  return new RegExp(unspaced ? any : `(?<=[ '])(?:${any})(?= )`, 'g');
}

/** The pattern is built on first use: most replies never need it. */
function phrasesOf(list: readonly string[], unspaced: boolean): Phrases {
  let pattern: RegExp | undefined;
  const line = unspaced ? unspacedLine : spacedLine;
  const compiled = () => {
    pattern ??= patternOf(list, unspaced);
    return pattern;
  };
  return {
    list,
    has: (tokens) => line(tokens).text.search(compiled()) >= 0,
    find(tokens) {
      const { text, starts } = line(tokens);
      const found: PhraseMatch[] = [];
      let last = 0;
      for (const match of matchesOf(compiled(), text)) {
        while ((starts[last + 1] ?? Infinity) <= match.index) last++;
        const first = last;
        while ((starts[last + 1] ?? Infinity) < match.index + match[0].length) last++;
        const [head, tail] = [tokens[first] as Token, tokens[last] as Token];
        // With no spaces, a phrase may start and end inside a token.
        const start = head.start + (unspaced ? match.index - (starts[first] ?? 0) : 0);
        const end = unspaced ? tail.start + match.index + match[0].length - (starts[last] ?? 0) : tail.end;
        found.push({ first, last, start, end });
      }
      return found;
    },
  };
}

/** A lexicon's lists of phrases, added to those of `base`. */
export function phraseListsOf(lexicon: Lexicon, base?: Vocabulary): Vocabulary['phrases'] {
  const unspaced = lexicon.unspaced ?? base?.unspaced ?? false;
  const lists = PHRASE_LISTS.map((name) => [
    name,
    phrasesOf([...(base?.phrases[name].list ?? []), ...(lexicon[name] ?? [])], unspaced),
  ]);
  return Object.fromEntries(lists);
}
