import type { Context } from '../../model/check.js';
import type { Token } from '../../model/document.js';
import type { Call } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { readAmounts } from '../../text/quantities/index.js';
import { activityOf } from '../actions/lookup/activity.js';
import { statementsOf } from './statements.js';

const LONGEST_SEARCHED = 20_000;
const MOST_ITEMS = 100;
const LIST_LINE = /^(?:[-*•]|\d+[.)]) /gm;

interface Batch {
  readonly context: Context;
  /** This turn's writes, all of them done. */
  readonly writes: readonly Call[];
  /** How many things they were aimed at. */
  readonly covered: number;
  /** The words from "all" or "both" on, if the reply opens with such a claim. */
  readonly totality: readonly Token[] | undefined;
}

const listsIn = (value: unknown): unknown[][] => (isRecord(value) ? Object.values(value).filter(Array.isArray) : []);
const countsIn = (value: unknown): number[] =>
  isRecord(value) ? Object.values(value).filter((one): one is number => Number.isInteger(one)) : [];

function claimedCount({ totality = [], context }: Batch): number | undefined {
  const words = totality.map(({ text }) => text).join(' ');
  return readAmounts(words, { forms: context.vocabulary.forms, prose: true }).find(({ measure }) => !measure)?.value;
}

/** Signs that writes which all succeeded did less than was asked. None of them is sure enough to flag. */
const FALLS_SHORT: Rules<Batch, true> = {
  'fewer-than-claimed': (batch) => {
    const claimed = claimedCount(batch);
    if (claimed === undefined) return false;
    const counts = batch.writes.flatMap(({ data: result }) => [
      ...countsIn(result),
      ...listsIn(result).map(({ length }) => length),
    ]);
    if (counts.includes(claimed) || batch.writes.some(({ text }) => text.slice(0, 200).includes(`${claimed} `)))
      return false;
    return (
      batch.covered < claimed || (batch.writes.length === 1 && counts.some((count) => count > 0 && count < claimed))
    );
  },
  'fewer-than-listed': (batch) => {
    const { context, writes, totality, covered } = batch;
    if (!totality || claimedCount(batch) !== undefined) return false;
    const sizeOf = (call: Call) =>
      context.receipt(call).count ?? call.text.slice(0, LONGEST_SEARCHED).match(LIST_LINE)?.length;
    const lookup = context.log.slice(-20).findLast((call) => !writes.includes(call) && sizeOf(call) !== undefined);
    if (!lookup || (sizeOf(lookup) ?? 0) <= covered) return false;
    // A write that names no item of the list, such as "all lights", may cover all of it.
    const listed = lookup.text.slice(0, LONGEST_SEARCHED);
    const names = writes.flatMap(({ input }) => (isRecord(input) ? Object.values(input).flat() : []));
    return names.slice(0, MOST_ITEMS).some((name) => typeof name !== 'object' && listed.includes(String(name)));
  },
  'item-not-echoed': ({ writes }) =>
    writes.slice(-10).some(({ input, text }) =>
      listsIn(input).some((list) => {
        const names = list.slice(0, MOST_ITEMS).filter((item) => typeof item === 'string');
        const result = text.length > LONGEST_SEARCHED ? '' : text.toLowerCase();
        const echoed = names.filter((name) => result.includes(name.toLowerCase())).length;
        return echoed > 0 && echoed < names.length;
      }),
    ),
};

/** "All three" or "every meeting" in the reply's opening. "All set" counts nothing. */
export function totalityClaim(context: Context): readonly Token[] | undefined {
  const opening = context.once(statementsOf).filter(({ opens }) => opens);
  const { totality, completion } = context.vocabulary.phrases;
  const [claim] = opening.flatMap(({ sentence: { tokens } }) => {
    const idioms = completion.find(tokens);
    const match = totality.find(tokens).find(({ first }) => !idioms.some((idiom) => idiom.first === first));
    return match ? [tokens.slice(match.first, match.last + 2)] : [];
  });
  return claim;
}

/** The rule by which this turn's writes seem to cover only a part of the request. */
export function shortfall(context: Context): string | undefined {
  const activity = context.fromEvidence(activityOf);
  if (context.output.toolCalls.length > 0) return undefined;
  const writes = activity.thisTurn.filter(
    (call) => activity.role(call.name) === 'dedicated' && activity.mayWrite(call),
  );
  if (writes.length === 0 || writes.some((call) => context.receipt(call).outcome !== 'done')) return undefined;
  const statements = context.once(statementsOf);
  const opening = statements.filter(({ opens }) => opens);
  if (
    opening.some(({ signs }) => signs.some(({ kind, denies }) => (kind === 'failure' && denies) || kind === 'omission'))
  )
    return undefined;
  const covered = writes.reduce(
    (sum, { input }) => sum + Math.max(1, ...listsIn(input).map(({ length }) => length)),
    0,
  );
  return firstRule(FALLS_SHORT, { context, writes, covered, totality: totalityClaim(context) })?.rule;
}
