import type { Range, Token } from './document.js';
import type { LocalForms } from './forms.js';

type List = readonly string[];
type ByVerb = Readonly<Record<string, List>>;

/** Lists of single words. */
export const WORD_LISTS = [
  'common',
  'speakers',
  'completed',
  'negators',
  'modals',
  'hedges',
  'conditionals',
  'connectives',
  'contrasts',
  'abbreviations',
  'beforeOrdinals',
] as const;

/** Lists of phrases. In a phrase, `*` stands for the rest of a word and `…` for a few words. */
export const PHRASE_LISTS = [
  'failure',
  'waiting',
  'begun',
  'obstacle',
  'omission',
  'reassurance',
  'completion',
  'totality',
  'absence',
  'doubt',
  'portion',
  'howMany',
  'highest',
  'lowest',
  'request',
  'agreement',
  'inquiry',
] as const;

/**
 * The words that claimlint reads a language by, all in lower case.
 * With the code of a built-in language, such as `en` or `pt-BR`, they are added to its lists.
 */
export interface Lexicon {
  readonly language: string;
  /** The language puts no spaces between words. */
  readonly unspaced?: boolean;
  /** Frequent words by which a reply in this language is recognised. */
  readonly common?: List;
  /** Words for the agent itself: "i", "we". */
  readonly speakers?: List;
  /** Auxiliaries before a completed action: "have", "has", "was". */
  readonly completed?: List;
  readonly negators?: List;
  /** Words of intent, ability or obligation: "will", "can". */
  readonly modals?: List;
  readonly hedges?: List;
  readonly conditionals?: List;
  /** Words that start a new clause with a stance of its own: "but", "because". */
  readonly connectives?: List;
  /** Words that turn against what was just said: "but", "however". */
  readonly contrasts?: List;
  /** Words whose full stop ends no sentence: "sra", "bzw". */
  readonly abbreviations?: List;
  /** Words after which a number's full stop makes it an ordinal, as in "am 14. Januar". */
  readonly beforeOrdinals?: List;
  /** How it writes numbers, dates and times. */
  readonly forms?: LocalForms;

  /** Per action, the words that say it was done: `{ refund: ['reembolsado'] }`. The key is its English verb. */
  readonly verbs?: ByVerb;
  /** Per action, the words that ask for it: `{ refund: ['reembolsa'] }`. */
  readonly requests?: ByVerb;
  /** Per action, the stems of its regular verbs, which `endings` turn into `verbs` and `requests`. */
  readonly stems?: ByVerb;
  /** `~` stands for a stem: `{ done: ['~ado'], asked: ['~ar'] }`. */
  readonly endings?: { readonly done?: List; readonly asked?: List };

  /** Says plainly that something did not work: "could not", "was rejected". */
  readonly failure?: List;
  /** Says that something is not finished: "pending", "in the queue". */
  readonly waiting?: List;
  /** Suggests as much, but is also said of finished work: "submitted", "scheduled". */
  readonly begun?: List;
  /** Often brings in what stands in the way, and often does not: "needs", "only", "still", "but". */
  readonly obstacle?: List;
  /** Sets a part aside: "except", "the other". */
  readonly omission?: List;
  /** Looks like one of the above and admits nothing: "no problem", "do not hesitate". */
  readonly reassurance?: List;
  /** Says that the work is done, with no verb for what it was: "all set", "successfully". */
  readonly completion?: List;
  /** Leaves nothing out: "all", "both". */
  readonly totality?: List;
  /** Says that there is none: "no results", "nothing". */
  readonly absence?: List;
  /** Says that the answer is not known: "cannot tell". */
  readonly doubt?: List;
  /** Says that what is shown is only a part: "at least", "so far". */
  readonly portion?: List;
  /** Asks for a count. */
  readonly howMany?: List;
  /** Puts a thing first by some figure, and the next list last: "the most expensive", "the cheapest". */
  readonly highest?: List;
  readonly lowest?: List;
  /** Marks a message as a request: "please". */
  readonly request?: List;
  /** Takes up an offer: "yes", "go ahead". */
  readonly agreement?: List;
  /** Asks the user for something that the work needs: "which", "please confirm". */
  readonly inquiry?: List;
}

export interface PhraseMatch extends Range {
  /** The indexes of its first and last token. */
  readonly first: number;
  readonly last: number;
}

/** A list of phrases prepared for searching. */
export interface Phrases {
  readonly list: List;
  find(tokens: readonly Token[]): PhraseMatch[];
  has(tokens: readonly Token[]): boolean;
}

/** A lexicon prepared for lookups. */
export type Vocabulary = { readonly [Name in (typeof WORD_LISTS)[number]]: ReadonlySet<string> } & {
  readonly language: string;
  readonly unspaced: boolean;
  /** Checks that were written for English may read it: it is English, or the application described it. */
  readonly forAllChecks: boolean;
  readonly forms?: LocalForms | undefined;
  /** From a word that says an action was done to its English verb. */
  readonly verbs: ReadonlyMap<string, string>;
  /** From a word that asks for an action to its English verb. */
  readonly requests: ReadonlyMap<string, string>;
  readonly phrases: { readonly [Name in (typeof PHRASE_LISTS)[number]]: Phrases };
};
