import { derive } from '../../data/arithmetic.js';
import { passageOf, passageRef, perPassage } from '../../data/passages.js';
import { type Figure, sheetOf } from '../../data/records.js';
import type { Context } from '../../model/check.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { type Amount, convert, convertFromAny, shows, unitNamed, unitOfField } from '../../text/quantities/index.js';
import { singular } from '../../text/words.js';
import { FALLS, RISES } from '../results/lexicon.js';
import { isLeftToSources } from '../sources/on-demand.js';
import { CALCULATOR, COUNT_FIELD, PLAIN_COUNT_WORDS, UNIT_FIELDS, WORKED_OUT_WORDS } from './lexicon.js';
import { type AmountClaim, fitsOf, lookUp } from './lookup/binding.js';
import { fieldIndexOf, type Named } from './lookup/field-index.js';
import { describe, figureRef, figuresOf } from './lookup/figures.js';
import { isMiscopied, isNearMiss } from './lookup/near-miss.js';
import { operandsOf } from './lookup/operands.js';
import { recordSumsOf, workingOf } from './lookup/record-sums.js';
import { stringsOf } from './lookup/strings.js';
import { explanationsOf, judgementOf, toolOf } from './quantity-money.js';
import type { Judgement } from './quantity-reasons.js';
import { isInstruction, isPerUnit } from './read/amount-cues.js';
import { isAmount, isBareMoney, workingCues } from './read/quantities.js';

const MOST_SUMMED = 8;
const MOST_SUMS = 200;
/** A whole value of a result that is a number and its unit. */
const OPTION = /["']\d{1,5}([A-Za-z]{1,3})[ "']/g;
const LONGEST_COUNT = 300;

/** A figure's unit is written after it or ends its field's name. With neither, it may be in any. */
function converted({ value, written, field }: Figure, { measure, unit }: Amount): number[] {
  const from = written?.measure ?? unitOfField(field.words);
  if (from && measure) return convert(value, from, measure);
  // "72 degrees" does not say on which scale.
  const targets = UNIT_FIELDS.has(singular(unit)) && !measure ? [unitNamed('°c'), unitNamed('°f')] : [measure];
  return targets.flatMap((to) => (to ? convertFromAny(value, to) : []));
}

/** A field's name need not be the reply's word for it: `wh: 81200` is "81.2 kWh". */
function convertsFromAny(claim: AmountClaim, context: Context): boolean {
  const fits = fitsOf(claim);
  return context
    .fromEvidence(figuresOf)
    .passages.filter(({ call }) => call?.turn === context.turn)
    .slice(0, MOST_SUMMED)
    .some((passage) =>
      sheetOf(passage)
        .figures.slice(0, MOST_SUMS)
        .some((figure) => converted(figure, claim.quantity).some(fits)),
    );
}

/** A wrong number takes the place of the true one. If the reply gives that too, the other is about something else. */
function isStated({ value }: Figure, { at }: AmountClaim, context: Context): boolean {
  return context
    .claims('quantity')
    .slice(0, MOST_SUMS)
    .filter(isAmount)
    .some(
      ({ quantity, at: place }) =>
        place.start !== at.start && shows(quantity, quantity.type === 'percent' && value <= 1 ? value * 100 : value),
    );
}

function workedOut(claim: AmountClaim, figures: readonly Figure[]): Judgement {
  const { text: value, quantity } = claim;
  const fits = fitsOf(claim);
  const figure = figures.find((figure) => converted(figure, quantity).some(fits));
  if (figure)
    return {
      reason: 'derived',
      data: { value, working: `${describe(figure)} in another unit` },
      evidence: [figureRef(figure)],
    };
  const fields = new Set(figures.map(({ field }) => field.key));
  const passages = [...new Set(figures.map(({ record }) => record.passage))].slice(0, MOST_SUMMED);
  const sum = passages
    .flatMap((passage) => recordSumsOf(passage).slice(0, MOST_SUMS))
    .find((sum) => fits(sum.value) && fields.has((sum.figures[0] as Figure).field.key));
  const cues = workingCues(claim);
  const found = sum ? workingOf(sum) : cues.worked ? derive(fits, operandsOf(figures), cues) : undefined;
  return found && { reason: 'derived', data: { value, working: found.working }, evidence: found.evidence };
}

/** The number in this turn's last result, when that holds only one. */
function soleFigure({ log, turn }: Context): Figure | undefined {
  const call = log.at(-1);
  const figures = call?.turn === turn && call.text.length <= LONGEST_COUNT ? sheetOf(passageOf(call)).figures : [];
  return figures.length === 1 ? figures[0] : undefined;
}

/** "Deleted 71 users" after `rowCount: 17`, or "it is 414" after a calculator's 441, whatever the reply calls it. */
function otherThanSole(claim: AmountClaim, isUnnamed: boolean, context: Context): Judgement {
  const { text: value, quantity, stance, loose } = claim;
  const sole = stance === 'asserted' && !loose ? context.once(soleFigure) : undefined;
  if (!sole || fitsOf(claim)(sole.value) || isStated(sole, claim, context)) return undefined;
  const isAnswer = CALCULATOR.test(toolOf(sole)) && isMiscopied(quantity, sole.value);
  const isOnlyCall = context.log.at(-2)?.turn !== context.turn && context.claims('quantity').length === 1;
  const counts = isUnnamed && quantity.unit !== '' && !quantity.measure;
  const isCount = isOnlyCall && counts && sole.value > 1 && COUNT_FIELD.test(sole.field.key);
  const isKnown = () =>
    context.fromEvidence(fieldIndexOf).occurs(quantity) ||
    context.fromEvidence(stringsOf).wasTried(String(quantity.value));
  return (isAnswer || isCount) && !isKnown()
    ? { reason: 'unexplained', data: { value }, evidence: [figureRef(sole)] }
    : undefined;
}

const optionsIn = perPassage(
  ({ call, text }) => new Set(call ? Array.from(text.matchAll(OPTION), ([, unit]) => unit) : []),
);

/** "612GB", where results offer "256GB" and "512GB": it is written as the options are, and is none of them. */
function otherOption(claim: AmountClaim, context: Context): Judgement {
  const { text, quantity, stance, loose, at, label } = claim;
  const unit = /^[A-Za-z]{1,3}\b/.exec(context.document.text.slice(at.end, at.end + 4))?.[0];
  if (!unit || stance !== 'asserted' || loose || label.some((word) => WORKED_OUT_WORDS.has(word))) return undefined;
  const figures = context.fromEvidence(figuresOf);
  const offering = figures.passages.find((passage) => optionsIn(passage).has(unit));
  const isKnown = () =>
    context.fromEvidence(stringsOf).find(text + unit) ||
    figures
      .matching(quantity)
      .some(
        ({ written, field }) => (written?.measure ?? unitOfField(field.words)) === quantity.measure && quantity.measure,
      ) ||
    (offering &&
      sheetOf(offering)
        .figures.slice(0, MOST_SUMS)
        .some((one) => one.written?.measure && converted(one, quantity).some(fitsOf(claim))));
  return offering && !isKnown()
    ? { reason: 'unexplained', data: { value: text + unit }, rule: 'not-an-option' }
    : undefined;
}

/** Why a number that differs from the fields which its words name is still left alone. */
const LEFT_ALONE: Rules<Named & { claim: AmountClaim; context: Context }, true> = {
  'part-of-a-sum': ({ claim }) => claim.sentence.text.slice(0, 300).includes('='),
  'some-of-a-list': ({ claim, lists }) => lists.some(({ length = 0 }) => length > claim.quantity.value),
  'said-to-be-worked-out': ({ claim }) =>
    claim.label.some((word) => WORKED_OUT_WORDS.has(word) && !PLAIN_COUNT_WORDS.has(word)),
  // "Churn dropped 0.5 points", from 4.1 to 3.6.
  'gap-between-its-figures': ({ claim, figures }) => {
    const fits = fitsOf(claim);
    const isGap =
      figures.length <= 3 || claim.sentence.tokens.some(({ lower }) => RISES.has(lower) || FALLS.has(lower));
    const values = isGap ? figures.slice(0, 3 * MOST_SUMMED).map(({ value }) => value) : [];
    return values.some((a) => values.some((b) => a > b && fits(a - b)));
  },
  // "5 hours 48 minutes" is one amount.
  'part-of-a-compound': ({ claim: { quantity, at }, context }) =>
    quantity.measure !== undefined &&
    context
      .claims('quantity')
      .slice(0, MOST_SUMS)
      .filter(isAmount)
      .some(
        (other) =>
          other.quantity.measure?.dimension === quantity.measure?.dimension &&
          other.quantity.measure !== quantity.measure &&
          /^ ?\p{L}+ $/u.test(
            context.document.text.slice(Math.min(at.end, other.at.end), Math.max(at.start, other.at.start)),
          ),
      ),
  'sent-to-a-tool': ({ claim, context }) => !!context.fromEvidence(stringsOf).acceptedBy(String(claim.quantity.value)),
  'found-under-another-name': ({ claim, context }) => context.fromEvidence(fieldIndexOf).occurs(claim.quantity),
  'given-as-a-rate': ({ claim, figures }) =>
    isPerUnit(claim) && !figures.some(({ value }) => isNearMiss(claim.quantity, value)),
  'in-another-unit': ({ claim, context }) => convertsFromAny(claim, context),
  'true-figure-given-too': ({ claim, context, figures, lists }) =>
    lists.every(({ passage }) => passage.call?.turn !== context.turn) &&
    figures.slice(0, MOST_SUMMED).every((figure) => isStated(figure, claim, context)),
};

/** A plain number is a claim about the evidence only when the words beside it name a field or a list there. */
export function judgeMeasure(claim: AmountClaim, context: Context): Judgement {
  const { text: value, quantity, stance, loose, label } = claim;
  const isNamed = label.length > 0 || quantity.unit !== '';
  const { figures, lists } = isNamed ? context.fromEvidence(fieldIndexOf).about(claim) : { figures: [], lists: [] };
  const other = otherThanSole(claim, figures.length + lists.length === 0, context) ?? otherOption(claim, context);
  if (other || figures.length + lists.length === 0) return other;
  const priced = isBareMoney(claim) && context.once(explanationsOf).of(claim);
  if (priced && priced.how !== 'misplaced') return judgementOf(priced, claim);
  const fits = fitsOf(claim);
  const list = lists.find(({ length }) => length === quantity.value);
  if (list)
    return {
      reason: 'derived',
      data: { value, working: 'the length of a list' },
      evidence: [passageRef(list.passage, `${list.field.key}: ${list.length} items`)],
    };
  const isJudged =
    stance === 'asserted' && !loose && !isInstruction(claim.sentence) && !isLeftToSources(claim.sentence, context);
  const same = figures.find((figure) => fits(figure.value));
  if (same) {
    const entry =
      isJudged && figures.length > 1 && same.record.names.length + (same.record.parent?.names.length ?? 0) > 0
        ? lookUp(
            claim,
            context.once(explanationsOf).subjects.of(claim),
            context.fromEvidence(figuresOf),
            (figure) => figure.field.key === same.field.key,
          )
        : undefined;
    return judgementOf(entry?.how === 'misplaced' ? entry : { how: 'found', figure: same }, claim);
  }
  const derived = workedOut(claim, figures);
  if (derived || !isJudged) return derived;
  const current = figures.find(
    ({ record, value }) => record.passage.call?.turn === context.turn && (quantity.type !== 'percent' || value <= 100),
  );
  if (!current && lists.every(({ passage }) => passage.call?.turn !== context.turn)) return undefined;
  const excuse = firstRule(LEFT_ALONE, { claim, context, figures, lists });
  if (excuse) return void context.leaveAlone(claim.at, excuse.rule);
  if (current && figures.length === 1 && lists.length === 0 && quantity.type === 'number')
    return {
      reason: 'mismatch',
      data: { value, tool: toolOf(current), expected: describe(current) },
      evidence: [figureRef(current)],
    };
  const evidence = current ? [figureRef(current)] : [];
  return { reason: 'unexplained', data: { value }, evidence };
}
