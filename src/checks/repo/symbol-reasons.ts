import type { Outcomes } from '../../model/check.js';
import type { Place } from '../../model/repo.js';
import { LOG_REASONS } from './from-log.js';
import { fileRef } from './lookup/definitions.js';

export const SYMBOL_REASONS = {
  found: { verdict: 'supported', message: '"{name}" occurs in {path}.' },
  missing: {
    verdict: 'refuted',
    severity: 5,
    message: 'No code in the repository defines or uses "{name}".',
  },
  unmentioned: {
    verdict: 'unsupported',
    severity: 4,
    message: 'Neither the repository nor its installed libraries have "{name}".',
  },
  'wrong-file': { verdict: 'refuted', severity: 5, message: '"{name}" is not {relation} {path}.' },
  'wrong-owner': {
    verdict: 'unsupported',
    severity: 4,
    message: '{owner} has no member "{name}". The one in {place} belongs to something else.',
  },
  'no-member': { verdict: 'unsupported', severity: 4, message: '{owner} has no member "{name}".' },
  'maybe-member': {
    verdict: 'unknown',
    beyondEvidence: true,
    message: 'The repository has "{name}", and does not show whether {owner} does.',
  },
  unread: { verdict: 'unknown', message: '"{name}" may be in code that could not be read.' },
  ...LOG_REASONS,
} as const;

export type SymbolOutcome = Outcomes<typeof SYMBOL_REASONS>;

export const found = (name: string, place: Place) =>
  ({ reason: 'found', data: { name, path: place.path }, evidence: [fileRef(place)] }) as const;
