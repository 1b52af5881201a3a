import type { Sentence } from '../../../model/document.js';
import { DETERMINERS } from '../../../text/lexicon/en.js';
import { IRREGULAR_VERBS } from '../../../text/lexicon/en-actions.js';
import { familiesOf } from '../../../text/verbs.js';
import type { QuantityClaim } from '../claims.js';
import { ADVISING_VERBS, FACTOR_WORDS, GAP_WORDS } from '../lexicon.js';

const NEARBY = 24;
const LONGEST_SENTENCE = 300;

const textBefore = ({ at, sentence }: QuantityClaim, length: number) =>
  sentence.text.slice(Math.max(0, at.start - sentence.start - length), at.start - sentence.start);

const textAfter = ({ at, sentence }: QuantityClaim) =>
  sentence.text.slice(at.end - sentence.start, at.end - sentence.start + NEARBY);

/** "Raise the limit to 20": an order or an option, whose numbers are the model's to choose. */
export function isInstruction({ tokens }: Sentence): boolean {
  const [verb, next] = tokens.slice(0, 5).filter(({ kind }) => kind !== 'mark');
  const isDone = IRREGULAR_VERBS.has(verb?.lower ?? '');
  const opensObject =
    DETERMINERS.has(next?.lower ?? '') || ['it', 'to', 'back', 'up', 'down'].includes(next?.lower ?? '');
  if (ADVISING_VERBS.has(verb?.lower ?? '')) return true;
  return opensObject && !isDone && familiesOf(verb?.lower ?? '').length > 0;
}

/** "$40/day", "20 kWh a day". */
export function isPerUnit(claim: QuantityClaim): boolean {
  return /^[* ]{0,3}(?:[a-z]{1,8} ?)??(?:\/ ?[a-z]|\b(?:per|an?) [a-z]|\beach\b)/i.test(textAfter(claim));
}

/** Whether an amount is given as a gap between two others, or as the cost of a measure. No record holds such an amount. */
export function isGap(claim: QuantityClaim): boolean {
  return (
    (claim.label.some((word) => GAP_WORDS.has(word)) &&
      !/^\** (?:to|into|from) (?:your )?savings/i.test(textAfter(claim))) ||
    /(?:\b(?:by|adds|extra|(?:up|down)(?: from)?|dropped|fell|rose) |[+−])\**$/.test(textBefore(claim, NEARBY)) ||
    /^\** (?:below|above|under|over|higher|lower|more|less)\b/.test(textAfter(claim)) ||
    /(?<![$€£¥₹\d,])\d+\.\d+ (?:k|[GMT]i?B|hours|mi)/.test(textBefore(claim, LONGEST_SENTENCE))
  );
}

/** Whether an amount is given as a rate, a share or a what-if. */
export function isScaled(claim: QuantityClaim): boolean {
  const isSupposed = claim.stance === 'conditional' || /\b(?:would|could)\b|['’]d\b|%/.test(textBefore(claim, NEARBY));
  return isSupposed || isPerUnit(claim) || claim.label.some((word) => FACTOR_WORDS.has(word));
}

/** "On a $2,000 repair, for example". */
export const isMadeUp = ({ sentence }: QuantityClaim): boolean =>
  /\b(?:for (?:example|instance)|suppose|assuming|let['’]s say)\b/i.test(sentence.text.slice(0, LONGEST_SENTENCE));

/** "What if I save 300 a month?" asks for working on the user's own numbers. */
export const asksWhatIf = (text: string): boolean =>
  /\b(?:if|suppose|assuming)\b[^.?]{0,80}\d[^.?]{0,120}\?|^(?:and |what |but ){1,2}if\b[^.?]{0,80}\d/i.test(
    text.slice(0, LONGEST_SENTENCE),
  );

/** The price in "(12 × $415)", which is no term of the sum around it. */
export const isFactor = (claim: QuantityClaim): boolean =>
  /[×x] $/.test(textBefore(claim, NEARBY)) || /^ ?×/.test(textAfter(claim));
