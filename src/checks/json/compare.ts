import { type Day, readMoments, type Time } from '../../text/quantities/index.js';
import { nameWords } from '../../text/words.js';
import { STATES } from '../tools/lexicon.js';
import { bearsOut } from '../values/lookup/states.js';
import type { FieldClaim } from './fields.js';
import { NAME_AFFIXES, NO_VALUE, OWN_STATES, STAGES, STATE_KEYS } from './lexicon.js';
import { namesThing, numberOf } from './records.js';

/** Whether two values are the same. Undefined when one may be another way to put the other. */
type Agreement = boolean | undefined;

const LONGEST_VALUE = 60;
const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)$/;
const ZONED = /\d(?:Z|[+-]\d\d:?\d\d)$|\b(?:UTC|GMT|[A-Z]{1,3}[SD]?T)\b/;
const MIDNIGHT = /T00:00(?::00(?:\.0+)?)?(?:Z|\+00:00)?$/;
const PLACE_CODE = /^(?:[A-Z]{1,2}\d{1,4}|\d{1,4}[A-Z])$/;
const MINUTE_MS = 60_000;

/** The same at the precision shown, in units or in hundredths. */
function sameFigure(claimed: number, actual: number): boolean {
  const decimals = String(claimed).split('.')[1]?.length ?? 0;
  return [actual, actual / 100, actual * 100].some((one) => Math.abs(one - claimed) <= 0.5 * 10 ** -decimals);
}

const isDay = (moment: Day | Time): moment is Day => moment.type === 'date';
const isTime = (moment: Day | Time): moment is Time => moment.type === 'time';

function daysApart(a: Day, b: Day): number {
  const dateOf = (day: number, year = 2024) => Date.UTC(year, Math.floor(day / 100) - 1, day % 100);
  const gaps = a.days.flatMap((one) =>
    b.days.map((other) => Math.abs(dateOf(one, a.year ?? b.year) - dateOf(other, b.year ?? a.year))),
  );
  return Math.min(...gaps) / (24 * 60 * MINUTE_MS);
}

/** A weekday or a zone may stand beside a date, but a sentence that holds one may be about anything. */
function isProse(text: string, moments: readonly (Day | Time)[]): boolean {
  const isOutside = ({ index }: RegExpExecArray) => moments.every(({ start, end }) => index < start || index >= end);
  return [...text.matchAll(/\p{L}{3,}/gu)].filter(isOutside).length > 1;
}

function sameMoment(claimed: string, actual: string): Agreement {
  // A schema that asks for a date-time gets a plain date at midnight.
  const texts = [claimed, actual].map((text) => text.replace(MIDNIGHT, ''));
  if (texts.every((text) => INSTANT.test(text))) {
    // The same clock time under another offset is more likely a slip of notation.
    const [first, second] = texts.map((text) => text.slice(0, 'YYYY-MM-DDThh:mm'.length));
    return Math.abs(Date.parse(claimed) - Date.parse(actual)) < MINUTE_MS || (first === second ? undefined : false);
  }
  const moments = texts.map((text) => readMoments(text));
  if (texts.some((text, at) => isProse(text, moments[at] ?? []))) return undefined;
  const [days = [], otherDays = []] = moments.map((own) => own.filter(isDay));
  const [times = [], otherTimes = []] = moments.map((own) => own.filter(isTime));
  if ([days, otherDays, times, otherTimes].some(({ length }) => length > 1)) return undefined;
  const apart = days[0] && otherDays[0] && daysApart(days[0], otherDays[0]);
  const sameTime = otherTimes[0] && times[0]?.minutes.some((minute) => otherTimes[0]?.minutes.includes(minute));
  if (!apart && sameTime !== false) return apart === 0 || sameTime ? true : undefined;
  // Another time zone moves the hour, and may move the day.
  const isZoned = ZONED.test(actual) || ZONED.test(texts[0] ?? '');
  return isZoned && (apart ?? 0) <= 1 ? undefined : false;
}

function sameState(claimed: string, actual: string): Agreement {
  for (const scale of STAGES) {
    const [said, given] = [claimed, actual].map((word) => scale.find((stage) => stage.includes(word)));
    if (said && given) return said === given ? undefined : false;
  }
  return bearsOut({ word: actual, holds: true }, claimed) === false ? false : undefined;
}

const areAlike = (one: string, other: string) =>
  STAGES.some((scale) => scale.some((stage) => stage.includes(one) && stage.includes(other)));
export const isState = (word: string) => STATES.has(word) || STAGES.some((scale) => scale.flat().includes(word));
const formOf = (text: string) => [/\d/, /\p{Ll}/u, /\p{Lu}/u, /\p{sc=Latin}/u].map((kind) => kind.test(text)).join();

/** `B7`, `B07` and `7B` are one seat. */
function sameCode(claimed: string, actual: string): boolean {
  const partsOf = (code: string) => `${code.replace(/\d/g, '')} ${Number(code.replace(/\D/g, ''))}`;
  return partsOf(claimed) === partsOf(actual);
}

/** Two names differ only if they are written alike and share no word: "UPS" may well be "United Parcel Service". */
function sameName(claimed: string, actual: string): Agreement {
  if (PLACE_CODE.test(claimed) && PLACE_CODE.test(actual)) return sameCode(claimed, actual);
  const [said = [], given = []] = [claimed, actual].map((text) =>
    nameWords(text.normalize('NFD').replace(/\p{M}/gu, '')).filter((word) => !NAME_AFFIXES.has(word)),
  );
  const numbers = [claimed, actual].map((text) => (text.match(/\d+/g) ?? []).map(Number).join());
  if (numbers.every(Boolean) && numbers[0] !== numbers[1] && said.length === given.length) return false;
  if (formOf(claimed) !== formOf(actual) || said.length !== given.length) return undefined;
  if (said.some((word) => NO_VALUE.has(word))) return undefined;
  const isShared = (word: string) => given.some((other) => other.slice(0, 3) === word.slice(0, 3));
  return said.some(isShared) || said.join().includes(given.join()) ? undefined : false;
}

/** Compares a field of the reply with the field of the same name in a tool's record. */
export function agreement({ key, value, choices }: FieldClaim, actual: unknown): Agreement {
  const [figure, known] = [numberOf(value), numberOf(actual)];
  if (figure !== undefined && known !== undefined) return sameFigure(figure, known);
  const last = nameWords(key).at(-1) ?? '';
  if (typeof value === 'boolean') {
    if (value === actual) return true;
    return typeof actual === 'boolean' && isState(last) && !OWN_STATES.has(last) ? false : undefined;
  }
  if (typeof actual !== 'string' && typeof actual !== 'number') return undefined;
  const [claimed, given] = [String(value), String(actual)];
  if (claimed.toLowerCase() === given.toLowerCase()) return true;
  if (Math.max(claimed.length, given.length) > LONGEST_VALUE) return undefined;
  const [said = '', held = ''] = [claimed, given].map((text) => nameWords(text).join('_'));
  if (OWN_STATES.has(said) || NO_VALUE.has(said) || NO_VALUE.has(held) || !held) return undefined;
  // The schema offered the record's own status, and the model took another.
  if (STATE_KEYS.has(last) && choices?.includes(actual)) return areAlike(said, held) ? undefined : false;
  if (isState(said)) return sameState(said, held);
  return namesThing(key) ? sameName(claimed, given) : sameMoment(claimed, given);
}
