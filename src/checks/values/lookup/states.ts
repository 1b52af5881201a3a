import { nameKey } from '../../../data/field.js';
import { passageOf } from '../../../data/passages.js';
import { type DataRecord, sheetOf, type Value } from '../../../data/records.js';
import { perCall } from '../../../log/call.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { nameWords } from '../../../text/words.js';
import { IMPLIED_BY, STATE_FIELDS, STATES } from '../../tools/lexicon.js';

const MOST_NAMES = 8;
const LONGEST_PROSE = 200;
const MOST_VALUES = 5000;

/** A state that a result gives for something: `status: "shipped"`, `locked: false`. */
export interface Reported {
  readonly word: string;
  readonly holds: boolean;
  readonly shown: string;
  readonly key: string;
  /** The ids and names of its record, and of the records around that. */
  readonly names: readonly string[];
}

/** A record with no name of its own goes by the key that it is under. */
function namesAround(record: DataRecord | undefined): string[] {
  if (!record) return [];
  const { names, field, parent } = record;
  const first = record.values.find(({ value }) => typeof value === 'string' && !STATES.has(value.toLowerCase()));
  const own =
    names.length > 0 || record.length !== undefined
      ? names
      : [nameKey(String(first && !first.field.key.endsWith('()') ? first.value : '').slice(0, 60))];
  const isUnderAKey =
    parent && parent.length === undefined && parent.names.length === 0 && !STATE_FIELDS.has(field.key.toLowerCase());
  return [
    ...namesAround(parent).slice(-MOST_NAMES),
    ...own,
    ...(isUnderAKey && record.length === undefined ? [nameKey(field.key)] : []),
  ];
}

function statesOf({ value, field, record }: Value): Reported[] {
  const key = field.key.endsWith('()') ? '' : field.key;
  const reported = (word: string, holds: boolean) => ({
    word,
    holds,
    shown: `${key && `${key}: `}${value}`,
    key,
    names: namesAround(record),
  });
  if (typeof value === 'boolean')
    return nameWords(key)
      .slice(-1)
      .flatMap((word) => (STATES.has(word) ? reported(word, value) : []));
  if (typeof value !== 'string' || value.length > LONGEST_PROSE || (field.naming && !STATES.has(value))) return [];
  const said = nameWords(value);
  if (key && said.length > 2) return [];
  const isState = (word: string, at: number) =>
    STATES.has(word) && (!FUNCTION_WORDS.has(word) || at === said.length - 1);
  return said.flatMap((word, at) => (isState(word, at) ? reported(word, said[at - 1] !== 'not') : []));
}

export const statesIn = perCall((call) => sheetOf(passageOf(call)).values.slice(0, MOST_VALUES).flatMap(statesOf));

/** Whether a reported state bears a claimed one out. Undefined when the two are not on one scale. */
export function bearsOut({ word, holds }: Pick<Reported, 'word' | 'holds'>, claimed: string): boolean | undefined {
  for (const said of STATES.get(claimed) ?? []) {
    const given = STATES.get(word)?.find(({ scale }) => scale === said.scale);
    if (!given) continue;
    const same = given.name === said.name || IMPLIED_BY.get(said.name)?.has(given.name) === true;
    return holds ? same : given.name === said.name ? false : undefined;
  }
  return undefined;
}
