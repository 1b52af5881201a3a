import type { Clause, Token } from '../../../model/document.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { MODAL_MONTH, MONTHS, WEEKDAYS } from '../../../text/lexicon/en-quantities.js';
import { denies, polarityOf } from '../../../text/polarity.js';
import { notationOf, readQuantities } from '../../../text/quantities/index.js';
import type { Content, Figure, Term } from '../claims.js';
import { COMMON_ABBREVIATIONS, LINKS, NOT_FILLERS, PHRASE_BREAKS } from '../lexicon.js';
import { figuresOf, type Piece } from './figures.js';
import { isFiller, stem } from './stem.js';

const PIECE = /\d+(?:[.,:]\d+){0,6}|\p{L}[\p{L}\p{M}]*|\p{No}/gu;
/** Each part of a compound is given its whole, which would be quadratic in a word without end. */
const LONGEST_COMPOUND = 60;
const UNSPLIT = /^(?:[a-z]+$|'s$|\p{L}{1,8}-?\d)/u;
const VERSION = /^v?\d{1,3}\.\d{1,3}\.\d{1,3}$/;
const AROUND_RELEASE = /\bv(?=\d+\.\d)|(?<=(?<![\d.])\d{1,3}\.\d{1,3})\.\d{1,3}(?!\.?\d)/g;
const DOTTED_INITIALS = /^[A-Z](?:\.[A-Z]){1,5}$/;

/** "Sept" and "Tue" in full. */
function inFull({ text, lower }: Token): string {
  if (!/^\p{Lu}\p{Ll}/u.test(text)) return lower;
  const { months, weekdays } = notationOf();
  return MONTHS[(months.get(lower) ?? 0) - 1] ?? WEEKDAYS[weekdays.get(lower) ?? -1] ?? lower;
}

function partsOf(token: Token): Pick<Piece, 'lower' | 'start' | 'end'>[] {
  const { lower, start, end, kind } = token;
  if (kind === 'url' || kind === 'email' || kind === 'code') return [];
  if (VERSION.test(lower)) return [{ lower: lower.replace(/^v?/, 'v'), start, end }];
  if (DOTTED_INITIALS.test(token.text)) return [{ lower: lower.replaceAll('.', ''), start, end }];
  if (kind === 'mark' || UNSPLIT.test(lower)) return [{ lower: inFull(token), start, end }];
  return [...lower.matchAll(PIECE)].map(({ 0: part, index }) => ({
    lower: part,
    start: start + index,
    end: start + index + part.length,
  }));
}

function piecesOf(clauses: readonly Clause[], skip: (token: Token) => boolean): Piece[] {
  const pieces: Piece[] = [];
  let phrase = 0;
  clauses.forEach(({ tokens }, clause) => {
    if (tokens[0]?.lower !== LINKS.embedded) phrase++;
    for (const token of tokens) {
      if (PHRASE_BREAKS.has(token.lower)) phrase++;
      if (skip(token)) continue;
      for (const { lower, start, end } of partsOf(token)) pieces.push({ lower, start, end, token, clause, phrase });
    }
  });
  return pieces;
}

/** Reads the figures, and blanks their pieces. A date leaves its month's name, so that it bears out "in March". */
function takeFigures(text: string, pieces: Piece[]): Figure[] {
  const [offset = 0, end = 0] = [pieces[0]?.start, pieces.at(-1)?.end];
  // "v3.2.1" is a name, and bears out the number 3.2 as well.
  const plain = text.slice(offset, end).replace(AROUND_RELEASE, (part) => ' '.repeat(part.length));
  const words = [...pieces];
  let at = 0;
  return readQuantities(plain, { offset, prose: true }).flatMap((quantity) => {
    while ((words[at]?.end ?? Infinity) <= quantity.start) at++;
    if (quantity.start < (words[at]?.start ?? Infinity)) return [];
    const figures = figuresOf(quantity, words, at);
    if (VERSION.test(words[at]?.lower ?? '')) return figures.map((one) => ({ ...one, unit: '', counted: true }));
    for (let index = at; (words[index]?.start ?? Infinity) < (figures[0]?.end ?? 0); index++) {
      const month = index === at && quantity.type === 'date' && MONTHS[Math.floor((quantity.days[0] ?? 0) / 100) - 1];
      pieces[index] = { ...(words[index] as Piece), lower: month || '' };
    }
    return figures;
  });
}

/** Reduces some clauses of `text`, a reply or a source, to their terms and figures. */
export function readContent(text: string, clauses: readonly Clause[], skip = (_: Token) => false): Content {
  const pieces = piecesOf(clauses, skip);
  const figures = takeFigures(text, pieces);
  const terms: Term[] = [];
  let [denied, opening, agent] = [false, true, false];
  for (const [index, { lower, token, start, clause, phrase }] of pieces.entries()) {
    const first = opening;
    const before = pieces[index - 1];
    agent = before?.lower === LINKS.agent || (agent && terms.at(-1)?.token === before?.token);
    opening = token.kind === 'mark' && (opening || lower === ':' || lower === '"');
    if (denies(lower)) denied = true;
    else if (token.kind === 'mark' || PHRASE_BREAKS.has(lower)) denied = false;
    else if (lower.length > 1 && !/^\d/.test(lower)) {
      const isMonth = lower === MODAL_MONTH && (/^\p{Lu}/u.test(token.text) ? !first : /^\d/.test(token.lower));
      if (FUNCTION_WORDS.has(lower) && !/^U\.?S$/.test(token.text) && !isMonth) continue;
      const own = /\d/.test(lower) ? lower.replace('-', '') : stem(lower);
      const compound = token.lower.length <= LONGEST_COMPOUND && lower !== token.lower && !/\d/.test(token.lower);
      const whole = compound ? stem(token.lower.replace(/\P{L}/gu, '')) : undefined;
      const isCapital = !first && start === token.start && /^\p{Lu}/u.test(token.text);
      const name =
        VERSION.test(lower) ||
        (isCapital && ![lower, lower.replace(/s$|-\d+$/, '')].some((word) => COMMON_ABBREVIATIONS.has(word)));
      const filler = isFiller(own) && !NOT_FILLERS.has(lower);
      terms.push({ stem: own, whole, token, name, filler, denied, agent, clause, phrase });
      denied = false;
    }
  }
  return { terms, figures, polarity: clauses.map((clause, index) => polarityOf(clause, clauses[index + 1])) };
}
