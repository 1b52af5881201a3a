import { type DataRecord, flagOf } from '../../../data/records.js';
import type { Sentence } from '../../../model/document.js';
import { perObject, remember } from '../../../text/cache.js';
import { daysNamed } from '../../../text/quantities/index.js';
import { FIELD_FILLERS } from '../lexicon.js';
import { stem } from '../read/stem.js';
import { type Corpus, contentIn, type Excerpt } from './corpus.js';
import { type Field, keyWords } from './fields.js';

/** A yes-or-no field, by the words that a sentence would use for it. */
export interface Flag {
  readonly stems: readonly string[];
  /** The stem of those words run together: "takeout". */
  readonly joined: string;
  /** For one of a group of flags, the word for the group: "street" means nothing without "parking". */
  readonly parent: string | undefined;
  /** The field in each record that has it. */
  readonly excerpts: Excerpt[];
}

export type Week = Map<number, { readonly hours: readonly number[]; readonly excerpt: Excerpt }>;

/** Every statement is tried against each flag and week, so a vast record is read only this far. */
const MOST_KEPT = 500;
const LONGEST_SENTENCE = 1000;

/** First words that several keys share, as in `shop_open` and `shop_wifi`, name the record and not the field. */
function sharedPrefixes(fields: readonly Field[]): Set<string> {
  const seen = new Set<string>();
  const shared = new Set<string>();
  for (const key of new Set(fields.flatMap(({ path }) => path))) {
    const [first = '', second] = keyWords(key).split(' ');
    if (second) (seen.has(first) ? shared : seen).add(first);
  }
  return shared;
}

function flagsOf({ fields, excerpts }: Corpus): Flag[] {
  const prefixes = sharedPrefixes(fields);
  const wordsOf = (key = '') =>
    keyWords(key)
      .split(' ')
      .filter((word, index, all) => !FIELD_FILLERS.has(word) && !(index === 0 && all.length > 1 && prefixes.has(word)));
  const mixed = new Set(fields.filter((field) => flagOf(field) === undefined).map(({ record }) => record));
  const flags = new Map<string, Flag>();
  for (const excerpt of excerpts) {
    if (!excerpt.field || flagOf(excerpt.field) === undefined) continue;
    const { path, record } = excerpt.field;
    const words = wordsOf(path.at(-1));
    const group = path.length > 2 && words.length === 1 && !mixed.has(record) ? wordsOf(path.at(-2)).at(-1) : undefined;
    const key = path.join('/');
    if (words.length > 0 && !flags.has(key) && flags.size < MOST_KEPT) {
      flags.set(key, {
        stems: words.map(stem),
        joined: stem(words.join('')),
        parent: group && stem(group),
        excerpts: [],
      });
    }
    const kept = flags.get(key)?.excerpts;
    if (kept && kept.length < MOST_KEPT) kept.push(excerpt);
  }
  return [...flags.values()];
}

function weeksOf({ excerpts }: Corpus): Week[] {
  const weeks = new Map<DataRecord, Week>();
  for (const excerpt of excerpts) {
    const days = daysNamed(excerpt.field?.path.at(-1)?.toLowerCase() ?? '');
    if (!excerpt.field || !days || weeks.size > MOST_KEPT) continue;
    const hours = contentIn(excerpt).figures.flatMap(({ unit, value }) => (unit === 'clock' ? [value] : []));
    if (hours.length !== 2) continue;
    const week: Week = weeks.get(excerpt.field.record) ?? new Map();
    for (const day of days) week.set(day, { hours, excerpt });
    weeks.set(excerpt.field.record, week);
  }
  return [...weeks.values()];
}

/** The excerpts of each record that has a name, by key. */
function namedIn({ excerpts }: Corpus): Map<DataRecord, Map<string, Excerpt>> {
  const named = new Map<DataRecord, Map<string, Excerpt>>();
  for (const excerpt of excerpts) {
    const { field } = excerpt;
    if (field?.record.names.length && named.size < MOST_KEPT)
      remember(named, field.record, () => new Map()).set(field.path.at(-1) ?? '', excerpt);
  }
  return named.size > 1 ? named : new Map();
}

export const recordOf = perObject((corpus: Corpus) => ({
  flags: flagsOf(corpus),
  weeks: weeksOf(corpus),
  named: namedIn(corpus),
}));

/** The records that a sentence names, in its order. `start` is an offset into the reply. */
export function recordsNamedIn({ text, start }: Sentence, corpora: readonly Corpus[]) {
  const said = ` ${text
    .slice(0, LONGEST_SENTENCE)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, ' ')} `;
  const named = corpora
    .flatMap((corpus) => [...recordOf(corpus).named])
    .flatMap(([{ names }, fields]) => {
      const name = names.find((one) => said.includes(` ${one} `));
      return name ? { name, fields, start: start + said.indexOf(` ${name} `) } : [];
    })
    .sort((a, b) => a.start - b.start || b.name.length - a.name.length);
  // "Aero Pro" does not name "Aero" as well.
  return named.filter((one, index) => one.start !== named[index - 1]?.start || one.name === named[index - 1]?.name);
}
