import { hasAny } from '../../../text/around.js';
import {
  DEFINING,
  HANDLING,
  HOLDING,
  IMPLEMENTING,
  LINKING,
  LIST_WORDS,
  PLACES,
  PLURAL_VERBS,
  SYMBOL_NOUNS,
  WORD,
} from '../lexicon.js';
import type { Mention } from './mentions.js';

export interface Home {
  readonly file: Mention;
  readonly defined: boolean;
}

const LONGEST_LINK = 12;
const LONGEST_LIST = 8;
export const LABEL_MARKS = new Set([':', '-', '–', '—']);

const isFile = (mention: Mention | undefined): mention is Mention => mention?.path?.form === 'file';
const isFiller = (word: string) => LINKING.has(word) || SYMBOL_NOUNS.has(word) || /^l?\d/.test(word) || word === '#';

function between(first: Mention, second: Mention | undefined): string[] | undefined {
  if (second?.sentence !== first.sentence || second.index - first.index > LONGEST_LINK) return undefined;
  return first.sentence.tokens.slice(first.index + 1, second.index).map((token) => token.lower);
}

export const isListed = (first: Mention, second: Mention | undefined) =>
  first.name && second?.name && between(first, second)?.every((word) => LIST_WORDS.has(word));

/** "`parse()` is defined in `a.ts`", and "`parse()` (`a.ts:10`)". */
function fileAfter(mentions: readonly Mention[], at: number): Home | undefined {
  let last = at;
  while (last - at < LONGEST_LIST && isListed(mentions[last] as Mention, mentions[last + 1])) last++;
  const file = mentions[last + 1];
  const link = isFile(file) ? between(mentions[last] as Mention, file) : undefined;
  if (!file || !link?.every((word) => isFiller(word) || PLACES.has(word) || DEFINING.has(word))) return undefined;
  const isPlural = hasAny(link, PLURAL_VERBS);
  if (link.includes(WORD.and) || (last > at && !isPlural)) return undefined;
  const name = mentions[last] as Mention;
  const isBracketed = name.sentence.tokens[name.index - 1]?.lower === '(' && link[0] === ',';
  const isCited = !!file.path?.lines && link.length === 1 && (isBracketed || LABEL_MARKS.has(link[0] as string));
  if (!isCited && !link.some((word) => PLACES.has(word)) && !(link.includes('(') && link.at(-1) !== ')'))
    return undefined;
  return { file, defined: link.some((word) => DEFINING.has(word)) };
}

/** "`a.ts` defines `parse()`", and "In `a.ts`, `parse()` returns early". */
function fileBefore(mentions: readonly Mention[], at: number): Home | undefined {
  let first = at;
  while (first > 0 && at - first < LONGEST_LIST && isListed(mentions[first - 1] as Mention, mentions[first])) first--;
  const file = mentions[first - 1];
  const link = isFile(file) ? between(file, mentions[first]) : undefined;
  if (!file || !link?.every((word) => word !== WORD.and && (isFiller(word) || HOLDING.has(word)))) return undefined;
  const opensSentence = file.index === 1 && PLACES.has(file.sentence.tokens[0]?.lower ?? '') && first === at;
  if (!opensSentence && !link.some((word) => HOLDING.has(word) && !HANDLING.has(word))) return undefined;
  return { file, defined: link.some((word) => DEFINING.has(word) && !IMPLEMENTING.has(word)) };
}

/** "`a.ts:10` – `parse()`", or a table's row with one name and one place. */
function fileBeside(mentions: readonly Mention[], at: number): Home | undefined {
  const name = mentions[at] as Mention;
  const { block } = name.sentence;
  const others = [-2, -1, 1, 2]
    .flatMap((step) => mentions[at + step] ?? [])
    .filter((each) => each.sentence.block === block);
  const [file] = others;
  if (others.length !== 1 || !isFile(file) || !file.path?.lines) return undefined;
  const isAlone = ({ sentence }: Mention) => sentence.tokens.length === 1;
  const link = between(file, name);
  const [mark = '', ...more] = link ?? [];
  const isBracketed = mark === '(' && name.sentence.tokens[name.index + 1]?.lower === ')';
  const isLabelled = more.length === 0 && (isBracketed || (file.index === 0 && LABEL_MARKS.has(mark)));
  return (block.cells ? isAlone(name) && isAlone(file) : isLabelled) ? { file, defined: false } : undefined;
}

/** The file that the name at `at` is said to be in. */
export const homeOf = (mentions: readonly Mention[], at: number): Home | undefined =>
  fileAfter(mentions, at) ?? fileBefore(mentions, at) ?? fileBeside(mentions, at);
