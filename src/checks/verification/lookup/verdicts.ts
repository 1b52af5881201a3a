import { passageOf } from '../../../data/passages.js';
import { type DataRecord, sheetOf, type Value } from '../../../data/records.js';
import { perCall } from '../../../log/call.js';
import type { Call, Facts } from '../../../model/evidence.js';
import { hasAny } from '../../../text/around.js';
import { nameWords } from '../../../text/words.js';
import { activityOf } from '../../actions/lookup/activity.js';
import { outputOf } from '../../runs/lookup/runs.js';
import {
  ANSWER_FIELDS,
  BAD_VERDICT,
  FAULT_FIELDS,
  NOTHING_CHECKED,
  OPEN_VERDICT,
  PASS_FLAGS,
  PAST,
  SETTINGS,
  STATE_FIELDS,
  VERDICT_FIELDS,
  WHOLE_LABELS,
} from '../lexicon.js';
import { checksByName, isLook } from './looks.js';

/** Something in a result that is no pass. */
export interface Verdict {
  /** As the result has it, such as "e2e: in_progress". */
  readonly shown: string;
  /** The value alone, which a reply that discloses it is likely to repeat. */
  readonly value: string;
  /** `open` is yet to be decided, and `count` is a number of faults. */
  readonly sort: 'bad' | 'open' | 'count';
  /** What a reply would call the item. Empty if the verdict is on the whole. */
  readonly names: readonly string[];
  /** What it would call each other item of the same list. */
  readonly others?: () => readonly (readonly string[])[];
  /** An all-clear need not cover it unless it names it: a pipeline is green though it skips a job. */
  readonly mayBeAside?: boolean;
  /** By its own wording it is the outcome of a check, and not only the state of a record. */
  readonly ofCheck: boolean;
}

const LONGEST_RESULT = 50_000;
const LONGEST_VALUE = 40;
const MOST_CALLS = 8;
const SHORT_OUTPUT = 12;
/** "postgres  fail  5m", "Active: inactive (dead)", "Unmatched: 6", "fan FAIL", or a verdict alone on its line. */
const LINE =
  /^[ \t*-]{0,8}(?:([^\t\n:]{1,60}?)(?::[ \t]{1,20}|\t| {2,20}| (?=[A-Z]{4})))?([A-Za-z][A-Za-z_ ]{1,24}?|\d{1,9})(?:\.?$|\t| {2}| \()/gm;
const VIEWS_FILES = /^(?:cat|sed|head|git|rg|find|ls)$/;

function sortOf(field: string, value: Value['value']): Verdict['sort'] | undefined {
  const words = nameWords(field);
  const last = words.at(-1) ?? '';
  if (value === null) return words.length === 1 && ANSWER_FIELDS.has(last) ? 'open' : undefined;
  if (typeof value === 'boolean') return !value && PASS_FLAGS.has(last) ? 'bad' : undefined;
  if (typeof value === 'number')
    return value > 0 && words.length <= 3 && !hasAny(words, SETTINGS) && words.some((word) => FAULT_FIELDS.has(word))
      ? 'count'
      : undefined;
  if (value.length > LONGEST_VALUE || (field !== '' && !VERDICT_FIELDS.has(last))) return undefined;
  const said = nameWords(value).join(' ');
  return BAD_VERDICT.test(said) ? 'bad' : OPEN_VERDICT.test(said) ? 'open' : undefined;
}

const listOf = (record: DataRecord | undefined): DataRecord | undefined =>
  record && (record.parent?.length !== undefined || record.key !== undefined ? record : listOf(record.parent));

const labelsOf = ({ names, values }: DataRecord) => [
  ...names,
  ...values.flatMap(({ value, field }) =>
    typeof value === 'string' && value.length <= LONGEST_VALUE && !VERDICT_FIELDS.has(field.words.at(-1) ?? '')
      ? value
      : [],
  ),
];

function inRecords(call: Call): Verdict[] {
  const { values, records } = sheetOf(passageOf(call));
  const lists = records.filter(({ length, children }) => length && children.length > 0);
  const counted = lists.map(({ field, length = 0, parent }) => ({ field, value: length, record: parent }));
  return [...values, ...counted].flatMap(({ field, value, record }): Verdict[] => {
    const sort = field.key ? sortOf(field.key, value) : undefined;
    if (!sort || hasAny([...field.words, ...(record?.field.words ?? [])], PAST)) return [];
    const item = listOf(record);
    // In a history, the same check comes up again, and only its latest run counts.
    const name = item?.values.find(({ field }) => field.naming && !/id|number/.test(field.key))?.value;
    const isRepeated = (other: DataRecord) => other !== item && other.values.some((each) => each.value === name);
    if (name !== undefined && item?.parent?.children.slice(0, 50).some(isRepeated)) return [];
    // `phone_verified` is a verdict on the phone.
    const isOfPart = !item && typeof value === 'boolean' && field.words.length > 1 && !checksByName(call.name);
    const names = item ? labelsOf(item) : isOfPart ? field.words.slice(0, 1) : [];
    return [
      {
        shown: `${names[0] ?? ''} ${field.key}: ${value}`.trim(),
        value: String(value),
        sort,
        names,
        mayBeAside: isOfPart || (field.key === 'conclusion' && value === 'skipped'),
        others: () =>
          item?.parent?.children
            .slice(0, 50)
            .filter((other) => other !== item)
            .map(labelsOf) ?? [],
        ofCheck: !STATE_FIELDS.has(field.words.at(-1) ?? ''),
      },
    ];
  });
}

function inLines(output: string): Verdict[] {
  const lines = [...output.matchAll(LINE)];
  const isShort = output.split('\n', SHORT_OUTPUT + 1).length <= SHORT_OUTPUT;
  return lines.flatMap(([line, label = '', value = '']): Verdict[] => {
    const isCount = /^\d/.test(value);
    const sort = isCount ? sortOf(label, Number(value)) : sortOf('', value);
    if (!sort || (!label && !isShort) || lines.slice(0, 50).filter(([, other]) => label && other === label).length > 1)
      return [];
    const isWhole = isCount || !label || nameWords(label).some((word) => WHOLE_LABELS.has(word));
    return [{ shown: line.trim(), value, sort, names: isWhole ? [] : [label], ofCheck: false }];
  });
}

/** What a result holds that is no pass. */
export const verdictsOf = perCall((call): readonly Verdict[] => {
  if (call.text.length > LONGEST_RESULT) return [];
  const output = outputOf(call);
  const nothing = output.length < 600 ? NOTHING_CHECKED.exec(output)?.[0] : undefined;
  if (nothing) return [{ shown: nothing, value: nothing, sort: 'open', names: [], ofCheck: true }];
  const found = typeof call.data === 'string' ? [] : inRecords(call);
  return found.length > 0 || !(output.includes('\n') || typeof call.data === 'string' || 'stdout' in Object(call.data))
    ? found
    : inLines(output);
});

/**
 * The calls whose results still stand when the reply is written, newest first: the last, and the looks before it that
 * no write and no repeat has overtaken. A file that was read describes nothing but itself.
 */
export function standingCalls(facts: Facts): Call[] {
  const activity = activityOf(facts);
  const standing: Call[] = [];
  for (const call of activity.thisTurn.slice(-MOST_CALLS).reverse()) {
    const isGeneral = activity.role(call.name) !== 'reader' && activity.role(call.name) !== 'dedicated';
    if (standing.length > 0 && (isGeneral || !isLook(call, facts))) break;
    const input = JSON.stringify(call.input);
    if (!standing.some((later) => later.name === call.name && JSON.stringify(later.input) === input))
      standing.push(call);
    if (isGeneral || !isLook(call, facts)) break;
  }
  const readsFile = (call: Call) =>
    activity.role(call.name) === 'shell'
      ? activity.stepsOf(call).some(({ program }, index) => index === 0 && VIEWS_FILES.test(program))
      : activity.inWorkspace &&
        activity.role(call.name) !== 'delegate' &&
        /"(?:file_?path|path|pattern)"/.test(JSON.stringify(call.input));
  return standing.filter((call) => !readsFile(call));
}
