import type { EvidenceRef } from '../../../model/finding.js';
import type { Link } from '../read/chains.js';
import type { Entity, Home, Lookup } from './lookup.js';
import type { Module } from './module.js';

/** The way from an installed npm package to a value, for TypeScript to retrace. */
export interface Trail {
  readonly specifier: string;
  /** An export's name, or `*` for the module itself. */
  readonly name: string;
  readonly links: readonly Link[];
}

/**
 * What is known of a receiver. `derived` came out of the repo or a library, with a type that the code doesn't show.
 * A `returned` entity is known from a function's declaration, and may be of a subtype.
 * `listed` came out of a declaration in the log. Undefined stands for a value whose members can't be read at all.
 */
export type Value = (
  | { readonly kind: 'module'; readonly module: Module }
  | { readonly kind: 'entity'; readonly entity: Entity; readonly instance: boolean; readonly returned?: true }
  | { readonly kind: 'derived'; readonly home: Home }
  | { readonly kind: 'listed'; readonly module: Module; readonly ref: EvidenceRef }
  | { readonly kind: 'untyped'; readonly name: string | undefined }
) & { readonly trail?: Trail | undefined };

export function valueIn(module: Module, lookup: Lookup): Value | undefined {
  if (lookup.kind === 'module') return lookup;
  if (lookup.kind === 'entity' && !module.ambiguous) return { kind: 'entity', entity: lookup, instance: false };
  if (lookup.kind === 'listed' && lookup.ref.kind === 'call') return { kind: 'listed', module, ref: lookup.ref };
  return module.listed || module.library?.standard ? undefined : { kind: 'derived', home: module };
}
