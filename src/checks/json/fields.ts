import { type Path, pointerOf } from '../../data/schema/fault.js';
import { stringify } from '../../data/stringify.js';
import { structuredOf } from '../../data/structured.js';
import type { Context } from '../../model/check.js';
import type { Claim } from '../../model/finding.js';
import { isRecord, type Json } from '../../model/json.js';
import { type Reference, readReferences } from '../tools/read/arguments.js';
import { idsOf } from './records.js';

/** One string, number or boolean of a structured value. */
export interface FieldClaim extends Claim {
  readonly path: Path;
  /** Its own key, or that of the list it is in. */
  readonly key: string;
  readonly value: string | number | boolean;
  /** Set by `withChoices` when the schema itself offers the value, as `enum` does. */
  readonly choices?: readonly unknown[] | undefined;
  readonly role: Reference['role'] | undefined;
  /** The ids in the same object, which say what record it describes. */
  readonly owners: readonly string[];
}

const MOST_OWNERS = 8;

export function readFields(context: Context): FieldClaim[] {
  const structured = context.once(structuredOf);
  if (structured.value === undefined) return [];
  const root: Json = JSON.parse(stringify(structured.value));
  const roles = new Map(readReferences({ id: '', name: '', input: root }).map(({ pointer, role }) => [pointer, role]));
  const fields: FieldClaim[] = [];
  const visit = (value: unknown, path: Path, key: string, owners: readonly string[]) => {
    if (Array.isArray(value)) for (const [index, item] of value.entries()) visit(item, [...path, index], key, []);
    else if (isRecord(value)) {
      const ids = idsOf(value).slice(0, MOST_OWNERS);
      for (const [name, item] of Object.entries(value)) visit(item, [...path, name], name, ids);
    } else if (
      typeof value === 'number' ||
      typeof value === 'boolean' ||
      (typeof value === 'string' && value.trim() !== '')
    ) {
      const pointer = pointerOf(path);
      const role = roles.get(pointer);
      // A flag is nothing to look up. Only a record can bear on it.
      if (key === '$schema' || (typeof value === 'boolean' && owners.length === 0)) return;
      fields.push({
        kind: 'field',
        stance: 'asserted',
        ...structured.place(path),
        path,
        key,
        value,
        role,
        owners,
      });
    }
  };
  visit(root, [], '', []);
  return fields;
}
