import { derive } from '../../data/arithmetic.js';
import { passageRef } from '../../data/passages.js';
import { type Figure, sheetOf } from '../../data/records.js';
import type { Context } from '../../model/check.js';
import { type Amount, convert, convertFromAny, shows, unitNamed, unitOfField } from '../../text/quantities/index.js';
import { singular } from '../../text/words.js';
import { isLeftToSources } from '../sources/lookup/scope.js';
import { UNIT_FIELDS, WORKED_OUT_WORDS } from './lexicon.js';
import { type AmountClaim, fitsOf, lookUp } from './lookup/binding.js';
import { fieldIndexOf } from './lookup/field-index.js';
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
const CALCULATOR = /calc|math|multiply/i;
const LONGEST_COUNT = 100;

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

/** The one number that this turn's one call returned, when that is a count. */
function soleCount(context: Context): Figure | undefined {
  const { log, turn } = context;
  const call = log.at(-1);
  if (call?.turn !== turn || log.at(-2)?.turn === turn || call.text.length > LONGEST_COUNT) return undefined;
  const passage = context.fromEvidence(figuresOf).passages.find((one) => one.call === call);
  const [figure, ...others] = passage ? sheetOf(passage).figures : [];
  return figure && others.length === 0 && figure.value > 1 && /count|affected/i.test(figure.field.key)
    ? figure
    : undefined;
}

/** "Deleted 71 users", where the result was only `rowCount: 17`, whatever the reply calls the things counted. */
function otherCount(claim: AmountClaim, context: Context): Judgement {
  const { text: value, quantity, stance, loose } = claim;
  const count = context.once(soleCount);
  if (!count || stance !== 'asserted' || loose || quantity.type !== 'number' || !quantity.unit) return undefined;
  const isOther =
    context.claims('quantity').length > 1 ||
    shows(quantity, count.value) ||
    quantity.measure !== undefined ||
    context.fromEvidence(fieldIndexOf).occurs(quantity) ||
    context.fromEvidence(stringsOf).wasTried(String(quantity.value));
  return isOther ? undefined : { reason: 'unexplained', data: { value }, evidence: [figureRef(count)] };
}

/** "It is 414", where a calculator has just answered 441. */
function otherAnswer(claim: AmountClaim, context: Context): Judgement {
  const call = context.log.at(-1);
  if (call?.turn !== context.turn || !CALCULATOR.test(call.name) || claim.stance !== 'asserted' || claim.loose)
    return undefined;
  const passage = context.fromEvidence(figuresOf).passages.find((one) => one.call === call);
  const [answer, ...others] = passage ? sheetOf(passage).figures : [];
  if (!answer || others.length > 0 || !isMiscopied(claim.quantity, answer.value)) return undefined;
  const isOther =
    fitsOf(claim)(answer.value) ||
    isStated(answer, claim, context) ||
    context.fromEvidence(fieldIndexOf).occurs(claim.quantity) ||
    context.fromEvidence(stringsOf).wasTried(String(claim.quantity.value));
  return isOther ? undefined : { reason: 'unexplained', data: { value: claim.text }, evidence: [figureRef(answer)] };
}

/** A plain number is a claim about the evidence only when the words beside it name a field or a list there. */
export function judgeMeasure(claim: AmountClaim, context: Context): Judgement {
  const { text: value, quantity, stance, loose, label } = claim;
  const miscopied = otherAnswer(claim, context);
  if (miscopied || (label.length === 0 && !quantity.unit)) return miscopied;
  const { figures, lists } = context.fromEvidence(fieldIndexOf).about(claim);
  if (figures.length + lists.length === 0) return otherCount(claim, context);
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
  if (derived || !isJudged || claim.sentence.text.slice(0, 300).includes('=')) return derived;
  // A count below a list's length may be of the items that meet some condition.
  if (
    lists.some(({ length = 0 }) => length > quantity.value) ||
    label.some((word) => WORKED_OUT_WORDS.has(word) && word !== 'total')
  )
    return undefined;
  const current = figures.find(
    ({ record, value }) => record.passage.call?.turn === context.turn && (quantity.type !== 'percent' || value <= 100),
  );
  const currentList = lists.find(({ passage }) => passage.call?.turn === context.turn);
  const strings = context.fromEvidence(stringsOf);
  if ((!current && !currentList) || strings.acceptedBy(String(quantity.value))) return undefined;
  if (context.fromEvidence(fieldIndexOf).occurs(quantity)) return undefined;
  const isRate = isPerUnit(claim) && !figures.some((figure) => isNearMiss(quantity, figure.value));
  if (isRate || convertsFromAny(claim, context)) return undefined;
  if (!currentList && figures.slice(0, MOST_SUMMED).every((figure) => isStated(figure, claim, context)))
    return undefined;
  if (current && figures.length === 1 && lists.length === 0 && quantity.type === 'number')
    return {
      reason: 'mismatch',
      data: { value, tool: toolOf(current), expected: describe(current) },
      evidence: [figureRef(current)],
    };
  const evidence = current ? [figureRef(current)] : [];
  return { reason: 'unexplained', data: { value }, evidence };
}
