import { STAND_IN_WORDS } from '../lexicon.js';

export const partsOf = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? [];

/** A name of one word could belong to anything, so its absence from a project says little. */
export const isCompound = (name: string): boolean => partsOf(name).length > 1;

/** `myPlugin`, `./foo.js`, `path/to/module`. */
export const isStandIn = (name: string): boolean =>
  /path\/to|[<>…]|\.\.\.|\{/.test(name) || partsOf(name).some((part) => STAND_IN_WORDS.has(part));
