import type { DataRecord, Value } from '../../../data/records.js';
import { type Day, readMoments, type Time } from '../../../text/quantities/index.js';
import type { Mention } from './subjects.js';

/** A date in longer text, such as a message's body, may be about any record. */
const LONGEST_STAMP = 32;
const MOST_RECORDS = 50;
const LONGEST_DATED = 5000;

const unitsOf = (moment: Day | Time) => (moment.type === 'date' ? moment.days : moment.minutes);

/** The fields that hold a date or a time, whichever the moment is, and whether each holds that moment. */
const datedIn = (values: readonly Value[], moment: Day | Time) =>
  values.slice(0, MOST_RECORDS).flatMap(({ value }) =>
    readMoments(typeof value === 'string' && value.length <= LONGEST_DATED ? value : '')
      .filter(({ type }) => type === moment.type)
      .map((known) => ({
        text: String(value),
        holds: unitsOf(known).some((unit) => unitsOf(moment).includes(unit)),
      })),
  );

const fieldsOf = (record: DataRecord, moment: Day | Time) =>
  [record, ...record.children.slice(0, MOST_RECORDS)].flatMap(({ values }) => datedIn(values, moment));

/** Finds that the one record which a date or time is said of has its own, and another record in its list has this one. */
export function misplacedMoment(moment: Day | Time, subjects: readonly Mention[], turn: number) {
  const [subject, ...others] = subjects;
  const record = subject?.records[0];
  if (!subject || !record || others.length > 0 || record.passage.call?.turn !== turn || !record.parent?.length)
    return undefined;
  const own = subject.records.slice(0, MOST_RECORDS).map((named) => fieldsOf(named, moment));
  if (own.some((fields) => fields.length === 0 || fields.some(({ holds }) => holds))) return undefined;
  const isSiblings = record.parent.children
    .slice(0, MOST_RECORDS)
    .some((sibling) => fieldsOf(sibling, moment).some(({ holds, text }) => holds && text.length <= LONGEST_STAMP));
  return isSiblings
    ? { subject: subject.text, record, expected: own[0]?.map(({ text }) => text).join(', ') ?? '' }
    : undefined;
}
