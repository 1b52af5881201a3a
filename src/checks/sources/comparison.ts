import type { Context, Outcome } from '../../model/check.js';
import type { Range } from '../../model/document.js';
import type { StatementClaim, Term } from './claims.js';
import type { Alignment } from './lookup/align.js';
import { type Corpus, contentIn, type Excerpt, excerptRef } from './lookup/corpus.js';
import type { SUPPORT_REASONS } from './support-reasons.js';

export type Support = Outcome<typeof SUPPORT_REASONS>;
type Fault = Exclude<keyof typeof SUPPORT_REASONS, 'stated'>;

/** A statement beside the sources that it is held to. */
export interface Comparison {
  readonly statement: StatementClaim;
  readonly corpora: readonly Corpus[];
  readonly alignments: readonly Alignment[];
  readonly context: Context;
  /** The rest of the conversation, which the reply may draw on as well. Read only when a fault is in sight. */
  background(): readonly Corpus[];
}

/** A fault at `range` of the reply, with the passage that shows it or comes nearest. */
export function fault(
  reason: Fault,
  { context, corpora }: Comparison,
  range: Range,
  passage?: Excerpt,
  text?: string,
): Support {
  const { document } = context;
  const claim = { text: document.text.slice(range.start, range.end), at: document.locate(range) };
  const scope = corpora.length === 1 ? `source "${corpora[0]?.source.id}"` : 'the sources';
  const data = {
    text: text ?? claim.text,
    scope,
    source: `Source "${passage?.source.id}"`,
    passage: passage?.text ?? '',
  };
  return { reason, claim, data, evidence: passage ? [excerptRef(passage)] : [] };
}

export const isCapitalised = ({ token }: Term): boolean => /^\p{Lu}/u.test(token.text);

/** The share of a statement's words that a passage must have before it can refute the statement. */
const SHARE_RETOLD = 2 / 3;

/** A summary draws one sentence from several passages, and may differ from each. A close retelling may not. */
export function retells(terms: readonly Term[], passage: Excerpt): boolean {
  const held = new Set(contentIn(passage).terms.flatMap(({ stem, whole }) => [stem, whole ?? stem]));
  const weighty = terms.filter(({ filler }) => !filler);
  return (
    weighty.filter(({ stem, whole }) => held.has(stem) || held.has(whole ?? stem)).length >=
    SHARE_RETOLD * weighty.length
  );
}
