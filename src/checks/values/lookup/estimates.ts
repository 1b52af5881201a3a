import { derive } from '../../../data/arithmetic.js';
import { lastRequest } from '../../../log/request.js';
import { firstRule, type Rules } from '../../../model/rules.js';
import { shows } from '../../../text/quantities/index.js';
import { CUES, TOTAL_WORDS, WORKED_OUT_WORDS } from '../lexicon.js';
import { isFactor, isGap, isMadeUp, isRangeEnd, isScaled, isSupposed } from '../read/amount-cues.js';
import { type AmountClaim, fitsOf } from './binding.js';
import type { Explanations } from './explain.js';
import { isMoney, worth } from './figures.js';
import { isMiscopied, isNearMiss } from './near-miss.js';
import { figuresOfNamed, REACH } from './operands.js';

const LONGEST_SUM = 3;
const LONGEST_QUESTION = 400;
/** Pay periods, months, weeks and days in a year. */
const PERIODS = new Set([12, 24, 26, 52, 365]);

interface Surroundings {
  readonly claim: AmountClaim;
  readonly reply: Explanations;
  /** The amounts just before it, explained or not: if one is wrong, the finding belongs to that one. */
  readonly before: readonly AmountClaim[];
  /** Whether the last of those is in the same paragraph, item or row. */
  readonly follows: boolean;
  /** The prices of the record that it is said of. */
  readonly own: readonly number[];
  /** Those and the prices in the latest results, less any that the reply has given. */
  readonly unsaid: readonly number[];
}

/** What a run of amounts comes to when each is added or taken away. */
const balancesOf = ([first = 0, ...rest]: readonly number[]) =>
  rest.reduce((sums, value) => sums.flatMap((sum) => [sum + value, sum - value]), [first]).map(Math.abs);

const runsOf = (line: readonly number[]) =>
  line.slice(0, -1).flatMap((_, from) => [line.slice(from, from + 2), line.slice(from, from + LONGEST_SUM)]);

const isTotal = ({ label }: AmountClaim) => label.some((word) => TOTAL_WORDS.has(word));
const isExplained = (claim: AmountClaim, reply: Explanations) => (reply.of(claim)?.how ?? 'misplaced') !== 'misplaced';

/** The unexplained amounts that a total follows from, wherever they stand. */
function wrongPartsOf(total: AmountClaim, reply: Explanations): AmountClaim[] {
  if (!isTotal(total) || isExplained(total, reply)) return [];
  const parts = reply
    .around(total, REACH / 2, REACH / 2)
    .filter(({ label }) => !label.some((word) => WORKED_OUT_WORDS.has(word)));
  const operands = parts.map(({ quantity: { value } }) => ({ value, evidence: [] }));
  const wrong = parts.filter((part) => !isExplained(part, reply));
  return wrong.length > 0 && derive(fitsOf(total), operands, { ...reply.scales.for(total), worked: true }) ? wrong : [];
}

/** Signs that an amount was calculated, though no derivation was found. `null` is a sign that it was not. */
const ESTIMATES: Rules<Surroundings, true | null> = {
  'made-up-example': ({ claim }) => isMadeUp(claim),
  'given-before': ({ claim, before }) => before.some(({ quantity }) => quantity.value === claim.quantity.value),
  // The user asked whether it is so, and the reply sets the true amount beside it.
  'repeats-the-question': ({ claim, reply }) =>
    !reply.of(claim) &&
    reply.figures.matching(claim.quantity).length > 0 &&
    reply.operandsIn(reply.around(claim, REACH, REACH)).length > 0,
  'estimated-earlier': ({ claim, reply }) => reply.earlier.estimated(claim.quantity),
  // The finding belongs to the part, since putting that right puts the total right.
  'total-of-a-wrong-part': ({ claim, reply }) => wrongPartsOf(claim, reply).some((part) => !estimateRule(part, reply)),
  // The amounts around it add up with it, which they would not if it were miscopied.
  'term-of-a-sum-that-holds': ({ claim, reply }) => {
    const line = [...reply.around(claim, LONGEST_SUM, 0), ...reply.around(claim, 0, LONGEST_SUM)];
    const values = line.map(({ quantity }) => quantity.value).filter((value) => value !== claim.quantity.value);
    const earlier = isGap(claim) ? reply.around(claim, 2 * LONGEST_SUM, 0).map(({ quantity }) => quantity) : [];
    const isBalance = runsOf(values).some((run) => balancesOf(run).some(fitsOf(claim)));
    return reply.isCrowded && (isBalance || derive(fitsOf(claim), earlier) !== undefined);
  },
  'one-end-of-a-range': ({ claim }) => isRangeEnd(claim),
  // A wrong amount takes the place of a true one, which the reply then leaves out.
  'miscopied-price': ({ claim, unsaid }) => unsaid.some((value) => isMiscopied(claim.quantity, value)) && null,
  'balance-of-neighbours': ({ claim, reply, before, follows, own }) => {
    const isItsTotal = (other: AmountClaim) => wrongPartsOf(other, reply).includes(claim);
    const last = before
      .flatMap((other) => (isFactor(other) || isItsTotal(other) ? [] : other.quantity.value))
      .slice(-LONGEST_SUM);
    const after = reply.operandsIn(reply.around(claim, 0, REACH / 2 - 1)).map(({ value }) => value);
    const line = [...last, ...after.slice(0, LONGEST_SUM)];
    const bases = follows ? [...own.slice(0, LONGEST_SUM), ...reply.earlier.stated().slice(-1)] : [];
    const runs = [...runsOf(line), ...bases.map((price) => [price, ...last.slice(-1)])];
    return runs.some((run) => run.length > 1 && balancesOf(run).some(fitsOf(claim)));
  },
  // "$96.15 a paycheck, $2,499.90 a year": a whole multiple, by a number that the calendar or a result gives.
  'whole-multiple': ({ claim, reply, before }) =>
    before.some(({ quantity: { value } }) => {
      const times = Math.round(claim.quantity.value / value);
      if (times < 2 || !shows(claim.quantity, value * times)) return false;
      const counts = reply.figures.near(times, 0.001);
      return (
        PERIODS.has(times) || counts.some((count) => count.record.passage.call && !count.written && !isMoney(count))
      );
    }),
  'near-a-price': ({ claim, unsaid }) => unsaid.some((value) => isNearMiss(claim.quantity, value)) && null,
  supposed: ({ claim, own }) => own.length === 0 && isSupposed(claim),
  'asked-how-it-works': ({ own, reply: { figures, occasion } }) =>
    own.length === 0 &&
    figures.passages[0]?.call?.turn !== occasion.turn &&
    CUES.generalQuestion.test(lastRequest(occasion.messages).slice(0, LONGEST_QUESTION)),
  'given-as-a-gap': ({ claim }) => isGap(claim),
  'given-as-a-rate': ({ claim, follows, own, unsaid }) =>
    follows && (own.length === 0 || own.some((value) => !unsaid.includes(value))) && isScaled(claim),
};

/** The rule by which an unexplained amount is taken for the model's own calculation. */
export function estimateRule(claim: AmountClaim, reply: Explanations): string | undefined {
  const before = reply.around(claim, REACH, 0);
  const own = figuresOfNamed(reply.subjects.of(claim)).filter(isMoney).map(worth);
  const unsaid = [...own, ...reply.prices].filter((value) => !before.some(({ quantity }) => shows(quantity, value)));
  const follows = before.at(-1)?.sentence.block === claim.sentence.block;
  const found = firstRule(ESTIMATES, { claim, reply, before, follows, own, unsaid });
  return found?.result ? found.rule : undefined;
}
