import type { Reading } from '../../../model/check.js';
import type { Token } from '../../../model/document.js';
import { claimAt } from '../../../text/claim.js';
import { MONTHS } from '../../../text/lexicon/en-quantities.js';
import { phraseOf } from '../../../text/tokens.js';
import type { CueClaim } from '../claims.js';
import { AUTHORITY_VERBS, BEFORE_A_WHOLE_MONTH, SHARE_OF, SPECIFYING, VAGUE_AUTHORITIES } from '../lexicon.js';

const DAYS_IN_MONTH = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const MONTH_NUMBERS = new Map(MONTHS.map((month, index) => [month, index]));

type Cue = readonly [cue: CueClaim['cue'], last: Token] | undefined;

function authorityAt(tokens: readonly Token[], index: number): Cue {
  const before = tokens.slice(Math.max(0, index - 2), index);
  if (before.some(({ lower, kind }) => SPECIFYING.has(lower) || kind === 'number')) return undefined;
  const verb = tokens.slice(index + 1, index + 3).find(({ lower }) => AUTHORITY_VERBS.has(lower));
  return verb && ['vague-authority', verb];
}

function numberAt(tokens: readonly Token[], index: number): Cue {
  const [number, next] = tokens.slice(index, index + 2) as [Token, Token?];
  if (next && SHARE_OF.test(phraseOf(tokens, index + 1, index + 3))) {
    // "150% of the target" can be so. Only a share of a plural, of people or things, cannot.
    if (Number(number.lower) > 100)
      return /[^s]s$|^people$/.test(tokens[index + 3]?.lower ?? '') ? ['impossible-share', next] : undefined;
    return number.lower.includes('.') ? ['exact-figure', next] : undefined;
  }
  return next && isImpossibleDay(number, next) ? ['impossible-date', next] : undefined;
}

function isImpossibleDay(day: Token, month: Token): boolean {
  const days = DAYS_IN_MONTH[MONTH_NUMBERS.get(month.lower) ?? -1];
  const number = Number(/^(\d\d)(?:st|nd|rd|th)?$/.exec(day.lower)?.[1]);
  return days !== undefined && month.text !== month.lower && number > days && number < 40;
}

function cueAt(tokens: readonly Token[], index: number): Cue {
  const token = tokens[index] as Token;
  if (token.kind === 'number') return numberAt(tokens, index);
  if (VAGUE_AUTHORITIES.has(token.lower)) return authorityAt(tokens, index);
  const next = tokens[index + 1];
  // "In March 32 people came" names no day.
  return next &&
    MONTH_NUMBERS.has(token.lower) &&
    !BEFORE_A_WHOLE_MONTH.has(tokens[index - 1]?.lower ?? '') &&
    isImpossibleDay(next, token)
    ? ['impossible-date', next]
    : undefined;
}

/** Signs that a statement deserves a look. None shows that it is false. */
export function readCues({ document }: Reading): CueClaim[] {
  const cues: CueClaim[] = [];
  for (const sentence of document.sentences) {
    const { tokens } = sentence;
    for (let index = 0; index < tokens.length; index++) {
      const found = cueAt(tokens, index);
      if (!found) continue;
      const { start, stance } = tokens[index] as Token;
      cues.push({ ...claimAt('cue', document, { start, end: found[1].end }, stance), cue: found[0], sentence });
    }
  }
  return cues;
}
