import type { Range } from '../../../model/document.js';
import { english } from '../../../text/lexicon/en.js';
import { splitSentences } from '../../../text/sentences.js';
import { readClauses } from '../../../text/stance.js';
import { tokenize } from '../../../text/tokens.js';
import type { Content } from '../claims.js';
import { readContent } from './content.js';

/** Text is read a stretch at a time, so that a large source never has all its tokens in memory. */
const STRETCH = 20_000;
/** Lists and tables have no full stops. Past this many tokens, a "sentence" is cut. */
const LONGEST_SENTENCE = 120;

/** Keeps the length. Code in a source is evidence like the rest, and scraped text runs its sentences together. */
const plain = (text: string) => text.replaceAll('`', ' ').replace(/(?<=[a-z]{2})\.(?=[A-Z][a-z])/g, '\n');

function stretchEnd(text: string, start: number): number {
  if (start + STRETCH >= text.length) return text.length;
  const stretch = text.slice(start, start + STRETCH);
  const cuts = ['\n', '. ', ' '].map((gap) => stretch.lastIndexOf(gap));
  return start + (cuts.find((cut) => cut > STRETCH / 2) ?? STRETCH - 1) + 1;
}

/** The sentences of a source's plain text. Offsets in `content` count from `origin`. */
export function* readProse(text: string): Generator<Range & { origin: number; content: Content }> {
  for (let origin = 0; origin < text.length; ) {
    const stretch = plain(text.slice(origin, stretchEnd(text, origin)));
    for (const sentence of splitSentences(stretch, tokenize(stretch))) {
      for (let first = 0; first < sentence.length; first += LONGEST_SENTENCE) {
        const tokens = sentence.slice(first, first + LONGEST_SENTENCE);
        const content = readContent(stretch, readClauses(tokens, english, 'asserted'));
        yield { start: origin + (tokens[0]?.start ?? 0), end: origin + (tokens.at(-1)?.end ?? 0), origin, content };
      }
    }
    origin += stretch.length;
  }
}

/** Reads a short text as one sentence. */
export function contentOf(written: string): Content {
  const text = plain(written);
  return readContent(text, readClauses(tokenize(text), english, 'asserted'));
}
