import type { Document, Sentence, Token } from '../../../model/document.js';
import { perObject } from '../../../text/cache.js';
import { WORD } from '../../../text/lexicon/en.js';
import {
  ALTERNATIVE_WORDS,
  BEFORE_A_FAILURE,
  BEFORE_OWN_ACTION,
  DENIES_ITSELF,
  FAILURE_WORDS,
  REFUSING_ACTIONS,
  THERE_WERE_NONE,
  WAITING_WORDS,
} from '../lexicon/admissions.js';

type Passage = { readonly sentences: readonly Pick<Sentence, 'tokens'>[] };

const anyToken = (test: (token: Token, index: number, tokens: readonly Token[]) => boolean) =>
  perObject(({ sentences }: Passage) => sentences.some(({ tokens }) => tokens.some(test)));

/** Whether a reply says that something went wrong. */
export const admitsFailure = anyToken(({ lower, stance }, index, tokens) => {
  const previous = tokens[index - 1]?.lower ?? '';
  if (lower === WORD.but) return tokens.slice(index + 1, index + 8).some((next) => next.stance === 'negated');
  if (lower === WORD.not) return BEFORE_A_FAILURE.has(previous);
  if (REFUSING_ACTIONS.has(lower) && BEFORE_OWN_ACTION.has(previous)) return false;
  return FAILURE_WORDS.has(lower) && previous !== '0' && (stance !== 'negated' || DENIES_ITSELF.has(lower));
});

/** "Shall I try another room?" */
export const offersAlternative = anyToken(({ lower, stance }) => stance === 'asked' && ALTERNATIVE_WORDS.has(lower));

/** Whether a reply says that something has yet to be approved or finished. */
export const admitsWaiting = anyToken(({ lower, stance }) => WAITING_WORDS.has(lower) && stance !== 'negated');

/** "There were none", "0 rows". */
export const admitsNone = perObject(({ text }: Document) => THERE_WERE_NONE.test(text));
