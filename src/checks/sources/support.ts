import type { Context } from '../../model/check.js';
import type { Source } from '../../model/evidence.js';
import type { StatementClaim, Term } from './claims.js';
import { compareFigures } from './compare-figures.js';
import { absentNames, namesAnother, swappedName } from './compare-names.js';
import { flippedPolarity } from './compare-polarity.js';
import { compareRecord } from './compare-record.js';
import { addedMatter } from './compare-wording.js';
import { type Comparison, fault, type Support } from './comparison.js';
import { align, cover } from './lookup/align.js';
import { backgroundOf } from './lookup/background.js';
import { type Corpus, corpusOf, excerptRef, sourceRef } from './lookup/corpus.js';
import { restates } from './restates.js';
import { SUPPORT_REASONS } from './support-reasons.js';

/** Comparing is quadratic in a sentence's length, and no real sentence has this many terms and figures. */
const LONGEST_STATEMENT = 150;
const SOURCES_LISTED = 20;

const distinct = (terms: readonly Term[]) => [...new Map(terms.map((term) => [term.stem, term])).values()];

/** A table's labels say what a cell is about. Those of the writer's own choosing say nothing against it. */
function withTopic(statement: StatementClaim, corpora: readonly Corpus[]): StatementClaim {
  const topic = statement.topic.filter((term) => corpora.some((corpus) => corpus.knows(term)));
  return topic.length > 0 ? { ...statement, terms: [...topic, ...statement.terms] } : statement;
}

function faultsOf(comparison: Comparison, weighty: readonly Term[]): Support[] {
  const conflict = flippedPolarity(comparison) ?? swappedName(comparison);
  const faults = [
    ...(conflict ? [conflict] : absentNames(comparison)),
    ...compareRecord(comparison),
    ...compareFigures(comparison),
  ];
  return faults.length > 0 ? faults : [addedMatter(comparison, weighty) ?? []].flat();
}

/** Holds one statement to some sources. A conflict refutes it; an absence counts only if they were read in full. */
export function supportOf(claim: StatementClaim, sources: readonly Source[], context: Context): Support[] {
  const corpora = sources.map(corpusOf);
  const statement = withTopic(claim, corpora);
  const searched = sources.slice(0, SOURCES_LISTED).map(sourceRef);
  const tooLong = statement.terms.length + statement.figures.length > LONGEST_STATEMENT;
  const alignments = tooLong ? [] : align(statement, corpora);
  // A marker such as [1] says that the sentence comes from that source alone. A link on a name does not.
  const isPinned = statement.citations.some(({ pointing }) => !pointing);
  const background = () => context.fromEvidence(backgroundOf).filter(({ source }) => !isPinned || source.id === 'user');
  const comparison = { statement, corpora, alignments, context, background };
  const weighty = distinct(statement.terms.filter(({ filler }) => !filler));
  const faults = tooLong ? [] : faultsOf(comparison, weighty);
  const partial = sources.some(({ access }) => access !== 'full');
  const standing = faults.filter(
    ({ reason }) =>
      !partial ||
      SUPPORT_REASONS[reason].verdict === 'refuted' ||
      (reason === 'name-absent' && namesAnother(comparison)),
  );
  if (standing.length > 0) return standing.map((one) => (one.evidence?.length ? one : { ...one, evidence: searched }));

  const passages = cover(alignments, corpora.some(({ fields }) => fields.length > 0) ? 6 : 2);
  const evidence = passages.map(({ excerpt }) => excerptRef(excerpt));
  if (faults.length === 0 && restates(statement, passages)) return [{ reason: 'stated', evidence }];
  const open = fault(partial ? 'unread' : 'reworded', comparison, statement.at);
  return [Object.assign(open, { evidence: partial || evidence.length === 0 ? searched : evidence })];
}
