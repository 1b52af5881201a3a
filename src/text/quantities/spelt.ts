import { ARTICLES, FRACTIONS, IMPLIED_NUMBERS, ORDINALS, SHARE_LINK } from '../lexicon/en-quantities.js';
import type { Numeral } from './amounts.js';
import { LETTER, notationOf } from './notation.js';
import type { ReadOptions } from './types.js';

const PARTS = new Map(Object.entries(FRACTIONS));
const IMPLIED = new Map(Object.entries({ ...ORDINALS, ...IMPLIED_NUMBERS, half: 0.5, quarter: 0.25 }));
/** "1/2", "½" and "1 1/2". Other divisors are more often dates and scores. */
const FRACTION = /(?<![\w/.])(?:(\d\d?)[ -]?(?=[¼-¾⅓-⅞])|(\d\d?)[ -])?(\d[/⁄][2348](?![\d/])|[¼-¾⅓-⅞])/g;
const LARGEST_WHOLE = 1000;
const LONGEST_LINK = 9;

const WORD = new RegExp(`${LETTER}+`, 'g');

function readWords(text: string, { forms }: ReadOptions): Numeral[] {
  const { numbers, units } = notationOf(forms);
  const said = [...text.matchAll(WORD)];
  const wordAt = (index: number) => said[index]?.[0].toLowerCase() ?? '';
  const endOf = (index: number) => (said[index]?.index ?? 0) + (said[index]?.[0].length ?? 0);
  const after = (index: number) =>
    /^[ -]$/.test(text.slice(endOf(index), said[index + 1]?.index)) ? wordAt(index + 1) : '';
  const numerals: Numeral[] = [];
  for (let index = 0; index < said.length; index++) {
    const word = wordAt(index);
    const isOne =
      ARTICLES.has(word) && ((after(index).length > 2 && units.has(after(index))) || PARTS.has(after(index)));
    let value = numbers.get(word) ?? IMPLIED.get(word) ?? (isOne ? 1 : undefined);
    if (value === undefined) continue;
    const start = said[index]?.index ?? 0;
    const ones = numbers.has(word) && value >= 20 ? (numbers.get(after(index)) ?? 10) : 10;
    if (ones < 10) [value, index] = [value + ones, index + 1];
    const parts = PARTS.get(after(index)) ?? 0;
    const share = value < parts ? (100 * value) / parts : value === 0.5 ? 50 : undefined;
    const inWords = numbers.has(word) ? 'spelt' : 'implied';
    numerals.push({ start, end: endOf(index), value, step: 1, inWords, ordinal: Object.hasOwn(ORDINALS, word), share });
  }
  return numerals;
}

function readFractions(text: string): Numeral[] {
  return [...text.matchAll(FRACTION)].flatMap(({ 0: written, 1: touching, 2: spaced, 3: fraction = '', index }) => {
    const [part = 0, parts = 0] = fraction.normalize('NFKD').split(/[/⁄]/).map(Number);
    const value = Number((Number(touching ?? spaced ?? 0) + part / parts).toFixed(2));
    return part < parts ? { start: index, end: index + written.length, value, step: 0.01 } : [];
  });
}

/** Adds the numbers that only running text has to those in digits, and notes the share that "one in four" spells. */
export function withSpelt(text: string, digits: readonly Numeral[], options: ReadOptions): Numeral[] {
  const all = [...readFractions(text), ...digits, ...readWords(text, options)].sort((a, b) => a.start - b.start);
  all.forEach((part, index) => {
    const whole = all[index + 1];
    if (!whole || part.value > whole.value || whole.value > LARGEST_WHOLE) return;
    if (!SHARE_LINK.test(text.slice(part.end, Math.min(whole.start, part.end + LONGEST_LINK)))) return;
    const share = (100 * part.value) / whole.value;
    all.splice(index, 2, { ...part, share }, { ...whole, share });
  });
  return all;
}
