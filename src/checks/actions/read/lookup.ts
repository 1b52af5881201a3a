import type { Reading } from '../../../model/check.js';
import { claimAt } from '../../../text/claim.js';
import { LOOKUP_VERBS, OUTSIDE_NOUNS, REPLY_PLACES, SEARCH_VERBS } from '../../../text/lexicon/en-actions.js';
import { rangeOf } from '../../../text/sentences.js';
import type { LookupClaim } from '../claims.js';
import { framesOf } from './frames.js';
import { stemsOf } from './objects.js';

/** "I checked the docs", "I searched `src`", "I tried to look up your order". */
export function readLookups({ document, vocabulary }: Reading): LookupClaim[] {
  const reports = document.sentences.filter((sentence) =>
    framesOf(sentence, vocabulary).some(({ voice }) => voice === 'active'),
  );
  return reports.flatMap((sentence) =>
    framesOf(sentence, vocabulary).flatMap(({ verb: main, voice, token, rest, tokens }) => {
      const verb = main === 'try' && rest[0]?.lower === 'to' ? (rest[1]?.lower ?? '') : main;
      const words = rest.map(({ lower }) => lower);
      const wasGiven = words.some(
        (word) => REPLY_PLACES.has(word) || ['provided', 'shared', 'pasted', 'sent', 'attached'].includes(word),
      );
      if (voice !== 'active' || !LOOKUP_VERBS.has(verb) || wasGiven) return [];
      const outside =
        SEARCH_VERBS.has(verb) ||
        (verb === 'look' && words.slice(0, 4).includes('up')) ||
        words.some((word) => OUTSIDE_NOUNS.has(word));
      return [
        { topic: stemsOf(rest), outside, ...claimAt('lookup', document, rangeOf(document.text, tokens), token.stance) },
      ];
    }),
  );
}
