import type { Clause, Sentence, Token } from '../model/document.js';
import { firstRule, type Rules } from '../model/rules.js';
import { hasWord } from './around.js';
import { english } from './lexicon/en.js';
import {
  DENIAL_ENDS,
  EMBEDDING_WORDS,
  IMPLICIT_NEGATORS,
  LACKING_WORDS,
  LIMITING_WORDS,
  SOFTENERS,
} from './lexicon/en-polarity.js';

export type Polarity = 'positive' | 'negative' | 'unclear';

/** How many words a denial may come after its subject: "Parking is not available". */
const SUBJECT_REACH = 2;

/** Whether a word denies the next one. */
export const denies = (word: string): boolean => english.negators.has(word) || LACKING_WORDS.has(word);

/** Why a clause's stance does not settle whether it says yes or no. */
const UNCLEAR: Rules<{ clause: Clause; next: Clause | undefined }, true> = {
  'not-a-statement': ({ clause }) => clause.stance === 'conditional' || clause.stance === 'asked',
  // What "they denied that" or "it is a myth that" governs is not the writer's own claim.
  'governed-by-another-clause': ({ clause }) => EMBEDDING_WORDS.has(clause.tokens[0]?.lower ?? ''),
  'limited-by-next-clause': ({ next }) => LIMITING_WORDS.has(next?.tokens[0]?.lower ?? ''),
  'denies-in-other-words': ({ clause }) =>
    hasWord(clause.tokens, IMPLICIT_NEGATORS) || hasWord(clause.tokens, LACKING_WORDS),
  'denies-twice': ({ clause }) => clause.tokens.filter(({ lower }) => denies(lower)).length > 1,
  'denies-in-part': ({ clause: { tokens } }) =>
    tokens.some(({ lower }, index) => SOFTENERS.has(`${lower} ${tokens[index + 1]?.lower}`)),
};

/** Whether a clause affirms or denies, for comparing it with another. */
export function polarityOf(clause: Clause, next?: Clause): Polarity {
  if (firstRule(UNCLEAR, { clause, next })) return 'unclear';
  if (hasWord(clause.tokens, english.negators) || clause.tokens.some(({ lower }) => lower.startsWith('non-')))
    return 'negative';
  return clause.stance === 'negated' ? 'unclear' : 'positive';
}

/** Whether a sentence says that the thing named at `token` is there. Undefined when it is not plain. */
export function affirms({ clauses }: Sentence, token: Token): boolean | undefined {
  const place = clauses.findIndex(({ start, end }) => start <= token.start && token.end <= end);
  const words = clauses[place]?.tokens.map(({ lower }) => lower);
  if (!words || token.stance === 'conditional') return undefined;
  const at = clauses[place]?.tokens.findIndex(({ start }) => start === token.start) ?? 0;
  const [before, after] = [words.slice(0, at), words.slice(at + 1)];
  const denials = before.filter(denies).length;
  if (DENIAL_ENDS.soldOut.test(before.slice(-2).join(' '))) return denials > 0;
  if (denials > 0 || token.stance === 'negated')
    return denials !== 1 || DENIAL_ENDS.newVerb.test(before.slice(before.findIndex(denies)).join(' '))
      ? undefined
      : false;
  // A label's answer follows its colon: "Delivery: no".
  const rest = after.at(-1) === ':' ? (clauses[place + 1]?.tokens.map(({ lower }) => lower) ?? []) : after;
  const next = rest.findIndex(denies);
  if (next < 0) return true;
  return next <= SUBJECT_REACH && !DENIAL_ENDS.newSubject.test(rest.slice(0, next).join(' ')) ? false : undefined;
}
