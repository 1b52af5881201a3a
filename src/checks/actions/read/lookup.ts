import type { Reading } from '../../../model/check.js';
import { claimAt } from '../../../text/claim.js';
import { LOOKUP_VERBS } from '../../../text/lexicon/en-actions.js';
import { rangeOf } from '../../../text/sentences.js';
import type { LookupClaim } from '../claims.js';
import { HANDED_OVER, LOOKS_UP, OUTSIDE_NOUNS, SEARCH_VERBS, TRIED_TO } from '../lexicon/claims.js';
import { framesOf } from './frames.js';
import { stemsOf } from './objects.js';

/** "I checked the docs", "I searched `src`", "I tried to look up your order". */
export function readLookups({ document, vocabulary }: Reading): LookupClaim[] {
  return document.sentences.flatMap((sentence) =>
    framesOf(sentence, vocabulary).flatMap(({ verb: main, voice, token, rest, tokens }) => {
      if (voice !== 'active') return [];
      const words = rest.map(({ lower }) => lower);
      const phrase = [main, ...words].join(' ');
      const verb = TRIED_TO.exec(phrase)?.[1] ?? main;
      if (!LOOKUP_VERBS.has(verb) || words.some((word) => HANDED_OVER.has(word))) return [];
      const outside = SEARCH_VERBS.has(verb) || LOOKS_UP.test(phrase) || words.some((word) => OUTSIDE_NOUNS.has(word));
      return [
        { topic: stemsOf(rest), outside, ...claimAt('lookup', document, rangeOf(document.text, tokens), token.stance) },
      ];
    }),
  );
}
