import type { Link } from '../read/chains.js';
import { languageOfPath } from '../read/languages.js';
import { fileRef } from './module.js';
import type { Observation } from './observation.js';
import type { Located } from './types.js';

function expected(overloads: readonly Located[]): string {
  const ranges = overloads.map(({ arity: { min, max } = { min: 0 } }) =>
    max === undefined ? `at least ${min}` : min === max ? `${min}` : `${min} to ${max}`,
  );
  return [...new Set(ranges)].sort().join(' or ');
}

/** A fault, if no overload takes the call's arguments. `unbound` allows for the receiver being passed as the first. */
export function arityFault(link: Link, overloads: readonly Located[], unbound = false): Observation | undefined {
  const { count } = link;
  const [first] = overloads;
  if (count === undefined || !first) return undefined;
  const fits = ({ arity, path, signature = '' }: Located) => {
    const receiver = unbound && (!path.endsWith('.rs') || /\bself\b/.test(signature)) ? 1 : 0;
    return !arity || (count >= arity.min && count <= (arity.max ?? Number.POSITIVE_INFINITY) + receiver);
  };
  if (overloads.some(fits)) return undefined;
  const isShort = overloads.some(({ arity }) => count < (arity?.min ?? 0));
  return {
    topic: 'code-call',
    name: link,
    reason: isShort && count > 0 && languageOfPath(first.path) === 'javascript' ? 'few-arguments' : 'wrong-arity',
    data: {
      count,
      expected: expected(overloads),
      signature: first.signature ?? first.name,
      file: fileRef(first.path).id,
    },
    evidence: [{ ...fileRef(first.path, first.line), excerpt: first.signature ?? first.name }],
  };
}
