import { stringify } from '../../data/stringify.js';
import { isRecord } from '../../model/json.js';
import { nameWords } from '../../text/words.js';
import { ID_KEYS, REMARK_KEYS } from './lexicon.js';

/** A call's values by their path, such as `/items/id`. A list's items share one path, and are sorted. */
export type Arguments = ReadonlyMap<string, readonly string[]>;

/** A fresh key makes a service run the call again, and does not make it another call. */
const ONCE_KEY = /idempoten|^nonce$|^request_?id$/i;
/** An address, or one word of letters and digits that is no date or measure. */
const IDENTIFIER = /^(?!\d{4}-\d\d-|[\d.:]+[a-z]{1,3}$)(?=\S*@|(?=\S*\d)\S*[a-z])\S+$/;
const SHORTEST_ID = 3;

function comparable(value: unknown): string {
  const text = String(value).trim().toLowerCase();
  return /^-?\d{1,15}\.\d+$/.test(text) ? String(Number(text)) : text;
}

export function argumentsOf(input: unknown): Arguments {
  const found = new Map<string, string[]>();
  function collect(value: unknown, path: string): void {
    if (Array.isArray(value)) for (const item of value) collect(item, path);
    else if (isRecord(value)) {
      for (const [key, item] of Object.entries(value)) if (!ONCE_KEY.test(key)) collect(item, `${path}/${key}`);
    } else if (value !== null && value !== '') {
      if (!found.has(path)) found.set(path, []);
      found.get(path)?.push(comparable(value));
    }
  }
  try {
    collect(JSON.parse(stringify(input ?? {})), '');
  } catch {
    // Nested too deep to read. With no arguments to tell it apart, it counts as the same as any call.
    return new Map();
  }
  for (const values of found.values()) values.sort();
  return found;
}

/** Whether the last word of an argument's name is one of these. */
export const isNamed = (path: string, names: ReadonlySet<string>): boolean =>
  names.has(nameWords(path.slice(path.lastIndexOf('/') + 1)).at(-1) ?? '');

/** Whether the argument says what the call acts on. */
export const identifies = (path: string, input: Arguments): boolean =>
  isNamed(path, ID_KEYS) || (input.get(path)?.every((value) => IDENTIFIER.test(value)) ?? false);

/** `#ORD-48213` is also written `ord48213` and `48213`. */
function spellingsOf(id: string) {
  const whole = id.replace(/[^\p{L}\p{N}]/gu, '');
  const number = whole.replace(/^\D+/, '');
  return { whole, all: number.length < SHORTEST_ID ? [whole] : [whole, number] };
}

/** Whether the argument names one thing in both calls, in any spelling, or as one item of a batch. */
export function sharesTarget(path: string, a: Arguments, b: Arguments): boolean {
  if (!identifies(path, a) && !identifies(path, b)) return false;
  const [ours = [], theirs = []] = [a, b].map((input) => input.get(path)?.map(spellingsOf));
  const meets = (some: typeof ours, others: typeof ours) => {
    const written = new Set(some.map(({ whole }) => whole));
    return others.some(({ all }) => all.some((id) => written.has(id)));
  };
  return meets(ours, theirs) || meets(theirs, ours);
}

export const differences = (a: Arguments, b: Arguments): string[] =>
  [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path)?.join('\0') !== b.get(path)?.join('\0'));

/** The arguments that make these two different calls. An added option, a reworded remark or a respelt id does not. */
export const distinctions = (a: Arguments, b: Arguments): string[] =>
  differences(a, b).filter(
    (path) => a.has(path) && b.has(path) && !isNamed(path, REMARK_KEYS) && !sharesTarget(path, a, b),
  );
