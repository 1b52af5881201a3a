import type { Range } from '../../../model/document.js';
import type { LocalForms } from '../../../model/forms.js';
import { remember } from '../../../text/cache.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { notationOf } from '../../../text/quantities/index.js';
import { nameWords, stem } from '../../../text/words.js';
import { type Word, wordsIn } from '../read/words.js';
import { type Cell, isText, type Table } from './tables.js';

const LONGEST_VALUE = 80;
const MOST_WORDS = 16;
const MOST_CELLS = 20_000;
const MOST_PER_PHRASE = 500;

/** Words of a reply that give the value of some cells. */
export interface Mention extends Range {
  readonly cells: readonly Cell[];
  /** False for one word of a longer name, such as a first name. */
  readonly whole: boolean;
}

const phraseOf = (text: string) =>
  wordsIn(text)
    .map((word) => word.stem)
    .join(' ');

/** How a reply may give a value: whole, or by one word of a name or an address. */
function spellingsOf(text: string) {
  const isAddress = text.includes('@');
  const parts = wordsIn(text.replace(/@.*/, ''));
  const isPart = ({ text: word }: Word) =>
    word.length > 2 && (isAddress || /^\p{Lu}/u.test(word)) && !FUNCTION_WORDS.has(word.toLowerCase());
  return {
    whole: new Set([phraseOf(text), phraseOf(nameWords(text).join(' '))]),
    partial: (parts.length > 1 || isAddress ? parts : []).filter(isPart).map((word) => word.stem),
  };
}

/** The other names of a month or a weekday: "February" for `2026-02`, "Wednesday" for `Wed`. */
function calendarNames({ text }: Cell, forms: LocalForms | undefined): string[] {
  const { months, weekdays } = notationOf(forms);
  const month = Number(
    /^\d{4}-(\d\d)(?:-01)?$/.exec(text)?.[1] ?? months.get(text.toLowerCase().replace(/ \d{4}$/, '')),
  );
  const weekday = weekdays.get(text.toLowerCase());
  if (Number.isNaN(month) && weekday === undefined) return [];
  return [...months]
    .filter(([, one]) => one === month)
    .concat([...weekdays].filter(([, one]) => one === weekday))
    .map(([name]) => stem(name));
}

/** Finds the values of tables in a text, whatever their case and punctuation. */
export class ValueIndex {
  readonly #whole = new Map<string, Cell[]>();
  readonly #partial = new Map<string, Cell[]>();
  readonly #openings = new Set<string>();

  constructor(tables: readonly Table[], forms: LocalForms | undefined) {
    const cells = tables.flatMap(({ rows }) => rows.flatMap((row) => row.cells)).slice(0, MOST_CELLS);
    const spellings = new Map<string, ReturnType<typeof spellingsOf>>();
    for (const cell of cells) {
      const { text, row } = cell;
      const isLabel = row.labels.includes(cell);
      const isName = isText(cell) || (isLabel && /^#?\d{3,}$/.test(text));
      if (text.length > LONGEST_VALUE) continue;
      for (const name of isLabel && text.length < 15 ? calendarNames(cell, forms) : [])
        this.#add(this.#partial, name, cell);
      if (!isName || (text.length > 1 && FUNCTION_WORDS.has(text.toLowerCase()))) continue;
      const { whole, partial } = remember(spellings, text, () => spellingsOf(text));
      for (const phrase of whole) this.#add(this.#whole, phrase, cell);
      for (const word of partial) this.#add(this.#partial, word, cell);
    }
  }

  #add(index: Map<string, Cell[]>, phrase: string, cell: Cell): void {
    const cells = remember(index, phrase, (): Cell[] => []);
    if (cells.length < MOST_PER_PHRASE && cells.at(-1) !== cell) cells.push(cell);
    this.#openings.add(phrase.split(' ', 1)[0] ?? '');
  }

  find(text: string, offset = 0): Mention[] {
    const words = wordsIn(text, offset);
    const mentions: Mention[] = [];
    for (let at = 0; at < words.length; at++) {
      const word = words[at];
      if (!word || !this.#openings.has(word.stem)) continue;
      let found: Mention | undefined;
      let [phrase, last] = ['', at];
      for (const [more, next] of words.slice(at, at + MOST_WORDS).entries()) {
        phrase += more ? ` ${next.stem}` : next.stem;
        const cells = this.#whole.get(phrase);
        // "A" is a variant's name only where it cannot be the article.
        if (!cells || (/^[a-z]$/.test(phrase) && (word.text === phrase || (at === 0 && phrase === 'a')))) continue;
        [found, last] = [{ start: word.start, end: next.end, cells, whole: true }, at + more];
      }
      const cells = /^\p{Lu}/u.test(word.text) ? this.#partial.get(word.stem) : undefined;
      found ??= cells && { start: word.start, end: word.end, cells, whole: false };
      if (found) mentions.push(found);
      at = last;
    }
    return mentions;
  }
}
