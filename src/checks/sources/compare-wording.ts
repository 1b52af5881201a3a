import { daysNamed } from '../../text/quantities/index.js';
import type { Term } from './claims.js';
import { type Comparison, fault, type Support } from './comparison.js';
import { SUMMING_UP } from './lexicon.js';
import { isAbstract } from './read/stem.js';

/** The share of new words that a faithful paraphrase may have. Putting a record into prose takes far more. */
const ALLOWED = { prose: 0.4, record: 0.8 };
/** This many new words in a row are a new phrase, however well the rest of the sentence is sourced. */
const NEW_PHRASE = 4;
/** Any short sentence can be put in two other words. */
const FEWEST_ADDED = 3;
/** Wording is weighed only once the figures hold, and a figure that holds ties a sentence to its source. */
const FIGURE_WEIGHT = 2;

function longestRun(terms: readonly Term[], added: ReadonlySet<string>): number {
  let [run, longest] = [0, 0];
  for (const { stem, filler } of terms) {
    if (!filler) run = added.has(stem) ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

function isMuch(added: readonly Term[], weighty: readonly Term[], { statement, corpora }: Comparison): boolean {
  const figures = statement.figures.filter(({ counted }) => !counted).length;
  const isOffTopic = figures === 0 && added.length > 1 && added.length === weighty.length;
  if (isOffTopic && statement.citations.some(({ form }) => form === 'marker' || form === 'footnote')) return true;
  // A retelling brings its own abstract words. Concrete ones are what it cannot do without a source.
  const weight = added.reduce((sum, { token }) => sum + (isAbstract(token.lower) ? 0.5 : 1), 0);
  if (corpora.some(({ fields }) => fields.length > 0)) return weight >= 1 + ALLOWED.record * weighty.length;
  return (
    weight >= Math.max(FEWEST_ADDED, 1 + ALLOWED.prose * (weighty.length + FIGURE_WEIGHT * figures)) ||
    longestRun(statement.terms, new Set(added.map(({ stem }) => stem))) >= NEW_PHRASE
  );
}

/** A statement with more words that are nowhere in the evidence than a paraphrase would have. */
export function addedMatter(comparison: Comparison, weighty: readonly Term[]): Support | undefined {
  const { statement, corpora, alignments } = comparison;
  if (statement.citations.length === 0 && SUMMING_UP.test(statement.text)) return undefined;
  // Days are compared as names, which knows their ranges.
  const unsourced = weighty.filter(
    (term) => !daysNamed(term.token.lower) && !corpora.some((corpus) => corpus.knows(term)),
  );
  if (!isMuch(unsourced, weighty, comparison)) return undefined;
  const added = unsourced.filter((term) => !comparison.background().some((corpus) => corpus.knows(term)));
  if (!isMuch(added, weighty, comparison)) return undefined;
  const words = [...new Set(added.map(({ token }) => token.text))].join(', ');
  return fault('not-stated', comparison, statement.at, alignments[0]?.excerpt, words);
}
