import type { Derivation, Operand } from '../../../data/arithmetic.js';
import { sheetOf } from '../../../data/records.js';
import type { Document } from '../../../model/document.js';
import type { QuantityClaim } from '../claims.js';
import { isAmount, isBareMoney } from '../read/quantities.js';
import { type AmountClaim, type Explanation, lookUp } from './binding.js';
import { workOut } from './derivations.js';
import type { EarlierReplies } from './earlier-replies.js';
import { type Figures, figureRef, isMoney } from './figures.js';
import {
  columnsOf,
  figuresOfNamed,
  latestPrices,
  type Occasion,
  operandsAtHand,
  operandsOf,
  REACH,
} from './operands.js';
import { type RecordSum, recordSumsOf } from './record-sums.js';
import { Scales } from './scale.js';
import { Subjects } from './subjects.js';

const MOST_SUMS = 20_000;
const PASSES = 3;

/** Explains each amount of money in one reply by the shortest way from the evidence, or leaves it unexplained. */
export class Explanations {
  readonly subjects: Subjects;
  readonly scales: Scales;
  /** Only English words can say that an amount was worked out. */
  readonly isEnglish: boolean;
  readonly money: readonly AmountClaim[];
  /** The derivations found so far, by their result. */
  readonly worked = new Map<number, Derivation>();
  readonly #places: Map<AmountClaim, number>;
  readonly #found = new Map<AmountClaim, Explanation | undefined>();
  #atHand: ReturnType<typeof operandsAtHand> | undefined;
  #named: Operand[] | undefined;
  #sums: RecordSum[] | undefined;
  #isCrowded: boolean | undefined;
  #columns: Operand[][] | undefined;
  #prices: number[] | undefined;

  constructor(
    document: Document,
    claims: readonly QuantityClaim[],
    readonly occasion: Occasion,
    readonly figures: Figures,
    readonly earlier: EarlierReplies,
  ) {
    this.isEnglish = document.language === 'en';
    this.subjects = new Subjects(document, claims, figures);
    this.scales = new Scales(document, claims, occasion, figures);
    this.money = claims
      .filter(isAmount)
      .filter((claim) => claim.quantity.value > 0 && (claim.quantity.type === 'money' || isBareMoney(claim)));
    this.#places = new Map(this.money.map((claim, index) => [claim, index]));
    for (const claim of this.money) this.#found.set(claim, lookUp(claim, this.subjects.of(claim), figures, isMoney));
    // A total may stand before its parts, and a part may itself be worked out.
    for (let pass = 0, size = -1; pass < PASSES && size < this.worked.size; pass++) {
      size = this.worked.size;
      for (const claim of this.money) {
        const derivation = (this.of(claim)?.how ?? 'misplaced') === 'misplaced' && workOut(claim, this);
        if (!derivation) continue;
        this.#found.set(claim, { ...derivation, how: 'derived' });
        this.worked.set(claim.quantity.value, derivation);
      }
    }
  }

  of(claim: AmountClaim): Explanation | undefined {
    return this.#found.get(claim);
  }

  /** So many of the reply's amounts before this one, and so many after it. */
  around(claim: AmountClaim, before: number, after: number): AmountClaim[] {
    const index = this.#places.get(claim) ?? 0;
    return this.money.slice(Math.max(0, index - before), index + after + 1).filter((other) => other !== claim);
  }

  /** Those of the amounts that are explained. */
  operandsIn(claims: readonly AmountClaim[]): Operand[] {
    return claims.flatMap((claim) => {
      const found = this.of(claim);
      if (!found || found.how === 'misplaced') return [];
      return {
        value: claim.quantity.value,
        evidence: found.how === 'found' ? [figureRef(found.figure)] : found.evidence,
      };
    });
  }

  get atHand() {
    this.#atHand ??= operandsAtHand(this.figures, this.occasion);
    return this.#atHand;
  }

  /** The prices of all the records that the reply names. */
  get named(): readonly Operand[] {
    this.#named ??= operandsOf(figuresOfNamed(this.subjects.all).filter(isMoney));
    return this.#named;
  }

  get sums(): readonly RecordSum[] {
    this.#sums ??= this.figures.passages.flatMap(recordSumsOf).slice(0, MOST_SUMS);
    return this.#sums;
  }

  /** There are more prices than a search can combine, so a true amount may well go unexplained. */
  get isCrowded(): boolean {
    this.#isCrowded ??=
      this.figures.passages.flatMap((one) => (one.call ? sheetOf(one).figures.filter(isMoney) : [])).length > REACH;
    return this.#isCrowded;
  }

  get columns(): readonly Operand[][] {
    this.#columns ??= columnsOf(this.figures);
    return this.#columns;
  }

  get prices(): readonly number[] {
    this.#prices ??= latestPrices(this.figures);
    return this.#prices;
  }
}
