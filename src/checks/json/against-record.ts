import { stringify } from '../../data/stringify.js';
import type { Context } from '../../model/check.js';
import type { Call, Facts } from '../../model/evidence.js';
import { readMoments } from '../../text/quantities/index.js';
import { nameWords } from '../../text/words.js';
import { calendarOf } from '../values/lookup/calendar.js';
import { stringsOf } from '../values/lookup/strings.js';
import { idShape } from '../values/read/id-shape.js';
import { agreement, isState } from './compare.js';
import type { FieldClaim } from './fields.js';
import { INQUIRIES, OWN_KEYS } from './lexicon.js';
import { fieldKey, numberOf, recordsById } from './records.js';

export interface Comparison {
  readonly agrees: boolean;
  readonly id: string;
  readonly call: Call;
  readonly actual: string;
}

const STEM = 5;
/** Stands for the target of a change that names no id. */
const ANY_RECORD = '*';

/** By each word of its arguments, the place in the log of the last call that tried to change something. */
function changesOf(facts: Facts) {
  const [made, failed] = [new Map<string, number>(), new Map<string, number>()];
  for (const [at, call] of facts.log.entries()) {
    if (facts.tool(call.name).effect === 'read') continue;
    const words: string[] = stringify(call.input).match(/[\w-]+/g) ?? [];
    if (!words.some((word) => idShape(word) || /^\d{3,}$/.test(word))) words.push(ANY_RECORD);
    for (const word of words) (call.outcome === 'ok' ? made : failed).set(word, at);
  }
  return { made, failed, placeOf: new Map(facts.log.map((call, at) => [call, at])) };
}

function stemsAsked({ messages }: Facts): ReadonlySet<string> {
  const sentences = messages.flatMap(({ role, text }) => (role === 'user' ? text.split(/[.?!\n]/) : []));
  const requests = sentences.map(nameWords).filter(([first = '']) => !INQUIRIES.has(first));
  return new Set(requests.flat().map((word) => word.slice(0, STEM)));
}

/** Whether the value may be what the user asked for, or what another call offered, and so no copy of the record. */
function comesFromElsewhere({ key, value, choices }: FieldClaim, call: Call, context: Context): boolean {
  const strings = context.fromEvidence(stringsOf);
  const figure = numberOf(value);
  if (figure !== undefined)
    return [String(figure), figure.toFixed(2)].some((text) => strings.find(text)?.kind === 'message');
  const text = typeof value === 'boolean' ? (nameWords(key).at(-1) ?? '') : String(value);
  const [moment] = readMoments(text);
  const asked = context.fromEvidence(stemsAsked);
  if (!moment && nameWords(text).every((word) => asked.has(word.slice(0, STEM)))) return true;
  if (typeof value === 'boolean') return false;
  const found = moment ? calendarOf(context).find(moment, text) : strings.find(text);
  // A prompt lists the states that there are, and a question names one.
  if (found?.kind === 'message') return !choices && !isState(nameWords(text).join('_'));
  return found !== undefined && !(found.kind === 'call' && found.id === call.id);
}

/** Compares a field with the one of the same name, in the results' records that hold all of its object's ids. */
export function againstRecord(field: FieldClaim, context: Context): Comparison | undefined {
  const byId = context.fromEvidence(recordsById);
  const [id, ...others] = field.owners.filter((owner) => byId.has(owner));
  if (id === undefined) return undefined;
  const key = fieldKey(field.key);
  const held = (byId.get(id) ?? [])
    .filter(({ ids }) => others.every((other) => ids.has(other)))
    .flatMap(({ call, values }) => {
      const actual = values.find(({ field }) => fieldKey(field.key) === key)?.value;
      return actual == null ? [] : [{ id, call, actual: String(actual), agrees: agreement(field, actual) }];
    });
  const same = held.find(({ agrees }) => agrees);
  if (same) return { ...same, agrees: true };
  const [latest] = held;
  if (latest?.agrees !== false || nameWords(field.key).some((word) => OWN_KEYS.has(word))) return undefined;
  const isFigure = numberOf(field.value) !== undefined;
  // With an id of its own, the object is something new that only refers to the record.
  if (!isFigure && others.length + 1 < field.owners.length) return undefined;

  const { made, failed, placeOf } = context.fromEvidence(changesOf);
  const bare = id.slice(id.lastIndexOf(' ') + 1);
  const isChangedSince = (target: string) => (made.get(target) ?? -1) > (placeOf.get(latest.call) ?? 0);
  if (isChangedSince(bare) || (!isFigure && isChangedSince(ANY_RECORD))) return undefined;
  // What the user asked for is no excuse once the change has failed.
  const wasRefused = !isFigure && failed.has(bare) && !made.has(bare);
  return !wasRefused && comesFromElsewhere(field, latest.call, context) ? undefined : { ...latest, agrees: false };
}
