import { type Amount, convertFromAny, type Quantity, readMoments, unitNamed } from '../../../text/quantities/index.js';
import { COUNT_FIELD_WORDS, MOMENT_FIELD_WORDS, RELATIVE, TOWARDS } from '../lexicon/details.js';
import { activityOf } from './activity.js';
import { everythingOf } from './arguments.js';
import { type Comparison, holds } from './comparison.js';
import type { Difference } from './differences.js';

const NEAR_MINUTES = 180;
const DAY = 86_400_000;
const ZONED = /T\d\d:[\d:.]+(?:Z|[+-]00:?00)$/;
/** A percentage may be sent as a share, or as a byte. */
const PERCENT_SCALES = [0.01, 2.55];

const readingsOf = (quantity: Quantity): readonly number[] =>
  quantity.type === 'date' ? quantity.days : quantity.type === 'time' ? quantity.minutes : [quantity.value];
const agree = (a: Quantity, b: Quantity) =>
  a.type === b.type && readingsOf(a).some((one) => readingsOf(b).includes(one));

/** The quantities that the reply states and the user asked for. The `quantity` check takes those as grounded. */
function repeated(comparison: Comparison, type: Quantity['type']): Quantity[] {
  const { inReply, inRequest } = comparison.turn;
  const isReported = (said: Quantity) => {
    const word = comparison.statedAt(said);
    const opens = word?.sentence === comparison.context.document.sentences[0] && (type === 'date' || type === 'time');
    return word && (opens || inRequest.some((asked) => agree(asked, said)));
  };
  return inReply.slice(0, 40).filter((said) => said.type === type && isReported(said));
}

function differentMoment(comparison: Comparison, type: 'date' | 'time'): Difference | undefined {
  const { given, returned, turn, context } = comparison;
  const candidates = repeated(comparison, type);
  const momentsOf = (value: string) => readMoments(value).filter((moment) => moment.type === type);
  const isMoment = ({ value }: { value: string }) =>
    candidates.length > 0 && /^\d/.test(value) && momentsOf(value).length > 0;
  // The time that was arranged outranks the time that was asked for.
  const arranged = returned.filter(isMoment);
  const isOverridden =
    type === 'time' &&
    arranged.length === 1 &&
    // One that is far from it is when the call was made.
    candidates.some((said) =>
      momentsOf(arranged[0]?.value ?? '').some((own) =>
        readingsOf(own).some((one) => readingsOf(said).some((other) => Math.abs(one - other) <= NEAR_MINUTES)),
      ),
    ) &&
    arranged.every(
      ({ field, value }) => field.every((word) => MOMENT_FIELD_WORDS.has(word)) && !/T.*[Z+-]/.test(value),
    );
  const sent =
    given.some(isMoment) && !isOverridden
      ? given.filter(isMoment)
      : returned.filter((one) => isMoment(one) && one.field.some((word) => MOMENT_FIELD_WORDS.has(word)));
  // A time in UTC says little about the user's clock, so it counts only by the local time that came back for it.
  const local = sent.flatMap((detail) =>
    ZONED.test(detail.value)
      ? returned.filter(
          ({ field, value }) =>
            field.join() === detail.field.join() && /[+-]\d\d:\d\d$/.test(value) && !ZONED.test(value),
        )
      : detail,
  );
  const unsaid = local.filter(
    ({ value }) => !momentsOf(value).some((own) => turn.inReply.some((said) => agree(said, own))),
  );
  const [actual] = unsaid;
  // With one end of a range right, the other may be a time that follows from it, or a day that the range stops short of.
  const isPartlyRight = unsaid.length < local.length;
  if (!actual || (isPartlyRight && type === 'time')) return undefined;
  const dayOf = (moment: Quantity) =>
    Date.UTC(2001, Math.floor((readingsOf(moment)[0] ?? 0) / 100) - 1, (readingsOf(moment)[0] ?? 0) % 100) / DAY;
  const isNextTo = (said: Quantity) => momentsOf(actual.value).some((own) => Math.abs(dayOf(own) - dayOf(said)) <= 1);
  const known = [...context.fromEvidence(activityOf).writes, ...turn.lookups.slice(-3)].flatMap((call) =>
    call === comparison.call
      ? [...(isOverridden ? [] : given), ...returned].flatMap(({ value }) =>
          ZONED.test(value) ? [] : momentsOf(value),
        )
      : momentsOf(everythingOf(call).slice(0, 2000)),
  );
  const isConverted = (said: Quantity) =>
    said.type === 'time' && said.zone !== undefined && !/[+-]\d\d:\d\d$/.test(actual.value);
  const said = candidates.find(
    (one) => !isConverted(one) && !(isPartlyRight && isNextTo(one)) && !known.some((own) => agree(own, one)),
  );
  return said && { said, actual: actual.value };
}

export const differentDay = (comparison: Comparison) => differentMoment(comparison, 'date');
export const differentTime = (comparison: Comparison) => differentMoment(comparison, 'time');

function formsOf({ value, type, measure }: Amount): number[] {
  const scales = type === 'percent' ? PERCENT_SCALES : type === 'money' ? [100] : [60];
  return [value, ...scales.map((scale) => value * scale), ...(measure ? convertFromAny(value, measure) : [])];
}

export function differentAmount(comparison: Comparison): Difference | undefined {
  const { given, turn } = comparison;
  const numbers = given.filter(
    ({ value, field }) => /^\d+(?:\.\d+)?$/.test(value) && !/^(?:id|number|zip|code)$/.test(field.at(-1) ?? ''),
  );
  const amounts = (['money', 'percent', 'number'] as const).flatMap((type) =>
    numbers.length > 0 ? (repeated(comparison, type) as Amount[]) : [],
  );
  for (const said of amounts) {
    const forms = formsOf(said);
    const isSame = (value: number) => forms.some((form) => Math.abs(form - value) < (form === said.value ? 0.005 : 1));
    const counts = numbers.filter(({ field }) =>
      said.measure ? unitNamed(field.at(-1) ?? '') === said.measure : COUNT_FIELD_WORDS.has(field.at(-1) ?? ''),
    );
    const isCount =
      said.type === 'number' &&
      !said.ordinal &&
      said.inWords !== 'implied' &&
      said.value > 1 &&
      counts.length === 1 &&
      !RELATIVE.test(turn.asked);
    const isSetting = isCount || said.type !== 'number' || TOWARDS.has(comparison.statedAt(said)?.before[0] ?? '');
    if (
      !isSetting ||
      forms.some((form) => holds(turn.written, String(form))) ||
      comparison.details.some(({ value }) => isSame(Number(value)))
    )
      continue;
    const isSaid = (value: number) =>
      [...turn.inReply, ...turn.inRequest].some((one) => 'value' in one && [value, value / 100].includes(one.value));
    const rivals = numbers.filter(
      ({ value, isMoney }) => isMoney === (said.type === 'money') && !isSaid(Number(value)),
    );
    const isNear = ({ value }: { value: string }) =>
      said.type === 'money' ||
      (isCount && value === counts[0]?.value && value !== '1') ||
      Math.abs(Math.log(Number(value) / said.value)) < Math.log(2);
    // Several amounts may be the parts of the one that was asked for.
    const [actual] =
      rivals.length === 1 && numbers.filter(({ isMoney }) => isMoney).length <= 1 ? rivals.filter(isNear) : [];
    if (
      actual &&
      !(said.type === 'money' && comparison.wasLookedUp(actual.value) && comparison.wasLookedUp(String(said.value)))
    )
      return { said, actual: actual.value };
  }
  return undefined;
}
