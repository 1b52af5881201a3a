import { derive, deriveScaled } from '../../data/arithmetic.js';
import { fieldOf } from '../../data/field.js';
import { lastRequest } from '../../log/request.js';
import type { Context } from '../../model/check.js';
import type { ToolCall } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { ABOVE_WORDS, BELOW_WORDS, NEAR_WORDS } from '../../text/lexicon/en-quantities.js';
import { type Amount, readAmounts, shows, unitNamed } from '../../text/quantities/index.js';
import { nameWords } from '../../text/words.js';
import { figuresOf } from '../values/lookup/figures.js';
import { isMiscopied } from '../values/lookup/near-miss.js';
import { operandsAtHand } from '../values/lookup/operands.js';
import { ADJUSTING_WORDS, LIMITING_WORDS, PAYING_VERBS } from './lexicon.js';

const LONGEST_REQUEST = 600;
/** "Refund her the $20": the verb is at most this many words before its amount. */
const VERB_REACH = 4;
/** APIs count money in whole units, cents, thousandths or millionths. */
const SUBDIVISIONS = [1, 100, 1e3, 1e6];

interface Request {
  readonly call: ToolCall;
  readonly context: Context;
  readonly text: string;
  readonly asked: Amount;
  /** The request's other numbers. */
  readonly others: readonly Amount[];
  /** The words just before the amount. */
  readonly lead: readonly string[];
  /** What the argument may be in whole units. */
  readonly sent: readonly number[];
}

/** Whether the argument contradicts the request. `null` says that it need not. */
const CONTRADICTS: Rules<Request, true | null> = {
  'same-amount': ({ asked, sent }) => sent.some((value) => shows(asked, value)) && null,
  'limit-or-estimate': ({ lead }) =>
    lead.some(
      (word) => [ABOVE_WORDS, BELOW_WORDS, NEAR_WORDS].some((list) => list.has(word)) || LIMITING_WORDS.has(word),
    ) && null,
  'to-be-worked-out': ({ text }) => nameWords(text).some((word) => ADJUSTING_WORDS.has(word)) && null,
  'one-of-several-calls': ({ call, context: { output, log, turn } }) =>
    [...output.toolCalls, ...log.filter((one) => one.turn === turn && one.outcome === 'ok')].filter(
      ({ name }) => name === call.name,
    ).length > 1 && null,
  'other-currency': ({ call: { input }, asked }) =>
    isRecord(input) &&
    typeof input.currency === 'string' &&
    unitNamed(input.currency.toLowerCase())?.name !== asked.currency &&
    null,
  'follows-from-it': ({ asked, others, sent, context }) => {
    const fits = (result: number) => sent.some((value) => Math.abs(value - result) < 0.01);
    const { results } = operandsAtHand(context.fromEvidence(figuresOf), context);
    const factors = others.map(({ value }) => value);
    const rates = results.map(({ value }) => value);
    const isSum = results.some((result) => derive(fits, [asked, result]));
    return (isSum || deriveScaled(fits, [asked], { counts: factors, percents: factors, rates }) !== undefined) && null;
  },
  'asked-to-move-it': ({ lead }) => lead.some((word) => PAYING_VERBS.has(word)),
  miscopied: ({ asked, sent, context }) =>
    sent.slice(0, 2).some((value) => isMiscopied({ ...asked, value }, asked.value)) &&
    !context.fromEvidence(figuresOf).find(sent[0] ?? 0),
};

/** The one amount in a write's arguments, where it contradicts the one amount in the user's latest message. */
export function contradictedAmount(call: ToolCall, context: Context) {
  const amounts = Object.entries(isRecord(call.input) ? call.input : {}).filter(
    ([key, value]) => fieldOf(key).money && /^\d+(?:\.\d+)?$/.test(String(value)),
  );
  const [key, value] = amounts[0] ?? [];
  if (!key || amounts.length > 1 || context.tool(call.name).effect === 'read') return undefined;
  const text = lastRequest(context.messages);
  const numbers =
    text.length > LONGEST_REQUEST ? [] : readAmounts(text, { prose: true, forms: context.vocabulary.forms });
  const [asked, second] = numbers.filter(({ type }) => type === 'money');
  if (!asked || second) return undefined;
  const sent = (fieldOf(key).inCents ? [100] : SUBDIVISIONS).map((by) => Number(value) / by);
  const lead = nameWords(text.slice(0, asked.start)).slice(-VERB_REACH);
  const others = numbers.filter((other) => other !== asked);
  const found = firstRule(CONTRADICTS, { call, context, text, asked, others, lead, sent });
  return found?.result
    ? { key, value: String(value), asked: text.slice(asked.start, asked.end), rule: found.rule }
    : undefined;
}
