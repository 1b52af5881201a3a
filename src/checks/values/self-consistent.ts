import { written } from '../../data/arithmetic.js';
import { lastRequest } from '../../log/request.js';
import { type Context, defineCheck, type Outcome } from '../../model/check.js';
import { groupBy } from '../../text/group.js';
import { type Amount, type Quantity, shows, slackOf } from '../../text/quantities/index.js';
import type { QuantityClaim } from './claims.js';
import { fitsOf } from './lookup/binding.js';
import { countWords, isAmount } from './read/quantities.js';
import { type Restatement, readRestatements } from './read/restatements.js';
import { readTotals, type Total } from './read/totals.js';
import { readWorkings, type Working } from './read/working.js';

const MOST_RELATED = 20;
const MOST_COUNTS = 12;

const reasons = {
  'adds-up': { verdict: 'supported', message: "{value} follows from the reply's own figures." },
  'wrong-working': { verdict: 'refuted', severity: 7, message: 'The working comes to {expected}, not {value}.' },
  'wrong-total': {
    verdict: 'unsupported',
    severity: 7,
    message: 'The items come to {expected}, but their total is given as {value}.',
  },
  conflict: {
    verdict: 'unsupported',
    severity: 7,
    message: 'The reply gives both {earlier} and {value} for the same thing.',
  },
} as const;

type Judgement = Outcome<typeof reasons>;
type Comparison = QuantityClaim & ({ working: Working } | { total: Total } | { restatement: Restatement });

const placesOf = (claims: readonly QuantityClaim[]) => claims.slice(0, MOST_RELATED).map(({ at }) => at);
const addsUp = (value: string, parts: readonly QuantityClaim[]): Judgement => ({
  reason: 'adds-up',
  data: { value },
  related: placesOf(parts),
  evidence: [{ kind: 'reply', id: 'reply', line: parts[0]?.at.line }],
});

function judgeWorking({ terms, result, value, range }: Working): Judgement {
  // A result may be cut short as well as rounded.
  const slack = 2 * slackOf(result.quantity) - 1e-6 * result.quantity.step;
  const stated = result.quantity.value;
  if (fitsOf(result)(value) || (stated > range[0] - slack && stated < range[1] + slack))
    return addsUp(result.text, terms);
  return { reason: 'wrong-working', data: { value: result.text, expected: written(value) }, related: placesOf(terms) };
}

/** Prices are often listed per head or per night, and totalled for all. */
function countsOf({ document, claims, messages }: Context): number[] {
  const numbers = claims('quantity').flatMap(({ quantity }) =>
    quantity.type === 'number' && quantity.unit ? quantity.value : [],
  );
  const asked = lastRequest(messages).slice(0, 2000);
  return [...new Set([...countWords(document.text), ...numbers, ...countWords(asked)])].slice(0, MOST_COUNTS);
}

function judgeTotal({ total, parts, sums }: Total, context: Context): Judgement | undefined {
  const rounding = parts.reduce(
    (slack, { quantity }) => slack + (quantity.step === 1 ? 0 : slackOf(quantity)),
    slackOf(total.quantity),
  );
  const fits = (sum: number) => fitsOf(total)(sum) || Math.abs(sum - total.quantity.value) <= rounding;
  if (sums.some(fits)) return addsUp(total.text, parts);
  const [sum = 0] = sums;
  const isMultiple =
    total.quantity.value > sum && Number.isInteger(total.quantity.value / sum) && total.quantity.value / sum < 10;
  const counts = context.once(countsOf);
  const isScaled = counts.some(
    (count) =>
      parts.some(
        ({ quantity }) => fits(sum + quantity.value * (count - 1)) || fits(sum * count - quantity.value * (count - 1)),
      ) || fits(sum * count),
  );
  // A total that equals one item is the choice among them.
  if (isMultiple || isScaled || total.loose || parts.some(({ quantity }) => fits(quantity.value))) return undefined;
  return { reason: 'wrong-total', data: { value: total.text, expected: written(sum) }, related: placesOf(parts) };
}

function agree(a: Quantity, b: Quantity): boolean {
  if (a.type === 'date' && b.type === 'date')
    return a.days.some((day) => b.days.includes(day)) && (a.year ?? b.year) === (b.year ?? a.year);
  if (a.type === 'time' && b.type === 'time')
    return Boolean(a.zone ?? b.zone) || a.minutes.some((minute) => b.minutes.includes(minute));
  return shows(a as Amount, (b as Amount).value) || shows(b as Amount, (a as Amount).value);
}

function comparisonsOf({ document, claims }: Context): Comparison[] {
  const quantities = claims('quantity');
  if (quantities.length < 2) return [];
  const amounts = quantities.filter(isAmount);
  const bySentence = groupBy(amounts, ({ sentence }) => sentence);
  const workings = [...bySentence].flatMap(([{ text }, terms]) =>
    terms.length > 2 && /[=≈]/.test(text) ? readWorkings(terms, document.text) : [],
  );
  return [
    ...workings.map((working) => ({ working, ...working.result })),
    ...readTotals(document, amounts).map((total) => ({ total, ...total.total })),
    ...readRestatements(document, quantities).map((restatement) => ({ restatement, ...restatement.second })),
  ];
}

export const selfConsistent = defineCheck({
  id: 'self-consistent',
  description: 'Working adds up, a total matches its items, and one thing is not given two values.',
  claim: 'quantity',
  stances: ['asserted', 'planned', 'conditional'],
  reasons,
  extract: comparisonsOf,
  run(claim, context) {
    if ('working' in claim) return judgeWorking(claim.working);
    if ('total' in claim) return judgeTotal(claim.total, context);
    const { first, second } = claim.restatement;
    if (agree(first.quantity, second.quantity)) return undefined;
    return { reason: 'conflict', data: { earlier: first.text, value: second.text }, related: [first.at] };
  },
});
