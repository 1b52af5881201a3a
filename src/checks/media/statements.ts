import type { Path } from '../../data/schema/fault.js';
import { structuredOf } from '../../data/structured.js';
import type { Context } from '../../model/check.js';
import type { Claim } from '../../model/finding.js';
import { isRecord } from '../../model/json.js';

export interface Statement extends Claim {
  /** A field put as a sentence, such as `total: 12.69`. */
  readonly said?: string;
}

/** The numbers outside lists. A line item's `total` is not the total that the medium shows under that name. */
function numbersOf(value: unknown, path: Path): [Path, number][] {
  if (typeof value === 'number') return [[path, value]];
  return isRecord(value) ? Object.entries(value).flatMap(([key, item]) => numbersOf(item, [...path, key])) : [];
}

/** What the output says that a medium could bear out: its sentences, and the numbers of a structured value. */
export function statementsOf(context: Context): Statement[] {
  const { found, value, place } = context.once(structuredOf);
  const sentences = context.claims('sentence');
  if (!isRecord(value)) return [...sentences];
  return [
    ...sentences.filter(({ at }) => !found || at.end <= found.start || found.end <= at.start),
    ...numbersOf(value, []).map(([path, number]): Statement => {
      const written = Number.isInteger(number) ? String(number) : number.toFixed(2);
      return { kind: 'field', stance: 'asserted', ...place(path), said: `${path.at(-1)}: ${written}` };
    }),
  ];
}
