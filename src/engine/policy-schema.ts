import * as z from 'zod/mini';
import { ACTIONS, type Policy } from '../model/policy.js';
import { aNotice, closedObject } from './parse.js';

const oneOrMore = <T extends z.ZodMiniType>(item: T) =>
  z.optional(z.union([item, z.array(item).check(z.minLength(1))]));

export const effectSchema = z.enum(['read', 'write', 'irreversible']);

/** policy.schema.json is generated from this. It is built on first use, since a preset does not need it. */
export const policySchema: z.ZodMiniType<Policy> = z.lazy(() => {
  const matchSchema = closedObject({
    check: oneOrMore(z.string()).check(z.describe("A check's id, or id/reason.")),
    reason: oneOrMore(z.string()),
    verdict: oneOrMore(z.enum(['supported', 'refuted', 'unsupported', 'unknown'])),
    minSeverity: z.optional(z.int().check(z.gte(0), z.lte(8))),
    tool: oneOrMore(z.string()),
    effect: oneOrMore(effectSchema).check(z.describe('Whether the tool reads, writes, or does what cannot be undone.')),
    category: oneOrMore(z.string()).check(z.describe('The category that the "tools" option gives the tool.')),
    domain: oneOrMore(z.string()).check(z.describe('The domain that the "tools" option gives the tool.')),
    in: z
      .optional(z.enum(['call', 'reply']))
      .check(z.describe('A tool call that has yet to run, or the reply itself.')),
    by: oneOrMore(z.enum(['rule', 'model'])),
  }).check(z.describe('A finding matches when every field given holds.'));

  const score = z.number().check(z.gte(0), z.lte(1));

  const thresholdSchema = closedObject({
    when: z.optional(matchSchema),
    calibrated: score.check(z.describe('Under this score a claim is uncertain.')),
    noGo: z.optional(score).check(z.describe('Under this score the output is blocked.')),
    uncertain: z
      .optional(z.enum(ACTIONS.filter((action) => action !== 'allow')))
      .check(z.describe('Default "annotate".')),
  }).check(z.refine(({ calibrated, noGo = 0 }) => noGo <= calibrated, 'noGo must not be above calibrated'));

  return closedObject({
    $schema: z.optional(z.string()),
    version: z._default(z.literal(1, 'this release of claimlint reads version 1 only'), 1),
    id: z.string().check(z.minLength(1), z.describe('Named in every decision.')),
    owner: z.string().check(z.minLength(1), z.describe('Who answers for the policy. Named in every decision.')),
    rules: z
      .array(closedObject({ when: matchSchema, action: z.enum(ACTIONS) }))
      .check(z.describe('For each finding the first match wins.')),
    thresholds: z.optional(z.array(thresholdSchema)).check(z.describe('For each scored finding the first match wins.')),
    maxRepairs: z
      .optional(z.int().check(z.gte(0), z.lte(10)))
      .check(z.describe('Retries of the model call. Default 2.')),
    exhausted: z
      .optional(z.enum(['annotate', 'correct', 'review', 'block']))
      .check(z.describe('What happens to faulty text when the retries run out.')),
    fallback: z.optional(aNotice).check(z.describe('Text that replaces a blocked reply.')),
  });
});
