import type { Operand } from '../../../data/arithmetic.js';
import { firstOf, perPassage } from '../../../data/passages.js';
import { type Figure, sheetOf } from '../../../data/records.js';
import type { Facts } from '../../../model/evidence.js';
import { remember } from '../../../text/cache.js';
import { append } from '../../../text/group.js';
import { type Figures, figureRef, isMoney, mayBeMoney, worth } from './figures.js';
import { figuresUnder, type Mention } from './subjects.js';

/** The conversation as it stood when a reply was written. */
export type Occasion = Pick<Facts, 'turn' | 'messages'>;

/** How many operands a search may combine. With more, a wrong amount would too often fit by chance. */
export const REACH = 10;
const MOST_PRICES = 200;
const MOST_AT_HAND = 20_000;

export const figuresOfNamed = (mentions: readonly Mention[]): Figure[] =>
  figuresUnder(mentions.slice(0, REACH).flatMap(({ records }) => records.slice(0, 3)));

/** Money, or a field of a record whose name does not say what it is. */
export const mayBePrice = (figure: Figure): boolean => isMoney(figure) || (!figure.written && mayBeMoney(figure));

const pricesIn = perPassage((passage) => (passage.call ? sheetOf(passage).figures.filter(mayBePrice) : []));

/** The amounts in a result. */
export const moneyIn = perPassage((passage) => pricesIn(passage).filter(isMoney));

export const operandOf = (figure: Figure): Operand => ({ value: worth(figure), evidence: [figureRef(figure)] });

export function operandsOf(figures: readonly Figure[]): Operand[] {
  const distinct = new Map(
    figures.slice(0, 4 * REACH).map((figure) => [`${figure.record.names[0]} ${worth(figure)}`, figure]),
  );
  return [...distinct.values()].slice(0, REACH).map(operandOf);
}

/** The amounts in the results of the last turn that gave any. */
export function latestPrices({ passages }: Figures): number[] {
  const priced = passages.filter((passage) => pricesIn(passage).length > 0);
  const turn = priced.reduce((latest, { call }) => Math.max(latest, call?.turn ?? 0), 0);
  const latest = priced.filter(({ call }) => call?.turn === turn);
  return firstOf(latest, MOST_PRICES, pricesIn).map(worth);
}

/** Of each field's amounts, enough to tell that they are too many. */
const moneyByField = perPassage((passage) => {
  const fields = new Map<string, Figure[]>();
  for (const figure of moneyIn(passage)) {
    const figures = remember(fields, `${passage.call?.name} ${figure.record.field.key} ${figure.field.key}`, () => []);
    if (figures.length <= REACH) figures.push(figure);
  }
  return fields;
});

/** Short columns of prices: one field within one result, and within all the results of one tool. */
export function columnsOf({ passages }: Figures): Operand[][] {
  const columns = new Map<string, Figure[]>();
  for (const passage of passages)
    for (const [field, figures] of moneyByField(passage))
      for (const key of [field, `${field} ${passage.call?.id}`]) append(columns, key, ...figures);
  const short = [...columns.values()].filter(({ length }) => length > 1 && length <= REACH);
  return short.slice(0, REACH).map((column) => column.map(operandOf));
}

/** The amounts in this turn's results, or failing that in all, if they are few, and those in the user's last message. */
export function operandsAtHand(
  { passages }: Figures,
  { turn, messages }: Occasion,
): { results: Operand[]; asked: Operand[] } {
  const latest = passages.filter(({ call }) => call?.turn === turn);
  const current = firstOf(latest, MOST_AT_HAND, pricesIn);
  const results = current.some(isMoney) ? current : [...current, ...firstOf(passages, REACH + 1, moneyIn)];
  const last = String(messages.findLastIndex(({ role }) => role === 'user'));
  const request = passages.find(({ origin }) => origin.kind === 'message' && origin.id === last);
  return {
    results: operandsOf([results, current].find(({ length }) => length <= REACH) ?? []),
    asked: operandsOf(request ? sheetOf(request).figures.filter(isMoney).slice(0, 2) : []),
  };
}
