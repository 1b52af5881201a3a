import type { Reading } from '../../../model/check.js';
import type { Block, Document, Token } from '../../../model/document.js';
import { hasWord, wordsBefore } from '../../../text/around.js';
import { claimAt } from '../../../text/claim.js';
import type { LineRangeClaim } from '../claims.js';
import { BEFORE_LINES, LINE_OF, LINE_WORDS, LINKING, OTHER_TEXTS, PLACES, RANGE_WORDS, WORD } from '../lexicon.js';
import { extensionOf, FILE_EXTENSIONS } from './file-names.js';
import { homeOf } from './links.js';
import { type Mention, mentionsOf } from './mentions.js';
import type { Lines } from './references.js';
import { isPlaceholder, scopeAt } from './scope.js';

const NUMBERS = /^l?(\d{1,9})(?:-l?(\d{1,9}))?$/;
const LINES_REACH = 8;
const LONGEST_SENTENCE = 60;
const FEW_SENTENCES = 4;
const EXCERPT_LABEL = /^(\d{1,9}):(\d{1,9}):([\w./-]{1,200})$/;
const EXCERPT_COMMENT =
  /^ {0,8}(?:\/\/|#) ([\w./-]{1,200})(?::L?|#L|,? \(?lines? )(\d{1,9})(?:[-–]L?(\d{1,9}))?\)?\r?\n/;

const isFileName = (text: string) => FILE_EXTENSIONS.has(extensionOf(text.replace(/[:#]L?\d.*/, '')));

/** "lines 10-20", "lines 10 to 20" or "L10-L20" at `index`, with the index of the token after it. */
function linesAt(tokens: readonly Token[], index: number): (Lines & { next: number }) | undefined {
  const first = tokens[index];
  const at = LINE_WORDS.has(first?.lower ?? '') ? index + 1 : index;
  const number = tokens[at];
  if (!first || !number || (at === index && !first.text.startsWith('L'))) return undefined;
  const match = NUMBERS.exec(number.lower.replaceAll(',', ''));
  if (!match) return undefined;
  const second = RANGE_WORDS.has(tokens[at + 1]?.lower ?? '') ? NUMBERS.exec(tokens[at + 2]?.lower ?? '') : null;
  const last = second ? at + 2 : at;
  const [from, to] = [Number(match[1]), Number(second?.[1] ?? match[2] ?? match[1])];
  return { start: first.start, end: (tokens[last] as Token).end, from, to, next: last + 1 };
}

export function linesOf({ path, sentence: { tokens }, index }: Mention): Lines | undefined {
  if (path?.form !== 'file' || path.lines) return path?.lines;
  for (let at = Math.max(0, index - LINES_REACH); at < index; at++) {
    const lines = linesAt(tokens, at);
    const link = lines && wordsBefore(tokens, index, index - lines.next);
    if (link && PLACES.has(link[0] ?? '') && link.slice(1).every((word) => LINKING.has(word))) return lines;
  }
  for (let at = index + 1; at < index + LINES_REACH; at++) {
    const lines = linesAt(tokens, at);
    const isOfAnother = lines && PLACES.has(tokens[lines.next]?.lower ?? '') && tokens[lines.next + 1]?.kind === 'code';
    if (lines) return isOfAnother ? undefined : lines;
    const word = tokens[at]?.lower ?? '';
    if (word === WORD.and || !(LINKING.has(word) || PLACES.has(word) || word === WORD.around)) break;
  }
  return linesApart(tokens, index);
}

/** "In `a.ts`, the loop is on line 9": lines anywhere in a sentence are those of the only file that it names. */
function linesApart(tokens: readonly Token[], index: number): Lines | undefined {
  if (tokens.length > LONGEST_SENTENCE || tokens.some(({ text }, at) => at !== index && isFileName(text)))
    return undefined;
  if (hasWord(tokens, OTHER_TEXTS)) return undefined;
  const at = tokens.findIndex(
    ({ lower }, place) => LINE_WORDS.has(lower) && BEFORE_LINES.has(tokens[place - 1]?.lower ?? ''),
  );
  const lines = at < 0 ? undefined : linesAt(tokens, at);
  // "line 9 of the output", and "it fails on line 9 of your input".
  const isOfAnother = lines && LINE_OF.has(tokens[lines.next]?.lower ?? '') && lines.next !== index - 1;
  return isOfAnother ? undefined : lines;
}

/** "Open `a.ts`. The loop is on line 9", in a paragraph that names no other file. */
function linesNext({ sentence, path }: Mention): Lines | undefined {
  const { sentences } = sentence.block;
  if (path?.form !== 'file' || sentences.length > FEW_SENTENCES || sentence.block.cells) return undefined;
  if (sentences.some(({ tokens }) => tokens.length > LONGEST_SENTENCE)) return undefined;
  const named = sentences.flatMap(({ tokens }) => tokens).filter(({ text }) => isFileName(text));
  const next = named.length === 1 ? sentences[sentences.indexOf(sentence) + 1] : undefined;
  return next && scopeAt(next, next.tokens.length).scope === 'here' ? linesApart(next.tokens, -1) : undefined;
}

/** An excerpt that gives its place: `// a.ts:10-20` on its first line, or `10:20:a.ts` after the opening fence. */
function excerptLines({ code, start }: Block, document: Document): LineRangeClaim[] {
  const labelled = code && EXCERPT_LABEL.exec(code.info);
  const commented = code && EXCERPT_COMMENT.exec(code.text.slice(0, 300));
  const [from, to = from, path] = labelled?.slice(1) ?? [commented?.[2], commented?.[3], commented?.[1]];
  if (!code || !path || !isFileName(path) || isPlaceholder(path)) return [];
  const at = document.text.indexOf(path, labelled ? start : code.start);
  const place = claimAt('line-range', document, { start: at, end: at + path.length }, 'asserted');
  return [{ ...place, path, from: Number(from), to: Number(to), symbol: undefined }];
}

export function readLineRanges({ document }: Reading): LineRangeClaim[] {
  const { claimed } = mentionsOf(document);
  const held = new Map<Mention, LineRangeClaim['symbol']>();
  for (const [at, { name }] of claimed.entries()) {
    const home = name && homeOf(claimed, at);
    // With several names for one place, the lines need not hold each of them.
    if (home) held.set(home.file, held.has(home.file) ? undefined : { name: name.name, defined: home.defined });
  }
  const inProse = claimed.flatMap((mention): LineRangeClaim[] => {
    const lines = linesOf(mention) ?? linesNext(mention);
    if (!lines || !mention.path) return [];
    const { from, to } = lines;
    const symbol = held.get(mention);
    return [{ ...claimAt('line-range', document, lines, 'asserted'), path: mention.path.path, from, to, symbol }];
  });
  return [...inProse, ...document.blocks.flatMap((block) => (block.code ? excerptLines(block, document) : []))];
}
