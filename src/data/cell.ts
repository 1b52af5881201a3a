import type { Json } from '../model/json.js';

/** A value from a format that has no types. `007` and a number too long to keep its digits stay text. */
export function cellValue(text: string): Json {
  if (/^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/.test(text)) return Number(text);
  if (/^-?\d\.\d+E[+-]\d\d?$/i.test(text)) return Number(text);
  if (/^(?:true|false)$/i.test(text)) return text.length === 4;
  return /^(?:|null|NULL|None|NaN|\\N)$/.test(text) ? null : text;
}
