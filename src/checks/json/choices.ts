import { pointerOf } from '../../data/schema/fault.js';
import { outline } from '../../data/schema/validate.js';
import { walk } from '../../data/schema/walk.js';
import { stringify } from '../../data/stringify.js';
import { structuredOf } from '../../data/structured.js';
import type { Context } from '../../model/check.js';
import type { Json } from '../../model/json.js';
import type { FieldClaim } from './fields.js';

/** By pointer, the choices from which the schema let a value be taken. */
function offered(context: Context): Map<string, readonly unknown[]> {
  const { schema, schemas } = context;
  const pointers = new Map<string, readonly unknown[]>();
  if (schema == null) return pointers;
  const value: Json = JSON.parse(stringify(context.once(structuredOf).value));
  walk(outline(schema, schemas), value, (item, nodes, path) => {
    const lists = nodes.map((node): readonly unknown[] => (Array.isArray(node.enum) ? node.enum : [node.const]));
    const choices = lists.find((list) => list.includes(item));
    if (choices) pointers.set(pointerOf(path), choices);
  });
  return pointers;
}

/** Kept apart from reading the fields, so that schemas are loaded only for a reply that has some. */
export const withChoices = (field: FieldClaim, context: Context): FieldClaim => ({
  ...field,
  choices: context.once(offered).get(pointerOf(field.path)),
});
