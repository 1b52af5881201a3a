import {
  type Derivation,
  derivationOf,
  derive,
  deriveScaled,
  deriveSubset,
  deriveSum,
  deriveTotal,
  type Fits,
  type Operand,
  sumOf,
} from '../../../data/arithmetic.js';
import { type Figure, sheetOf } from '../../../data/records.js';
import { firstRule, type Rules } from '../../../model/rules.js';
import { CUES, TOTAL_WORDS } from '../lexicon.js';
import { workingCues } from '../read/quantities.js';
import { type AmountClaim, fitsOf, isLabelledAs, isWorkedOutFrom } from './binding.js';
import type { Explanations } from './explain.js';
import { isMoney, mayBeCents, mayBeMoney } from './figures.js';
import { figuresOfNamed, mayBePrice, operandsOf, REACH } from './operands.js';
import { workingOf } from './record-sums.js';

const MOST_ROWS = 200;

interface Search {
  readonly claim: AmountClaim;
  readonly reply: Explanations;
  readonly fits: Fits;
  readonly cues: ReturnType<typeof workingCues>;
  /** The figures of the records that the amount is said of, and those of them that are money. */
  readonly record: readonly Figure[];
  readonly own: readonly Figure[];
  /** The explained amounts around it in the reply. */
  readonly near: readonly Operand[];
  /** One step over the operands, with the counts and percentages of the conversation. */
  from(operands: readonly Operand[]): Derivation | undefined;
}

const columnOf = ({ sentence: { block }, at }: AmountClaim) =>
  block.cells && `${block.group} ${block.cells.slice(0, MOST_ROWS).findIndex(({ end }) => end >= at.end)}`;

/** Ways to work an amount out, from the least likely to fit by chance to the most. `null` ends the search. */
const DERIVATIONS: Rules<Search, Derivation | null> = {
  // Ten times a price is a slip, and must not be explained by a count or a sum that happens to fit.
  'decimal-point-slipped': ({ claim, reply, fits, own }) => {
    if (derive(fits, operandsOf(own))) return undefined;
    const tenths = reply.figures.near(claim.quantity.value / 10, 1e-6);
    const isPrice = (figure: Figure) => own.includes(figure) || (isMoney(figure) && !Number.isInteger(figure.value));
    return tenths.some(isPrice) && !reply.scales.beside(claim).counts.includes(10) && null;
  },
  'own-record': ({ from, cues, record, own }) => from(operandsOf(cues.worked ? record.filter(mayBePrice) : own)),
  // Revenue per customer: one figure of a record over another.
  'ratio-in-a-record': ({ reply, fits, cues, record, claim }) => {
    if (!cues.divided || (record.length === 0 && !claim.sentence.block.cells && !CUES.ratio.test(claim.sentence.text)))
      return undefined;
    const latest = reply.figures.passages.find(({ call }) => call);
    const records =
      record.length > 0
        ? [record]
        : (latest ? sheetOf(latest).records : []).slice(0, 2 * REACH).map(({ figures }) => figures);
    const ratioIn = (figures: readonly Figure[]) => {
      const counts = figures
        .slice(0, REACH)
        .flatMap((figure) => (isMoney(figure) || figure.written ? [] : figure.value));
      return deriveScaled(fits, operandsOf(figures.filter(mayBePrice)), { divisors: counts });
    };
    return records.map(ratioIn).find(Boolean);
  },
  'found-in-another-record': ({ claim, reply }) => reply.of(claim) !== undefined && null,
  'given-as-a-field': ({ claim, reply, cues, own }) =>
    !cues.worked &&
    own.some((figure) => isLabelledAs(claim, figure) && !isWorkedOutFrom(claim, figure)) &&
    (reply.earlier.repeats(claim.quantity) ?? null),
  'worked-out-above': ({ claim, reply }) => reply.worked.get(claim.quantity.value),
  'nearby-amounts': ({ from, near }) => from(near),
  // What is left to pay once the amounts just before it are paid.
  'rest-of-a-total': ({ claim, reply, fits }) => {
    const before = reply.around(claim, 2 * REACH, 0);
    const [total] = reply.operandsIn(
      before.filter(({ label }) => label.some((word) => TOTAL_WORDS.has(word))).slice(-1),
    );
    const restAfter = (count: number) => {
      const paid = reply.operandsIn(before.slice(-count));
      const value = (total?.value ?? Number.NaN) - sumOf(paid).value;
      return (
        total && paid.length === count && fits(value) && derivationOf({ value, sign: '−', parts: [total, ...paid] })
      );
    };
    return restAfter(1) || restAfter(2) || restAfter(3);
  },
  'table-column': ({ claim, reply, fits }) => {
    const own = columnOf(claim);
    if (own && !claim.label.some((word) => TOTAL_WORDS.has(word))) return undefined;
    const cells = own ? reply.around(claim, MOST_ROWS, 0) : reply.around(claim, 2 * REACH, 2 * REACH);
    const columns = own ? [own] : [...new Set(cells.flatMap((cell) => columnOf(cell) ?? []))];
    const totalOf = (column: string) =>
      deriveTotal(fits, reply.operandsIn(cells.filter((cell) => columnOf(cell) === column)));
    return columns.map(totalOf).find(Boolean);
  },
  'result-column': ({ claim, reply, fits, cues }) => {
    const mayCountCents = (figure: Figure) =>
      (mayBeCents(figure) || !Number.isInteger(claim.quantity.value)) &&
      !figure.field.inCents &&
      Number.isInteger(figure.value);
    const sum = reply.sums.find(
      ({ value, figures: [first], isMean }) =>
        first &&
        (fits(value) || (mayCountCents(first) && fits(value / 100))) &&
        mayBeMoney(first) &&
        (!isMean || cues.divided),
    );
    return sum && workingOf(sum);
  },
  'worked-out-earlier': ({ claim, reply }) => reply.earlier.repeats(claim.quantity),
  // As when a column is summed for one month or one status.
  'some-result-rows': ({ reply, fits, own }) => {
    const column = reply.sums.find(({ figures, step }) => !step && isMoney(figures[0] as Figure));
    const isAtHand = column?.record.passage.call?.turn === reply.occasion.turn && column.figures.length <= REACH;
    return own.length === 0 && isAtHand && deriveSum(fits, operandsOf(column.figures));
  },
  'rate-in-a-result': ({ reply: { atHand, scales }, fits, near }) =>
    deriveScaled(fits, [...near, ...atHand.results, ...atHand.asked], { rates: scales.rates }),
  'scaled-result': ({ claim, reply, fits, cues }) =>
    deriveScaled(fits, reply.atHand.results, {
      ...reply.scales.beside(claim),
      ...cues,
      ...(cues.worked && { percents: reply.scales.for(claim).percents }),
    }),
  'last-reply-by-a-factor': ({ claim, reply, fits }) =>
    deriveScaled(fits, reply.earlier.operands().slice(-REACH / 2), reply.scales.beside(claim)),
  'not-said-to-be-worked-out': ({ cues, reply }) => !cues.worked && reply.isEnglish && null,
  // Any rows may be added up, but only for an amount with cents, which is unlikely to fit by chance.
  'chosen-rows': ({ claim, reply, fits }) =>
    !Number.isInteger(claim.quantity.value) && reply.columns.map((column) => deriveSubset(fits, column)).find(Boolean),
  'field-across-results': ({ reply, fits }) => reply.columns.map((column) => deriveTotal(fits, column)).find(Boolean),
  'named-records': ({ fits, reply }) => derive(fits, reply.named),
  'amounts-in-the-request': ({ from, reply, near }) =>
    from([...reply.atHand.asked, ...(near.length > 0 ? near : reply.earlier.operands()).slice(-2)]),
  'amounts-in-the-last-reply': ({ from, reply: { earlier }, fits, near }) =>
    from([...earlier.operands().slice(-REACH / 2), ...near.slice(-REACH / 2)]) ??
    deriveSum(fits, [...earlier.operands().slice(-REACH), ...near.slice(0, 1)]),
};

export function workOut(claim: AmountClaim, reply: Explanations): (Derivation & { rule: string }) | undefined {
  const [fits, cues] = [fitsOf(claim), workingCues(claim)];
  const record = figuresOfNamed(reply.subjects.of(claim));
  const reach = cues.worked ? REACH : REACH / 2;
  const near = reply.operandsIn(reply.around(claim, reach, reach / 2));
  const factors = { ...reply.scales.for(claim), ...cues };
  const from = (operands: readonly Operand[]) => derive(fits, operands, factors);
  const found = firstRule(DERIVATIONS, { claim, reply, fits, cues, record, own: record.filter(isMoney), near, from });
  return found?.result ? { ...found.result, rule: found.rule } : undefined;
}
