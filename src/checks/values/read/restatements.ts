import type { Document, Sentence } from '../../../model/document.js';
import { FUNCTION_WORDS, PRONOUNS } from '../../../text/lexicon/en.js';
import { MONTHS } from '../../../text/lexicon/en-quantities.js';
import type { Quantity } from '../../../text/quantities/index.js';
import { singular } from '../../../text/words.js';
import { SHIFTS } from '../../tools/lexicon.js';
import type { QuantityClaim } from '../claims.js';
import { ONE_OF_SEVERAL, PAST_LINK, QUALIFIER, RESTATING_WORDS } from '../lexicon.js';

const LONGEST_SENTENCE = 40;

/** Two sentences that say the same of one thing, each with its own value. */
export interface Restatement {
  readonly first: QuantityClaim;
  readonly second: QuantityClaim;
}

const kindOf = (quantity: Quantity) => ('value' in quantity ? `${quantity.type} ${quantity.currency}` : quantity.type);
const isName = (text: string, index: number) =>
  /^[A-Za-z].*\d/.test(text) || (index > 0 && /^\p{Lu}./u.test(text) && !MONTHS.includes(text.toLowerCase()));

/** Everything else that the sentence says: entity, scope, unit, period and tense. */
function frameOf({ sentence, at, quantity }: QuantityClaim): { key: string; named: boolean } | undefined {
  const { tokens } = sentence;
  if (
    tokens.length > LONGEST_SENTENCE ||
    PRONOUNS.has(tokens[0]?.lower ?? '') ||
    ONE_OF_SEVERAL.test(tokens[0]?.lower ?? '')
  )
    return undefined;
  const outside = tokens
    .map((token, index) => ({ index, ...token }))
    .filter(({ start, end, kind }) => kind !== 'mark' && (end <= at.start || start >= at.end));
  if (outside.length === 0 || (outside[0]?.start ?? 0) > at.start || tokens.some(({ lower }) => lower === ':'))
    return undefined;
  const said = outside.flatMap(({ lower, text }) => {
    if (PAST_LINK.test(lower)) return 'past';
    if (QUALIFIER.test(lower)) return lower;
    return FUNCTION_WORDS.has(lower) || RESTATING_WORDS.has(singular(lower)) ? [] : singular(lower || text);
  });
  const named = outside.some(({ text, index }) => isName(text, index));
  return said.length > 0 ? { key: `${kindOf(quantity)} ${said.sort().join(' ')}`, named } : undefined;
}

export function readRestatements(document: Document, claims: readonly QuantityClaim[]): Restatement[] {
  const stated = claims.filter(
    ({ stance, loose, sentence }) => stance === 'asserted' && !loose && sentence.block.kind === 'paragraph',
  );
  if (stated.length < 2) return [];
  // How often the reply has moved on by each sentence: to a new case, and to a new case or a new name.
  const moves = new Map<Sentence, { cases: number; all: number }>();
  let [cases, all] = [0, 0];
  for (const sentence of document.sentences) {
    const isCase =
      sentence.block.kind === 'heading' ||
      sentence.tokens.at(-1)?.lower === ':' ||
      sentence.tokens.some(({ lower }) => SHIFTS.has(lower));
    if (isCase) cases++;
    if (
      isCase ||
      sentence.block.kind !== 'paragraph' ||
      sentence.tokens.some(({ text, kind }, index) => kind === 'code' || isName(text, index))
    )
      all++;
    moves.set(sentence, { cases, all });
  }
  const latest = new Map<string, QuantityClaim>();
  return stated.flatMap((second) => {
    const frame = frameOf(second);
    if (!frame) return [];
    const key = `${frame.key} ${moves.get(second.sentence)?.[frame.named ? 'cases' : 'all']}`;
    const first = latest.get(key);
    latest.set(key, second);
    return first && first.sentence !== second.sentence ? { first, second } : [];
  });
}
