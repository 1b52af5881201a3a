import type { Arity } from '../../../model/code.js';
import { words } from '../../../text/lexicon/words.js';

/** What every object or class has, in the languages that do not list it. */
export const UNIVERSAL_MEMBERS = words(`
  call apply bind constructor prototype equals clone wait notify notifyAll toString hashCode getClass valueOf
  hasOwnProperty mro class`);
/** What Java's common interfaces bring. */
export const INTERFACE_MEMBERS = words('iterator spliterator forEach compareTo');
/** These bases add no members but the standard ones. */
export const PLAIN_BASES = words('object Object Generic ABC Protocol Iterable Serializable Cloneable Comparable');

/** With one of these in its source, a type answers to names that it does not declare. */
export const ANSWERS_TO_ANYTHING =
  /__getattr|method_missing|new Proxy|metaclass|lombok|\[\w+: *string\]|^[ \t]*@(?!dataclass|final|Deprecated|Suppress)\w.*\r?\n[ \t]*(?:export )?class /m;
/** These make members from names that are listed somewhere else. */
export const MAKES_MEMBERS = /define_method|class_eval|def_delegator|\bdelegate |setattr\(|Object\.(?:assign|define)/;

export const isDynamic = (source: string): boolean => ANSWERS_TO_ANYTHING.test(source) || MAKES_MEMBERS.test(source);

/** `extra` allows for a receiver that is passed as the first argument. */
export const takes = (arity: Arity | undefined, count: number, extra: number): boolean =>
  !arity || (count >= arity.min && count <= (arity.max ?? Number.POSITIVE_INFINITY) + extra);

export const showArity = ({ min, max }: Arity): string =>
  max === undefined ? `at least ${min}` : max === min ? `${min}` : `${min} to ${max}`;
