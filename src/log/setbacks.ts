import type { Call, Facts } from '../model/evidence.js';
import { isRecord } from '../model/json.js';
import type { Receipt } from '../model/receipt.js';
import { type LoggedCall, perCall } from './call.js';
import { ownWords } from './effect.js';
import { MISTAKEN } from './lexicon/en.js';
import { NAME_WORDS } from './lexicon/fields.js';
import { callsOfTurn, OUTCOMES } from './receipts.js';
import { type Field, fieldsOf, isId, isScalar, scalarsIn } from './result/fields.js';
import type { Reading, State } from './result/reading.js';
import { startsPending } from './result/record.js';
import { fold } from './result/wording.js';

/** Each setback is compared with this many of the calls after it. */
const MOST_LATER_CALLS = 40;
const MOST_EARLIER_CALLS = 3;
const MOST_VALUES = 200;
const LONGEST_STATUS_REPORT = 600;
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

const valuesOf = perCall((call) => scalarsIn(call.input, MOST_VALUES));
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
  const { data: result } = call;
  const values =
    typeof result === 'string' ? (result.slice(0, 300).match(/[\w-]{2,80}/g) ?? []) : scalarsIn(result, 30);
  const ids = isRecord(result)
    ? fieldsOf(result)
        .filter(isId)
        .map(({ value }) => String(value))
    : [];
  return [...ids, ...values.filter((value) => /^(?=\S*\d)\S{2,80}$/.test(value))].filter(
    (id) => !valuesOf(call).includes(id),
  );
}

/** The arguments of a call that another does not repeat. */
function changedIn({ input }: Call, other: Call): Field[] {
  const kept = new Set(valuesOf(other));
  return fieldsOf(isRecord(input) ? input : { input }).filter(({ value }) =>
    scalarsIn(value, MOST_VALUES).some((one) => !kept.has(one)),
  );
}

type Answer = 'yes' | 'maybe' | 'no';

/** Whether a later call of the same tool is another try at the same thing, and not the next of a series. */
function isRetry(call: LoggedCall, later: LoggedCall, earlier: readonly LoggedCall[]): Answer {
  const changed = changedIn(call, later);
  const isForReal = ({ value }: Field) => valuesOf(later).includes(String(value).replace(/ --dry-?run\S*/, ''));
  if (changed.every(isForReal)) return 'yes';
  // Calls that were made side by side are separate tasks: the model had not yet seen this one fail.
  if (later.step === call.step) return 'no';
  const said = fold(call.reading.obstacle ?? '');
  const isBlamed = ({ words, value }: Field) =>
    [...words, fold(String(value))].some((word) => word.length > 2 && said.includes(word));
  const targets = targetsOf(call);
  const keepsTargets = targets.every((target) => valuesOf(later).includes(target));
  const [only] = changed.length === 1 ? changed : [];
  const isName = only !== undefined && /^\S+$/.test(String(only.value)) && isScalar(only.value);
  const isSeries =
    isName &&
    earlier.some(
      (one) =>
        one.name === call.name &&
        changedIn(one, call)
          .map(({ key }) => key)
          .join() === only.key,
    );
  if (isSeries) return 'no';
  const isAnotherThing = !keepsTargets || (isName && /\d/.test(String(only.value)) && !changed.some(isBlamed));
  if (isAnotherThing) return MISTAKEN.test(said) ? 'maybe' : 'no';
  return changed.some(isBlamed) || (targets.length > 0 && !isName) ? 'yes' : 'maybe';
}

function makesGood(call: LoggedCall, later: LoggedCall, earlier: readonly LoggedCall[]): Answer {
  const { state, failedItems = [] } = call.reading;
  const isAlike = (later.effect === 'read') === (call.effect === 'read');
  if (state === 'partial' && failedItems.length > 0)
    return isAlike && failedItems.every(({ names }) => shares(names, valuesOf(later))) ? 'yes' : 'no';
  if (state === 'pending' && shares(newIdsOf(call), valuesOf(later)))
    return later.effect !== 'read' || later.showsWorkDone ? 'yes' : 'no';
  if (isAlike && later.name === call.name) return isRetry(call, later, earlier);
  if (isAlike) return later.step > call.step && shares(targetsOf(call), valuesOf(later)) ? 'maybe' : 'no';
  if (later.effect !== 'read' || (state !== 'timeout' && state !== 'interrupted')) return 'no';
  // A lookup afterwards may show that the write arrived all the same.
  const [values, shown] = [valuesOf(call), later.text.slice(0, LONGEST_SEARCHED)];
  return values.length > 1 && values.every((value) => shown.includes(value)) ? 'yes' : 'no';
}

/** A write that was taken may turn out badly, and the last lookup of its new id then shows it. */
function latestReading(call: LoggedCall, later: readonly LoggedCall[]): Reading {
  const { reading, effect } = call;
  if (effect === 'read' || (reading.state !== 'done' && reading.state !== 'unreadable')) return reading;
  const looks = later.filter((one) => one.effect === 'read' && one.text.length <= LONGEST_STATUS_REPORT);
  const ids = looks.length > 0 ? newIdsOf(call) : [];
  // A handle of any name is known by being passed on under that name.
  const handles =
    isRecord(call.data) && looks.length > 0
      ? fieldsOf(call.data).filter(({ value }) => isScalar(value) && !valuesOf(call).includes(String(value)))
      : [];
  const takesHandle = ({ input }: Call) =>
    isRecord(input) &&
    fieldsOf(input).some((one) => handles.some(({ key, value }) => key === one.key && value === one.value));
  const look = looks.findLast((one) => shares(ids, valuesOf(one)) || takesHandle(one));
  const found = look?.readingOfWork;
  if (!look || !found || !isRecord(look.result) || found.state === 'done' || found.state === 'unreadable')
    return reading;
  // A new task is pending as a record, and a later write may have brought that state about.
  const isOwn = found.state === 'pending' && startsPending(ownWords(call.name));
  const isChanged = later.some((one) => one.effect !== 'read' && shares(ids, valuesOf(one)));
  return isOwn || isChanged ? reading : found;
}

/** The calls of this turn that are not done, with what a reply would have to say about them. */
export function setbacksOf(facts: Facts): Setback[] {
  const calls = callsOfTurn(facts) as LoggedCall[];
  const doneAmong = (from: number, to: number) =>
    calls.slice(Math.max(from, 0), to).filter((one) => one.reading.state === 'done');
  return calls.flatMap((call, at) => {
    const reading = latestReading(call, call.effect === 'read' ? [] : doneAmong(at + 1, at + 1 + MOST_LATER_CALLS));
    const { state, obstacle = '', failedItems = [], tally } = reading;
    if (state === 'done') return [];
    const [earlier, later] = [doneAmong(at - MOST_EARLIER_CALLS, at), doneAmong(at + 1, at + 1 + MOST_LATER_CALLS)];
    let maybe: Call | undefined;
    const madeGood = later.find((one) => {
      const answer = makesGood(call, one, earlier);
      if (answer === 'maybe') maybe ??= one;
      return answer === 'yes';
    });
    const failedNames = failedItems.map(({ names }) => names);
    return [
      {
        call,
        receipt: { ...facts.receipt(call), outcome: OUTCOMES[state] },
        state,
        obstacle,
        failedNames,
        tally,
        madeGood,
        maybeMadeGood: madeGood ? undefined : maybe,
      },
    ];
  });
}
