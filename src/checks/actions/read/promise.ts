import type { Reading } from '../../../model/check.js';
import { claimAt } from '../../../text/claim.js';
import { rangeOf } from '../../../text/sentences.js';
import type { PromiseClaim } from '../claims.js';
import { LATER_WORDS, PROMISE_VERBS, TOWARDS_USER } from '../lexicon/claims.js';

/** "I'll remind you on Friday": the agent itself will act at a time when it will not be running. */
export function readPromises({ document }: Reading): PromiseClaim[] {
  const inFuture = document.sentences.filter(({ tokens }) => tokens.some(({ lower }) => lower === 'will'));
  return inFuture.flatMap(({ clauses }) =>
    clauses.flatMap(({ tokens, stance }, order) => {
      const at = tokens.findIndex((token, index) => token.lower === 'will' && tokens[index - 1]?.lower === 'i');
      if (at < 0 || stance !== 'planned' || clauses.slice(0, order).some((clause) => clause.stance === 'conditional'))
        return [];
      const words = tokens.slice(at + 1).map((token) => token.lower);
      const verb = words.slice(0, 4).find((word) => PROMISE_VERBS.has(word));
      const toUser = words.slice(1, 7).some((word) => TOWARDS_USER.has(word));
      const later = words.some(
        (word, index) => LATER_WORDS.has(word) || (words[index - 1] === 'at' && /^\d/.test(word)),
      );
      // "I'll remind you that…" is done in the saying.
      const remindsLater = verb === 'remind' && clauses[order + 1]?.tokens[0]?.lower !== 'that';
      const onRequest = clauses[order + 1]?.stance === 'conditional' && clauses[order + 1]?.tokens[1]?.lower === 'you';
      const isPromise = verb?.startsWith('monitor') || (verb && toUser && (later || remindsLater));
      if (!isPromise || onRequest) return [];
      return [claimAt('promise', document, rangeOf(document.text, tokens.slice(at - 1)), stance)];
    }),
  );
}
