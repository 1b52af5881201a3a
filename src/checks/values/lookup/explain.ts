import type { Derivation, Operand } from '../../../data/arithmetic.js';
import { checkpoint } from '../../../data/backlog.js';
import { firstOf } from '../../../data/passages.js';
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
  moneyIn,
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
/** Explaining an amount takes about as long as reading this much. */
const CHARS_PER_AMOUNT = 2500;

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
  readonly #pass = { left: PASSES, at: 0, worked: 0 };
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
  }

  /** Explains every amount. Called again after a `Backlog`, it goes on where it stopped. */
  settled(): this {
    for (const claim of this.money.slice(this.#found.size)) {
      this.#found.set(claim, lookUp(claim, this.subjects.of(claim), this.figures, isMoney));
      checkpoint(CHARS_PER_AMOUNT);
    }
    // A total may stand before its parts, and a part may itself be worked out.
    const pass = this.#pass;
    while (pass.left > 0) {
      for (const claim of this.money.slice(pass.at)) {
        const isOpen = (this.of(claim)?.how ?? 'misplaced') === 'misplaced';
        const derivation = isOpen && workOut(claim, this);
        if (derivation) {
          this.#found.set(claim, { ...derivation, how: 'derived' });
          this.worked.set(claim.quantity.value, derivation);
        }
        pass.at++;
        if (isOpen) checkpoint(CHARS_PER_AMOUNT);
      }
      Object.assign(pass, {
        left: pass.worked < this.worked.size ? pass.left - 1 : 0,
        at: 0,
        worked: this.worked.size,
      });
    }
    return this;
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
    this.#sums ??= firstOf(this.figures.passages, MOST_SUMS, recordSumsOf);
    return this.#sums;
  }

  /** There are more prices than a search can combine, so a true amount may well go unexplained. */
  get isCrowded(): boolean {
    this.#isCrowded ??= firstOf(this.figures.passages, REACH + 1, moneyIn).length > REACH;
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
