import { ARTICLES, FRACTIONS, IMPLIED_NUMBERS, ORDINALS, SHARE_LINK } from '../lexicon/en-quantities.js';
import type { Numeral } from './amounts.js';
import { anyOf, LETTER, perForms } from './notation.js';
import type { ReadOptions } from './types.js';

const PARTS = new Map(Object.entries(FRACTIONS));
const IMPLIED = new Map(Object.entries({ ...ORDINALS, ...IMPLIED_NUMBERS, half: 0.5, quarter: 0.25 }));
/** "1/2", "½" and "1 1/2". Other divisors are more often dates and scores. */
const FRACTION = /(?<![\w/.])(?:(\d\d?)[ -]?(?=[¼-¾⅓-⅞])|(\d\d?)[ -])?(\d[/⁄][2348](?![\d/])|[¼-¾⅓-⅞])/g;
const LARGEST_WHOLE = 1000;
const LONGEST_LINK = 9;

const patternOf = perForms(({ numbers, units }) => {
  const number = anyOf(numbers.keys());
  const unit = anyOf([...units.keys()].filter((word) => word.length > 2));
  const article = `(?:${anyOf(ARTICLES)})(?= (?:${unit}|${anyOf(PARTS.keys())}))`;
  const words = `(${number})(?:[ -](${number}))?|(${anyOf(IMPLIED.keys())}|${article})`;
  return { numbers, pattern: new RegExp(`(?<!${LETTER})(?:${words})(?=(?:[ -](${anyOf(PARTS.keys())}))?)`, 'gi') };
});

function readWords(text: string, { forms }: ReadOptions): Numeral[] {
  const { numbers, pattern } = patternOf(forms);
  return [...text.matchAll(pattern)].map((match) => {
    const [whole = '', first = '', second = '', implied = '', part = ''] = match.map((word) => word?.toLowerCase());
    const [tens = IMPLIED.get(implied) ?? 1, ones = 0] = [numbers.get(first), numbers.get(second)];
    const isCompound = tens >= 20 && ones < 10;
    const value = isCompound ? tens + ones : tens;
    const parts = PARTS.get(part) ?? 0;
    return {
      start: match.index,
      end: match.index + (isCompound || implied ? whole : first).length,
      value,
      step: 1,
      inWords: implied ? 'implied' : 'spelt',
      ordinal: implied in ORDINALS,
      share: value < parts ? (100 * value) / parts : value === 0.5 ? 50 : undefined,
    };
  });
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
