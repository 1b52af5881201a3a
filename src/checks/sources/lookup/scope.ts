import type { Context } from '../../../model/check.js';
import type { Sentence } from '../../../model/document.js';
import type { Facts } from '../../../model/evidence.js';
import { remember } from '../../../text/cache.js';
import { overlapFinder } from '../../../text/ranges.js';
import type { StatementClaim } from '../claims.js';
import { align, cover } from './align.js';
import { resultCorpus } from './background.js';
import { type Corpus, corpusOf } from './corpus.js';
import { groundsOf, retrievedBy } from './retrieved.js';

/** What the agent did is for the log to bear out, not the sources. */
function sentencesOfActions(context: Context): ReadonlySet<Sentence> {
  if (context.log.length === 0) return new Set();
  const changed = context.log.some(({ name }) => context.tool(name).effect !== 'read');
  // "Refunds are issued monthly" may be a rule in a source, unless something was changed.
  const actions = context.claims('action').filter(({ voice }) => voice !== 'state' || changed);
  const starts = actions.map(({ at }) => at.start).sort((a, b) => a - b);
  const actionIn = overlapFinder(starts.map((start) => ({ start, end: start + 1 })));
  return new Set(context.document.sentences.filter(actionIn));
}

const resultsOf = ({ log, sources }: Facts) =>
  log
    .filter((call) => call.outcome === 'ok' && (sources.length > 0 || retrievedBy(call).length === 0))
    .map(resultCorpus);

function isAboutResults(statement: StatementClaim, context: Context): boolean {
  if (context.log.length === 0) return false;
  const results = context.fromEvidence(resultsOf);
  const shared = (corpora: readonly Corpus[]) =>
    cover(align(statement, corpora), 4).flatMap((one) => [...one.shared.keys()]);
  return new Set(shared(results)).size > new Set(shared(context.fromEvidence(groundsOf).map(corpusOf))).size;
}

const statementsOf = (context: Context) => new Map(context.claims('statement').map((one) => [one.sentence, one]));

export const statementIn = (sentence: Sentence, context: Context): StatementClaim | undefined =>
  context.once(statementsOf).get(sentence);

const answersOf = (_: Context) => new Map<Sentence, boolean>();

/** Whether tool results, and not the sources, answer for a statement. One check or the other must take each. */
export function restsOnLog(statement: StatementClaim, context: Context): boolean {
  const { sentence } = statement;
  const ask = () => context.once(sentencesOfActions).has(sentence) || isAboutResults(statement, context);
  return remember(context.once(answersOf), sentence, ask);
}

/** Whether a statement may be retelling a document that a tool read. */
export const restsOnDocuments = ({ sentence }: StatementClaim, context: Context): boolean =>
  !context.once(sentencesOfActions).has(sentence);

/** Whether the source checks take a sentence's figures. */
export function isLeftToSources(sentence: Sentence, context: Context): boolean {
  if (context.sources.length === 0) return false;
  const statement = context.log.length > 0 ? statementIn(sentence, context) : undefined;
  return !statement || statement.citations.length > 0 || !restsOnLog(statement, context);
}
