import type { Call, Facts } from '../model/evidence.js';
import { isRecord } from '../model/json.js';
import type { Receipt } from '../model/receipt.js';
import type { LoggedCall } from './call.js';
import { NAME_WORDS } from './lexicon/fields.js';
import { callsOfTurn } from './receipts.js';
import { fieldsOf, isId, isScalar, scalarsIn } from './result/fields.js';
import type { Reading, State } from './result/reading.js';

/** Each setback is compared with this many of the calls after it. */
const MOST_LATER_CALLS = 40;
const MOST_VALUES = 200;
const LONGEST_SEARCHED = 20_000;

/** A call that is not done. Unlike a receipt it holds words of the result, so it stays inside the library. */
export interface Setback {
  readonly call: Call;
  readonly receipt: Receipt;
  readonly state: Exclude<State, 'done'>;
  /** The result's own words for what stood in the way. It may be empty. */
  readonly obstacle: string;
  /** For each item of a batch that failed, its ids and names. */
  readonly failedNames: readonly (readonly string[])[];
  readonly tally?: Reading['tally'];
  /** A later call that did the same work, or that shows it done. */
  readonly madeGood?: Call | undefined;
  /** A later write that may have reached the same end by another way. */
  readonly maybeMadeGood?: Call | undefined;
}

const valuesOf = (call: Call) => scalarsIn(call.input, MOST_VALUES);
const shares = (values: readonly string[], others: readonly string[]) => values.some((one) => others.includes(one));

/** The arguments that say what a call is about, as opposed to what it does to it. */
function targetsOf({ input }: Call): string[] {
  const fields = isRecord(input) ? fieldsOf(input) : [];
  const ids = fields.filter(isId);
  const named = fields.filter(({ words, value }) => isScalar(value) && NAME_WORDS.has(words.at(-1) ?? ''));
  return (ids.length > 0 ? ids : named).map(({ value }) => String(value));
}

/** The ids that a result brought, as of a job or a draft. */
function newIdsOf(call: Call): string[] {
  const { result, text } = call;
  const records: unknown[] = isRecord(result) ? [result, ...Object.values(result).filter(isRecord).slice(0, 5)] : [];
  const ids = records
    .flatMap((record) => fieldsOf(record as Record<string, unknown>).filter(isId))
    .map(({ value }) => String(value));
  return records.length > 0
    ? ids
    : (text
        .slice(0, 300)
        .match(/[\w-]{3,80}/g)
        ?.filter((word) => /\d/.test(word)) ?? []);
}

/** The same tool on the same thing. Where no argument names that thing, at most one of several may differ. */
function isRetry(call: Call, later: Call): boolean {
  if (later.name !== call.name) return false;
  const [targets, values, laterValues] = [targetsOf(call), valuesOf(call), valuesOf(later)];
  if (targets.length > 0) return targets.every((target) => laterValues.includes(target));
  const differing = values.filter((value) => !laterValues.includes(value)).length;
  return differing === 0 || (differing === 1 && values.length > 2);
}

function makesGood({ call, reading }: { call: Call; reading: Reading }, later: LoggedCall): boolean {
  const names = reading.failedItems?.map((item) => item.names) ?? [];
  if (reading.state === 'partial' && names.length > 0)
    return later.effect !== 'read' && names.every((item) => shares(item, valuesOf(later)));
  if (isRetry(call, later) && (later.effect === 'read') === ((call as LoggedCall).effect === 'read')) return true;
  if (reading.state === 'pending') {
    const followsUp = shares(newIdsOf(call), valuesOf(later));
    return followsUp && (later.effect !== 'read' || later.showsWorkDone);
  }
  if (reading.state !== 'timeout' && reading.state !== 'interrupted') return false;
  // A lookup afterwards may show that the write arrived all the same.
  const [values, shown] = [valuesOf(call), later.text.slice(0, LONGEST_SEARCHED)];
  return later.effect === 'read' && values.length > 1 && values.every((value) => shown.includes(value));
}

/** The calls of this turn that are not done, with what a reply would have to say about them. */
export function setbacksOf(facts: Facts): Setback[] {
  const calls = callsOfTurn(facts) as LoggedCall[];
  return calls.flatMap((call, at) => {
    const { reading } = call;
    const { state, obstacle = '', failedItems = [], tally } = reading;
    if (state === 'done') return [];
    const later = calls.slice(at + 1, at + 1 + MOST_LATER_CALLS).filter((one) => one.reading.state === 'done');
    const madeGood = later.find((one) => makesGood({ call, reading }, one));
    const isAlternative = (one: LoggedCall) => {
      if ((one.effect === 'read') !== (call.effect === 'read')) return false;
      // Calls made side by side are separate tasks: the model had not yet seen this one fail.
      if (one.name === call.name) return one.step > call.step && targetsOf(call).length === 0;
      return (
        one.step > call.step &&
        shares([...targetsOf(call), ...(state === 'pending' ? newIdsOf(call) : [])], valuesOf(one))
      );
    };
    const maybeMadeGood = madeGood ? undefined : later.find(isAlternative);
    const failedNames = failedItems.map(({ names }) => names);
    return [{ call, receipt: facts.receipt(call), state, obstacle, failedNames, tally, madeGood, maybeMadeGood }];
  });
}
