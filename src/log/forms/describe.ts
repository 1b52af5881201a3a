import { stringify } from '../../data/stringify.js';
import { excerpt } from '../../model/refs.js';

/** A short picture of a bad input, for the error that refuses it. */
export const describe = (value: unknown): string => (value === undefined ? 'undefined' : excerpt(stringify(value), 80));
