import type { EvidenceRef } from '../../../model/finding.js';

/** A grounded number that may take part in a derivation. */
export interface Operand {
  readonly value: number;
  readonly evidence: readonly EvidenceRef[];
}

export interface Derivation {
  /** Such as "(105 + 102) × 2". */
  readonly working: string;
  readonly evidence: readonly EvidenceRef[];
}

export interface Materials {
  /** In reading order. */
  readonly operands: readonly Operand[];
  readonly counts: readonly number[];
  readonly percents: readonly number[];
  /** The reply says that the amount was worked out, which earns it a second step. */
  readonly worked: boolean;
  /** The reply gives it as a share or an average. */
  readonly divided: boolean;
}

export type Fits = (value: number) => boolean;

const MOST_EVIDENCE = 8;

export const written = (value: number): string => String(Number(value.toFixed(4)));

interface Term {
  readonly value: number;
  readonly sign: '+' | '−';
  readonly parts: readonly Operand[];
}

function derivation({ parts, sign }: Term, step = ''): Derivation {
  const sum = parts.map(({ value }) => written(value)).join(` ${sign} `);
  const evidence = [...new Set(parts.flatMap((part) => part.evidence))].slice(0, MOST_EVIDENCE);
  return { working: step && parts.length > 1 ? `(${sum})${step}` : `${sum}${step}`, evidence };
}

const sumOf = (parts: readonly Operand[]): Term => ({
  value: parts.reduce((total, { value }) => total + value, 0),
  sign: '+',
  parts,
});

/** Each operand, each pair's sum and difference, and the sum of each unbroken run. Never any subset at will. */
function termsOf(operands: readonly Operand[]): Term[] {
  const terms = operands.map((operand) => sumOf([operand]));
  operands.forEach((a, from) => {
    for (let to = from + 1; to < operands.length; to++) {
      const b = operands[to] as Operand;
      const parts = a.value > b.value ? [a, b] : [b, a];
      terms.push(sumOf([a, b]), { value: Math.abs(a.value - b.value), sign: '−', parts });
      if (to > from + 1) terms.push(sumOf(operands.slice(from, to + 1)));
    }
  });
  return terms;
}

function scaled(
  term: Term,
  fits: Fits,
  { counts, percents, divided }: Materials,
  simple: boolean,
): Derivation | undefined {
  if (simple && divided && fits(term.value / 2)) return derivation(term, ' ÷ 2');
  for (const count of counts) {
    if (fits(term.value * count)) return derivation(term, ` × ${count}`);
    if (simple && divided && fits(term.value / count)) return derivation(term, ` ÷ ${count}`);
  }
  for (const percent of simple ? percents : []) {
    const share = (term.value * percent) / 100;
    if (fits(share)) return derivation(term, ` × ${percent}%`);
    if (fits(term.value + share)) return derivation(term, ` + ${percent}%`);
    if (fits(term.value - share)) return derivation(term, ` − ${percent}%`);
  }
  return undefined;
}

/** One step over the operands, then at most one multiplication by a count or a percentage. */
export function derive(fits: Fits, materials: Materials): Derivation | undefined {
  const terms = termsOf(materials.operands);
  const plain = terms.find(({ value, parts }) => parts.length > 1 && fits(value));
  if (plain) return derivation(plain);
  for (const term of terms) {
    const simple = term.parts.length === 1 || (term.sign === '+' && term.parts.length === materials.operands.length);
    const found = (simple || materials.worked) && scaled(term, fits, materials, simple);
    if (found) return found;
  }
  return undefined;
}

/** A sum of two of the operands or of a run of them, and nothing more. */
export function deriveSum(fits: Fits, operands: readonly Operand[]): Derivation | undefined {
  const term = termsOf(operands).find(({ value, sign, parts }) => sign === '+' && parts.length > 1 && fits(value));
  return term && derivation(term);
}

/** The sum of all the operands. */
export function deriveTotal(fits: Fits, operands: readonly Operand[]): Derivation | undefined {
  const term = sumOf(operands);
  return operands.length > 1 && fits(term.value) ? derivation(term) : undefined;
}

/** One operand at a rate that a result gives: a tax, a discount, a probability, an exchange rate. */
export function deriveRated(
  fits: Fits,
  operands: readonly Operand[],
  rates: readonly number[],
): Derivation | undefined {
  for (const operand of operands) {
    const { value } = operand;
    for (const rate of rates) {
      const factor = (rate < 1 ? [rate, 1 + rate, 1 - rate] : [rate]).find((by) => fits(value * by));
      if (factor !== undefined) return derivation(sumOf([operand]), ` × ${written(factor)}`);
      if (fits(value / rate)) return derivation(sumOf([operand]), ` ÷ ${written(rate)}`);
    }
  }
  return undefined;
}

/** One operand by one count or percentage. */
export function deriveScaled(fits: Fits, materials: Materials): Derivation | undefined {
  for (const operand of materials.operands) {
    const found = scaled(sumOf([operand]), fits, materials, true);
    if (found) return found;
  }
  return undefined;
}
