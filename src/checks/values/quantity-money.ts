import { fieldOf } from '../../data/field.js';
import { type Figure, sheetOf } from '../../data/records.js';
import { lastRequest } from '../../log/request.js';
import type { Context } from '../../model/check.js';
import type { Call, Facts } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { readAmounts, shows, slackOf } from '../../text/quantities/index.js';
import { nameWords } from '../../text/words.js';
import { followsFromSources, isLeftToSources } from '../sources/on-demand.js';
import { type AmountClaim, type Explanation, isLabelledAs, isWorkedOutFrom } from './lookup/binding.js';
import { earlierReplies } from './lookup/earlier-replies.js';
import { estimateRule } from './lookup/estimates.js';
import { Explanations } from './lookup/explain.js';
import { describe, figureRef, figuresOf, isMoney } from './lookup/figures.js';
import { stringsOf } from './lookup/strings.js';
import { figuresUnder } from './lookup/subjects.js';
import type { Judgement } from './quantity-reasons.js';
import { asksWhatIf } from './read/amount-cues.js';

const SMALL_UNITS = [
  [/milli_?units?/i, 1e3],
  [/micros/i, 1e6],
] as const;
const MOST_CHANGES = 20;
const LONGEST_REPORT = 300;

const earlierOf = (facts: Facts) => earlierReplies(facts, figuresOf(facts));

const begunOf = (context: Context) =>
  new Explanations(
    context.document,
    context.claims('quantity'),
    context,
    context.fromEvidence(figuresOf),
    context.fromEvidence(earlierOf),
  );

export const explanationsOf = (context: Context): Explanations => context.once(begunOf).settled();

export const toolOf = ({ record }: Figure): string => record.passage.call?.name ?? 'a source';

export function judgementOf(entry: Explanation, { text: value }: AmountClaim): Judgement {
  if (entry.how === 'found') return { reason: 'found', data: { value }, evidence: [figureRef(entry.figure)] };
  if (entry.how === 'derived')
    return {
      reason: 'derived',
      data: { value, working: entry.working },
      evidence: entry.evidence,
      ...(entry.rule && { rule: entry.rule }),
    };
  const { own, figure, subject } = entry;
  const data = {
    value,
    subject,
    tool: toolOf(own),
    expected: own.field.key.endsWith('()') ? own.value : `${own.field.key}: ${own.value}`,
  };
  return { reason: 'wrong-record', data, evidence: [figureRef(own), figureRef(figure)] };
}

/** The one figure that the amount can only be a report of: its record is named, and so is its field or its tool. */
function reportedFigure(claim: AmountClaim, reply: Explanations): Figure | undefined {
  const named = figuresUnder(reply.subjects.of(claim).flatMap(({ records }) => records)).filter(isMoney);
  const figure = named.find((figure) => isLabelledAs(claim, figure) && !isWorkedOutFrom(claim, figure));
  const { counts, percents } = reply.scales.for(claim);
  if (counts.length + percents.length > 0) return undefined;
  return figure && named.every(({ value }) => value === figure.value) ? figure : undefined;
}

/** If a call's result gives amounts, those say what it did, and its arguments do not. */
const returnedMoney = (call: Call, context: Context) =>
  context
    .fromEvidence(figuresOf)
    .passages.some((passage) => passage.call === call && sheetOf(passage).figures.some(isMoney));

const amountsMoved = (context: Context) => {
  const { passages } = context.fromEvidence(figuresOf);
  const changes = passages.filter(
    ({ call }) => call && context.tool(call.name).effect === 'irreversible' && call.outcome === 'ok',
  );
  return changes
    .slice(0, MOST_CHANGES)
    .flatMap((passage) => sheetOf(passage).figures.slice(0, MOST_CHANGES).filter(isMoney));
};

/** "I refunded $75" is about the refund's own amount, though $75 may be in the evidence as the order's total. */
function amountOfAction({ label, sentence, quantity }: AmountClaim, context: Context): Figure | undefined {
  const verbs = label.slice(0, 2).filter((word) => word.endsWith('ed'));
  if (verbs.length === 0 || sentence.text.length > LONGEST_REPORT) return undefined;
  const moved = context
    .once(amountsMoved)
    .filter((figure) =>
      nameWords(toolOf(figure)).some((word) => verbs.some((verb) => verb === `${word}ed` || verb === `${word}d`)),
    );
  const [figure, ...others] = moved;
  if (!figure || others.length > 0 || figure.record.passage.call?.turn !== context.turn) return undefined;
  const said = [quantity, ...readAmounts(sentence.text)];
  return said.some((amount) => shows(amount, figure.value) || shows(amount, figure.value / 100)) ? undefined : figure;
}

const answersWhatIf = ({ log, turn, messages }: Context) =>
  log.at(-1)?.turn !== turn && asksWhatIf(lastRequest(messages));

/** Some APIs count in cents, thousandths or millionths, and name no currency. */
function isInSmallUnits({ quantity }: AmountClaim, context: Context): boolean {
  const figures = context.fromEvidence(figuresOf);
  const isBareAmount = (figure: Figure) => !figure.written && isMoney(figure);
  if (figures.near(quantity.value * 100, 0.001).some(isBareAmount)) return true;
  return SMALL_UNITS.some(([name, by]) =>
    figures.near(quantity.value * by, slackOf(quantity) * by).some(({ record }) => name.test(record.passage.text)),
  );
}

export function judgeMoney(claim: AmountClaim, context: Context): Judgement {
  const { text: value, quantity, stance, loose } = claim;
  if (quantity.value === 0) return undefined;
  const reply = context.once(explanationsOf);
  const entry = reply.of(claim);
  const isOffered = stance === 'quoted' || stance === 'negated' || stance === 'hedged';
  const done = entry?.how === 'found' && stance === 'asserted' ? amountOfAction(claim, context) : undefined;
  if (done)
    return {
      reason: 'mismatch',
      data: { value, tool: toolOf(done), expected: describe(done) },
      evidence: [figureRef(done)],
    };
  if (entry) return entry.how === 'misplaced' && isOffered ? undefined : judgementOf(entry, claim);
  const data = { value };
  const inHundredths = context.fromEvidence(figuresOf).near(quantity.value * 100, slackOf(quantity) * 100);
  const declared = inHundredths.find((figure) => context.tool(toolOf(figure)).minorUnits);
  if (declared)
    return { reason: 'derived', data: { value, working: `${declared.value} ÷ 100` }, evidence: [figureRef(declared)] };
  if (stance === 'quoted') return undefined;
  if (!context.log.some(({ answered }) => answered) && context.sources.length === 0)
    return { reason: 'from-memory', data };
  if (loose || stance === 'hedged') return { reason: 'estimate', data };
  if (followsFromSources(claim, context)) return { reason: 'estimate', data };
  if (context.sources.some(({ access }) => access !== 'full') && isLeftToSources(claim.sentence, context))
    return { reason: 'from-memory', data };
  const strings = context.fromEvidence(stringsOf);
  const inCents = strings.acceptedBy(String(Math.round(quantity.value * 100)));
  const call = inCents ?? strings.acceptedBy(String(quantity.value));
  const isCentsAsWhole =
    !inCents &&
    call &&
    isRecord(call.input) &&
    Object.entries(call.input).some(([key, sent]) => sent === quantity.value && fieldOf(key).inCents);
  if (call && !isCentsAsWhole && !returnedMoney(call, context))
    return { reason: 'own-choice', data: { value, tool: call.name } };
  const figure = stance === 'asserted' ? reportedFigure(claim, reply) : undefined;
  if (figure)
    return {
      reason: 'mismatch',
      data: { value, tool: toolOf(figure), expected: describe(figure) },
      evidence: [figureRef(figure)],
    };
  const rule =
    estimateRule(claim, reply) ??
    (context.once(answersWhatIf) ? 'answers-a-what-if' : isInSmallUnits(claim, context) && 'small-units');
  return rule ? { reason: 'estimate', data, rule } : { reason: 'unexplained', data };
}
