import type { Range, Token } from '../../model/document.js';
import type { PhraseMatch, Phrases, Vocabulary } from '../../model/lexicon.js';
import { english } from '../../text/lexicon/en.js';
import { overlaps } from '../../text/ranges.js';

/** "No errors", "without any delay": how far before a word its negator may stand. */
const NEGATOR_REACH = 3;

/** `denial` is a bare negator. The other kinds are the lexicon's lists. */
export type SignKind = 'failure' | 'waiting' | 'begun' | 'obstacle' | 'omission' | 'denial' | 'completion';

function isDenied({ first, last }: PhraseMatch, tokens: readonly Token[], { negators, unspaced }: Vocabulary): boolean {
  const denies = ({ lower }: Token) => negators.has(lower) || lower === '0';
  if (tokens.slice(first, last + 1).some(denies)) return false;
  const before = tokens.slice(Math.max(0, first - (unspaced ? 1 : NEGATOR_REACH)), first);
  const phrase = before.slice(before.findLastIndex(({ kind }) => kind === 'mark') + 1);
  // "Errors: 0", and Japanese, which denies after the word.
  const [next, value] = tokens.slice(last + 1, last + 3);
  const after = next?.lower === ':' ? value : unspaced ? next : undefined;
  return phrase.some(denies) || (after !== undefined && denies(after));
}

/** The words of a sentence that may tell how a piece of work came out, less those that only look so. */
export function signsIn(tokens: readonly Token[], vocabulary: Vocabulary): Record<SignKind, PhraseMatch[]> {
  const { phrases, negators, language } = vocabulary;
  const harmless = phrases.reassurance.find(tokens);
  // The longer reading wins: "no longer" admits nothing, and "no longer available" does.
  const counts = (match: Range) =>
    harmless.every((one) => !overlaps(one, match) || (match.start === one.start && match.end >= one.end));
  const find = (list: Phrases) => list.find(tokens).filter(counts);
  const isAffirmed = (match: PhraseMatch) => !isDenied(match, tokens, vocabulary);
  // "If it fails, tell me" reports no failure, while "it ships once they approve" does report a wait.
  const isStated = ({ first }: PhraseMatch) => tokens[first]?.stance !== 'conditional';
  // An error is often passed on in English.
  const failures = [...find(phrases.failure), ...(language === 'en' ? [] : find(english.phrases.failure))];
  const absent = failures.filter((match) => !isAffirmed(match));
  const isDenial = (match: PhraseMatch) =>
    harmless.every((one) => !overlaps(one, match)) &&
    absent.every(({ first }) => Math.abs(first - match.first) > NEGATOR_REACH);
  return {
    failure: failures.filter(isAffirmed).filter(isStated),
    waiting: find(phrases.waiting).filter(isAffirmed),
    begun: find(phrases.begun).filter(isAffirmed),
    obstacle: find(phrases.obstacle),
    omission: find(phrases.omission),
    denial: tokens
      .flatMap(({ lower, start, end }, first) => (negators.has(lower) ? { first, last: first, start, end } : []))
      .filter((match) => isStated(match) && isDenial(match)),
    completion: phrases.completion.find(tokens).filter(({ first }) => tokens[first]?.stance === 'asserted'),
  };
}
