import { fieldOf } from '../../../data/field.js';
import { perCall } from '../../../log/call.js';
import type { Call } from '../../../model/evidence.js';
import { isRecord } from '../../../model/json.js';
import { nameWords } from '../../../text/words.js';
import { PAST_FIELD_WORDS, WENT_TO } from '../lexicon/details.js';

const MOST_VALUES = 200;
const LONGEST_VALUE = 80;
const SHORT_MESSAGE = 120;
const DEEPEST = 5;

/** A short value of a call's arguments or result. */
export interface Detail {
  /** The words of its field's name. For `priority: { name }` they are those of `priority`. */
  readonly field: readonly string[];
  readonly value: string;
  /** The value's words, in lower case: `IN_PROGRESS` gives "in progress". */
  readonly plain: string;
  readonly isMoney: boolean;
}

function detailsIn(value: unknown, key = '', found: Detail[] = [], depth = 0): Detail[] {
  const { words, money } = fieldOf(key);
  if (found.length >= MOST_VALUES || depth > DEEPEST || words.some((word) => PAST_FIELD_WORDS.has(word))) return found;
  if (Array.isArray(value)) for (const item of value.slice(0, MOST_VALUES)) detailsIn(item, key, found, depth + 1);
  else if (isRecord(value)) {
    const inner = (name: string) => (depth > 0 && (name === 'name' || name === 'value') ? key : name);
    for (const [name, item] of Object.entries(value)) detailsIn(item, inner(name), found, depth + 1);
  } else if (typeof value === 'number' || (typeof value === 'string' && value.length <= LONGEST_VALUE))
    found.push({
      field: words.length > 0 ? words : [key],
      value: String(value),
      plain: nameWords(String(value)).join(' '),
      isMoney: money === true,
    });
  return found;
}

export const argumentsOf = perCall((call: Call) => detailsIn(call.input));

/** In a result that is prose, the lines of `label: value`. */
export const resultDetailsOf = perCall(({ data: result, text }: Call) => {
  if (typeof result !== 'string') return detailsIn(result);
  const lines = [...text.slice(0, 2000).matchAll(/^ *([a-z][\w ]{1,24}): (.+)$/gim)];
  // The words of a short message are its values: "v41 -> staging: rollout complete".
  const words =
    lines.length === 0 && text.length <= SHORT_MESSAGE
      ? (text.match(/[\p{L}\p{N}][\w@.-]*\w/gu) ?? []).slice(0, 16)
      : [];
  const to = words.length > 0 ? WENT_TO.exec(text)?.[1] : undefined;
  return [
    ...detailsIn(Object.fromEntries(lines.map(([, label, value]) => [label, value]))),
    ...detailsIn({ to }),
    ...detailsIn(words),
  ];
});
