import type { Reading } from '../../../model/check.js';
import type { Block, Sentence, Token } from '../../../model/document.js';
import { claimAt } from '../../../text/claim.js';
import type { QuotationClaim } from '../claims.js';
import { SPEECH_WORDS } from '../lexicon.js';
import { citationsBySentence } from './citations.js';

/** Fewer words between quotation marks are a name, a label or a term of art. */
const FEWEST_WORDS = 4;
const MOST_CITATIONS = 20;
const GAP = /\.{3}|…|\[[^[\]]{0,80}\]/;

/** Text as bare lower-case words, since quoting may change case, punctuation and spacing. */
export const bareWords = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\\[nrt]|[^\p{L}\p{N}]/gu, ' ')
    .replace(/ +/g, ' ')
    .trim();

type Mark = { readonly token: Token; readonly sentence: Sentence };

function pairsIn({ sentences }: Block): [Mark, Mark][] {
  const marks = sentences.flatMap((sentence) =>
    sentence.tokens.flatMap((token, index) => {
      const encloses = [index - 1, index + 1].some((near) => sentence.tokens[near]?.stance === 'quoted');
      return token.lower === '"' && encloses ? [{ token, sentence }] : [];
    }),
  );
  return marks.flatMap((open, index) => {
    const close = marks[index + 1];
    return index % 2 === 0 && close ? [[open, close] as [Mark, Mark]] : [];
  });
}

export function readQuotations(reading: Reading): QuotationClaim[] {
  const { document } = reading;
  if (!/["“]/.test(document.text)) return [];
  const cited = citationsBySentence(reading);
  const speaking = new Set(
    document.sentences.filter(({ tokens }) =>
      tokens.some(({ lower, stance }) => stance === 'asserted' && SPEECH_WORDS.has(lower)),
    ),
  );
  return document.blocks.flatMap(pairsIn).flatMap(([open, close]) => {
    const claim = claimAt('quotation', document, { start: open.token.end, end: close.token.start }, open.token.stance);
    const runs = claim.text.split(GAP).map(bareWords).filter(Boolean);
    if (runs.join(' ').split(' ').length < FEWEST_WORDS) return [];
    const around = [...new Set([open.sentence, close.sentence])];
    const citations = around.flatMap((sentence) => cited.get(sentence)?.slice(0, MOST_CITATIONS) ?? []);
    return [{ ...claim, runs, citations, attributed: around.some((sentence) => speaking.has(sentence)) }];
  });
}
