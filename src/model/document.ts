/** UTF-16 offsets into the reply; `end` is exclusive. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** `line` and `column` count from 1. */
export interface Span extends Range {
  readonly line: number;
  readonly column: number;
  /** A JSON Pointer, for a claim inside a tool call or a value. With no text to point at, the range is empty. */
  readonly pointer?: string;
}

/** How a reply puts a statement. Most checks see only what is `asserted`. */
export type Stance = 'asserted' | 'hedged' | 'negated' | 'planned' | 'conditional' | 'asked' | 'quoted' | 'introduced';

export interface Token extends Range {
  /** `word` keeps inner punctuation, so `src/a.ts`, `A-1001` and `2027-03-01` are one token each. */
  readonly kind: 'word' | 'number' | 'code' | 'url' | 'email' | 'mark';
  /** As written. For `code`, the content between the backticks; the range covers the same content. */
  readonly text: string;
  /** Lower case, with straight quotes and contractions spelt out (`n't` is `not`). Empty for `code`. */
  readonly lower: string;
  /** The stance in force here, going by the words before this one. */
  stance: Stance;
}

export interface Clause extends Range {
  readonly tokens: readonly Token[];
  /** The stance of the whole clause, words after its subject included: "`x` does not exist" is `negated`. */
  readonly stance: Stance;
}

export interface Sentence extends Range {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly clauses: readonly Clause[];
  readonly block: Block;
}

export interface Block extends Range {
  /** `item` is the first paragraph of a list item, and `row` a table's body row. */
  readonly kind: 'paragraph' | 'heading' | 'item' | 'row' | 'code';
  /** Empty for `code`. Each cell of a row starts a new sentence. */
  readonly sentences: readonly Sentence[];
  /** The sentence that introduces this block's list, table or fence. */
  readonly leadIn: Sentence | undefined;
  /** The list item that this block is nested in. */
  readonly parent: Block | undefined;
  readonly heading: Block | undefined;
  /** Shared by the items of one list, or the rows of one table. */
  readonly group?: number;
  /** The state of an item's task box or leading tick mark. */
  readonly ticked?: boolean;
  readonly cells?: readonly Cell[];
  readonly code?: Code;
}

export interface Cell extends Range {
  readonly text: string;
  readonly header: string;
}

/** `text` is the reply's own slice, so inside a list item its lines keep their indentation. */
export interface Code extends Range {
  readonly text: string;
  /** The first word of the fence's info string, in lower case. */
  readonly language: string;
  readonly info: string;
  readonly fenced: boolean;
  readonly closed: boolean;
}

/** A reply, parsed once for all checks. */
export interface Document {
  /** The reply with plain spaces, hyphens and apostrophes, and without entities or inline HTML. Its length is kept. */
  readonly text: string;
  /** The reply as the model wrote it. */
  readonly written: string;
  /** Where the prose is, in a reply that is wrapped in JSON. */
  readonly spokenFields?: readonly Range[] | undefined;
  readonly blocks: readonly Block[];
  readonly sentences: readonly Sentence[];
  /** The lexicon's language, or undefined when no lexicon fits and stances cannot be trusted. */
  readonly language: string | undefined;
  locate(range: Range): Span;
  /** The place in `written` of a range of `text`. They differ only within a word that held an entity or an escape. */
  asWritten(range: Range): Span;
}
