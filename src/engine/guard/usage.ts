import { isRecord } from '../../model/json.js';

function add(first: unknown, second: unknown): unknown {
  if (typeof first === 'number' && typeof second === 'number') return first + second;
  if (!isRecord(first) || !isRecord(second)) return second ?? first;
  // `raw` is the provider's record of one request, and no sum of it is meaningful.
  const keys = Object.keys({ ...first, ...second }).filter((key) => key !== 'raw');
  return Object.fromEntries(keys.map((key) => [key, add(first[key], second[key])]));
}

/** Adds token counts field by field, whatever their layout. A count that neither has stays undefined. */
export const addUsage = <Usage extends object>(first: Usage | undefined, second: Usage | undefined) =>
  add(first, second) as Usage | undefined;
