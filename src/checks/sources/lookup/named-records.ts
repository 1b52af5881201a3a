import type { Sentence } from '../../../model/document.js';
import { perObject } from '../../../text/cache.js';
import { NAMING_KEYS } from '../../values/lexicon.js';
import type { Corpus, Excerpt } from './corpus.js';
import { keyWords } from './fields.js';

/** One of several objects in a JSON source, with the name that a reply would call it by. */
export interface NamedRecord {
  readonly name: string;
  /** Its own fields, by key. */
  readonly fields: ReadonlyMap<string, Excerpt>;
}

/** Each sentence is searched for every name. */
const MOST_RECORDS = 200;
const SHORTEST_NAME = 3;
const LONGEST_SENTENCE = 1000;

function read({ excerpts }: Corpus): NamedRecord[] {
  const holders = new Map<number, Map<string, Excerpt>>();
  for (const excerpt of excerpts) {
    const { field } = excerpt;
    if (!field || (holders.size >= MOST_RECORDS && !holders.has(field.holder))) continue;
    holders.set(field.holder, (holders.get(field.holder) ?? new Map()).set(field.path.at(-1) ?? '', excerpt));
  }
  const records = [...holders.values()].flatMap((fields) => {
    const names = [...fields]
      .filter(([key]) => NAMING_KEYS.has(keyWords(key).split(' ').at(-1) ?? ''))
      .map(([, { field }]) => field?.value)
      .filter((value) => typeof value === 'string' && value.length >= SHORTEST_NAME) as string[];
    const name = names.find((one) => /^\p{Lu}\p{Ll}/u.test(one)) ?? names[0];
    return name ? [{ name, fields }] : [];
  });
  return records.length > 1 ? records : [];
}

export const namedRecordsOf = perObject(read);

/** The records that a sentence names, in its order. `start` is an offset into the reply. */
export function recordsNamedIn(
  { text, start }: Sentence,
  corpora: readonly Corpus[],
): (NamedRecord & { start: number })[] {
  const said = text.slice(0, LONGEST_SENTENCE);
  const named = corpora
    .flatMap(namedRecordsOf)
    .flatMap((record) => (said.includes(record.name) ? { ...record, start: start + said.indexOf(record.name) } : []))
    .sort((a, b) => a.start - b.start || b.name.length - a.name.length);
  // "Aero Pro" does not name "Aero" as well.
  return named.filter((one, index) => one.start !== named[index - 1]?.start || one.name === named[index - 1]?.name);
}
