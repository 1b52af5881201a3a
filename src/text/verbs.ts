import { append } from './group.js';
import {
  ACTIONS_BY_NOUN,
  type Family,
  FINISHING_VERBS,
  IRREGULAR_VERBS,
  LIGHT_VERBS,
  LOOKUP_VERBS,
  VERB_FAMILIES,
} from './lexicon/en-actions.js';

const families = new Map<string, Family[]>();
for (const [family, verbs] of Object.entries(VERB_FAMILIES)) {
  for (const verb of verbs) append(families, verb, family as Family);
}
const KNOWN = new Set([
  ...families.keys(),
  ...LIGHT_VERBS,
  ...FINISHING_VERBS,
  ...LOOKUP_VERBS,
  ...ACTIONS_BY_NOUN.values(),
  'try',
  'queue',
  'request',
]);

const NO_FAMILIES: readonly Family[] = [];

export const familiesOf = (verb: string): readonly Family[] => families.get(verb) ?? NO_FAMILIES;

/** The base of a past form, such as `cancel` for "cancelled". An unknown regular verb gives its bare stem. */
export function baseOfPast(word: string): string | undefined {
  if (!word.endsWith('ed') || word.endsWith('eed') || word.length < 5) return IRREGULAR_VERBS.get(word);
  const bare = word.slice(0, -2).replace(/^re-/, '');
  const guesses = [`${bare}e`, bare, bare.slice(0, -1), `${bare.slice(0, -1)}y`];
  return guesses.find((guess, index) => KNOWN.has(guess) && (index !== 2 || bare.at(-1) === bare.at(-2))) ?? bare;
}
