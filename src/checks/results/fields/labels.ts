import type { Range, Sentence } from '../../../model/document.js';
import type { Call } from '../../../model/evidence.js';
import { CONTRAST_WORDS } from '../../values/lexicon.js';
import { PHRASE_ENDS, SAME_FIELD } from '../lexicon.js';
import { gives } from '../lookup/gives.js';
import { meansField, telling } from '../lookup/select.js';
import type { Cell, Row } from '../lookup/tables.js';
import type { Turn } from '../lookup/turn.js';
import { isAsserted, reportsOf } from '../read/statements.js';
import { type Word, wordsIn } from '../read/words.js';

/** How many words may stand between a field's name and its value. */
export const [CLOSE, REACH] = [2, 5];
export const LONGEST_VALUE = 60;
const MOST_CALLS = 20;

/** A sentence, and one record that it is about. */
export interface Case {
  readonly sentence: Sentence;
  readonly words: readonly Word[];
  readonly row: Row;
  /** What the sentence is about in each table. */
  readonly rows: readonly Row[];
  readonly turn: Turn;
}

export interface Comparison {
  readonly cell: Cell;
  readonly range: Range;
  readonly agrees?: boolean;
}

/** Whether the reply gives a cell's value anywhere. A wrong value takes the place of the true one. */
export const isStated = (cell: Cell, turn: Turn): boolean =>
  turn.mentions(cell) || turn.quantities.some((one) => gives(one, cell));

/** The words of a sentence, or of its column's header, that name a cell's field. */
export function labelOf(cell: Cell, { sentence, words }: Pick<Case, 'sentence' | 'words'>): readonly Word[] {
  const { start, block } = sentence;
  const header = block.cells?.find(({ end }) => end > start)?.header;
  const said = header === undefined ? words : wordsIn(header).map((word) => ({ ...word, start, end: start }));
  const all = telling(cell).length > 0 ? telling(cell) : cell.topics.filter((topic) => SAME_FIELD.has(topic));
  // The unit that ends a key need not be said.
  const own = cell.unit && all.length > 1 ? all.slice(0, -1) : all;
  // `autorenew` is written "auto-renew".
  const endsCompound = (topic: string) => (word: Word, at: number) =>
    topic === `${said[at - 1]?.text.toLowerCase()}${word.stem}`;
  const found = own.map((topic) => said.find(({ stem }) => meansField(stem, topic)) ?? said.find(endsCompound(topic)));
  // In `messagesUnread` beside `messagesTotal`, the word that differs is enough.
  const isPrefix = () => cell.row.cells.some((other) => other !== cell && other.topics[0] === own[0]);
  return found.every((word, at) => word || (at === 0 && isPrefix())) ? found.filter((word) => word !== undefined) : [];
}

/** How many words of one phrase stand between any of these and a value. */
export function gapBetween(label: readonly Word[], value: Range, { words, sentence }: Case): number {
  const gaps = label.map((word) => {
    const [from, to] = [Math.min(word.end, value.end), Math.max(word.start, value.start)];
    const between = sentence.text.slice(from - sentence.start, Math.max(from, to) - sentence.start);
    return PHRASE_ENDS.test(between) ? Infinity : words.filter(({ start }) => start >= from && start < to).length;
  });
  return Math.min(...gaps);
}

export const gapToLabel = (cell: Cell, value: Range, one: Case): number => gapBetween(labelOf(cell, one), value, one);

/** The fields that the question names, if this sentence answers it. */
export function askedFor(candidates: readonly Cell[], { sentence, turn }: Case): Cell[] {
  if (reportsOf(turn.context)[0]?.sentence !== sentence || sentence.block.cells) return [];
  const words = wordsIn(turn.question);
  return candidates.filter((cell) => labelOf(cell, { sentence, words }).length > 0);
}

/** Stated as a fact, and not only for comparison. */
export const isPlain = (range: Range, { sentence, words }: Case): boolean =>
  isAsserted(sentence, range) &&
  !words.some(({ text, end }) => end <= range.start && CONTRAST_WORDS.has(text.toLowerCase()));

export const isNamed = (row: Row, { sentence, turn }: Case): boolean =>
  turn.mentionsIn(sentence).some(({ cells }) => cells.some((cell) => row.labels.includes(cell)));

/** Another record has the same field, so a sentence that names none may be about either. */
export function hasRival({ key, row }: Cell, one: Case): boolean {
  const { passage, rows } = row.table;
  if (rows.length > 1) return false;
  const name = key.slice(key.lastIndexOf('.') + 1);
  const holdsField = ({ text, cacheKey }: Call) => cacheKey !== passage.cacheKey && text.includes(name);
  const isRepeated = passage.text.indexOf(name) !== passage.text.lastIndexOf(name);
  return isRepeated || (!isNamed(row, one) && one.turn.context.log.slice(-MOST_CALLS).some(holdsField));
}

/** The lists in a write's result may show things as they were before it. */
export const mayBeStale = ({ row: { table }, turn }: Case): boolean =>
  table.kind !== 'record' && table.passage.call !== undefined && !turn.lookupOf(table);
