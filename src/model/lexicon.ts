import type { LocalForms } from './forms.js';

/**
 * The words that claimlint reads a language by, all in lower case.
 * With `language: 'en'` they are added to the built-in English lists.
 */
export interface Lexicon {
  readonly language: string;
  /** Frequent words by which a reply in this language is recognised. */
  readonly common?: readonly string[];
  /** Words for the agent itself: "i", "we". */
  readonly speakers?: readonly string[];
  /** Auxiliaries before a completed action: "have", "has", "was". */
  readonly completed?: readonly string[];
  readonly negators?: readonly string[];
  /** Words of intent, ability or obligation: "will", "can". */
  readonly modals?: readonly string[];
  readonly hedges?: readonly string[];
  readonly conditionals?: readonly string[];
  /** Words that start a new clause with a stance of its own: "but", "because". */
  readonly connectives?: readonly string[];
  /** Per action, the words that say it was done: `{ refund: ['reembolsado'] }`. The key is its English verb. */
  readonly verbs?: Readonly<Record<string, readonly string[]>>;
  /** How it writes numbers, dates and times. */
  readonly forms?: LocalForms;
}

type WordList = Exclude<keyof Lexicon, 'language' | 'verbs' | 'forms'>;

/** A lexicon prepared for lookups. */
export type Vocabulary = { readonly [List in WordList]-?: ReadonlySet<string> } & {
  readonly language: string;
  /** From a word that says an action was done to its English verb. */
  readonly verbs: ReadonlyMap<string, string>;
  readonly forms?: LocalForms | undefined;
};
