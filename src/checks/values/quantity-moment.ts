import { passageRef } from '../../data/passages.js';
import { lastRequest } from '../../log/request.js';
import type { Context } from '../../model/check.js';
import type { EvidenceRef } from '../../model/finding.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { WEEKDAYS } from '../../text/lexicon/en-quantities.js';
import type { Day, Time } from '../../text/quantities/index.js';
import { capitalised } from '../../text/words.js';
import { isLeftToSources } from '../sources/on-demand.js';
import type { QuantityClaim } from './claims.js';
import { PROPOSING_WORDS } from './lexicon.js';
import { type Calendar, calendarOf } from './lookup/calendar.js';
import { misplacedMoment } from './lookup/moment-binding.js';
import { explanationsOf } from './quantity-money.js';
import type { Judgement } from './quantity-reasons.js';
import { isInstruction } from './read/amount-cues.js';
import {
  givesBareHour,
  governs,
  isExpected,
  isForecast,
  isSupposed,
  speaksRelatively,
  weekdayBefore,
} from './read/moments.js';

/** The dates in a suggestion are the model's to choose. */
const proposes = ({ document }: Context) =>
  document.sentences.some(({ tokens }) => tokens.some(({ lower }) => PROPOSING_WORDS.has(lower)));

/** After a change, an older lookup no longer says when things are. */
const onlyLookedUp = ({ log, turn, tool }: Context) => {
  const calls = log.filter((call) => call.turn === turn);
  return calls.length > 0 && calls.every(({ name }) => tool(name).effect === 'read');
};

function misplaced(claim: QuantityClaim, moment: Day | Time, context: Context): Judgement {
  if (claim.loose || !claim.label.length || !context.once(onlyLookedUp) || context.once(proposes)) return undefined;
  const subjects = context.once(explanationsOf).subjects.of(claim);
  const found =
    subjects.every(
      ({ start, text, contrasted }) => !contrasted && governs({ start, end: start + text.length }, claim),
    ) && misplacedMoment(moment, subjects, context.turn);
  if (!found || calendarOf(context).mayBeWorkedOut(moment)) return undefined;
  const { subject, record, expected } = found;
  const data = { value: claim.text, subject, tool: record.passage.call?.name ?? '', expected };
  return { reason: 'wrong-record', data, evidence: [passageRef(record.passage, expected)] };
}

/** A change of this turn fixed a time, and the reply gives others in its place. */
function omitsFixedTime(context: Context): boolean {
  const fixed = calendarOf(context).fixedTimes(context.turn);
  const isSaid = ({ quantity }: QuantityClaim) =>
    quantity.type === 'time' &&
    (quantity.zone !== undefined || quantity.minutes.some((minute) => fixed.includes(minute)));
  return fixed.length > 0 && !context.claims('quantity').some(isSaid) && !givesBareHour(context.document.text);
}

/** Tools give bare dates, and a model that adds the day of the week often guesses it. */
function wrongWeekday(claim: QuantityClaim, moment: Day, found: EvidenceRef, context: Context): Judgement {
  const said = weekdayBefore(claim, context.vocabulary.forms);
  const [day, otherReading] = moment.days;
  if (said === undefined || !day || otherReading) return undefined;
  const year = moment.year ?? calendarOf(context).yearOf(day);
  if (!year) return undefined;
  const date = new Date(Date.UTC(year, Math.floor(day / 100) - 1, day % 100));
  const weekday = (date.getUTCDay() + 6) % 7;
  if (weekday === said) return undefined;
  const expected = capitalised(WEEKDAYS[weekday] ?? '');
  return { reason: 'wrong-weekday', data: { value: claim.text, year, expected }, evidence: [found] };
}

interface Unseen {
  readonly claim: QuantityClaim;
  readonly moment: Day | Time;
  readonly calendar: Calendar;
  readonly context: Context;
  /** No change of this turn fixed such a moment, so there may still be one to work out. */
  readonly isOpen: boolean;
}

/** Signs that a date or time which the evidence lacks was worked out or chosen by the model. */
const WORKED_OUT: Rules<Unseen, true> = {
  approximate: ({ claim }) => claim.loose !== undefined,
  proposed: ({ claim, context }) => context.once(proposes) || isInstruction(claim.sentence) || isSupposed(claim),
  'in-a-declared-zone': ({ context: { log, turn, tool }, moment }) =>
    moment.type === 'time' && log.some((call) => call.turn === turn && tool(call.name).timeZone),
  'sent-to-a-tool': ({ calendar, moment }) => calendar.wasChosen(moment),
  'inside-a-free-span': ({ calendar, context, isOpen }) => isOpen && calendar.givesSpans(context.turn),
  'date-of-a-weekday': ({ claim, calendar, moment, isOpen }) =>
    isOpen && moment.type === 'date' && calendar.leavesUndated(claim.sentence.text),
  'end-of-a-period': ({ calendar, moment, isOpen }) => isOpen && moment.type === 'date' && calendar.endsPeriod(moment),
  'shifted-from-a-known-one': ({ calendar, moment }) => calendar.mayBeWorkedOut(moment),
  // The words that place a day by another are known in English only.
  'other-language': ({ context, isOpen }) => isOpen && context.document.language !== 'en',
  'said-relatively': ({ claim, moment }) => speaksRelatively(claim.sentence.text, moment.type),
  'asked-relatively': ({ context: { messages }, moment, isOpen }) =>
    isOpen && speaksRelatively(lastRequest(messages), moment.type, true),
};

function misreported(claim: QuantityClaim, moment: Day | Time, found: EvidenceRef, context: Context): Judgement {
  const weekday = moment.type === 'date' ? wrongWeekday(claim, moment, found, context) : undefined;
  if (weekday || found.kind !== 'call') return weekday;
  return misplaced(claim, moment, context);
}

export function judgeMoment(claim: QuantityClaim, moment: Day | Time, context: Context): Judgement {
  const { text: value, stance, sentence } = claim;
  const calendar = calendarOf(context);
  const data = { value };
  const isReported =
    stance === 'asserted' || isForecast(claim) || (isExpected(claim) && calendar.givesForecast(context.turn));
  const isJudged = isReported && !isLeftToSources(sentence, context);
  const found = calendar.find(moment, value);
  if (found)
    return (isJudged && misreported(claim, moment, found, context)) || { reason: 'found', data, evidence: [found] };
  if (!isJudged) return undefined;
  const isOpen = !(moment.type === 'date' ? calendar.fixesDate(context.turn) : context.once(omitsFixedTime));
  if (isOpen && !calendar.reports(moment.type, context.turn)) return undefined;
  const rule = firstRule(WORKED_OUT, { claim, moment, calendar, context, isOpen })?.rule;
  return rule ? { reason: 'estimate', data, rule } : { reason: 'unexplained', data };
}
