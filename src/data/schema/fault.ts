import { excerpt } from '../../model/refs.js';
import { stringify } from '../stringify.js';

export type Path = readonly (string | number)[];

/** One field that does not fit its schema. */
export interface Fault {
  readonly kind: 'missing' | 'wrong-type' | 'extra' | 'not-allowed' | 'invalid';
  readonly path: Path;
  /** What the schema asks for: types, allowed values, or a sentence for `invalid`. */
  readonly expected?: string;
  /** The names or values that the schema offers here. */
  readonly choices?: readonly string[];
}

/** The faults of a value, or why they cannot be known. */
export type Validation = { readonly faults: readonly Fault[] } | { readonly unchecked: string };

export const pointerOf = (path: Path): string =>
  path.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');

/** A path as a programmer writes it: `items[1].quantity`. */
export function fieldName(path: Path): string {
  const step = (key: string | number, index: number) => {
    if (typeof key === 'string' && /^[\p{L}_$][\p{L}\d_$-]*$/u.test(key)) return index ? `.${key}` : key;
    return `[${JSON.stringify(key)}]`;
  };
  return path.map(step).join('');
}

export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const key of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Record<string, unknown>)[key];
  }
  return value;
}

export const shown = (value: unknown): string =>
  excerpt(typeof value === 'number' ? String(value) : stringify(value), 80);

export const notAllowed = (path: Path, values: readonly unknown[]): Fault => ({
  kind: 'not-allowed',
  path,
  expected: values.map(shown).join(', '),
  choices: values.filter((value) => typeof value === 'string'),
});
