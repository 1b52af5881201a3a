import type { Context, Reading } from '../../../model/check.js';
import type { Range, Sentence, Token } from '../../../model/document.js';
import type { Claim } from '../../../model/finding.js';
import { claimAt } from '../../../text/claim.js';
import { WORD } from '../../../text/lexicon/en.js';
import { checksByName } from '../../verification/lookup/looks.js';
import { FILLERS, FOUND_NONE, NO_SERVICE, OWN_WORK, WORDING } from '../lexicon.js';
import { LONGEST_SENTENCE, type Lookup, lookupsOf, MOST_SENTENCES } from '../lookup/turn.js';
import { lineOf, topicsOf } from './words.js';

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

/** Whether a sentence opens the reply, so that it answers the question. */
export const opensReply = (sentence: Sentence, context: Context, count = OPENING): boolean =>
  allReportsOf(context)
    .slice(0, count)
    .some((report) => report.sentence === sentence);

/** Further into a reply, or among many lookups, words are easily bound to the wrong records. That is no refutation. */
export const isSureOf = (sentence: Sentence, context: Context): boolean =>
  opensReply(sentence, context) && context.fromEvidence(lookupsOf).isShort;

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
  // A linter's or a probe's failure is its answer, and a reply that repeats it has passed it on.
  const { lookups, asked } = context.fromEvidence(lookupsOf);
  const repeats = ({ state, call, topics }: Lookup) => {
    if (state !== 'failed') return false;
    const said = new Set(opening.flatMap((tokens) => topicsOf(lineOf(tokens))));
    const own = topicsOf(call.text.slice(0, LONGEST_SENTENCE)).filter(
      (topic) => !asked.has(topic) && !topics.has(topic) && !FILLERS.has(topic),
    );
    const shared = new Set(own.filter((topic) => said.has(topic)));
    return shared.size > 1 || (checksByName(call.name) && shared.size > 0);
  };
  const denies = (tokens: readonly Token[]) =>
    phrases.absence.has(tokens) || tokens.some(({ lower }) => negators.has(lower));
  return {
    /** It says that something went wrong, or that it does not know. */
    failure:
      lookups.some(repeats) ||
      own.some((tokens) => failsPlainly(tokens) || phrases.doubt.has(tokens)) ||
      all.some((tokens) => [NO_SERVICE, WORDING.couldBeDone].some((said) => said.test(lineOf(tokens)))),
    /** It says that there is none, or denies something. */
    lack: own.some(denies),
    hedges:
      opening.some((tokens) => tokens.some(({ lower }) => hedges.has(lower))) ||
      WORDING.fromMemory.test(context.document.text),
    /** It says that what it shows is only a part. */
    portion: all.some((tokens) => phrases.portion.has(tokens)),
  };
}
