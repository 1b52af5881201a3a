import { memoise } from '../text/cache.js';
import { FUNCTION_WORDS } from '../text/lexicon/en.js';
import { isAscii, nameWords, singular } from '../text/words.js';
import { LEVELS, MINOR_UNITS, MONEY_WORDS, NAMING_KEYS, NOT_MONEY_WORDS } from './lexicon.js';

/** What the name of a field says about its value. */
export interface Field {
  readonly key: string;
  readonly words: readonly string[];
  /** Undefined when the name does not say. */
  readonly money: boolean | undefined;
  readonly inCents: boolean;
  /** Its value tells one record from another. */
  readonly naming: boolean;
  /** The key is itself a thing's name, as in `{ "Hotel Roma": 120 }`. */
  readonly isName: boolean;
}

/** The last word decides, as in `payment_id`, unless it is only a rate's unit, as in `price_per_seat`. */
function moneyIn(key: string, words: readonly string[]): boolean | undefined {
  if (NOT_MONEY_WORDS.has(words.at(-1) ?? '') && !nameWords(key.slice(0, 200)).includes('per')) return false;
  if (words.some((word) => MONEY_WORDS.has(word))) return true;
  if (LEVELS.has(words.at(-1) ?? '')) return undefined;
  return words.some((word) => NOT_MONEY_WORDS.has(word)) && !key.endsWith('()') ? false : undefined;
}

export const fieldOf = memoise((key): Field => {
  const words = nameWords(key.slice(0, 200))
    .filter((word) => !FUNCTION_WORDS.has(word))
    .map(singular);
  const last = words.at(-1) ?? '';
  const money = moneyIn(key, words);
  const naming = NAMING_KEYS.has(last);
  const isName =
    /\d{3}|-\d/.test(key) ||
    (/^\p{Lu}.* /u.test(key) &&
      ![words[0], last].some((word) => MONEY_WORDS.has(word ?? '') || NOT_MONEY_WORDS.has(word ?? '')) &&
      !naming);
  return { key, words, money, inCents: words.some((word) => MINOR_UNITS.has(word)), naming, isName };
}, 200);

/** The label of a number in a line of prose: "Price" in "Price: 200". */
export function labelBefore(text: string, at: number): Field | undefined {
  const label = /([A-Za-z][A-Za-z_ ]*)["']?[:=] ?$/.exec(text.slice(Math.max(0, at - 32), at))?.[1];
  return label === undefined ? undefined : fieldOf(label.toLowerCase());
}

/** The words of a name, so that its case and punctuation do not matter. */
export const nameParts = (text: string): RegExpExecArray[] => [...text.toLowerCase().matchAll(/[\p{L}\p{N}]+/gu)];
export const nameKey = (name: string): string =>
  isAscii(name)
    ? name
        .toLowerCase()
        .replace(/[^a-z\d]+/g, ' ')
        .trim()
    : (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');
