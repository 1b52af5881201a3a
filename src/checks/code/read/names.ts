import { nameWords } from '../../../text/words.js';
import { STAND_IN_WORDS } from '../lexicon.js';

/** A name of one word could belong to anything, so its absence from a project says little. */
export const isCompound = (name: string): boolean => nameWords(name).length > 1;

/** `myPlugin`, `./foo.js`, `path/to/module`. */
export const isStandIn = (name: string): boolean =>
  /path\/to|[<>…]|\.\.\.|\{/.test(name) || nameWords(name).some((part) => STAND_IN_WORDS.has(part));
