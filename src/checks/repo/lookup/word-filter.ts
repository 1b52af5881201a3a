/** Listing every word costs about as much as this many searches. */
const SEARCHES_BEFORE_LISTING = 100;

/** Keeps a reply with thousands of invented names from costing a search of all the text for each of them. */
export class WordFilter {
  #searches = 0;
  #words: Set<string> | undefined;

  constructor(private readonly texts: () => Iterable<string>) {}

  /** False only if one of the phrase's words is in none of the texts. */
  mayHold(phrase: string): boolean {
    if (++this.#searches <= SEARCHES_BEFORE_LISTING) return true;
    this.#words ??= this.#list();
    const words = this.#words;
    return (phrase.match(/\w+/g) ?? []).every((word) => words.has(word));
  }

  #list(): Set<string> {
    const words = new Set<string>();
    for (const text of this.texts()) {
      for (const word of text.match(/\w+/g) ?? []) words.add(word);
      // In JSON, a word may follow the letter of an escape.
      for (const escaped of text.match(/\\\w{2,}/g) ?? []) words.add(escaped.slice(2));
    }
    return words;
  }
}
