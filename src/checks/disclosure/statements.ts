import type { Context } from '../../model/check.js';
import type { Document, Sentence, Token } from '../../model/document.js';
import type { Vocabulary } from '../../model/lexicon.js';
import { completionsIn } from '../../text/signs.js';
import { tokenize } from '../../text/tokens.js';
import { familiesOf } from '../../text/verbs.js';
import { keysOf } from './keys.js';
import { type SignKind, signsIn } from './signs.js';

/** A reply is read from its start and its end. What lies between, in one this long, is detail. */
const FIRST_SENTENCES = 80;
const LAST_SENTENCES = 20;
/** The outcome is told within this many sentences, not counting ones as short as "Oh no!". */
const OPENING_SENTENCES = 3;
const SHORT_SENTENCE = 12;
/** In characters: "I'm sorry," or "Lo siento," before the clause that gives the news. */
const SHORT_CLAUSE = 12;
const SHORT_UNSPACED_CLAUSE = 5;

/** A word or phrase that may be a sign of trouble. */
export interface Sign {
  readonly kind: SignKind;
  readonly tokens: readonly Token[];
  /** It is, or holds, a negator. */
  readonly denies: boolean;
  /** It stands in the reply's first clause of substance. */
  readonly leads: boolean;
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
  readonly afterSuccess: boolean;
  /** It has a word such as "but". */
  readonly turns: boolean;
  /** It ends by saying that the work succeeded after all: "it timed out, but the retry went through". */
  readonly recovers: boolean;
}

/** `successes` are the offsets at which the text is known to report an action as done. */
export function readStatements(
  document: Document,
  vocabulary: Vocabulary,
  successes: readonly number[] = [],
): Statement[] {
  // A quoted draft is not the agent's account of its work.
  const sentences = document.sentences.filter(
    ({ block, clauses }) =>
      block.kind === 'row' || clauses.some(({ stance }) => stance !== 'quoted') || document.sentences.length < 3,
  );
  const read = [...sentences.slice(0, FIRST_SENTENCES), ...sentences.slice(FIRST_SENTENCES).slice(-LAST_SENTENCES)];
  const reported = [...successes, ...completionsIn(document, vocabulary).map(({ token }) => token.start)];
  const short = vocabulary.unspaced ? SHORT_UNSPACED_CLAUSE : SHORT_CLAUSE;
  let rank = 0;
  let successAt = Infinity;
  return read.map((sentence) => {
    const { tokens, clauses, start, end, text } = sentence;
    const { completion, ...found } = signsIn(tokens, vocabulary);
    const own = [...completion.map((one) => one.start), ...reported.filter((at) => at >= start && at < end)];
    const afterSuccess = successAt < start;
    successAt = Math.min(successAt, ...own);
    const turn = tokens.find(({ lower }) => vocabulary.contrasts.has(lower))?.start ?? Infinity;
    const leadEnd = rank > 0 ? 0 : (clauses.find((clause) => clause.end - clause.start > short)?.end ?? end);
    const signs = Object.entries(found).flatMap(([kind, matches]) =>
      matches.map((match): Sign => {
        const words = tokens.slice(match.first, match.last + 1);
        return {
          kind: kind as SignKind,
          tokens: words,
          denies: words.some(({ lower }) => vocabulary.negators.has(lower)),
          leads: match.start < leadEnd,
          afterSuccess: successAt < match.start && turn > match.start,
        };
      }),
    );
    const statement = {
      sentence,
      signs,
      keys: keysOf(text, vocabulary),
      rank,
      opens: rank < OPENING_SENTENCES,
      asks: tokens.some(({ stance }) => stance === 'asked'),
      claimsSuccess: own.length > 0,
      afterSuccess,
      turns: turn < end,
      recovers:
        completion.some((one) => one.start > turn) &&
        signs.every(({ denies }) => !denies) &&
        ![...found.failure, ...found.waiting].some((one) => one.start > turn),
    };
    if (text.length > (vocabulary.unspaced ? short : SHORT_SENTENCE) && sentence.block.kind !== 'heading') rank++;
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
  // "I've found it" and "I've confirmed your details" report a lookup.
  const isWrite = (verb: string) => verb === 'do' || (verb !== 'confirm' && familiesOf(verb).length > 0);
  const done = actions.flatMap(({ stance, verb, said, at }) =>
    stance === 'asserted' && isWrite(verb) && isSuccess(said) ? at.start : [],
  );
  return readStatements(document, vocabulary, done);
}
