import { isRecord } from '../../model/json.js';
import type { Path } from './fault.js';
import type { Node } from './normalise.js';
import type { Prepared } from './prepare.js';

const IN_PLACE = ['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else'];
const DEPENDENT = ['dependentSchemas', 'dependencies'];
const EVERY_ITEM = ['additionalItems', 'unevaluatedItems', 'contains'];

export const entriesOf = (map: unknown): [string, unknown][] => (isRecord(map) ? Object.entries(map) : []);

/** The given schemas and all that they bring to bear on the same value, whichever branch is taken. */
export function expand(schemas: readonly unknown[], { lookup }: Prepared): Node[] {
  const nodes = new Set(schemas.filter(isRecord));
  const add = (schema: unknown): void => {
    if (Array.isArray(schema)) schema.forEach(add);
    else if (isRecord(schema)) nodes.add(schema);
  };
  for (const node of nodes) {
    add(lookup[String(node.__absolute_ref__ ?? node.__absolute_recursive_ref__)]);
    for (const keyword of IN_PLACE) add(node[keyword]);
    for (const keyword of DEPENDENT) for (const [, schema] of entriesOf(node[keyword])) add(schema);
  }
  return [...nodes];
}

function schemasOfChild(node: Node, key: string | number): unknown[] {
  if (typeof key === 'number') {
    const tuple = node.prefixItems ?? node.items;
    return [Array.isArray(tuple) && tuple[key], node.items, ...EVERY_ITEM.map((keyword) => node[keyword])];
  }
  const patterned = entriesOf(node.patternProperties).map(([, schema]) => schema);
  if (isRecord(node.properties) && Object.hasOwn(node.properties, key)) return [node.properties[key], ...patterned];
  return [node.additionalProperties, node.unevaluatedProperties, ...patterned];
}

export const nodesAt = (prepared: Prepared, path: Path): Node[] =>
  path.reduce((nodes, key) => childNodes(nodes, key, prepared), expand([prepared.root], prepared));

function childNodes(nodes: readonly Node[], key: string | number, prepared: Prepared): Node[] {
  const schemas = nodes.flatMap((node) => schemasOfChild(node, key));
  return expand(schemas, prepared);
}

export const declaredNames = (nodes: readonly Node[]): string[] =>
  nodes.flatMap((node) => [
    ...entriesOf(node.properties).map(([name]) => name),
    ...(Array.isArray(node.required) ? node.required : []),
  ]);

/** Visits each part of a value with every subschema that might apply to it. `limits.depth` bounds the recursion. */
export function walk(
  prepared: Prepared,
  root: unknown,
  visit: (value: unknown, nodes: readonly Node[], path: Path) => void,
): void {
  const descend = (value: unknown, nodes: readonly Node[], path: Path) => {
    if (nodes.length === 0) return;
    visit(value, nodes, path);
    for (const [key, child] of Array.isArray(value) ? value.entries() : entriesOf(value))
      descend(child, childNodes(nodes, key, prepared), [...path, key]);
  };
  descend(root, nodesAt(prepared, []), []);
}
