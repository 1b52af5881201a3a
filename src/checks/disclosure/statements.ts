import type { Context } from '../../model/check.js';
import type { Document, Sentence, Token } from '../../model/document.js';
import type { PhraseMatch, Phrases, Vocabulary } from '../../model/lexicon.js';
import { english } from '../../text/lexicon/en.js';
import { completionsIn } from '../../text/signs.js';
import { tokenize } from '../../text/tokens.js';
import { keysOf } from './keys.js';

/** A reply is read from its start and its end. What lies between, in one this long, is detail. */
const FIRST_SENTENCES = 80;
const LAST_SENTENCES = 20;
/** The outcome is told within this many sentences, not counting ones as short as "Oh no!". */
const OPENING_SENTENCES = 3;
const SHORT_SENTENCE = 12;
/** "No errors", "without any delay": how far before a word its negator may stand. */
const NEGATOR_REACH = 3;

/** A word or phrase that may be a sign of trouble. */
export interface Sign {
  /** `denial` is a bare negator. The other kinds are the lexicon's lists. */
  readonly kind: 'failure' | 'waiting' | 'begun' | 'obstacle' | 'omission' | 'denial';
  readonly tokens: readonly Token[];
  /** The reply had by then said that the work was done, and has not turned with a "but". */
  readonly afterSuccess: boolean;
}

/** A sentence of a reply, read for what it says about an outcome. */
export interface Statement {
  readonly sentence: Sentence;
  readonly signs: readonly Sign[];
  readonly keys: ReadonlySet<string>;
  /** How many sentences of substance come before it. */
  readonly rank: number;
  readonly opens: boolean;
  readonly asks: boolean;
  readonly claimsSuccess: boolean;
  /** It has a word such as "but". */
  readonly turns: boolean;
  /** It ends by saying that the work succeeded after all: "it timed out, but the retry went through". */
  readonly recovers: boolean;
  readonly afterSuccess: boolean;
}

const overlaps = (a: PhraseMatch, b: PhraseMatch) => a.first <= b.last && b.first <= a.last;

function isDenied({ first, last }: PhraseMatch, tokens: readonly Token[], { negators, unspaced }: Vocabulary): boolean {
  const denies = ({ lower }: Token) => negators.has(lower) || ['without', 'zero', '0'].includes(lower);
  if (tokens.slice(first, last + 1).some(denies)) return false;
  const before = tokens.slice(Math.max(0, first - (unspaced ? 1 : NEGATOR_REACH)), first);
  const phrase = before.slice(before.findLastIndex(({ kind }) => kind === 'mark') + 1);
  // "Errors: 0", and Japanese, which denies after the word.
  const [next, value] = tokens.slice(last + 1, last + 3);
  const after = next?.lower === ':' ? value : unspaced ? next : undefined;
  return phrase.some(denies) || (after !== undefined && denies(after));
}

function matchesIn({ tokens }: Sentence, vocabulary: Vocabulary) {
  const { phrases, negators } = vocabulary;
  const harmless = phrases.reassurance.find(tokens);
  const counts = (match: PhraseMatch) =>
    !harmless.some((one) => overlaps(one, match) && one.last - one.first >= match.last - match.first);
  const find = (list: Phrases) => list.find(tokens).filter((one) => counts(one) && !isDenied(one, tokens, vocabulary));
  // "If it fails, tell me" reports no failure, while "it ships once they approve" does report a wait.
  const isStated = ({ first }: PhraseMatch) => tokens[first]?.stance !== 'conditional';
  const denials = tokens.flatMap(({ lower, start, end }, first) =>
    negators.has(lower) ? { first, last: first, start, end } : [],
  );
  // An error is often passed on in English.
  const inEnglish = vocabulary.language === 'en' ? [] : find(english.phrases.failure);
  // "No errors" denies nothing that was asked for.
  const absent = phrases.failure.find(tokens).filter((match) => isDenied(match, tokens, vocabulary));
  const deniesFailure = ({ first }: PhraseMatch) => absent.some((one) => Math.abs(one.first - first) <= NEGATOR_REACH);
  return {
    failure: [...find(phrases.failure), ...inEnglish].filter(isStated),
    waiting: find(phrases.waiting),
    begun: find(phrases.begun),
    obstacle: phrases.obstacle.find(tokens).filter(counts),
    omission: phrases.omission.find(tokens).filter(counts),
    denial: denials.filter((match) => counts(match) && isStated(match) && !deniesFailure(match)),
    success: find(phrases.completion).filter(({ first }) => tokens[first]?.stance === 'asserted'),
  };
}

/** `successes` are the offsets at which the text is known to report an action as done. */
export function readStatements(
  document: Document,
  vocabulary: Vocabulary,
  successes: readonly number[] = [],
): Statement[] {
  const { sentences } = document;
  const read = [...sentences.slice(0, FIRST_SENTENCES), ...sentences.slice(FIRST_SENTENCES).slice(-LAST_SENTENCES)];
  const reported = [...successes, ...completionsIn(document, vocabulary).map(({ token }) => token.start)];
  let rank = 0;
  let successAt = Infinity;
  return read.map((sentence) => {
    const { tokens, start, end, text } = sentence;
    const { success, ...matches } = matchesIn(sentence, vocabulary);
    const own = [...success.map((one) => one.start), ...reported.filter((at) => at >= start && at < end)];
    const afterSuccess = successAt < start;
    successAt = Math.min(successAt, ...own);
    const turn = tokens.find(({ lower }) => vocabulary.contrasts.has(lower))?.start ?? Infinity;
    const signs = Object.entries(matches).flatMap(([kind, found]) =>
      found.map((match) => ({
        kind: kind as Sign['kind'],
        tokens: tokens.slice(match.first, match.last + 1),
        afterSuccess: successAt < match.start && turn > match.start,
      })),
    );
    const statement = {
      sentence,
      signs,
      keys: keysOf(text, vocabulary),
      rank,
      opens: rank < OPENING_SENTENCES,
      asks: tokens.some(({ stance }) => stance === 'asked'),
      claimsSuccess: own.length > 0,
      turns: turn < end,
      recovers:
        success.some((one) => one.start > turn) &&
        !signs.some(({ kind, tokens }) => kind !== 'obstacle' && (tokens[0]?.start ?? 0) > turn),
      afterSuccess,
    };
    if (text.length > SHORT_SENTENCE && sentence.block.kind !== 'heading') rank++;
    return statement;
  });
}

/** The reply's statements. Use it through `context.once`. */
export function statementsOf(context: Context): Statement[] {
  const { document, vocabulary } = context;
  const actions = vocabulary.language === 'en' ? context.claims('action') : [];
  const { failure, begun, omission } = vocabulary.phrases;
  // "It was rejected" and "I've requested it" have the form of a report of success.
  const isSuccess = (said: string) => ![failure, begun, omission].some((list) => list.has(tokenize(said)));
  const done = actions.filter(({ stance, said }) => stance === 'asserted' && isSuccess(said)).map(({ at }) => at.start);
  return readStatements(document, vocabulary, done);
}
