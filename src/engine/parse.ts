import * as z from 'zod/mini';
import { toDotPath } from 'zod/v4/core';
import en from 'zod/v4/locales/en.js';
import { ConfigError } from '../model/errors.js';
import { nearest } from '../text/nearest.js';

export function didYouMean(name: string, choices: Iterable<string>): string {
  const guess = nearest(name, choices);
  return guess === undefined ? '' : ` Did you mean "${guess}"?`;
}

export const listOf = (choices: Iterable<string>): string => [...choices].map((choice) => `"${choice}"`).join(', ');

/** An object schema whose error for a stray key names the valid ones. */
export function closedObject<Shape extends z.core.$ZodShape>(shape: Shape) {
  const keys = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code !== 'unrecognized_keys') return undefined;
      return `unknown key ${listOf(issue.keys)}.${didYouMean(issue.keys[0] ?? '', keys)} The valid keys are ${listOf(keys)}`;
    },
  });
}

export const aFunction = z.custom<(...args: never[]) => unknown>(
  (value) => typeof value === 'function',
  'expected a function',
);

/** A file can hold only the string, so that is all that the JSON Schema shows. */
export const aNotice = z.any().check(
  z.refine((value) => typeof value === 'string' || typeof value === 'function', 'expected a string or a function'),
  z.meta({ type: 'string' }),
);

/** A union's own message is only "Invalid input"; its first branch says what was expected. */
function explain(issue: z.core.$ZodIssue, parents: readonly PropertyKey[] = []): string {
  const path = [...parents, ...issue.path];
  const inner = issue.code === 'invalid_union' ? issue.errors[0]?.[0] : undefined;
  if (inner) return explain(inner, path);
  return `${path.length ? `${toDotPath(path)}: ` : ''}${issue.message}.`;
}

export function parseOrThrow<T>(schema: z.core.$ZodType<T>, value: unknown, what: string): T {
  const result = z.safeParse(schema, value, { error: en().localeError });
  if (result.success) return result.data;
  throw new ConfigError(`Invalid ${what}. ${result.error.issues.map((issue) => explain(issue)).join(' ')}`);
}
