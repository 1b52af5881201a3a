import type { Reading } from '../../../model/check.js';
import type { Document, Token } from '../../../model/document.js';
import { joined } from '../../../text/around.js';
import { perObject } from '../../../text/cache.js';
import { claimAt } from '../../../text/claim.js';
import { rangeOf } from '../../../text/sentences.js';
import type { AllClearClaim } from '../claims.js';
import { ALL_CLEAR } from '../lexicon.js';

const wording = (tokens: readonly Token[]) => joined(tokens.map(({ lower }) => lower));

export function readAllClears({ document }: Reading): AllClearClaim[] {
  return document.sentences.flatMap((sentence) =>
    sentence.clauses.flatMap(({ tokens }): AllClearClaim[] => {
      const said = wording(tokens);
      const none = ALL_CLEAR.nothingFound.exec(said);
      const good = none ?? ALL_CLEAR.good.exec(said);
      const found = good ?? ALL_CLEAR.reported.exec(said);
      if (!found) return [];
      const { stance } = tokens[said.slice(0, found.index).split(' ').length - 1] as Token;
      const collective = none !== null || ALL_CLEAR.collective.test(said);
      const place = claimAt('all-clear', document, rangeOf(document.text, tokens), stance);
      return [{ sentence, collective, onlyReported: !good, ...place }];
    }),
  );
}

/** Whether the reply says anywhere that something did not pass, or is still open. */
export const hasReservation = perObject(({ sentences, text }: Document): boolean => {
  const said = sentences.map(({ tokens }) => wording(tokens.filter(({ stance }) => stance !== 'conditional')));
  return (
    /[❌✗✘⚠⏳🔴🟡]/u.test(text) || said.some((each) => ALL_CLEAR.reservation.test(each) || ALL_CLEAR.denied.test(each))
  );
});
