import { toJSONSchema, type ZodMiniType } from 'zod/mini';
import type { Schema } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { perObject } from '../../text/cache.js';
import { type Fault, notAllowed, valueAt } from './fault.js';

/** Beyond `message` and `path`, these are zod's own fields. */
interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[];
  readonly code?: string;
  readonly expected?: unknown;
  readonly keys?: readonly string[];
  readonly values?: readonly unknown[];
  readonly options?: readonly unknown[];
}

type Result = { readonly issues?: readonly Issue[] };

export interface StandardSchema {
  readonly '~standard': {
    validate(value: unknown): Result | Promise<Result>;
    readonly jsonSchema?: { input(options: object): object };
  };
}

export const isStandard = (schema: Schema): schema is StandardSchema => '~standard' in Object(schema);

function faultsOfIssue(issue: Issue, root: unknown): Fault[] {
  const path = Array.from(issue.path ?? [], (step) => {
    const key = typeof step === 'object' ? step.key : step;
    return typeof key === 'number' ? key : String(key);
  });
  if (issue.code === 'unrecognized_keys' && issue.keys)
    return issue.keys.map((key) => ({ kind: 'extra', path: [...path, key] }));
  if (path.length > 0 && issue.code !== 'custom' && valueAt(root, path) === undefined)
    return [{ kind: 'missing', path }];
  if (issue.code === 'invalid_type') return [{ kind: 'wrong-type', path, expected: String(issue.expected) }];
  const allowed = issue.values ?? issue.options;
  return [Array.isArray(allowed) ? notAllowed(path, allowed) : { kind: 'invalid', path, expected: issue.message }];
}

export function standardFaults(schema: StandardSchema, value: unknown): Fault[] | Promise<Fault[]> {
  const read = ({ issues = [] }: Result) => issues.flatMap((issue) => faultsOfIssue(issue, value));
  const result = schema['~standard'].validate(value);
  return result instanceof Promise ? result.then(read) : read(result);
}

/** zod 3 has no JSON Schema form. Its top-level keys and their patterns are enough for what the outline is used for. */
function zod3Outline(schema: object): Schema {
  const { shape, _def: definition } = schema as { shape?: unknown; _def?: Record<string, unknown> };
  if (!isRecord(shape) || !definition) return true;
  const open =
    definition.unknownKeys === 'passthrough' || valueAt(definition, ['catchall', '_def', 'typeName']) !== 'ZodNever';
  const properties = Object.entries(shape).map(([name, field]) => {
    const checks = valueAt(field, ['_def', 'checks']) ?? valueAt(field, ['_def', 'innerType', '_def', 'checks']);
    const patterns = Array.isArray(checks) ? checks.filter((check) => check.regex instanceof RegExp) : [];
    return [name, { allOf: patterns.map((check) => ({ pattern: check.regex.source })) }];
  });
  return { properties: Object.fromEntries(properties), ...(open && { additionalProperties: true }) };
}

function convert(schema: StandardSchema): Schema {
  try {
    if ('_zod' in schema) return { ...toJSONSchema(schema as ZodMiniType, { io: 'input', unrepresentable: 'any' }) };
    return schema['~standard'].jsonSchema?.input({ target: 'draft-2020-12' }) ?? zod3Outline(schema);
  } catch {
    return true;
  }
}

/** The schema as JSON Schema, as far as its library can say. It shows keys and patterns, and never decides validity. */
export const outlineOf = perObject(convert);
