import type { Located } from '../../repo/lookup/definitions.js';
import { showArity, takes } from '../../repo/lookup/object-model.js';
import type { Link } from '../read/chains.js';
import { languageOfPath } from '../read/languages.js';
import { fileRef } from './module.js';
import type { Observation } from './observation.js';

/** A fault, if no overload takes the call's arguments. `unbound` allows for the receiver being passed as the first. */
export function arityFault(link: Link, overloads: readonly Located[], unbound = false): Observation | undefined {
  const { count } = link;
  const [first] = overloads;
  if (count === undefined || !first) return undefined;
  const fits = ({ arity, path, signature = '' }: Located) =>
    takes(arity, count, unbound && (!path.endsWith('.rs') || /\bself\b/.test(signature)) ? 1 : 0);
  if (overloads.some(fits)) return undefined;
  const isShort = overloads.some(({ arity }) => count < (arity?.min ?? 0));
  return {
    topic: 'code-call',
    name: link,
    reason: isShort && count > 0 && languageOfPath(first.path) === 'javascript' ? 'few-arguments' : 'wrong-arity',
    data: {
      count,
      expected: [...new Set(overloads.map(({ arity = { min: 0 } }) => showArity(arity)))].sort().join(' or '),
      signature: first.signature ?? first.name,
      file: fileRef(first.path).id,
    },
    evidence: [{ ...fileRef(first.path, first.line), excerpt: first.signature ?? first.name }],
  };
}
