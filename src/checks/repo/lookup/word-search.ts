import { nearest } from '../../../text/nearest.js';

const LONGEST_NAME = 100;
const MOST_HITS_PER_FILE = 200;

export function isNameChar(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || (code >= 48 && code <= 57) || code === 95;
}

/** The offset of `word` where it is no part of a longer name, or -1. */
export function indexOfWord(text: string, word: string, from = 0): number {
  if (word === '') return -1;
  const [opens, closes] = [isNameChar(word, 0), isNameChar(word, word.length - 1)];
  for (let at = text.indexOf(word, from); at >= 0; at = text.indexOf(word, at + word.length)) {
    if (!(opens && isNameChar(text, at - 1)) && !(closes && isNameChar(text, at + word.length))) return at;
  }
  return -1;
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

function* namesHolding(text: string, piece: string): Generator<string> {
  let at = text.indexOf(piece);
  for (let hits = 0; at >= 0 && hits < MOST_HITS_PER_FILE; hits++) {
    let [start, end] = [at, at + piece.length];
    while (at - start < LONGEST_NAME && isNameChar(text, start - 1)) start--;
    while (end - at < LONGEST_NAME && isNameChar(text, end)) end++;
    yield text.slice(start, end);
    at = text.indexOf(piece, end);
  }
}

/**
 * The name in `texts` closest to `word`. A slip leaves one end of a name whole, so only names that share an end are
 * compared, which spares building a list of every name.
 */
export function nearestName(word: string, texts: readonly string[]): string | undefined {
  if (word.length < 4 || word.length > LONGEST_NAME) return undefined;
  const length = Math.max(3, Math.min(8, word.length >> 1));
  const names = new Set<string>();
  for (const piece of [word.slice(0, length), word.slice(-length)])
    for (const text of texts) for (const name of namesHolding(text, piece)) names.add(name);
  return nearest(word, names);
}
