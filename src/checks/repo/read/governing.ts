import { firstRule, type Rules } from '../../../model/rules.js';
import { hasAny, joined } from '../../../text/around.js';
import { CREATING, GONE } from '../../../text/lexicon/en-mentions.js';
import { CHANGED, GOVERNING, PRESUPPOSING, PRODUCING, SYMBOL_NOUNS } from '../lexicon.js';
import type { Scope } from './scope.js';

/** What a token looks like. It matters because "put it in X" often makes a file X, and seldom a function X. */
export type Shape = 'member' | 'name' | 'other';

/** One of the words before a name. */
interface Candidate {
  readonly word: string;
  /** The words before it, and those from it up to the name. */
  readonly before: readonly string[];
  readonly phrase: string;
  readonly shape: Shape;
}

const makesOrRemoves = (word: string) => CREATING.has(word) || PRODUCING.has(word) || GONE.has(word);

/** `skip` goes on to the word before, and `stop` ends the search with no answer. */
const VERB_RULES: Rules<Candidate, Scope | 'skip' | 'stop'> = {
  'the-means': ({ phrase, before }) =>
    GOVERNING.means.test(phrase) && !GOVERNING.replaced.test(before.at(-1) ?? '') && 'here',
  'the-tool': ({ phrase, before, shape }) =>
    GOVERNING.tool.test(phrase) &&
    ((shape === 'member' && !phrase.includes(' ')) || hasAny(before, PRODUCING)) &&
    'here',
  // "The name comes from `parse()`". Of a file, "the output goes in `out.json`" does say that it is made.
  'a-noun': ({ phrase, before, shape }) =>
    GOVERNING.determined.test(joined(before.slice(-2))) &&
    (GOVERNING.place.test(phrase) || (shape !== 'other' && GOVERNING.noun.test(phrase))) &&
    'skip',
  'a-distant-adjective': ({ phrase }) => GOVERNING.distantAdjective.test(phrase) && 'skip',
  // "I removed the loop in `parse()`" and "add a check to `parse()`".
  'only-the-place': ({ word, phrase, shape }) =>
    makesOrRemoves(word) &&
    (GOVERNING.placeOfChange.test(phrase) || (shape !== 'other' && GOVERNING.attachesTo.test(phrase))) &&
    'here',
  'made-or-removed': ({ word }) => makesOrRemoves(word) && 'new',
  changed: ({ word }) => CHANGED.has(word) && 'changed',
  'given-a-name': ({ phrase, before }) =>
    GOVERNING.naming.test(phrase) && (GOVERNING.existential.test(joined(before)) ? 'stop' : 'new'),
  extracted: ({ phrase, before, shape }) =>
    shape !== 'other' && GOVERNING.into.test(phrase) && GOVERNING.extracting.test(joined(before)) && 'new',
  wanted: ({ phrase }) => GOVERNING.wanting.test(phrase) && 'new',
  'after-a-condition': ({ phrase, before }) => phrase === ',' && GOVERNING.condition.test(before[0] ?? '') && 'here',
  // What is made in "To add a rate, ..." is not what the rest of the sentence names.
  'after-a-purpose': ({ word, before, shape }) =>
    word === ',' && shape !== 'other' && GOVERNING.purpose.test(joined(before)) && 'stop',
  'another-statement': ({ word, before }) => word === ';' && !hasAny(before, SYMBOL_NOUNS) && 'stop',
  'acted-on': ({ word, phrase }) => (PRESUPPOSING.has(word) || GOVERNING.using.test(phrase)) && 'here',
};

/** The nearest verb decides: in "create a branch and edit `a.ts`", the file is not created. */
export function scopeFromVerb(
  words: readonly string[],
  shape: Shape = 'other',
): { scope: Scope; rule: string } | undefined {
  let phrase = '';
  for (let at = words.length - 1; at >= 0; at--) {
    const word = words[at] as string;
    phrase = `${joined([word])} ${phrase}`.trimEnd();
    const found = firstRule(VERB_RULES, { word, before: words.slice(0, at), phrase, shape });
    if (found?.result === 'stop') break;
    if (found && found.result !== 'skip') return { scope: found.result, rule: found.rule };
  }
  return undefined;
}
