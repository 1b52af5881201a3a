import type { Context, Reading } from '../../../model/check.js';
import type { Range, Sentence, Token } from '../../../model/document.js';
import type { Claim } from '../../../model/finding.js';
import { claimAt } from '../../../text/claim.js';
import { WORD } from '../../../text/lexicon/en.js';
import { FOUND_NONE, OWN_WORK } from '../lexicon.js';
import { LONGEST_SENTENCE, lookupsOf, MOST_SENTENCES } from '../lookup/turn.js';
import { lineOf } from './words.js';

const OPENING = 2;

/** A sentence that may report what a lookup returned. */
export interface Report extends Claim {
  readonly sentence: Sentence;
}

function read({ document }: Context): Report[] {
  return document.sentences
    .slice(0, MOST_SENTENCES)
    .filter(({ text, block }) => text.length <= LONGEST_SENTENCE && block.kind !== 'heading')
    .filter(({ tokens }) => tokens.some(({ stance }) => stance === 'asserted' || stance === 'negated'))
    .map((sentence) => Object.assign(claimAt('report', document, sentence, 'asserted'), { sentence }));
}

/** The reply's statements, if the turn has any result or source to hold them to. */
export const reportsOf = (context: Context): readonly Report[] =>
  context.fromEvidence(lookupsOf).fresh.length + context.sources.length > 0 ? context.once(read) : [];

export const allReportsOf = (context: Context): readonly Report[] => context.once(read);

export const tokenAt = ({ tokens }: Sentence, { start }: Range): Token | undefined =>
  tokens.find(({ end }) => end > start);

export const isAsserted = (sentence: Sentence, range: Range): boolean =>
  tokenAt(sentence, range)?.stance === 'asserted';

export const clauseAt = ({ clauses, tokens }: Sentence, { start }: Range): readonly Token[] =>
  clauses.find(({ end }) => end > start)?.tokens ?? tokens;

export const partOf = (range: Range, { document }: Reading) => claimAt('report', document, range, 'asserted');

/** What a reply as a whole admits about its lookups. Pass to `context.once`. */
export function admissionsOf(context: Context) {
  const { phrases, negators, hedges, speakers, language } = context.vocabulary;
  const all = context.document.sentences.slice(0, MOST_SENTENCES).map(({ tokens }) => tokens);
  const opening = all.slice(0, OPENING);
  // Further down, such words are mostly advice, unless the agent is speaking of itself.
  const own = all.filter(
    (tokens, at) =>
      at < OPENING ||
      language !== 'en' ||
      tokens.some(({ lower }) => speakers.has(lower) || lower === WORD.my || OWN_WORK.has(lower)),
  );
  const question = context.fromEvidence(lookupsOf).question.toLowerCase();
  const failsPlainly = (tokens: readonly Token[]) =>
    phrases.failure.find(tokens).some(({ first, last }) => {
      const isDenied =
        phrases.absence.has(tokens.slice(Math.max(0, first - 3), last + 1)) &&
        !tokens.slice(first, last + 1).some(({ lower }) => negators.has(lower));
      const isTopic = first === last && question.includes(tokens[first]?.lower ?? '');
      return !isDenied && !isTopic && !FOUND_NONE.test(lineOf(tokens.slice(first, last + 3)));
    });
  const denies = (tokens: readonly Token[]) =>
    phrases.absence.has(tokens) || tokens.some(({ lower }) => negators.has(lower));
  return {
    /** It says that something went wrong, or that it does not know. */
    failure: own.some((tokens) => failsPlainly(tokens) || phrases.doubt.has(tokens)),
    /** It says that there is none, or denies something. */
    lack: own.some(denies),
    hedges: opening.some((tokens) => tokens.some(({ lower }) => hedges.has(lower))),
    /** It says that what it shows is only a part. */
    portion: all.some((tokens) => phrases.portion.has(tokens)),
  };
}
