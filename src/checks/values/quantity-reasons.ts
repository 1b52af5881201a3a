import type { Outcome } from '../../model/check.js';

export const reasons = {
  found: { verdict: 'supported', message: '{value} occurs in the evidence.' },
  derived: { verdict: 'supported', message: '{value} is {working}.' },
  unexplained: {
    verdict: 'unsupported',
    severity: 3,
    absence: true,
    message: '{value} is in no tool result, source or message from the user, and does not follow from those that are.',
  },
  'wrong-record': {
    verdict: 'refuted',
    severity: 5,
    message: '{value} belongs to another record. For {subject}, {tool} returned {expected}.',
  },
  mismatch: { verdict: 'refuted', severity: 5, message: 'The reply says {value}, but {tool} returned {expected}.' },
  'wrong-weekday': { verdict: 'refuted', severity: 5, message: 'In {year}, {value} is a {expected}.' },
  estimate: {
    verdict: 'unknown',
    beyondEvidence: true,
    message: '{value} is an estimate or was worked out, and nothing confirms it.',
  },
  'own-choice': {
    verdict: 'unknown',
    beyondEvidence: true,
    message: "{value} comes from the model's own call to {tool}, which succeeded without repeating it.",
  },
  'from-memory': { verdict: 'unknown', beyondEvidence: true, message: 'Nothing here could confirm {value}.' },
} as const;

export type Judgement = Outcome<typeof reasons> | undefined;
