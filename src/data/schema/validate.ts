import { messageOf } from '../../model/errors.js';
import type { Evidence, Schema } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { stringify } from '../stringify.js';
import { assertAffordable } from './cost.js';
import { type Fault, type Path, pointerOf, type Validation } from './fault.js';
import { jsonSchemaFaults } from './json-schema.js';
import { type Prepared, prepare } from './prepare.js';
import { isStandard, outlineOf, type StandardSchema, standardFaults } from './standard-schema.js';
import { declaredNames, entriesOf, walk } from './walk.js';

type Remotes = Evidence['schemas'];

/** The AI SDK's `jsonSchema()` and a provider's response format wrap a schema. Taken for one, they allow anything. */
function unwrapped(schema: Schema): Schema {
  if (!isRecord(schema) || isStandard(schema)) return schema;
  if (isRecord(schema.jsonSchema)) return schema.jsonSchema;
  const format = isRecord(schema.json_schema) ? schema.json_schema : schema;
  const wraps = schema.type === 'json_schema' || typeof format.name === 'string';
  return wraps && isRecord(format.schema) ? format.schema : schema;
}

/** JSON Schema ignores keywords that it does not know, so these mistakes would pass every value. */
function assertSchema(schema: Schema): void {
  if (typeof schema === 'boolean' || typeof schema === 'function') return;
  if (!isRecord(schema)) throw new TypeError('it must be an object. Parse it first if it is JSON text.');
  const fields = isStandard(schema) ? [] : Object.values(schema);
  if (fields.length > 0 && fields.every((field) => isRecord(field) && isStandard(field)))
    throw new TypeError('it is a plain object of schemas. Wrap it, as in z.object().');
}

/** Any kind of schema in JSON Schema form, to see what it says of each field. */
export function outline(given: Schema, remotes: Remotes): Prepared {
  const schema = unwrapped(given);
  return prepare(isStandard(schema) ? outlineOf(schema) : schema, remotes);
}

/** JSON has no NaN or Infinity, and would carry them on as null. */
function nonFinite(value: unknown, path: Path, faults: Fault[]): Fault[] {
  if (typeof value === 'number' && !Number.isFinite(value))
    faults.push({ kind: 'wrong-type', path, expected: 'a finite number' });
  for (const [key, child] of Array.isArray(value) ? value.entries() : entriesOf(value))
    if (typeof child !== 'string') nonFinite(child, [...path, key], faults);
  return faults;
}

function onePerField(faults: readonly Fault[]): Validation {
  const byField = new Map<string, Fault>();
  for (const fault of faults) if (!byField.has(pointerOf(fault.path))) byField.set(pointerOf(fault.path), fault);
  return { faults: [...byField.values()] };
}

/** Stays synchronous unless the schema itself is not. */
export function validateValue(value: unknown, given: Schema, remotes: Remotes): Validation | Promise<Validation> {
  const schema = unwrapped(given);
  try {
    assertSchema(schema);
    const prepared = outline(schema, remotes);
    if (!isStandard(schema)) {
      const text = stringify(value);
      const plain = JSON.parse(text);
      assertAffordable(prepared, plain);
      const lost = text.includes('null') ? nonFinite(value, [], []) : [];
      return onePerField([...lost, ...jsonSchemaFaults(prepared, plain, text.length)]);
    }
    assertAffordable(prepared, value);
  } catch (error) {
    // A Standard Schema runs its own patterns, so one that only Unicode mode refuses is no obstacle.
    if (!(isStandard(schema) && error instanceof SyntaxError)) return { unchecked: messageOf(error) };
  }
  const faults = standardFaults(schema as StandardSchema, value);
  return faults instanceof Promise ? faults.then(onePerField) : onePerField(faults);
}

const OPENERS = ['additionalProperties', 'unevaluatedProperties', 'patternProperties', 'propertyNames'];

/** Keys that a schema neither lists nor invites. JSON Schema lets them pass, and zod drops them without a word. */
export function undeclaredKeys(root: unknown, schema: Schema, remotes: Remotes): Fault[] {
  const faults: Fault[] = [];
  const prepared = outline(schema, remotes);
  walk(prepared, root, (value, nodes, path) => {
    if (!isRecord(value) || !nodes.some((node) => node.properties)) return;
    if (nodes.some((node) => OPENERS.some((keyword) => node[keyword]))) return;
    const choices = declaredNames(nodes);
    // A nested object that lists nothing is free-form; a tool that lists nothing takes nothing.
    if (choices.length === 0 && path.length > 0) return;
    const declared = new Set(choices);
    for (const [key, child] of Object.entries(value))
      if (!declared.has(key) && child !== undefined) faults.push({ kind: 'extra', path: [...path, key], choices });
  });
  return faults;
}
