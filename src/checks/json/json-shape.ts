import type { Validation } from '../../data/schema/fault.js';
import { faultDetails, MOST_FAULTS, SCHEMA_REASONS } from '../../data/schema/reasons.js';
import { validateValue } from '../../data/schema/validate.js';
import { structuredOf } from '../../data/structured.js';
import { type Context, defineCheck, type Outcome, type Outcomes } from '../../model/check.js';
import type { Claim } from '../../model/finding.js';
import { claimAt } from '../../text/claim.js';
import type { FoundJson } from '../../text/json-reply.js';

const reasons = {
  valid: { verdict: 'supported', message: 'The value fits the schema.' },
  'no-json': { verdict: 'refuted', message: 'The reply must be JSON, but holds none.' },
  syntax: { verdict: 'refuted', message: 'The JSON is not valid at line {line}, column {column}: {rest}' },
  truncated: { verdict: 'refuted', message: 'The JSON is cut off at line {line}, column {column}.' },
  'too-deep': {
    verdict: 'unknown',
    severity: 2,
    message: 'The JSON nests more than {depth} levels deep, so it was not checked. Raise limits.depth to check it.',
  },
  ...SCHEMA_REASONS,
} as const;

function unreadable(found: FoundJson | undefined, { document, limits }: Context): Outcome<typeof reasons> {
  if (!found) return { reason: 'no-json' };
  if (!found.fault) return { reason: 'too-deep', data: { depth: limits.depth } };
  const { line, column } = document.locate({ start: found.end, end: found.end });
  const range =
    found.fault === 'syntax' ? { start: found.end, end: found.end + 1 } : { start: found.start, end: found.end };
  const [rest] = document.written.slice(found.end, found.end + 40).split(/\s*(?:```|~~~)/);
  return { reason: found.fault, claim: claimAt('json', document, range, 'asserted'), data: { line, column, rest } };
}

function extract(context: Context): Claim[] {
  const { value, place } = context.once(structuredOf);
  if (value !== undefined) return [{ kind: 'json', stance: 'asserted', ...place([]) }];
  // A step that calls tools is not yet the answer.
  if (context.output.toolCalls.length > 0) return [];
  return [claimAt('json', context.document, { start: 0, end: context.document.text.length }, 'asserted')];
}

export const jsonShape = defineCheck({
  id: 'json-shape',
  description: 'Structured output is whole JSON and fits its schema.',
  claim: 'json',
  needs: ['schema'],
  reasons,
  extract,
  run(_, context) {
    const { found, value, place } = context.once(structuredOf);
    if (value === undefined) return unreadable(found, context);
    const evidence = [{ kind: 'schema', id: 'schema' }] as const;
    const judge = (validation: Validation): Outcomes<typeof reasons> => {
      if ('unchecked' in validation) return { reason: 'unchecked', data: { cause: validation.unchecked } };
      if (validation.faults.length === 0) return { reason: 'valid', evidence };
      return validation.faults.slice(0, MOST_FAULTS).map((fault) => ({
        reason: fault.kind,
        evidence,
        claim: place(fault.path),
        ...faultDetails(fault, value, 'The value'),
      }));
    };
    const validation = validateValue(value, context.schema ?? true, context.schemas);
    return validation instanceof Promise ? validation.then(judge) : judge(validation);
  },
});
