import type { OutcomeDetails } from '../../model/check.js';
import { nearest } from '../../text/nearest.js';
import { type Fault, fieldName, shown, valueAt } from './fault.js';

/** The reasons that every check against a schema shares. */
export const SCHEMA_REASONS = {
  missing: { verdict: 'refuted', message: '{field} is required, but missing.' },
  'wrong-type': { verdict: 'refuted', message: '{field} must be {expected}, but is {value}.' },
  extra: { verdict: 'refuted', message: '{field} is not allowed by the schema.' },
  'not-allowed': { verdict: 'refuted', message: '{field} is {value}, but must be one of: {expected}.' },
  invalid: { verdict: 'refuted', message: '{field} is {value}, which the schema rejects. {expected}' },
  unchecked: { verdict: 'unknown', severity: 2, message: 'The schema could not be applied: {cause}' },
} as const;

/** More would bury the first ones in a report, and in a repair prompt. */
export const MOST_FAULTS = 100;

/** The message's data and the "did you mean" for a fault. `whole` names the value itself. */
export function faultDetails(fault: Fault, root: unknown, whole: string): Pick<OutcomeDetails, 'data' | 'suggestion'> {
  const value = valueAt(root, fault.path);
  const written = fault.kind === 'extra' ? fault.path.at(-1) : value;
  return {
    data: {
      field: fault.path.length ? `\`${fieldName(fault.path)}\`` : whole,
      value: shown(value),
      expected: fault.expected ?? '',
    },
    suggestion: typeof written === 'string' ? nearest(written, fault.choices ?? []) : undefined,
  };
}
