import type { Document } from '../../../model/document.js';
import { type Amount, shows } from '../../../text/quantities/index.js';
import type { QuantityClaim } from '../claims.js';
import { isAmount, isBareMoney, workingCues } from '../read/quantities.js';
import {
  type Derivation,
  derive,
  deriveRated,
  deriveScaled,
  deriveSum,
  deriveTotal,
  type Fits,
  type Operand,
} from './arithmetic.js';
import { type AmountClaim, type Entry, fitsOf, isLabelledAs, isWorkedOutFrom, lookUp } from './binding.js';
import { type Figures, figureRef, isMoney, mayBeCents, mayBeMoney, worth } from './figures.js';
import {
  figuresOfNamed,
  latestPrices,
  mayBePrice,
  type Occasion,
  operandsAtHand,
  operandsOf,
  REACH,
} from './operands.js';
import { mayBeReckoned } from './reckoned.js';
import { derivationOf, type RecordSum, recordSumsOf } from './record-sums.js';
import type { Figure } from './records.js';
import { Scales } from './scale.js';
import { Subjects } from './subjects.js';

const MOST_ROWS = 200;
const MOST_SUMS = 20_000;
const PASSES = 3;

/** What a ledger may take from the replies before its own. */
export interface Earlier {
  operands(): readonly Operand[];
  repeats(amount: Amount): Derivation | undefined;
  /** The amounts of the last reply, grounded or not. */
  stated(): readonly number[];
  reckoned(amount: Amount): boolean;
}

/** Explains each amount of money in one reply by the shortest way from the evidence, or leaves it unexplained. */
export class Ledger {
  readonly subjects: Subjects;
  readonly scales: Scales;
  private readonly money: AmountClaim[];
  private readonly places: Map<AmountClaim, number>;
  private readonly entries = new Map<AmountClaim, Entry>();
  private readonly worked = new Map<number, Derivation>();
  private atHand: ReturnType<typeof operandsAtHand> | undefined;
  private named: Operand[] | undefined;
  private prices: number[] | undefined;
  private allSums: RecordSum[] | undefined;

  constructor(
    document: Document,
    claims: readonly QuantityClaim[],
    private readonly facts: Occasion,
    private readonly figures: Figures,
    private readonly earlier: Earlier,
  ) {
    this.subjects = new Subjects(document, claims, figures);
    this.scales = new Scales(document, claims, facts, figures);
    this.money = claims
      .filter(isAmount)
      .filter((claim) => claim.quantity.value > 0 && (claim.quantity.type === 'money' || isBareMoney(claim)));
    this.places = new Map(this.money.map((claim, index) => [claim, index]));
    for (const claim of this.money) this.enter(claim, lookUp(claim, this.subjects.of(claim), figures, isMoney));
    // A total may stand before its parts, and a part may itself be worked out.
    for (let pass = 0, size = -1; pass < PASSES && size < this.entries.size; pass++) {
      size = this.entries.size;
      for (const [index, claim] of this.money.entries()) {
        if ((this.entries.get(claim)?.how ?? 'misplaced') !== 'misplaced') continue;
        const derivation = this.workOut(claim, index);
        this.enter(claim, derivation && { ...derivation, how: 'derived' });
      }
    }
  }

  entryOf(claim: AmountClaim): Entry | undefined {
    return this.entries.get(claim);
  }

  derivationFor(amount: Amount): Derivation | undefined {
    return [...this.worked].find(([value]) => shows(amount, value))?.[1];
  }

  /** Whether an amount that nothing explains may have been worked out all the same. */
  mayBeReckoned(claim: AmountClaim): boolean {
    const index = this.places.get(claim) ?? 0;
    this.prices ??= latestPrices(this.figures);
    const surroundings = {
      before: this.money.slice(Math.max(0, index - REACH), index),
      after: this.grounded(index + 1, index + REACH / 2).map(({ value }) => value),
      own: figuresOfNamed(this.subjects.of(claim)).filter(isMoney).slice(0, MOST_ROWS).map(worth),
      latest: this.prices,
      previous: this.earlier.stated().slice(-REACH / 2),
      counts: this.scales.beside(claim).counts,
      isKnown: (count: number) =>
        this.figures
          .near(count, 0.001)
          .some((figure) => figure.record.passage.call && !figure.written && !isMoney(figure)),
    };
    return mayBeReckoned(claim, surroundings) || this.earlier.reckoned(claim.quantity);
  }

  /** Whether the reply gives this amount, and may have worked it out. */
  reckons(amount: Amount): boolean {
    const claim = this.money.slice(0, MOST_ROWS).find(({ quantity }) => shows(amount, quantity.value));
    return claim !== undefined && !this.entries.has(claim) && this.mayBeReckoned(claim);
  }

  get operands(): Operand[] {
    return this.grounded(-2 * REACH, this.money.length);
  }

  private get sums(): readonly RecordSum[] {
    this.allSums ??= this.figures.passages.flatMap(recordSumsOf).slice(0, MOST_SUMS);
    return this.allSums;
  }

  private enter(claim: AmountClaim, entry: Entry | undefined): void {
    if (entry) this.entries.set(claim, entry);
    if (entry?.how === 'derived') this.worked.set(claim.quantity.value, entry);
  }

  /** A table's cell as the sum of the cells above it, or an amount beside a table as the sum of a column. */
  private fromColumn(claim: AmountClaim, index: number, fits: Fits): Derivation | undefined {
    const columnOf = ({ sentence: { block }, at }: AmountClaim) =>
      `${block.group} ${block.cells?.slice(0, MOST_ROWS).findIndex(({ end }) => end >= at.end)}`;
    if (!claim.sentence.block.cells) {
      const cells = this.money
        .slice(Math.max(0, index - 2 * REACH), index + 2 * REACH)
        .filter(({ sentence }) => sentence.block.cells);
      return [...new Set(cells.map(columnOf))]
        .map((column) => deriveTotal(fits, this.operandsIn(cells.filter((cell) => columnOf(cell) === column))))
        .find(Boolean);
    }
    if (!claim.label.includes('total')) return undefined;
    const column = columnOf(claim);
    const operands = this.operandsIn(
      this.money.slice(Math.max(0, index - MOST_ROWS), index).filter((cell) => columnOf(cell) === column),
    );
    return deriveTotal(fits, operands);
  }

  private grounded(from: number, to: number): Operand[] {
    return this.operandsIn(this.money.slice(from, to));
  }

  private operandsIn(claims: readonly AmountClaim[]): Operand[] {
    return claims.flatMap((claim) => {
      const entry = this.entries.get(claim);
      if (!entry || entry.how === 'misplaced') return [];
      return {
        value: claim.quantity.value,
        evidence: entry.how === 'found' ? [figureRef(entry.figure)] : entry.evidence,
      };
    });
  }

  /** Neighbouring rows of the latest result's column, as when it is summed for one month or one status. */
  private fromRows(fits: Fits): Derivation | undefined {
    const column = this.sums.find(({ figures, step }) => !step && isMoney(figures[0] as Figure));
    if (!column || column.figures.length > REACH || column.record.passage.call?.turn !== this.facts.turn)
      return undefined;
    return deriveSum(fits, operandsOf(column.figures));
  }

  private workOut(claim: AmountClaim, index: number): Derivation | undefined {
    const fits = fitsOf(claim);
    const cues = workingCues(claim);
    const from = (operands: readonly Operand[]) => derive(fits, { ...this.scales.for(claim), ...cues, operands });
    const record = figuresOfNamed(this.subjects.of(claim));
    const own = record.filter(isMoney);
    // A record's own count, such as its number of orders, may divide its amount.
    const counts = cues.divided
      ? record
          .slice(0, REACH)
          .filter((figure) => !isMoney(figure))
          .map(({ value }) => value)
      : [];
    const fromOwn =
      from(operandsOf(cues.worked ? record.filter(mayBePrice) : own)) ??
      deriveScaled(fits, { counts, percents: [], ...cues, operands: operandsOf(own) });
    // An amount given plainly as a named record's field must come from that record.
    const isReport =
      !cues.worked && own.some((figure) => isLabelledAs(claim, figure) && !isWorkedOutFrom(claim, figure));
    if (fromOwn || this.entries.has(claim)) return fromOwn;
    if (isReport) return this.earlier.repeats(claim.quantity);
    const reach = cues.worked ? REACH : REACH / 2;
    const near = this.grounded(Math.max(0, index - reach), index + reach / 2 + 1);
    const found = this.worked.get(claim.quantity.value) ?? from(near) ?? this.fromColumn(claim, index, fits);
    if (found) return found;
    const hasCents = !Number.isInteger(claim.quantity.value);
    const sum = this.sums.find(
      ({ value, figures: [first], isMean }) =>
        first &&
        (fits(value) ||
          ((hasCents || mayBeCents(first)) &&
            !first.field.inCents &&
            Number.isInteger(first.value) &&
            fits(value / 100))) &&
        mayBeMoney(first) &&
        (!isMean || cues.divided),
    );
    if (sum) return derivationOf(sum);
    const repeated = this.earlier.repeats(claim.quantity) ?? (own.length === 0 ? this.fromRows(fits) : undefined);
    if (repeated) return repeated;
    this.atHand ??= operandsAtHand(this.figures, this.facts);
    const rated = deriveRated(fits, [...near, ...this.atHand.results, ...this.atHand.asked], this.scales.rates);
    if (rated) return rated;
    const scaled = deriveScaled(fits, { ...this.scales.beside(claim), ...cues, operands: this.atHand.results });
    if (scaled || !cues.worked) return scaled;
    this.named ??= operandsOf(figuresOfNamed(this.subjects.all).filter(isMoney));
    return (
      from(this.named) ??
      deriveScaled(fits, {
        ...cues,
        counts: [],
        percents: this.scales.for(claim).percents,
        operands: this.atHand.results,
      }) ??
      from([...this.atHand.asked, ...near.slice(-2)]) ??
      from([...this.earlier.operands().slice(-REACH / 2), ...near.slice(-REACH / 2)]) ??
      deriveSum(fits, [...this.earlier.operands().slice(-REACH), ...near.slice(0, 1)])
    );
  }
}
