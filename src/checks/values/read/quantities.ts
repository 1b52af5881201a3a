import { MONEY_WORDS } from '../../../data/lexicon.js';
import type { Document, Sentence, Token } from '../../../model/document.js';
import type { LocalForms } from '../../../model/forms.js';
import { hasAny } from '../../../text/around.js';
import { claimAt } from '../../../text/claim.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { NEAR_WORDS, RANGE_WORDS } from '../../../text/lexicon/en-quantities.js';
import { type Amount, notationOf, type Quantity, readQuantities } from '../../../text/quantities/index.js';
import { overlapFinder } from '../../../text/ranges.js';
import { isExample } from '../../../text/stance.js';
import { phraseOf } from '../../../text/tokens.js';
import { nameWords, singular } from '../../../text/words.js';
import type { QuantityClaim } from '../claims.js';
import {
  BEFORE_A_DIVISOR,
  BEFORE_A_MODIFIER,
  BILLING_PERIODS,
  BOUND_WORDS,
  COMPARATIVES,
  DEADLINE_WORD,
  IMPLIED_COUNTS,
  LABEL_ENDS,
  SHARE_WORDS,
  TELLING_AFTER,
  UP_TO,
  WORKED_OUT_WORDS,
} from '../lexicon.js';
import { readDigitRuns } from './digit-runs.js';

const WORDS_BEFORE = 6;
const WORDS_AFTER = 3;
const LONGEST_WORKING = 300;

const isContent = ({ kind, lower }: Token) => kind === 'word' && !FUNCTION_WORDS.has(lower) && !/\d/.test(lower);

function labelOf({ tokens, block }: Sentence, first: number, after: number, quantity: Quantity): string[] {
  const label: string[] = [];
  // In "on a 9 GB disk" and "the last 7 days" the number belongs to the noun after it.
  const modifies = quantity.type === 'number' && BEFORE_A_MODIFIER.test(tokens[first - 1]?.lower ?? '');
  for (let at = first - 1; !modifies && at >= Math.max(0, first - WORDS_BEFORE); at--) {
    const token = tokens[at] as Token;
    if (LABEL_ENDS.has(token.lower)) break;
    if (token.kind === 'number' && tokens[at + 1]?.lower === ':') break;
    if (token.lower === '(' && label.length === 0) break;
    if (isContent(token)) label.push(singular(token.lower));
  }
  for (const token of tokens.slice(after, after + WORDS_AFTER)) {
    if (token.kind !== 'word' || LABEL_ENDS.has(token.lower)) break;
    if (isContent(token) || TELLING_AFTER.has(token.lower)) label.push(singular(token.lower));
  }
  const cell = block.cells?.find(({ end }) => end >= quantity.end);
  return cell ? [...label, ...nameWords(`${cell.header} ${block.cells?.[0]?.text.slice(0, 60)}`).map(singular)] : label;
}

function loosenessOf(tokens: readonly Token[], first: number, after: number): QuantityClaim['loose'] {
  const [word, earlier] = [tokens[first - 1]?.lower ?? '', tokens[first - 2]?.lower ?? ''];
  if (DEADLINE_WORD.test(word)) return 'bound';
  if (NEAR_WORDS.has(word) || NEAR_WORDS.has(earlier)) return 'near';
  const isGap =
    tokens[first]?.kind === 'number' &&
    COMPARATIVES.has(tokens[after + 1]?.lower ?? '') &&
    tokens[after]?.kind === 'word';
  const isOpen = tokens[after]?.lower === '+' && tokens[after]?.start === tokens[after - 1]?.end;
  return BOUND_WORDS.has(word) || UP_TO.test(`${earlier} ${word}`) || isOpen || isGap ? 'bound' : undefined;
}

function readSentence(document: Document, sentence: Sentence, claims: QuantityClaim[], forms?: LocalForms): void {
  const { tokens } = sentence;
  let first = 0;
  const quantities = readQuantities(sentence.text, { offset: sentence.start, forms });
  if (quantities.length === 0) return;
  const grouped = readDigitRuns(sentence.text, sentence.start).filter((run) => run.digits.length < run.end - run.start);
  const runAt = overlapFinder(grouped);
  for (const quantity of quantities) {
    if (runAt(quantity) || (quantity.type === 'number' && quantity.ordinal)) continue;
    while (first < tokens.length - 1 && (tokens[first] as Token).end <= quantity.start) first++;
    let after = first + 1;
    while ((tokens[after]?.start ?? quantity.end) < quantity.end) after++;
    const token = tokens[first] as Token;
    if (token.kind === 'code' || token.kind === 'url' || token.kind === 'email') continue;
    const isReference = /^[#[]$/.test(tokens[first - 1]?.lower ?? '') || /^[A-Za-z./]/.test(token.text);
    const isScale =
      document.text[quantity.start - 1] === '/' || BEFORE_A_DIVISOR.test(phraseOf(tokens, first - 2, first));
    if (quantity.type === 'number' && (isReference || isScale)) continue;
    const stance = isExample(tokens, first) ? 'introduced' : token.stance;
    const label = labelOf(sentence, first, after, quantity);
    const previous = claims.at(-1);
    const endsRange =
      previous?.loose &&
      RANGE_WORDS.has(document.text.slice(previous.at.end, Math.min(quantity.start, previous.at.end + 5)).trim());
    const loose = endsRange ? previous.loose : loosenessOf(tokens, first, after);
    claims.push(Object.assign(claimAt('quantity', document, quantity, stance), { quantity, sentence, label, loose }));
  }
}

export function readQuantityClaims(document: Document, forms?: LocalForms): QuantityClaim[] {
  const claims: QuantityClaim[] = [];
  for (const sentence of document.sentences) readSentence(document, sentence, claims, forms);
  return claims;
}

export const isAmount = (claim: QuantityClaim): claim is QuantityClaim<Amount> => 'value' in claim.quantity;

/** Counts given in words: "two passengers", "both", "a week". */
export function countWords(text: string): number[] {
  return (text.toLowerCase().match(/[a-z]+(?:-trip)?/g) ?? []).flatMap(
    (word) => IMPLIED_COUNTS.get(word) ?? notationOf().numbers.get(word) ?? [],
  );
}

/** A number with no currency that is money all the same: "Price: 200", or a term of "100 + 60 = 160 euros". */
export function isBareMoney({ quantity, label, sentence }: QuantityClaim<Amount>): boolean {
  if (quantity.type !== 'number' || (quantity.unit && !FUNCTION_WORDS.has(quantity.unit))) return false;
  return label.some((word) => MONEY_WORDS.has(word)) || sentence.text.slice(0, LONGEST_WORKING).includes('=');
}

/** What the words around an amount say of how it was come by. */
export function workingCues({ sentence, label }: QuantityClaim): { worked: boolean; divided: boolean } {
  const { leadIn, parent } = sentence.block;
  const around = [sentence, leadIn, parent?.sentences[0]].flatMap(
    (near) => near?.tokens.slice(0, LONGEST_WORKING) ?? [],
  );
  const said = [...label, ...around.map(({ lower }) => singular(lower))];
  const divided =
    said.some((word) => SHARE_WORDS.has(word) || /\d\/[a-z]/.test(word)) ||
    hasAny(label, BILLING_PERIODS) ||
    sentence.block.cells !== undefined;
  return { worked: said.some((word) => word === '=' || WORKED_OUT_WORDS.has(word)), divided };
}
