import type { Field } from '../../../data/field.js';
import { type Passage, passageOf, perPassage } from '../../../data/passages.js';
import { type DataRecord, type Figure, sheetOf } from '../../../data/records.js';
import { stringify } from '../../../data/stringify.js';
import type { Facts } from '../../../model/evidence.js';
import { remember } from '../../../text/cache.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import type { Amount } from '../../../text/quantities/index.js';
import { nameWords, singular } from '../../../text/words.js';
import type { QuantityClaim } from '../claims.js';
import { UNIT_FIELDS, VAGUE_FIELD_WORDS } from '../lexicon.js';
import { figuresOf, isMoney } from './figures.js';

/** Longer prose is a document or a program's output, whose labels say little about a reply's numbers. */
const LONGEST_PROSE = 600;
const MOST_EARLIER_CALLS = 8;
const LABELS_A_NUMBER = /^\s*(?:- |[\w-]+:\s)|^[^\n]{0,200}[:=] ?\d/;
const [SHORT, LONG] = [40, 20_000];
const MOST_PER_WORD = 300;

export interface Named {
  readonly figures: Figure[];
  readonly lists: DataRecord[];
}

const fieldsIn = perPassage((passage) => {
  const byWord = new Map<string, Named>();
  const { call, text } = passage;
  if (!call || (text.length > LONGEST_PROSE && typeof call.data === 'string') || call.outcome !== 'ok') return byWord;
  const under = (word: string) => remember(byWord, word, () => ({ figures: [], lists: [] }));
  const telling = (words: readonly string[]) => words.filter((word) => !VAGUE_FIELD_WORDS.has(word));
  for (const record of sheetOf(passage).records) {
    if (record.length !== undefined)
      for (const word of telling(record.field.words).slice(-1)) under(word).lists.push(record);
    for (const figure of record.figures) {
      const { field, written } = figure;
      if (/^(?:°[cf]?|c|f)$/.test(written?.unit ?? '')) under('°').figures.push(figure);
      // A value such as "2048 MiB" is its field's figure. A number further into a text is not.
      const isValue = written?.start === 0 && written.type === 'number' && written.measure !== undefined;
      if (field.naming || (written && !figure.labelled && !isValue)) continue;
      const outer =
        record.parent && record.length === undefined && record.parent.length === undefined ? record.field.words : [];
      const own = telling([...field.words, ...outer]);
      const isAnswer = own.length === 0 && sheetOf(passage).figures.length === 1;
      const asked = isAnswer
        ? nameWords(`${call.name} ${stringify(call.input).slice(0, LONGEST_PROSE)}`).map(singular)
        : record.field.words;
      for (const word of own.length > 0 ? own : telling(asked)) under(word).figures.push(figure);
    }
  }
  return byWord;
});

/** The words that a result's figures and lists could be filed under. A lone figure takes those of its call. */
const keyWordsIn = perPassage((passage) => {
  const { records, figures } = sheetOf(passage);
  const fields = new Set<Field>();
  for (const { field } of records) fields.add(field);
  for (const { field } of figures) fields.add(field);
  return figures.length > 1 ? new Set(['°', ...[...fields].flatMap(({ words }) => words)]) : undefined;
});

/** Spares reading a result that cannot hold the word. Its ends are left off, since case and plural change them. */
function mayName(passage: Passage, word: string): boolean {
  const { text, origin } = passage;
  if (text.length > LONG && keyWordsIn(passage)?.has(word) === false) return false;
  const core = word.slice(1, -1);
  return (
    text.length < SHORT || `${origin.tool}`.includes(core) || text.includes(core) || text.includes(word.toUpperCase())
  );
}

/** The numeric fields and the lists of recent tool results, by the words of their names. */
export class FieldIndex {
  private readonly passages: readonly Passage[];
  private readonly byWord = new Map<string, Named>();

  constructor(private readonly facts: Facts) {
    const { log, turn } = facts;
    const recent = log.filter((call, index) => call.turn === turn || index >= log.length - MOST_EARLIER_CALLS);
    this.passages = recent
      .filter(({ text, data }) => typeof data !== 'string' || LABELS_A_NUMBER.test(text.slice(0, LONGEST_PROSE)))
      .reverse()
      .map(passageOf);
  }

  about({ label, quantity }: QuantityClaim<Amount>): Named {
    const unit = singular(quantity.unit);
    const figures = new Set<Figure>();
    for (const word of [...label, ...(UNIT_FIELDS.get(unit) ?? [])])
      for (const figure of this.under(word).figures) figures.add(figure);
    const counted =
      quantity.type === 'number' && Number.isInteger(quantity.value) && unit
        ? [...new Set([unit, ...label.slice(-2)])]
        : [];
    // "7 days" beside the word "price" is no price.
    const hasUnit = unit !== '' && !FUNCTION_WORDS.has(unit);
    const isOfItsKind = ({ written, labelled }: Figure) =>
      !written || labelled || written.measure?.dimension === quantity.measure?.dimension;
    return {
      figures: [...figures].filter((figure) => (!hasUnit || !isMoney(figure)) && isOfItsKind(figure)),
      lists: counted.flatMap((word) => this.under(word).lists),
    };
  }

  /** Whether the number is anywhere in the evidence, under any name. */
  occurs(amount: Amount): boolean {
    return figuresOf(this.facts).matching(amount).length > 0;
  }

  private under(word: string): Named {
    let named = this.byWord.get(word);
    if (!named) {
      named = { figures: [], lists: [] };
      for (const passage of this.passages) {
        if (named.figures.length >= MOST_PER_WORD) break;
        const found = mayName(passage, word) && fieldsIn(passage).get(word);
        if (!found) continue;
        named.figures.push(...found.figures.slice(0, MOST_PER_WORD - named.figures.length));
        named.lists.push(...found.lists.slice(0, MOST_PER_WORD - named.lists.length));
      }
      this.byWord.set(word, named);
    }
    return named;
  }
}

export const fieldIndexOf = (facts: Facts): FieldIndex => new FieldIndex(facts);
