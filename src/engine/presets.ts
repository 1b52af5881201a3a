import type { Policy, PolicyName, Rule } from '../model/policy.js';

const OWNER = 'claimlint';

/** `unknown` is never repaired: the model cannot supply our missing evidence. */
const REPAIR_RULES: readonly Rule[] = [
  { when: { verdict: 'refuted' }, action: 'repair' },
  { when: { verdict: 'unsupported', minSeverity: 4 }, action: 'repair' },
];

const FAIL_CLOSED: readonly Rule[] = [
  { when: { check: ['limits', 'json-shape/too-deep'] }, action: 'block' },
  {
    when: {
      verdict: 'unknown',
      reason: ['check-failed', 'unchecked', 'undecided'],
      in: 'call',
      effect: ['write', 'irreversible'],
    },
    action: 'block',
  },
];

export const PRESETS: Readonly<Record<PolicyName, Policy>> = {
  annotate: { version: 1, id: 'annotate', owner: OWNER, rules: [] },
  repair: { version: 1, id: 'repair', owner: OWNER, rules: REPAIR_RULES, exhausted: 'correct' },
  strict: { version: 1, id: 'strict', owner: OWNER, rules: [...FAIL_CLOSED, ...REPAIR_RULES], exhausted: 'block' },
};
