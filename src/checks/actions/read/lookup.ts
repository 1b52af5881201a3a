import type { Reading } from '../../../model/check.js';
import { claimAt } from '../../../text/claim.js';
import { LOOKUP_VERBS } from '../../../text/lexicon/en-actions.js';
import { rangeOf } from '../../../text/sentences.js';
import type { LookupClaim } from '../claims.js';
import { HANDED_OVER, OUTSIDE_NOUNS, SEARCH_VERBS } from '../lexicon/claims.js';
import { framesOf } from './frames.js';
import { stemsOf } from './objects.js';

/** "I checked the docs", "I searched `src`", "I tried to look up your order". */
export function readLookups({ document, vocabulary }: Reading): LookupClaim[] {
  return document.sentences.flatMap((sentence) =>
    framesOf(sentence, vocabulary).flatMap(({ verb: main, voice, token, rest, tokens }) => {
      const verb = main === 'try' && rest[0]?.lower === 'to' ? (rest[1]?.lower ?? '') : main;
      const words = rest.map(({ lower }) => lower);
      if (voice !== 'active' || !LOOKUP_VERBS.has(verb) || words.some((word) => HANDED_OVER.has(word))) return [];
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
