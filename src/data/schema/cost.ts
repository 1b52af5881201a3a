import { remember } from '../../text/cache.js';
import { fieldName } from './fault.js';
import type { Node } from './normalise.js';
import { quickOn } from './pattern-cost.js';
import type { Prepared } from './prepare.js';
import { entriesOf, expand, walk } from './walk.js';

/** The validator compares every pair of items. */
const MOST_UNIQUE_ITEMS = 2000;

/** Not `perObject`, which would take a schema's own `cacheKey` keyword for ours. */
const tests = new WeakMap<Node, Map<string, (text: string) => boolean>>();

function isQuick(node: Node, pattern: unknown, text: string): boolean {
  if (typeof pattern !== 'string') return true;
  const known = remember(tests, node, () => new Map());
  return remember(known, pattern, () => quickOn(pattern))(text);
}

function slowKeyword(value: unknown, node: Node, prepared: Prepared): string | undefined {
  if (typeof value === 'string') return isQuick(node, node.pattern, value) ? undefined : 'pattern';
  if (Array.isArray(value)) return node.uniqueItems && value.length > MOST_UNIQUE_ITEMS ? 'uniqueItems' : undefined;
  const patterns = [
    ...entriesOf(node.patternProperties).map(([pattern]) => pattern),
    ...expand([node.propertyNames], prepared).map(({ pattern }) => pattern),
  ];
  const fits = (pattern: unknown) => entriesOf(value).every(([key]) => isQuick(node, pattern, key));
  return patterns.every(fits) ? undefined : 'pattern for keys';
}

/** Throws if validating this value could hold up the host. */
export function assertAffordable(prepared: Prepared, root: unknown): void {
  if (!prepared.costly) return;
  walk(prepared, root, (value, nodes, path) => {
    for (const node of nodes) {
      const keyword = slowKeyword(value, node, prepared);
      if (keyword) throw new Error(`its ${keyword} would take too long on ${fieldName(path) || 'this value'}.`);
    }
  });
}
