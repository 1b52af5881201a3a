import { perCall } from '../../../log/call.js';
import type { Call } from '../../../model/evidence.js';
import { isRecord } from '../../../model/json.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';

const MOST_ENTRIES = 50;
const LONGEST_LABEL = 60;

/** One of the things that a lookup listed. */
export interface Entry {
  /** Its values, in lower case. A later call names it by one of them. */
  readonly values: readonly string[];
  /** The words of its name that no other entry of the list has. */
  readonly label: readonly string[];
}

function entriesOf(rows: readonly (readonly string[])[]): Entry[] {
  const named = rows.map((values) =>
    values.flatMap((value) =>
      /^\p{Lu}[^@]*$/u.test(value) && /\p{Ll}/u.test(value) ? (value.toLowerCase().match(/\p{L}{3,}/gu) ?? []) : [],
    ),
  );
  const isOwn = (word: string) =>
    !FUNCTION_WORDS.has(word) && named.filter((words) => words.includes(word)).length === 1;
  return rows.map((values, index) => ({
    values: values.map((value) => value.toLowerCase()),
    label: named[index]?.filter(isOwn) ?? [],
  }));
}

const shortValues = (record: Record<string, unknown>) =>
  Object.values(record).flatMap((value) =>
    typeof value === 'number' || (typeof value === 'string' && value.length <= LONGEST_LABEL) ? String(value) : [],
  );

/** The lists in a result: of records, or of lines. */
export const listsOf = perCall(({ data: result }: Call): Entry[][] => {
  if (typeof result === 'string') {
    const lines = result.split('\n', MOST_ENTRIES).map((line) => line.slice(0, 200).split(/[\s<>|,()]+/, 12));
    return lines.length > 1 ? [entriesOf(lines)] : [];
  }
  const lists = [result, ...(isRecord(result) ? Object.values(result) : [])].filter(Array.isArray);
  return lists
    .filter((list) => list.length <= MOST_ENTRIES)
    .map((list) => entriesOf(list.filter(isRecord).map(shortValues)));
});
