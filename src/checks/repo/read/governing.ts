import { BE, DETERMINERS, PREPOSITIONS } from '../../../text/lexicon/en.js';
import {
  AGE_WORDS,
  ATTACHING,
  CREATING,
  DEEDS,
  FILE_NOUNS,
  GONE,
  MEANS,
  PRESUPPOSING,
  PRODUCING,
  SYMBOL_NOUNS,
  VERBS_AS_NOUNS,
  WANTING,
  WITHIN,
} from '../lexicon.js';
import type { Scope } from './scope.js';

/** What a token looks like. A reply often tells you to put code in a new file, and seldom in a new function. */
export type Shape = 'member' | 'name' | 'other';

/** Further from a name than this, "new" is said of something else. */
const REACH_OF_ADJECTIVE = 6;
const INDEFINITE = new Set(['a', 'an', 'one', 'some']);

/** Whether the name is only the place of what is made or removed. `gap` has the words between `word` and the name. */
function isOnlyThePlace(word: string, gap: readonly string[], shape: Shape): boolean {
  const link = gap.findLast((each) => each !== 'the') ?? '';
  // "The old parser is still in `a.ts`."
  if ((WITHIN.has(link) || link === 'by') && gap.some((each) => BE.has(each))) return true;
  if (link === 'in' && gap.includes('existing')) return true;
  // "I removed the loop in `parse()`."
  if (/^(?:removed|replaced|deleted|dropped)$/.test(word) && gap.length > 2 && WITHIN.has(link)) return true;
  if (shape === 'other') return false;
  // "Name clashes are avoided with a `NameTable`."
  if (gap.slice(-2).includes('with') && gap.some((each) => BE.has(each))) return true;
  // "It creates a `Session`" makes an instance.
  if (word === 'creates') return gap.length <= 2 && INDEFINITE.has(gap[0] ?? '');
  if (!ATTACHING.has(word) || gap.filter((each) => !DETERMINERS.has(each)).length < 2) return false;
  if (link === 'for') return gap.some((each) => each.startsWith('test'));
  return link === 'to' || link === 'from' || (WITHIN.has(link) && INDEFINITE.has(gap[0] ?? ''));
}

/** "The name comes from `parse()`", but not "the name `parse`" or "the name is `parse`". */
function isNoun(before: readonly string[], at: number, shape: Shape): boolean {
  const hasDeterminer = before.slice(Math.max(0, at - 2), at).some((word) => DETERMINERS.has(word) || word === 'one');
  if (before[at] === 'place' && hasDeterminer && !before.includes('would')) return true;
  // "The output goes in `out.json`" makes the file.
  if (shape === 'other') return false;
  return (
    VERBS_AS_NOUNS.has(before[at] as string) &&
    hasDeterminer &&
    PREPOSITIONS.has(before.at(-1) ?? '') &&
    before.at(-1) !== 'as' &&
    before[at + 1] !== 'to'
  );
}

function isOutOfReach(before: readonly string[], at: number): boolean {
  const noun = before[at + 1] ?? '';
  // "A new file for the rates and their tests goes in `a.ts`."
  const isOfCode = FILE_NOUNS.has(noun) || SYMBOL_NOUNS.has(noun);
  return AGE_WORDS.has(before[at] as string) && before.length - 1 - at > REACH_OF_ADJECTIVE && !isOfCode;
}

/** The nearest verb decides: in "create a branch and edit `a.ts`", the file is not created. */
export function scopeFromVerb(before: readonly string[], shape: Shape = 'other'): Scope | undefined {
  const last = before.length - 1;
  for (let at = last; at >= 0; at--) {
    const word = before[at] as string;
    if (MEANS.has(word) && at >= last - 1 && before[at - 1] !== 'replaced') return 'here';
    if (word === 'with' && ((shape === 'member' && at === last) || before.some((each) => PRODUCING.has(each))))
      return 'here';
    if (isNoun(before, at, shape) || isOutOfReach(before, at)) continue;
    if (CREATING.has(word) || PRODUCING.has(word) || GONE.has(word))
      return isOnlyThePlace(word, before.slice(at + 1), shape) ? 'here' : 'new';
    if (DEEDS.has(word)) return 'deed';
    if ((word === 'called' || word === 'named') && at === last) return before.includes('there') ? undefined : 'new';
    if (word === 'call' && at === last - 1 && /^(?:it|this|that|them)$/.test(before[last] as string)) return 'new';
    if (word === 'into' && shape !== 'other' && before.slice(0, at).some((each) => /^(?:out|pull)/.test(each)))
      return 'new';
    if (WANTING.has(word) && before[at + 1] !== 'to' && !BE.has(before[at + 1] ?? '')) return 'new';
    if (word === ',' && at === last && (before[0] === 'if' || before[0] === 'when')) return 'here';
    // What is made in "To add a rate, ..." is not what the rest of the sentence names.
    if (word === ',' && before[0] === 'to' && before.indexOf(',') === at && shape !== 'other') return undefined;
    if (word === ';' && !before.slice(0, at).some((each) => SYMBOL_NOUNS.has(each))) return undefined;
    if (word === 'subclass' && DETERMINERS.has(before[at - 1] ?? '')) continue;
    if ((word === 'calling' && at === last) || (word === 'looking' && before[at + 1] === 'at')) return 'here';
    if (PRESUPPOSING.has(word) && !word.endsWith('ing')) return 'here';
  }
  return undefined;
}
