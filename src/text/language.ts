import type { Lexicon, Vocabulary } from '../model/lexicon.js';
import { english } from './lexicon/en.js';
import { FOREIGN_WORDS } from './lexicon/foreign.js';

const OTHER_SCRIPT = /[^\p{Script=Latin}\p{Script=Common}\p{Script=Inherited}]/u;

function extend(base: Vocabulary | undefined, lexicon: Lexicon): Vocabulary {
  const join = (list: Exclude<keyof Lexicon, 'language' | 'verbs' | 'forms'>) =>
    new Set([...(base?.[list] ?? []), ...(lexicon[list] ?? []).map((word) => word.toLowerCase())]);
  const verbs = Object.entries(lexicon.verbs ?? {}).flatMap(([verb, forms]) =>
    forms.map((form) => [form.toLowerCase(), verb] as const),
  );
  return {
    language: lexicon.language,
    common: join('common'),
    speakers: join('speakers'),
    completed: join('completed'),
    negators: join('negators'),
    modals: join('modals'),
    hedges: join('hedges'),
    conditionals: join('conditionals'),
    connectives: join('connectives'),
    verbs: new Map([...(base?.verbs ?? []), ...verbs]),
    forms: lexicon.forms ?? base?.forms,
  };
}

/** English and the user's lexicons, one vocabulary per language. */
export function vocabulariesOf(lexicons: readonly Lexicon[]): Vocabulary[] {
  const byLanguage = new Map([['en', english]]);
  for (const lexicon of lexicons) byLanguage.set(lexicon.language, extend(byLanguage.get(lexicon.language), lexicon));
  return [...byLanguage.values()];
}

/** The vocabulary that fits the words best. Terse text with no sign of another language counts as English. */
export function chooseVocabulary(sample: readonly string[], known: readonly Vocabulary[]): Vocabulary | undefined {
  const count = (test: (word: string) => boolean) => sample.filter(test).length;
  const scored = known.map((vocabulary) => ({
    vocabulary,
    hits: count((word) => vocabulary.common.has(word) || vocabulary.completed.has(word) || vocabulary.verbs.has(word)),
  }));
  const best = scored.reduce((leader, next) => (next.hits > leader.hits ? next : leader));
  if (best.vocabulary.language !== 'en') return best.vocabulary;
  if (best.hits * 4 > sample.length) return best.vocabulary;
  const foreign = count((word) => FOREIGN_WORDS.has(word));
  const otherScript = count((word) => OTHER_SCRIPT.test(word));
  const isForeign = (foreign > best.hits && foreign * 8 >= sample.length) || otherScript * 3 > sample.length;
  return isForeign ? undefined : best.vocabulary;
}
