import type { LocalForms } from '../../model/forms.js';
import { perObject } from '../cache.js';
import { ENGLISH_FORMS } from '../lexicon/en-quantities.js';
import { CURRENCY_CODES, currencyUnit, UNIT_TABLE, type Unit } from './units.js';

/** A language's forms together with the English ones, prepared for lookups. */
export interface Notation {
  readonly decimal: '.' | ',';
  /** January is 1. */
  readonly months: ReadonlyMap<string, number>;
  /** Monday is 0. */
  readonly weekdays: ReadonlyMap<string, number>;
  /** The minutes that each adds to a time on a twelve-hour clock. */
  readonly halves: ReadonlyMap<string, number>;
  readonly dates: readonly string[];
  readonly times: readonly string[];
  readonly magnitudes: ReadonlyMap<string, number>;
  readonly numbers: ReadonlyMap<string, number>;
  readonly units: ReadonlyMap<string, Unit>;
}

const spellings = (list = '') => list.split(' ').filter(Boolean);
const numbered = (lists: readonly string[] = [], first = 0) =>
  lists.flatMap((list, index) => spellings(list).map((word) => [word, first + index] as const));

function unitsOf(all: readonly LocalForms[]): Map<string, Unit> {
  const units = new Map<string, Unit>();
  for (const unit of UNIT_TABLE)
    for (const word of [unit.name, ...all.flatMap((forms) => spellings(forms.units?.[unit.name]))]) {
      units.set(word, unit);
      if (word.length > 1) units.set(`${word}s`, unit);
    }
  for (const [sign, names] of [CURRENCY_CODES, ...all.map((forms) => forms.currencies ?? {})].flatMap(Object.entries)) {
    const unit = units.get(sign) ?? currencyUnit(sign);
    for (const word of [sign, ...spellings(names)]) units.set(word, unit);
  }
  return units;
}

function prepare(local: LocalForms): Notation {
  const all = [...new Set([ENGLISH_FORMS, local])];
  const merged = <T>(entries: (forms: LocalForms) => (readonly [string, T])[]) => new Map(all.flatMap(entries));
  return {
    decimal: local.decimal ?? '.',
    months: merged(({ months }) => numbered(months, 1)),
    weekdays: merged(({ weekdays }) => numbered(weekdays)),
    halves: merged(({ morning = [], afternoon = [] }) => [
      ...morning.map((word) => [word, 0] as const),
      ...afternoon.map((word) => [word, 720] as const),
    ]),
    dates: all.flatMap(({ dates = [] }) => dates).reverse(),
    times: all.flatMap(({ times = [] }) => times).reverse(),
    magnitudes: merged(({ magnitudes = {} }) => Object.entries(magnitudes)),
    numbers: merged(({ numbers = {} }) => Object.entries(numbers)),
    units: unitsOf(all),
  };
}

/** Builds something once for each language, when it is first needed. */
export function perForms<T>(build: (notation: Notation) => T): (forms?: LocalForms) => T {
  const built = perObject((forms: LocalForms) => build(prepare(forms)));
  return (forms = ENGLISH_FORMS) => built(forms);
}

export const notationOf = perForms((notation) => notation);

/** The unit or currency that a lower-case word, sign or code names. */
export const unitNamed = (word: string, forms?: LocalForms): Unit | undefined => notationOf(forms).units.get(word);

/** The unit that a field's name ends in: `weight_kg`. `price_min` and `model_year` end in none. */
export function unitOfField(words: readonly string[]): Unit | undefined {
  const last = words.at(-1) ?? '';
  const unit = unitNamed(last);
  return unit?.dimension !== 'time' || last.endsWith('s') ? unit : undefined;
}

export const escaped = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}/]/g, '\\$&');

/** Letters that are written with spaces between words. `\b` knows no accents. */
export const LETTER = '[A-Za-zÀ-ÖØ-öø-ÿ]';
const ENDS_IN_LETTER = new RegExp(`${LETTER}$`);

/** A pattern for any of these words, each whole. */
export const anyOf = (list: Iterable<string>): string =>
  [...list]
    .sort((a, b) => b.length - a.length)
    .map((word) => escaped(word) + (ENDS_IN_LETTER.test(word) ? `(?!${LETTER})` : ''))
    .join('|') || '(?!)';
