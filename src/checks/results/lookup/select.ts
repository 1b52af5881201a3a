import { perObject } from '../../../text/cache.js';
import { english } from '../../../text/lexicon/en.js';
import { nameWords } from '../../../text/words.js';
import { AVAILABILITY_KEYS, FINISHED, SAME_FIELD, STATUS_KEYS, UNFINISHED, VAGUE_KEYS, WORDING } from '../lexicon.js';
import type { Condition } from '../read/conditions.js';
import { topicsOf } from '../read/words.js';
import { type Cell, isText, type Row, type Table } from './tables.js';
import type { Turn } from './turn.js';

const LONGEST_VALUE = 120;

export const meansField = (said: string, topic: string): boolean =>
  said === topic || SAME_FIELD.get(said)?.has(topic) === true;

/** The words of a cell's key that say what it holds. */
export const telling = ({ topics }: Cell): string[] =>
  topics.filter((topic) => !VAGUE_KEYS.has(topic) && !/^\d/.test(topic));

/** The words that are true of a cell: those of its text, or of its key when it is set or above zero. */
export const holds = perObject((cell: Cell): readonly string[] => {
  if (!isText(cell)) return cell.flag === true || (cell.number ?? 0) > 0 ? telling(cell) : [];
  const isDenial = cell.text
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .some((word) => word === '0' || english.negators.has(word));
  return cell.text.length > LONGEST_VALUE || isDenial ? [] : topicsOf(cell.text);
});

/** "Unused", of `used: false`. */
const isUndone = ({ flag, key }: Cell, topic: string) =>
  flag === false && topic.startsWith('un') && topicsOf(`un${nameWords(key).at(-1)}`)[0] === topic;

export const isFinished = ({ cells }: Row): boolean =>
  cells.some((cell) => (isText(cell) || cell.flag) && holds(cell).length === 1 && FINISHED.has(holds(cell)[0] ?? ''));

export interface Selection {
  readonly rows: readonly Row[];
  /** The words that the rows were picked by, and those that name the whole table. */
  readonly picked: readonly string[];
  readonly named: readonly string[];
  /** Rows that are over were left out, for a word such as "open". */
  readonly isOpenOnly: boolean;
  /** Words that nothing in the table or the call explains. Each may be a filter that cannot be applied. */
  readonly unread: readonly string[];
}

/** The rows of a table that meet a condition, as far as its words can be read. */
export function select({ topics, scope }: Pick<Condition, 'topics' | 'scope'>, table: Table, turn: Turn): Selection {
  const words = [...topics, ...scope];
  const has = (row: Row, topic: string) =>
    row.cells.some((cell) => holds(cell).includes(topic) || isUndone(cell, topic));
  const isField = (topic: string) =>
    table.rows[0]?.cells.some(
      (cell) => (cell.flag !== undefined || cell.number !== undefined) && telling(cell).includes(topic),
    );
  const isGiven = (topic: string) => table.topics.includes(topic) || turn.lookupOf(table)?.topics.has(topic) === true;
  const picked = words.filter(
    (topic) =>
      !table.topics.includes(topic) &&
      (isField(topic) || (!isGiven(topic) && table.rows.some((row) => has(row, topic)))),
  );
  const rest = words.filter((topic) => !picked.includes(topic) && !isGiven(topic));
  const hasStates = table.rows[0]?.cells.some((cell) => cell.topics.some((topic) => STATUS_KEYS.has(topic)));
  const open = rest.filter((topic) => hasStates && UNFINISHED.has(topic));
  return {
    rows: table.rows.filter((row) => picked.every((topic) => has(row, topic)) && !(open.length > 0 && isFinished(row))),
    picked,
    named: topics.filter((topic) => isGiven(topic) && !picked.includes(topic)),
    isOpenOnly: open.length > 0,
    // Records that have no state and no flag are all as open as each other.
    unread: rest.filter(
      (topic) =>
        !open.includes(topic) &&
        !(
          topic === 'open' &&
          table.kind === 'list' &&
          table.rows[0]?.cells.every(({ flag, moments }) => flag === undefined && moments.length === 0)
        ),
    ),
  };
}

/** A passage that a search returned is only near to what was asked for. */
export const isPassage = ({ cells }: Row): boolean =>
  cells.some(({ text, key }) => text.length > LONGEST_VALUE || WORDING.passageKey.test(key));

/** Neither over, nor sold out. */
export const isOnOffer = (row: Row) =>
  !isFinished(row) &&
  !row.cells.some(
    ({ topics, flag, number }) =>
      (flag === false || number === 0) && topics.some((topic) => AVAILABILITY_KEYS.has(topic)),
  );
