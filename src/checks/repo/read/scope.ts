import type { Clause, Sentence, Token } from '../../../model/document.js';
import { AUXILIARIES, DETERMINERS } from '../../../text/lexicon/en.js';
import { nameWords } from '../../../text/words.js';
import {
  BEFORE_PARTICIPLE,
  COMPARING,
  DOUBTING,
  EXISTING,
  GONE,
  ILLUSTRATING,
  LOCATED,
  PASSING_DOUBTS,
  PLACEHOLDERS,
  POINTING,
  PRODUCING,
  READERS_OWN,
  STANDING,
  SUPPOSING,
  WITHIN,
} from '../lexicon.js';
import { type Shape, scopeFromVerb } from './governing.js';
import {
  endsStatement,
  isDescribed,
  isOfAnotherProject,
  isOfferedAs,
  isOneOfMany,
  isRequest,
  isTakenBack,
  isTakenForGranted,
  isUsedInCondition,
  isWhereItLacks,
} from './presupposition.js';

/**
 * What a reply's use of a name commits it to. `here`: the thing exists in this project. `deed`: the reply made or
 * changed it. `new`: it is yet to be made, is gone or is an example, so no other use of the name is a claim either.
 */
export type Scope = 'here' | 'deed' | 'new' | 'none';

/** How many tokens away a word still bears on a name. It also keeps one endless sentence linear. */
const REACH = 30;

export const wordsBefore = (tokens: readonly Token[], index: number, count = REACH): string[] =>
  tokens.slice(Math.max(0, index - count), index).map((token) => token.lower);
export const wordsAfter = (tokens: readonly Token[], index: number, count = REACH): string[] =>
  tokens.slice(index + 1, index + 1 + count).map((token) => token.lower);
export const hasAny = (list: readonly string[], set: ReadonlySet<string>): boolean =>
  list.some((word) => set.has(word));

export const isPlaceholder = (name: string): boolean =>
  /^[a-z]\/|path\/to\//.test(name) || nameWords(name.replace(/\d/g, ' ')).some((part) => PLACEHOLDERS.has(part));

function clauseAt({ clauses }: Sentence, token: Token): Clause | undefined {
  let [low, high] = [0, clauses.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((clauses[middle] as Clause).end < token.end) low = middle + 1;
    else high = middle;
  }
  return clauses[low];
}

/** "`a.ts` was removed", "`a.ts` (new)" and "`a.ts`: deleted", but not "`a.ts` removes the header". */
function isMadeOrGone(after: readonly string[]): boolean {
  const at = after.findIndex((word) => /^\p{L}/u.test(word) && !BEFORE_PARTICIPLE.has(word) && !AUXILIARIES.has(word));
  const [word = '', next = ''] = at < 0 ? [] : after.slice(at, at + 2);
  if (word.endsWith('s') || (word === 'missing' && DETERMINERS.has(next))) return false;
  return GONE.has(word) || PRODUCING.has(word) || word === 'created' || word === 'new';
}

const illustrates = (word: string, at: number, all: readonly string[]) =>
  ILLUSTRATING.has(word) &&
  (word !== 'instance' || all[at - 1] === 'for') &&
  (word !== 'whatever' || all.at(-1) !== 'to');

const doubts = (word: string, at: number, all: readonly string[]) =>
  DOUBTING.has(word) &&
  !(word === 'expected' && all[at - 1] === 'as') &&
  !(PASSING_DOUBTS.has(word) && WITHIN.has(all.at(-1) ?? '') && hasAny(all.slice(-3), LOCATED));

/** Whether the words before a name offer it as an example, a comparison or a part of the reader's own project. */
function isIllustration(before: readonly string[], after: readonly string[]): boolean {
  const near = [...before, ...after];
  if (near.some((word, at) => word === 'your' && hasAny(near.slice(at + 1, at + 3), READERS_OWN))) return true;
  const last = before.findLastIndex(
    (word) => /^\p{L}/u.test(word) && !DETERMINERS.has(word) && word !== 'or' && word !== 'and',
  );
  // "Unlike `a()`, `b()` retries" and "it works like this: `a()`" offer no comparison in the last name.
  const isPastIt =
    before.includes(':', last) || (last === 0 && before.at(-1) === ',' && AUXILIARIES.has(after[0] ?? ''));
  const isSimile =
    COMPARING.has(before[last] ?? '') &&
    !isOfferedAs(before) &&
    !/^(?:look|seem)/.test(before[last - 1] ?? '') &&
    !isPastIt;
  const isShown = before[0] === 'here' && before.length < 6 && (before[2] === 'a' || before[2] === 'an');
  return (
    isSimile ||
    isShown ||
    before.at(-1) === 'your' ||
    (before.some(illustrates) && !POINTING.has(before.at(-1) ?? '')) ||
    before.slice(-2).join(' ') === 'instead of'
  );
}

/** What the sentence, heading or table column above a block says of the names in it. */
function scopeFromAbove({ block }: Sentence, token: Token): Scope | undefined {
  const title = block.heading?.sentences[0]?.tokens ?? [];
  const column = block.cells?.slice(0, REACH).find((cell) => token.start < cell.end)?.header;
  const labels = [
    wordsBefore(block.leadIn?.tokens ?? [], block.leadIn?.tokens.length ?? 0),
    block.kind === 'paragraph' || title.length > 4 ? [] : wordsBefore(title, title.length),
    // As headers, "Name" and "Place" are nouns.
    (column?.toLowerCase().split(' ', 4) ?? []).filter((word) => word !== 'name' && word !== 'place'),
  ];
  if (column && /^(?:before|was|from)$/i.test(column)) return 'new';
  if (labels.some((label) => hasAny(label, GONE) || hasAny(label, ILLUSTRATING))) return 'new';
  const scopes = labels.map((label) => scopeFromVerb(label));
  return scopes.find((scope) => scope === 'new') ?? scopes.find((scope) => scope === 'deed');
}

function isDenied(after: readonly string[]): boolean {
  const at = after.findIndex((word) => word === 'not' || word === 'no' || word === 'never');
  const denied = after.slice(at + 1, at + 4).filter((word, place) => place === 0 || !/^(?:an?|in)$/.test(word));
  return at < 0 || hasAny(denied, EXISTING);
}

function shapeOf({ text }: Token, isName: boolean): Shape {
  if (/\.\w+\(/.test(text)) return 'member';
  return isName ? 'name' : 'other';
}

/** The scope of the name at `index`, or of a fence when `index` is the end of the sentence that introduces it. */
export function scopeAt(sentence: Sentence, index: number, isName = false): Scope {
  const { tokens } = sentence;
  const token = tokens[Math.min(index, tokens.length - 1)] as Token;
  const clause = clauseAt(sentence, token);
  const [before, after] = [wordsBefore(tokens, index), wordsAfter(tokens, index)];
  const around = { before, after };
  const isApart = token.stance !== 'asserted' || endsStatement(tokens, index, before);
  const given = isApart ? token.stance : (clause?.stance ?? 'asserted');
  const stance = token.stance === 'negated' && isWhereItLacks(around) ? 'asserted' : given;
  if (stance === 'negated' && (token.stance === 'negated' || isDenied(after))) return 'new';
  if (isTakenBack(around)) return 'new';
  // With its owner spelt out, a name shows for itself whose it is.
  const isOwned = isName && /^\w+[.:#]+\w/.test(token.text) && before.at(-1) === 'built-in';
  const isForeign = !isOwned && isOfAnotherProject(around);
  const isStated =
    stance === 'asserted'
      ? isDescribed(around) || isOneOfMany(around)
      : stance === 'conditional' && isDescribed(around);
  if (isName && isStated && !isForeign) return scopeFromAbove(sentence, token) ?? 'here';
  if (before.some(doubts) || isMadeOrGone(after) || isIllustration(before, after)) return 'new';
  if (isForeign) return 'none';
  // One arrow is a renaming, and several are a flow.
  const isRenamed = after[0] === '→' && [...before, ...after].filter((word) => word === '→').length === 1;
  if (isRenamed || after.slice(0, 2).join('') === '->') return 'none';
  if (STANDING.has(before.at(-1) ?? '') && stance !== 'quoted' && stance !== 'asked') return 'here';

  const verb = scopeFromVerb(before, shapeOf(token, isName));
  const scope = verb === 'new' ? verb : (scopeFromAbove(sentence, token) ?? verb ?? 'here');
  if (scope === 'new' || stance === 'asserted' || stance === 'negated') return scope;
  if (stance === 'quoted') return 'none';
  if (stance === 'asked') return verb === 'here' && isRequest(around) ? scope : 'none';
  if (stance === 'conditional') {
    // What follows a condition states how the code behaves, unless a modal makes it a supposition.
    const isResult = before.includes(',') && !hasAny([...before, ...after], SUPPOSING);
    const isShown = POINTING.has(before.at(before.at(-1) === 'at' ? -2 : -1) ?? '');
    const isUsed = /\)$|^[A-Z]\w+(?:\.|::|#)\w/.test(token.text) && isName && isUsedInCondition(around);
    const isThere = before.includes(',') && before.slice(-3).includes('there');
    return isShown || isThere || isUsed || (isResult && (verb === 'here' || isName)) ? scope : 'none';
  }
  if (verb === 'here' && (stance !== 'hedged' || before.includes('should'))) return 'here';
  // "It probably fails in `parse()`" doubts the failure and not the function.
  const isPlace = isName && (WITHIN.has(before.at(-1) ?? '') || /^(?:by|from)$/.test(before.at(-1) ?? ''));
  if (stance === 'hedged' && isPlace && !hasAny(before, SUPPOSING) && !before.includes('should')) return scope;
  // "It can be set with `setRate()`" tells what the code is able to do.
  const isAbility = isName && before.some((word, at) => word === 'can' && before[at + 1] === 'be');
  if (isAbility && /^(?::|with)$/.test(before.at(-1) ?? '')) return scope;
  return isTakenForGranted(token, around) ? scope : 'none';
}
