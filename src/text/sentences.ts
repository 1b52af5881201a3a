import type { Range, Token } from '../model/document.js';
import type { Vocabulary } from '../model/lexicon.js';
import { BEFORE_NUMBERS, DETERMINERS, english, PREPOSITIONS, SENTENCE_OPENERS, WORD } from './lexicon/en.js';

const TERMINATORS = new Set(['.', '!', '?', '。', '！', '？', '…']);
const CLOSERS = new Set([...TERMINATORS, '"', "'", ')', ']', '_']);
const LONGEST_CITATION = 12;
/** In tokens. Each claim may look at its whole sentence, so one with no end would take quadratic time. */
const LONGEST_SENTENCE = 600;

const startsInLowerCase = (token: Token) => token.kind === 'word' && /^\p{Ll}/u.test(token.text);

function isAbbreviation(tokens: readonly Token[], index: number, vocabulary: Vocabulary): boolean {
  const [word, dot, next] = [tokens[index - 1], tokens[index] as Token, tokens[index + 1] as Token];
  if (dot.lower !== '.' || word?.end !== dot.start) return false;
  if (word.kind === 'number')
    return vocabulary.beforeOrdinals.has(tokens[index - 2]?.lower ?? '') && /^\d\d?(?:\.\d\d?)?$/.test(word.lower);
  if (word.kind !== 'word') return false;
  if (vocabulary.abbreviations.has(word.lower)) return true;
  if (BEFORE_NUMBERS.has(word.lower)) return /^\d/.test(next.lower);
  if (word.lower === WORD.etc || /^[ap]\.m$/.test(word.lower)) return !/^\p{Lu}\p{Ll}|^I$/u.test(next.text);
  return /^(?:[A-Z]\.){0,4}[A-Z]$/.test(word.text) && !SENTENCE_OPENERS.has(next.lower);
}

/** The index after a citation such as `[1]` or `[doc-3]` that starts at `index`, which belongs to the sentence before. */
function afterCitation(text: string, tokens: readonly Token[], index: number): number | undefined {
  const open = tokens[index];
  if (open?.lower !== '[' || text.slice(tokens[index - 1]?.end, open.start).includes('\n')) return undefined;
  const inside = tokens.slice(index, index + LONGEST_CITATION);
  const close = inside.findIndex((token) => token.lower === ']');
  const numbered = inside.slice(0, close).some((token) => /\d/.test(token.lower));
  return close > 0 && numbered && tokens[index + close + 1]?.lower !== '(' ? index + close + 1 : undefined;
}

function afterClosers(text: string, tokens: readonly Token[], from: number): number {
  let index = from;
  for (;;) {
    const token = tokens[index];
    const touches = token !== undefined && !/\s/.test(text.slice(tokens[index - 1]?.end, token.start));
    const next = touches && CLOSERS.has(token.lower) ? index + 1 : afterCitation(text, tokens, index);
    if (next === undefined) return index;
    index = next;
  }
}

/** A line break ends a sentence, unless the line was only wrapped: it stops mid-phrase, or the next starts in lower case. */
function breaksLine(text: string, last: Token, next: Token): boolean {
  if (next.start - last.end === 1 ? text[last.end] !== '\n' : !/[\r\n]/.test(text.slice(last.end, next.start)))
    return false;
  if (last.lower === ':') return true;
  const midPhrase =
    last.lower === ',' || last.lower === WORD.and || DETERMINERS.has(last.lower) || PREPOSITIONS.has(last.lower);
  return !midPhrase && !startsInLowerCase(next);
}

/** Groups one block's tokens into sentences. */
export function splitSentences(text: string, tokens: readonly Token[], vocabulary = english): Token[][] {
  const sentences: Token[][] = [];
  let first = 0;
  for (let index = 0; index < tokens.length - 1; index++) {
    const token = tokens[index] as Token;
    let ends = false;
    if (token.kind === 'mark' && TERMINATORS.has(token.lower)) {
      const abbreviated = isAbbreviation(tokens, index, vocabulary);
      index = afterClosers(text, tokens, index + 1) - 1;
      const [last, next] = [tokens[index] as Token, tokens[index + 1]];
      if (!next) break;
      const spaced = next.start > last.end || token.lower > '\u3000';
      ends = spaced && !abbreviated && (last === token || !startsInLowerCase(next));
    }
    if (
      ends ||
      index - first >= LONGEST_SENTENCE ||
      breaksLine(text, tokens[index] as Token, tokens[index + 1] as Token)
    ) {
      sentences.push(tokens.slice(first, index + 1));
      first = index + 1;
    }
  }
  if (first < tokens.length) sentences.push(tokens.slice(first));
  return sentences;
}

/** The range of a run of tokens, with the backticks of inline code at either end. */
export function rangeOf(text: string, tokens: readonly Token[]): Range {
  const [first, last] = [tokens[0] as Token, tokens.at(-1) as Token];
  let [start, end] = [first.start, last.end];
  if (first.kind === 'code') while (text[start - 1] === '`') start--;
  if (last.kind === 'code') while (text[end] === '`') end++;
  return { start, end };
}
