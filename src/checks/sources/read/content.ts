import type { Clause, Token } from '../../../model/document.js';
import { BE, english, FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import type { Content, Term } from '../claims.js';
import { MONTHS, WEEKDAYS } from '../lexicon/units.js';
import {
  COMMON_ABBREVIATIONS,
  DIRECTIONS,
  IMPLICIT_NEGATORS,
  LIMITING_WORDS,
  NOT_FILLERS,
  PHRASE_BREAKS,
  SOFTENERS,
} from '../lexicon/words.js';
import { type Piece, readFigures } from './figures.js';
import { isFiller, stem } from './stem.js';

const PIECE = /\d+(?:[.,:]\d+){0,6}|\p{L}[\p{L}\p{M}]*|(?<=\d)-(?=\d)/gu;
/** Each part of a compound is given its whole, which would be quadratic in a word without end. */
const LONGEST_COMPOUND = 60;
const PLAIN_WORD = /^[a-z]+$/;
const CODE_NAME = /^\p{L}{1,8}-?\d/u;
const VERSION = /^v?(\d{1,3}\.\d{1,3}\.\d{1,3})$/;
const SHORT_VERSION = /^v\d{1,3}\.\d{1,3}$/;
/** Only a day past the 12th shows which number is the month. */
const SLASHED_DATE =
  /^(?!24\/7$)(?:(0?[1-9]|1[0-2])\/(?:1[3-9]|2\d|3[01])|(?:1[3-9]|2\d|3[01])\/(0?[1-9]|1[0-2])(?=\/))(?:\/\d{4})?$/;
const MAY_BE_FRACTION = /[/¼-¾⅓-⅞]/;
const FRACTION = /^(?:(\d\d?)?-)?(\d)[/⁄]([2348])$/;
const DOTTED_INITIALS = /^[A-Z](?:\.[A-Z]){1,5}$/;
const ISO_DATE = /^\d{4}-(\d\d)-\d\d/;
const SHORT_NAMES = new Map([...MONTHS, ...WEEKDAYS].map((name) => [name.slice(0, 3), name])).set('sept', 'september');

interface WordPiece extends Piece {
  readonly token: Token;
  readonly clause: number;
}

/** "1/2", "½" and "1-1/2" in decimals. */
function decimalOf(word: string): string | undefined {
  if (!MAY_BE_FRACTION.test(word)) return undefined;
  const [, whole = 0, part, parts] = FRACTION.exec(word.replace(/[¼-¾⅓-⅞]/, '-$&').normalize('NFKD')) ?? [];
  return Number(part) < Number(parts)
    ? String(Number((Number(whole) + Number(part) / Number(parts)).toFixed(2)))
    : undefined;
}

function partsOf(token: Token): { lower: string; start: number; end: number }[] {
  const { lower, start, end, kind } = token;
  if (kind === 'url' || kind === 'email' || kind === 'code') return [];
  if (VERSION.test(lower)) return [{ lower: lower.replace(/^v?/, 'v'), start, end }];
  if (SHORT_VERSION.test(lower)) return [{ lower: lower.slice(1), start, end }];
  const fraction = decimalOf(lower);
  if (fraction) return [{ lower: fraction, start, end }];
  if (DOTTED_INITIALS.test(token.text)) return [{ lower: lower.replaceAll('.', ''), start, end }];
  if (kind === 'mark' || PLAIN_WORD.test(lower) || lower === "'s" || CODE_NAME.test(lower)) {
    return [{ lower: (/^\p{Lu}\p{Ll}/u.test(token.text) && SHORT_NAMES.get(lower)) || lower, start, end }];
  }
  const parts = [...lower.matchAll(PIECE)].map(({ 0: part, index }) => ({
    lower: part,
    start: start + index,
    end: start + index + part.length,
  }));
  const [, monthFirst, monthSecond] = SLASHED_DATE.exec(lower) ?? [];
  const slashed = MONTHS[Number(monthFirst ?? monthSecond) - 1];
  if (slashed) return parts.map((part, index) => (index === (monthFirst ? 0 : 1) ? { ...part, lower: slashed } : part));
  const [year, , month, , day] = parts;
  const monthName = MONTHS[Number(ISO_DATE.exec(lower)?.[1]) - 1];
  return monthName && year && month && day ? [year, { ...month, lower: monthName }, day] : parts;
}

function piecesOf(clauses: readonly Clause[], skip: (token: Token) => boolean): WordPiece[] {
  const pieces: WordPiece[] = [];
  let phrase = 0;
  clauses.forEach(({ tokens }, clause) => {
    if (tokens[0]?.lower !== 'that') phrase++;
    for (const token of tokens) {
      if (PHRASE_BREAKS.has(token.lower)) phrase++;
      if (skip(token)) continue;
      for (const { lower, start, end } of partsOf(token)) pieces.push({ lower, start, end, token, clause, phrase });
    }
  });
  return pieces;
}

function polarityOf(
  { tokens, stance }: Clause,
  index: number,
  clauses: readonly Clause[],
): Content['polarity'][number] {
  if (LIMITING_WORDS.has(clauses[index + 1]?.tokens[0]?.lower ?? '')) return 'unclear';
  const negators = tokens.filter(({ lower }) => english.negators.has(lower) || lower.startsWith('non-')).length;
  // "Could have been better" and "not as good as" deny nothing outright.
  const softened = tokens.some(({ lower }, index) => SOFTENERS.has(`${lower} ${tokens[index + 1]?.lower}`));
  // "Use it for reads, not for writes" affirms as much as it denies.
  const contrasts = tokens.some(({ lower }, at) => lower === 'not' && tokens[at - 1]?.lower === ',');
  const muddled = softened || contrasts || stance === 'conditional' || stance === 'asked' || negators > 1;
  if (muddled || tokens.some(({ lower }) => IMPLICIT_NEGATORS.has(lower))) return 'unclear';
  return negators === 1 ? 'negative' : stance === 'negated' ? 'unclear' : 'positive';
}

/** "Sales were down 8%" says that they decreased. */
function directionAt(pieces: readonly Piece[], index: number): string | undefined {
  const word = (step: number) => pieces[index + step]?.lower ?? '';
  const direction = DIRECTIONS.get(word(0));
  return direction && /^[\d$€£]/.test(word(1)) && (word(-1) === ',' || BE.has(word(-1))) ? direction : undefined;
}

/** Reduces a sentence of a reply or of a source to its terms and figures. */
export function readContent(clauses: readonly Clause[], skip: (token: Token) => boolean = () => false): Content {
  const pieces = piecesOf(clauses, skip);
  const { figures, used } = readFigures(pieces);
  const terms: Term[] = [];
  let denying = false;
  let opening = true;
  let agent = false;
  for (const [index, piece] of pieces.entries()) {
    const { clause, phrase } = piece;
    const direction = directionAt(pieces, index);
    const lower = direction ?? piece.lower;
    const token = direction ? { ...piece.token, lower } : piece.token;
    const first = opening;
    const before = pieces[index - 1];
    agent = before?.lower === 'by' || (agent && terms.at(-1)?.token === before?.token);
    if (token.kind === 'mark') opening ||= lower === ':' || lower === '"';
    else opening = false;
    if (english.negators.has(lower) || lower === 'non' || lower === 'without') denying = true;
    else if (token.kind === 'mark' || PHRASE_BREAKS.has(lower)) denying = false;
    else if (!used.has(piece) && lower.length > 1 && !/^\d/.test(lower)) {
      const month = lower === 'may' && (token.text === 'May' ? !first : /^\d/.test(token.lower));
      if (FUNCTION_WORDS.has(lower) && !/^U\.?S$/.test(token.text) && !month) continue;
      const own = /\d/.test(lower) ? lower.replace('-', '') : stem(lower);
      const compound = token.lower.length <= LONGEST_COMPOUND && lower !== token.lower && !/\d/.test(token.lower);
      const whole = compound ? stem(token.lower.replace(/\P{L}/gu, '')) : undefined;
      const name =
        VERSION.test(lower) ||
        (!first && piece.start === token.start && /^\p{Lu}/u.test(token.text) && !COMMON_ABBREVIATIONS.has(lower));
      terms.push({
        stem: own,
        whole,
        token,
        name,
        filler: isFiller(own) && !NOT_FILLERS.has(lower),
        denied: denying,
        agent,
        clause,
        phrase,
      });
      denying = false;
    }
  }
  return { terms, figures, polarity: clauses.map(polarityOf) };
}
