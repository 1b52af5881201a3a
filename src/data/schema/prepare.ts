import { dereference, type Schema as ValidatorSchema } from '@cfworker/json-schema';
import type { Evidence, Schema } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { type Node, type Normalising, normalise } from './normalise.js';

/** A JSON Schema, ready for the validator. */
export interface Prepared {
  readonly root: ValidatorSchema | boolean;
  readonly draft: '7' | '2020-12';
  /** Every subschema by its absolute URI. */
  readonly lookup: Record<string, ValidatorSchema | boolean>;
  readonly remotes: Evidence['schemas'];
  /** Some keyword can take more than linear time, so each value is looked over first. */
  readonly costly: boolean;
}

const BASE = 'https://schema.invalid/';
const cache = new WeakMap<object, Prepared>();

/** With one anchor of its name, a dynamic reference is a plain one. With more it is left to resolve to nothing. */
function settleDynamicRefs(nodes: readonly Node[]): void {
  for (const node of nodes) {
    node.$anchor ??= node.$dynamicAnchor;
    if (typeof node.$dynamicRef !== 'string') continue;
    const name = node.$dynamicRef.split('#')[1];
    const rivals = nodes.filter((other) => name && other.$dynamicAnchor === name).length;
    const $ref = rivals > 1 ? `urn:dynamic-ref:${name}` : node.$dynamicRef;
    node.allOf = [...(Array.isArray(node.allOf) ? node.allOf : []), { $ref }];
  }
}

function build(schema: Schema, remotes: Evidence['schemas']): Prepared {
  const dialect = isRecord(schema) ? String(schema.$schema) : '';
  // From 2019-09 on, `format` only annotates.
  const state: Normalising = { assertsFormats: !dialect.includes('/draft/20'), nodes: [] };
  const root = normalise(schema, state) as Prepared['root'];
  const lookup: Prepared['lookup'] = Object.create(null);
  if (state.nodes.some((node) => node.$ref ?? node.$dynamicRef ?? node.$recursiveRef ?? node.nullable)) {
    const documents = Object.entries(remotes ?? {}).map(
      ([uri, remote]) => [new URL(uri.replace(/#$/, ''), BASE), normalise(remote, state) as Prepared['root']] as const,
    );
    settleDynamicRefs(state.nodes);
    for (const [uri, document] of [...documents, [new URL(BASE), root] as const])
      Object.assign(lookup, dereference(document, Object.create(null), uri), { [uri.href]: document });
  }
  const costly = state.nodes.some((node) => node.pattern ?? node.patternProperties ?? node.uniqueItems);
  return { root, draft: /draft-0\d/.test(dialect) ? '7' : '2020-12', lookup, remotes, costly };
}

/** Cached by the schema's identity, so a schema must not be changed once it has been used. */
export function prepare(schema: Schema, remotes: Evidence['schemas']): Prepared {
  if (typeof schema === 'boolean') return build(schema, remotes);
  const known = cache.get(schema);
  if (known && known.remotes === remotes) return known;
  const prepared = build(schema, remotes);
  cache.set(schema, prepared);
  return prepared;
}
