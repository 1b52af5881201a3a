import { defineCheck } from '../../model/check.js';
import { stringsOf } from '../values/lookup/strings.js';
import type { ReferenceClaim } from './claims.js';

function isbnFlaw(value: string): string | undefined {
  const digits = [...value.replace(/[ -]/g, '').toUpperCase()].map((digit) => (digit === 'X' ? 10 : Number(digit)));
  const sum = (weight: (index: number) => number) =>
    digits.reduce((total, digit, index) => total + digit * weight(index), 0);
  if (digits.length === 10) return sum((index) => 10 - index) % 11 === 0 ? undefined : 'its check digit is wrong';
  if (digits.length !== 13 || !/^97[89]/.test(digits.join('')))
    return 'it must have 10 digits, or 13 that start with 978 or 979';
  return sum((index) => (index % 2 ? 3 : 1)) % 10 === 0 ? undefined : 'its check digit is wrong';
}

function arxivFlaw(value: string): string | undefined {
  if (/^[a-z-]+(?:\.[a-z-]+)?\/\d\d(?:0[1-9]|1[0-2])\d{3}(?:v\d+)?(?:\.pdf)?$/i.test(value)) return undefined;
  const [, month, serial] = /^(\d\d(?:0[1-9]|1[0-2]))\.(\d+)(?:v\d+)?(?:\.pdf)?$/.exec(value) ?? [];
  if (!month || month < '0704') return 'it must start with a year and month from 0704 on';
  const length = month < '1501' ? 4 : 5;
  return serial?.length === length ? undefined : `in that month it has ${length} digits after the dot`;
}

function urlFlaw(value: string): string | undefined {
  // "localhost:PORT" is a template.
  const address = value.replace(/:[a-z_]+(?=\/|$)/i, '');
  return URL.canParse(address) && !new URL(address).hostname.includes('..')
    ? undefined
    : 'its host or port is not valid';
}

const FLAWS: Record<ReferenceClaim['scheme'], (value: string) => string | undefined> = {
  DOI: (value) =>
    /^10\.\d{4,9}(?:\.\d+)*(?:\/|%2F)./i.test(value)
      ? undefined
      : 'it must be "10.", four or more digits, a slash and a suffix',
  'arXiv id': arxivFlaw,
  ISBN: isbnFlaw,
  'RFC number': (value) => (Number(value) > 0 && Number(value) < 20_000 ? undefined : 'no RFC has a number near it'),
  'CVE id': (value) =>
    /^CVE-(?:1999|20\d\d)-(?:\d{4}|[1-9]\d{4,})(?!\w)/.test(value)
      ? undefined
      : 'it must have a year from 1999 on, then four or more digits',
  URL: urlFlaw,
};

export const referenceShape = defineCheck({
  id: 'reference-shape',
  description: 'A DOI, arXiv id, ISBN, RFC number, CVE id or URL has a form that a real one could have.',
  claim: 'reference',
  stances: ['asserted', 'hedged', 'planned', 'introduced'],
  reasons: {
    malformed: { verdict: 'refuted', severity: 5, message: 'No real {scheme} looks like this: {flaw}.' },
    'well-formed': {
      verdict: 'unknown',
      beyondEvidence: true,
      message: 'This {scheme} is well formed. It was not looked up.',
    },
  },
  run({ scheme, value }, context) {
    const flaw = FLAWS[scheme](value);
    // A reference that the model was given is not its invention, and whether it was is for the other checks to say.
    if (context.fromEvidence(stringsOf).find(value)) return undefined;
    return flaw ? { reason: 'malformed', data: { scheme, flaw } } : { reason: 'well-formed', data: { scheme } };
  },
});
