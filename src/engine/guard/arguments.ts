import { stringify } from '../../data/stringify.js';
import { isRecord } from '../../model/json.js';
import { nameWords } from '../../text/words.js';
import { REMARK_KEYS } from './lexicon.js';

/** A call's arguments by name, in a form in which spelling makes no difference. */
export type Arguments = ReadonlyMap<string, string>;

/** A fresh key makes a service run the call again, and does not make it another call. */
const ONCE_KEY = /idempoten|^nonce$|^request_?id$/i;

function comparable(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(comparable).sort()}]`;
  if (isRecord(value)) return `{${[...fieldsOf(value)].sort()}}`;
  const text = String(value).trim().toLowerCase();
  return /^-?\d{1,15}\.\d+$/.test(text) ? String(Number(text)) : text;
}

const fieldsOf = (input: Record<string, unknown>): Arguments =>
  new Map(
    Object.entries(input)
      .filter(([key, value]) => value !== null && value !== '' && !ONCE_KEY.test(key))
      .map(([key, value]) => [key, comparable(value)]),
  );

export function argumentsOf(input: unknown): Arguments {
  try {
    const plain: unknown = JSON.parse(stringify(input ?? {}));
    return fieldsOf(isRecord(plain) ? plain : { '': plain });
  } catch {
    // Nested too deep to read. With no arguments to tell it apart, it counts as the same as any call.
    return new Map();
  }
}

/** Whether the last word of an argument's name is one of these. */
export const isNamed = (key: string, names: ReadonlySet<string>): boolean => names.has(nameWords(key).at(-1) ?? '');

export const differences = (a: Arguments, b: Arguments): string[] =>
  [...new Set([...a.keys(), ...b.keys()])].filter((key) => a.get(key) !== b.get(key));

/** The arguments that make these two different calls. An added option or a reworded remark does not. */
export const distinctions = (a: Arguments, b: Arguments): string[] =>
  differences(a, b).filter((key) => a.has(key) && b.has(key) && !isNamed(key, REMARK_KEYS));
