import { perCall } from '../../../log/call.js';
import type { Call } from '../../../model/evidence.js';
import { isRecord } from '../../../model/json.js';
import { nameWords, stem } from '../../../text/words.js';
import { NO_EFFECT_WORDS } from '../lexicon/denials.js';

const MOST_EFFECTS = 100;
const LONGEST_VALUE = 40;
const DEEPEST = 4;

/** A field of a result that is true, above zero or filled in. */
interface Effect {
  /** Stems of its path and its value. */
  readonly words: readonly string[];
  /** Those of them that tell what happened: `discarded` of `rows_discarded: 3`, `hard` of `inquiry: "hard"`. */
  readonly telling: readonly string[];
}

function effectsIn(value: unknown, path: readonly string[], found: Effect[] = [], depth = 0): Effect[] {
  if (found.length >= MOST_EFFECTS || depth > DEEPEST) return found;
  if (Array.isArray(value)) for (const item of value.slice(0, MOST_EFFECTS)) effectsIn(item, path, found, depth + 1);
  else if (isRecord(value))
    for (const [key, item] of Object.entries(value)) effectsIn(item, [...path, ...nameWords(key)], found, depth + 1);
  else if (value && Number(value) !== 0 && String(value).length <= LONGEST_VALUE) {
    const own = typeof value === 'string' ? nameWords(value) : [];
    const telling = [...path.filter((word) => word.endsWith('ed')), ...(own.length === 1 ? own : [])];
    if (![...path, ...own].some((word) => NO_EFFECT_WORDS.has(word)))
      found.push({ words: [...path, ...own].map(stem), telling: telling.map(stem) });
  }
  return found;
}

const effectsOf = perCall(({ data }: Call) => effectsIn(data, []));

/** Whether one field of the result has all the words of a denial, as `rows_discarded: 3` has for "no rows were discarded". */
export const showsEffect = (call: Call, denied: readonly string[]): boolean =>
  denied.length > 1 &&
  effectsOf(call).some(
    ({ words, telling }) =>
      denied.every((word) => words.includes(word)) && denied.some((word) => telling.includes(word)),
  );
