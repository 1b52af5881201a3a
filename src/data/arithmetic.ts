import type { EvidenceRef } from '../model/finding.js';

/** A number from the evidence that may take part in a derivation. */
export interface Operand {
  readonly value: number;
  readonly evidence?: readonly EvidenceRef[];
}

export interface Derivation {
  /** Such as "(105 + 102) × 2". */
  readonly working: string;
  readonly evidence: readonly EvidenceRef[];
}

/** What a term may be multiplied or divided by. */
export interface Factors {
  readonly counts?: readonly number[];
  readonly divisors?: readonly number[];
  readonly percents?: readonly number[];
  /** A tax, a discount, a probability or an exchange rate, as a factor. */
  readonly rates?: readonly number[];
  /** The reply says that the amount was worked out, which earns it a second step. */
  readonly worked?: boolean;
  /** The reply gives it as a share or an average. */
  readonly divided?: boolean;
}

/** Whether a result is the number that the reply gives, at the precision that it shows. */
export type Fits = (value: number) => boolean;

export interface Term {
  readonly value: number;
  readonly sign: '+' | '−';
  readonly parts: readonly Operand[];
}

const MOST_SHOWN = 8;

export const written = (value: number): string => String(Number(value.toFixed(4)));

export function derivationOf({ parts, sign }: Term, step = ''): Derivation {
  const shown = parts.slice(0, MOST_SHOWN);
  const sum = [...shown.map(({ value }) => written(value)), ...(shown.length < parts.length ? '…' : '')].join(
    ` ${sign} `,
  );
  const evidence = [...new Set(shown.flatMap((part) => part.evidence ?? []))].slice(0, MOST_SHOWN);
  return { working: step && parts.length > 1 ? `(${sum})${step}` : `${sum}${step}`, evidence };
}

export const sumOf = (parts: readonly Operand[]): Term => ({
  value: parts.reduce((total, { value }) => total + value, 0),
  sign: '+',
  parts,
});

/** Each pair's sum and difference, and the sum of each unbroken run. Any subset at will would explain any number. */
function termsOf(operands: readonly Operand[]): Term[] {
  return operands.flatMap((a, from) =>
    operands
      .slice(from + 1)
      .flatMap((b, after): Term[] => [
        sumOf([a, b]),
        { value: Math.abs(a.value - b.value), sign: '−', parts: a.value > b.value ? [a, b] : [b, a] },
        ...(after > 0 ? [sumOf(operands.slice(from, from + after + 2))] : []),
      ]),
  );
}

function scaled(term: Term, fits: Fits, { counts = [], divisors = [], percents = [], rates = [], divided }: Factors) {
  const { value } = term;
  for (const count of counts) if (fits(value * count)) return derivationOf(term, ` × ${count}`);
  for (const count of divided ? [2, ...counts] : divisors)
    if (fits(value / count)) return derivationOf(term, ` ÷ ${count}`);
  for (const percent of percents) {
    const share = (value * percent) / 100;
    const sign = ['×', '+', '−'][[share, value + share, value - share].findIndex(fits)];
    if (sign) return derivationOf(term, ` ${sign} ${percent}%`);
  }
  for (const rate of rates) {
    const factor = (rate < 1 ? [rate, 1 + rate, 1 - rate] : [rate]).find((by) => fits(value * by));
    if (factor !== undefined) return derivationOf(term, ` × ${written(factor)}`);
    if (fits(value / rate)) return derivationOf(term, ` ÷ ${written(rate)}`);
  }
  return undefined;
}

/** One operand by one factor. */
export function deriveScaled(fits: Fits, operands: readonly Operand[], factors: Factors): Derivation | undefined {
  for (const operand of operands) {
    const found = scaled(sumOf([operand]), fits, factors);
    if (found) return found;
  }
  return undefined;
}

/** One sum or difference of the operands, then at most one factor. */
export function derive(fits: Fits, operands: readonly Operand[], factors: Factors = {}): Derivation | undefined {
  const terms = termsOf(operands);
  const plain = terms.find(({ value }) => fits(value));
  let found = plain ? derivationOf(plain) : deriveScaled(fits, operands, factors);
  if (operands.length > 1) found ??= scaled(sumOf(operands), fits, factors);
  for (const term of factors.worked ? terms : []) found ??= scaled(term, fits, { counts: factors.counts ?? [] });
  return found;
}

/** A sum of two of the operands or of a run of them, and nothing more. */
export function deriveSum(fits: Fits, operands: readonly Operand[]): Derivation | undefined {
  const term = termsOf(operands).find(({ value, sign }) => sign === '+' && fits(value));
  return term && derivationOf(term);
}

/** The sum of any two or more of a few operands. The work doubles with each. */
export function deriveSubset(fits: Fits, operands: readonly Operand[]): Derivation | undefined {
  const sums = [0];
  for (const { value } of operands) sums.push(...sums.map((sum) => sum + value));
  const chosen = sums.findIndex((sum, bits) => (bits & (bits - 1)) !== 0 && fits(sum));
  return chosen < 0 ? undefined : derivationOf(sumOf(operands.filter((_, index) => chosen & (1 << index))));
}

/** The sum of all the operands. */
export function deriveTotal(fits: Fits, operands: readonly Operand[]): Derivation | undefined {
  const term = sumOf(operands);
  return operands.length > 1 && fits(term.value) ? derivationOf(term) : undefined;
}

/** A percentage: one operand as a share of another, or the change from one to another. */
export function derivePercent(fits: Fits, operands: readonly Operand[]): Derivation | undefined {
  for (const whole of operands)
    for (const part of operands.filter((other) => other !== whole)) {
      const gap = { value: Math.abs(part.value - whole.value), sign: '−', parts: [part, whole] } as const;
      const term = [sumOf([part]), gap].find(({ value }) => fits((100 * value) / whole.value));
      if (term) return derivationOf(term, ` ÷ ${written(whole.value)}`);
    }
  return undefined;
}
