import { memoise } from './cache.js';

const LONGEST_WORD = 40;
/** "WiFi" and "HiFi" are one word each. */
const TWO_SYLLABLES = /^(?:[A-Z][aeiou]){2}$/;

/** Patterns for any script are several times slower than those for ASCII. */
export const isAscii = (text: string): boolean => !/[\u0080-\uffff]/.test(text);

/** Every match of a global pattern that matches no empty text. `matchAll` would copy the pattern on each call. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match?.[0]; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** The words of a name, in lower case: `orderId`, `order_id` and `Order ID` all give "order", "id". Digits are kept. */
export function nameWords(name: string): string[] {
  if (isAscii(name) && !/[a-z\d][A-Z]/.test(name)) return name.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const spaced = TWO_SYLLABLES.test(name) ? name : name.replace(/([\p{Ll}\d])(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** The first step of `stem`. What it gives is still a word, so it can be looked up in a lexicon or shown. */
export function singular(word: string): string {
  if (word.length < 4 || !word.endsWith('s') || /(?:ss|us)$/.test(word)) return word;
  if (word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:x|ch|sh|ss)es$/.test(word) ? -2 : -1);
}

/** Cuts the endings of a lower-case word, so that "cancel", "cancelled" and "cancellations" meet. Never shown. */
export const stem = memoise((word) => {
  if (word.length <= 3 || word.length > LONGEST_WORD) return word;
  return singular(word)
    .replace(/ied$/, 'y')
    .replace(/(?<=...)(?:ation|ment|ing|ed)$/, '')
    .replace(/(?<=...)e$/, '')
    .replace(/(?<=..)(.)\1$/, '$1');
});
