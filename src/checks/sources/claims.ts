import type { Range, Sentence, Token } from '../../model/document.js';
import type { Claim } from '../../model/finding.js';
import type { Polarity } from '../../text/polarity.js';
import type { Unit } from '../../text/quantities/index.js';

/** A word that carries meaning, in the form in which replies and sources are compared. */
export interface Term {
  readonly stem: string;
  /** For a part of "take-out", the stem of "takeout". */
  readonly whole: string | undefined;
  readonly token: Token;
  /** Written as a proper name. */
  readonly name: boolean;
  /** The kind of word that any retelling adds: "overall", "provides". */
  readonly filler: boolean;
  /** It is what a negator just before it denies. */
  readonly denied: boolean;
  /** It is one of the words that follow "by". */
  readonly agent: boolean;
  /** Indexes of its clause in the sentence, and of its stretch between commas and conjunctions. */
  readonly clause: number;
  readonly phrase: number;
}

/** A number in prose. A time of day is in minutes after midnight. */
export interface Figure extends Range {
  readonly value: number;
  /** How far a value may be from this one and still be written so. For a time with no am or pm, half a day. */
  readonly slack: number;
  /** A known unit, `clock`, `year-number`, or the stem of the word that follows. */
  readonly unit: string;
  readonly measure?: Unit | undefined;
  readonly alternative?: number | undefined;
  readonly bound?: 'above' | 'below' | undefined;
  /** The word before it: "from", "within". */
  readonly lead: string;
  /** For a rate, the unit of time that it is counted over: the month of "$8 a month". */
  readonly period?: string | undefined;
  /** The percentage that it spells: 25 for "a quarter", and for both figures of "one in four". */
  readonly share?: number | undefined;
  /** A small count or an ordinal, which a writer may have got by counting. */
  readonly counted: boolean;
  readonly phrase: number;
}

/** What a sentence says, for comparison. */
export interface Content {
  readonly terms: readonly Term[];
  readonly figures: readonly Figure[];
  /** By clause: `unclear` where a condition or a word such as "refused" makes polarity unsafe to compare. */
  readonly polarity: readonly Polarity[];
}

export interface CitationClaim extends Claim {
  readonly kind: 'citation';
  readonly form: 'marker' | 'footnote' | 'link' | 'phrase';
  /** `3`, `doc-3` or `passage 2`; for a link, its text. */
  readonly label: string;
  /** A link's address, or what the reply's own list of references says that the label stands for. */
  readonly target: string | undefined;
  /** A link on words of the sentence, which may only point the way. One on "1" or "source" is plainly a citation. */
  readonly pointing: boolean;
  readonly sentence: Sentence;
}

/** A sentence that states something a source could bear out. */
export interface StatementClaim extends Claim, Content {
  readonly kind: 'statement';
  /** For a figure in a table, the words of its row's first cell and of its column's header. */
  readonly topic: readonly Term[];
  readonly sentence: Sentence;
  readonly citations: readonly CitationClaim[];
}

export interface QuotationClaim extends Claim {
  readonly kind: 'quotation';
  /** The quoted words, in one run for each stretch between ellipses and editorial brackets. */
  readonly runs: readonly string[];
  readonly citations: readonly CitationClaim[];
  /** The sentence says that someone said or wrote this. */
  readonly attributed: boolean;
}

export interface ReferenceClaim extends Claim {
  readonly kind: 'reference';
  readonly scheme: 'DOI' | 'arXiv id' | 'ISBN' | 'RFC number' | 'CVE id' | 'URL';
  readonly value: string;
}

export interface CueClaim extends Claim {
  readonly kind: 'cue';
  readonly cue: 'vague-authority' | 'exact-figure' | 'impossible-date' | 'impossible-share';
  readonly sentence: Sentence;
}

export interface SourceClaims {
  citation: CitationClaim;
  statement: StatementClaim;
  quotation: QuotationClaim;
  reference: ReferenceClaim;
  cue: CueClaim;
}
