import { daysNamed } from '../../text/quantities/index.js';
import type { Term } from './claims.js';
import { type Comparison, fault, type Support } from './comparison.js';
import { SUMMING_UP } from './lexicon.js';
import { isAbstract } from './read/stem.js';

/**
 * How many new words a faithful paraphrase may have: at least, as a share of the sentence, and in a row.
 * Condensing an article takes more than answering from a passage, and putting a record into prose takes most.
 */
const ALLOWED = {
  passage: { fewest: 3, share: 0.4, run: 4 },
  article: { fewest: 4, share: 0.55, run: 7 },
  record: { fewest: 0, share: 0.8, run: Infinity },
};
/** In characters. */
const LONGEST_PASSAGE = 2000;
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
  // A paraphrase adds abstract words freely, so they count half. A concrete word needs a source.
  const weight = added.reduce((sum, { token }) => sum + (isAbstract(token.lower) ? 0.5 : 1), 0);
  const isArticle = corpora.some(({ source }) => (source.text?.length ?? 0) > LONGEST_PASSAGE);
  const kind = corpora.some(({ fields }) => fields.length > 0) ? 'record' : isArticle ? 'article' : 'passage';
  const { fewest, share, run } = ALLOWED[kind];
  const size = weighty.length + (kind === 'record' ? 0 : FIGURE_WEIGHT * figures);
  return (
    weight >= Math.max(fewest, 1 + share * size) ||
    longestRun(statement.terms, new Set(added.map(({ stem }) => stem))) >= run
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
