import type { ToolSpec } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { perObject } from '../../text/cache.js';

/** The values and prose that a tool's definition shows to the model. */
export interface SchemaText {
  readonly choices: Set<string>;
  readonly examples: Set<string>;
  readonly descriptions: string[];
}

type Convertible = { '~standard'?: { jsonSchema?: { input(options: { target: string }): unknown } } };

function asJsonSchema(schema: unknown): unknown {
  try {
    return (schema as Convertible | undefined)?.['~standard']?.jsonSchema?.input({ target: 'draft-2020-12' }) ?? schema;
  } catch {
    // Some schemas, such as those with transforms, have no JSON form. They then show no examples.
    return undefined;
  }
}

function read(tool: ToolSpec | undefined): SchemaText {
  const text: SchemaText = { choices: new Set(), examples: new Set(), descriptions: [tool?.description ?? ''] };
  // A set is walked as it grows, and visits a schema that refers to itself only once.
  const nodes = new Set<unknown>([asJsonSchema(tool?.input)]);
  for (const node of nodes) {
    if (!isRecord(node) && !Array.isArray(node)) continue;
    for (const [key, value] of Object.entries(node)) {
      const list = /^(?:enum|const|default)$/.test(key) ? text.choices : /^examples?$/.test(key) && text.examples;
      if (list) for (const item of [value].flat(2)) if (typeof item !== 'object') list.add(String(item));
      if (key === 'description' && typeof value === 'string') text.descriptions.push(value);
      else if (typeof value === 'object') nodes.add(value);
    }
  }
  return text;
}

const readOnce = perObject((tool: ToolSpec) => read(tool));
export const schemaText = (tool: ToolSpec | undefined): SchemaText => (tool ? readOnce(tool) : read(tool));
