import type { Sentence } from '../../../model/document.js';
import { DETERMINERS } from '../../../text/lexicon/en.js';
import { IRREGULAR_VERBS } from '../../../text/lexicon/en-actions.js';
import { familiesOf } from '../../../text/verbs.js';
import type { QuantityClaim } from '../claims.js';
import { ADVISING_VERBS, CUES, FACTOR_WORDS, GAP_WORDS, UNREAL_MODALS } from '../lexicon.js';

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
  const opensObject = DETERMINERS.has(next?.lower ?? '') || CUES.afterOrder.test(next?.lower ?? '');
  if (ADVISING_VERBS.has(verb?.lower ?? '')) return true;
  return opensObject && !isDone && familiesOf(verb?.lower ?? '').length > 0;
}

/** "$40/day", "20 kWh a day". */
export const isPerUnit = (claim: QuantityClaim): boolean => CUES.perUnit.test(textAfter(claim));

/** Whether an amount is given as a gap between two others. No record holds such an amount. */
export const isGap = (claim: QuantityClaim): boolean =>
  (claim.label.some((word) => GAP_WORDS.has(word)) && !CUES.savingsAccount.test(textAfter(claim))) ||
  CUES.beforeGap.test(textBefore(claim, NEARBY)) ||
  CUES.afterGap.test(textAfter(claim));

/** Whether an amount is given as a rate, a share or a what-if. */
export function isScaled(claim: QuantityClaim): boolean {
  const isSupposed = claim.stance === 'conditional' || CUES.supposed.test(textBefore(claim, NEARBY));
  return isSupposed || isPerUnit(claim) || claim.label.some((word) => FACTOR_WORDS.has(word));
}

export const isMadeUp = ({ sentence }: QuantityClaim): boolean =>
  CUES.example.test(sentence.text.slice(0, LONGEST_SENTENCE));

export const asksWhatIf = (text: string): boolean => CUES.whatIf.test(text.slice(0, LONGEST_SENTENCE));

/** The price in "(12 × $415)", which is no term of the sum around it. */
export const isFactor = (claim: QuantityClaim): boolean =>
  /[×x] $/.test(textBefore(claim, NEARBY)) || /^ ?×/.test(textAfter(claim));

/** "$50–80" is a guess: a record gives one price. */
export const isRangeEnd = (claim: QuantityClaim): boolean =>
  /^[-–~]\p{Sc}?\d/u.test(textAfter(claim)) || /\d[-–~]$/.test(textBefore(claim, NEARBY));

/** "To reach $600K you would need more": its sentence says what would be, not what is. */
export const isSupposed = ({ stance, sentence }: QuantityClaim): boolean =>
  stance === 'conditional' ||
  sentence.clauses[0]?.stance === 'conditional' ||
  sentence.tokens.some(({ lower }) => UNREAL_MODALS.has(lower));
