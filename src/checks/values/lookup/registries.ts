import type { Context } from '../../../model/check.js';
import type { Facts } from '../../../model/evidence.js';
import { nameWords, singular } from '../../../text/words.js';
import { familiesOf, idShape } from '../read/id-shape.js';

export interface Registry {
  readonly name: string;
  /** What a reply calls one entry: "ticket" for the registry `tickets` or `ticketIds`. */
  readonly noun: string;
  readonly values: readonly string[];
  has(value: string): boolean;
  /** Whether `value` has the form of this registry's entries. */
  resembles(value: string): boolean;
}

const nounOf = (name: string): string =>
  singular(nameWords(name).findLast((word) => !/^(?:ids?|names?|numbers?|codes?)$/.test(word)) ?? name);

export function registriesOf({ registries = {} }: Facts): Registry[] {
  return Object.entries(registries).map(([name, entries]) => {
    const values = entries.map(String);
    const known = new Set(values.map((value) => value.toLowerCase()));
    const families = new Set(values.filter(idShape).flatMap(familiesOf));
    return {
      name,
      noun: nounOf(name),
      values,
      has: (value) => known.has(value.toLowerCase()),
      resembles: (value) => familiesOf(value).some((family) => families.has(family)),
    };
  });
}

/** The registry that a field's value belongs in, by the field's name or the value's form. One that holds it comes first. */
export function registryFor(key: string, value: string, context: Context): Registry | undefined {
  const fitting = context
    .fromEvidence(registriesOf)
    .filter(({ noun, resembles }) => noun === nounOf(key) || resembles(value));
  return fitting.find((registry) => registry.has(value)) ?? fitting[0];
}
