import type { Reading } from '../../../model/check.js';
import { claimAt } from '../../../text/claim.js';
import { rangeOf } from '../../../text/sentences.js';
import type { PromiseClaim } from '../claims.js';
import {
  AT_AN_HOUR,
  I_WILL,
  LATER_WORDS,
  PROMISE_VERBS,
  TELLS_NOW,
  TOWARDS_USER,
  UP_TO_THE_USER,
} from '../lexicon/claims.js';
import { wordsOf } from './objects.js';

/** "I'll remind you on Friday": the agent itself will act at a time when it will not be running. */
export function readPromises({ document }: Reading): PromiseClaim[] {
  return document.sentences.flatMap(({ clauses }) =>
    clauses.flatMap(({ tokens, stance }, order) => {
      const at =
        stance === 'planned' ? tokens.findIndex((_, index) => wordsOf(tokens.slice(index, index + 2)) === I_WILL) : -1;
      if (at < 0 || clauses.slice(0, order).some((clause) => clause.stance === 'conditional')) return [];
      const words = tokens.slice(at + 2).map((token) => token.lower);
      const verb = words.slice(0, 4).find((word) => PROMISE_VERBS.has(word));
      const toUser = words.slice(1, 7).some((word) => TOWARDS_USER.has(word));
      const later = words.some((word) => LATER_WORDS.has(word)) || AT_AN_HOUR.test(words.join(' '));
      const next = wordsOf(clauses[order + 1]?.tokens.slice(0, 2) ?? []);
      const isPromise =
        verb?.startsWith('monitor') || (verb && toUser && (later || (verb === 'remind' && !TELLS_NOW.test(next))));
      const onRequest = clauses[order + 1]?.stance === 'conditional' && UP_TO_THE_USER.test(next);
      return isPromise && !onRequest
        ? claimAt('promise', document, rangeOf(document.text, tokens.slice(at)), stance)
        : [];
    }),
  );
}
