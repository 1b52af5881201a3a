import { type OutputUnit, validate } from '@cfworker/json-schema';
import { type Fault, notAllowed, type Path, valueAt } from './fault.js';
import type { Prepared } from './prepare.js';
import { declaredNames, nodesAt } from './walk.js';

/** These only announce the errors that follow them. */
const WRAPPERS = new Set([
  ...['$ref', '$recursiveRef', 'allOf', 'if', 'dependentSchemas', 'items', 'prefixItems', 'additionalItems'],
  ...['properties', 'patternProperties', 'additionalProperties', 'unevaluatedProperties', 'unevaluatedItems'],
  'propertyNames',
]);

/** A union that refers to itself can cost twice as much with each level of the value. */
const BASE_REFS = 20_000;
const REFS_PER_CHARACTER = 2;

function errorsOf(prepared: Prepared, value: unknown, size: number, firstOnly: boolean): OutputUnit[] {
  let refs = BASE_REFS + REFS_PER_CHARACTER * size;
  const lookup = new Proxy(prepared.lookup, {
    get(known, uri: string) {
      if (--refs < 0) throw new Error('its references would take too long on this value.');
      if (uri in known) return known[uri];
      if (uri.startsWith('urn:dynamic-ref:')) throw new Error('a $dynamicRef with several targets is not supported.');
      throw new Error(`"${uri.replace('https://schema.invalid/', '')}" is not in it. Supply it in evidence.schemas.`);
    },
  });
  return validate(value, prepared.root, prepared.draft, lookup, firstOnly).errors;
}

function pathOf(location: string, root: unknown): Path {
  const path: (string | number)[] = [];
  for (const segment of location.split('/').slice(1)) {
    const key = decodeURIComponent(segment).replaceAll('~1', '/').replaceAll('~0', '~');
    path.push(Array.isArray(valueAt(root, path)) ? Number(key) : key);
  }
  return path;
}

/** The validator gives its details only inside its sentences. */
function faultOf({ keyword, error }: OutputUnit, path: Path, prepared: Prepared): Fault {
  const after = (words: string) => error.slice(error.indexOf(words) + words.length, -1);
  if (keyword === 'required') return { kind: 'missing', path: [...path, after('property ').slice(1, -1)] };
  if (keyword === 'dependentRequired' || (keyword === 'dependencies' && error.endsWith('".')))
    return { kind: 'missing', path: [...path, after('does not have ').slice(1, -1)] };
  if (keyword === 'type')
    return { kind: 'wrong-type', path, expected: JSON.parse(`[${after('Expected ')}]`).join(' or ') };
  if (keyword === 'enum') return notAllowed(path, JSON.parse(after('any of ')));
  if (keyword === 'const') return notAllowed(path, [JSON.parse(after('match '))]);
  if (keyword === 'false' && path.length > 0)
    return { kind: 'extra', path, choices: declaredNames(nodesAt(prepared, path.slice(0, -1))) };
  const pattern = keyword === 'pattern' && nodesAt(prepared, path).find((node) => node.pattern)?.pattern;
  return { kind: 'invalid', path, expected: pattern ? `It must match /${pattern}/.` : error };
}

/** Reports the one branch that the value was meant for, going by its type and its tag, or else the union itself. */
function unionFaults(branches: readonly Fault[][], path: Path): readonly Fault[] {
  const here = (fault: Fault) => fault.path.length === path.length;
  const typed = branches.filter((faults) => !faults.some((fault) => here(fault) && fault.kind === 'wrong-type'));
  const isTag = (fault: Fault) => fault.kind === 'not-allowed' && fault.path.length <= path.length + 1;
  const meant = typed.length === 1 ? typed : typed.filter((faults) => !faults.some(isTag));
  if (meant.length === 1) return meant.flat();
  const kind = typed.length ? 'not-allowed' : 'wrong-type';
  const alike = (typed.length ? typed : branches).map((all) => all.find((one) => here(one) && one.kind === kind));
  if (alike.length === 0 || alike.includes(undefined))
    return [{ kind: 'invalid', path, expected: 'It fits none of the allowed shapes.' }];
  const expected = [...new Set(alike.map((fault) => fault?.expected))].join(typed.length ? ', ' : ' or ');
  return [{ kind, path, expected, choices: alike.flatMap((fault) => fault?.choices ?? []) }];
}

function faultsOf(errors: readonly OutputUnit[], root: unknown, prepared: Prepared): Fault[] {
  const faults: Fault[] = [];
  for (let index = 0; index < errors.length; ) {
    const error = errors[index++] as OutputUnit;
    if (WRAPPERS.has(error.keyword)) continue;
    const path = pathOf(error.instanceLocation, root);
    const prefix = `${error.keywordLocation}/`;
    const branches = new Map<string, OutputUnit[]>();
    for (let name = '', next = errors[index]; next; next = errors[++index]) {
      // A `false` schema's error does not say where in the schema it is, so it stays with the error before it.
      if (next.keywordLocation.startsWith(prefix)) name = next.keywordLocation.slice(prefix.length).split('/')[0] ?? '';
      else if (next.keyword !== 'false' || !name) break;
      if (!branches.get(name)?.push(next)) branches.set(name, [next]);
    }
    if (error.keyword === 'anyOf' || (error.keyword === 'oneOf' && error.error.includes('(0 matches)'))) {
      const each = [...branches.values()].map((branch) => faultsOf(branch, root, prepared));
      for (const fault of unionFaults(each, path)) faults.push(fault);
    } else faults.push(faultOf(error, path, prepared));
  }
  return faults;
}

/** `size` is the length of the value as JSON text. Throws when the schema cannot be applied. */
export function jsonSchemaFaults(prepared: Prepared, value: unknown, size: number): Fault[] {
  let errors = errorsOf(prepared, value, size, true);
  if (errors.length === 0) return [];
  try {
    errors = errorsOf(prepared, value, size, false);
  } catch {
    // The full list is out of reach, and the first fault stands all the same.
  }
  const faults = faultsOf(errors, value, prepared);
  return faults.length ? faults : [{ kind: 'invalid', path: [], expected: errors[0]?.error }];
}
