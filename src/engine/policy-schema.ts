import * as z from 'zod';
import { ACTIONS, type Policy } from '../model/policy.js';
import { aNotice, closedObject } from './parse.js';

const oneOrMore = <T extends z.ZodType>(item: T) => z.union([item, z.array(item).min(1)]).optional();

export const effectSchema = z.enum(['read', 'write', 'irreversible']);

/** policy.schema.json is generated from this. It is built on first use, since a preset does not need it. */
export const policySchema: z.ZodType<Policy> = z.lazy(() => {
  const matchSchema = closedObject({
    check: oneOrMore(z.string()).describe("A check's id, or id/reason."),
    reason: oneOrMore(z.string()),
    verdict: oneOrMore(z.enum(['supported', 'refuted', 'unsupported', 'unknown'])),
    minSeverity: z.int().min(0).max(8).optional(),
    tool: oneOrMore(z.string()),
    effect: oneOrMore(effectSchema).describe('Whether the tool reads, writes, or does what cannot be undone.'),
    category: oneOrMore(z.string()).describe('The category that the "tools" option gives the tool.'),
    domain: oneOrMore(z.string()).describe('The domain that the "tools" option gives the tool.'),
    in: z.enum(['call', 'reply']).optional().describe('A tool call that has yet to run, or the reply itself.'),
    by: oneOrMore(z.enum(['rule', 'model'])),
  }).describe('A finding matches when every field given holds.');

  const score = z.number().min(0).max(1);

  const thresholdSchema = closedObject({
    when: matchSchema.optional(),
    calibrated: score.describe('Under this score a claim is uncertain.'),
    noGo: score.optional().describe('Under this score the output is blocked.'),
    uncertain: z.enum(ACTIONS).exclude(['allow']).optional().describe('Default "annotate".'),
  }).refine(({ calibrated, noGo = 0 }) => noGo <= calibrated, 'noGo must not be above calibrated');

  return closedObject({
    $schema: z.string().optional(),
    version: z.literal(1, 'this release of claimlint reads version 1 only').default(1),
    id: z.string().min(1).describe('Named in every decision.'),
    owner: z.string().min(1).describe('Who answers for the policy. Named in every decision.'),
    rules: z
      .array(closedObject({ when: matchSchema, action: z.enum(ACTIONS) }))
      .describe('For each finding the first match wins.'),
    thresholds: z.array(thresholdSchema).optional().describe('For each scored finding the first match wins.'),
    maxRepairs: z.int().min(0).max(10).optional().describe('Retries of the model call. Default 2.'),
    exhausted: z
      .enum(['annotate', 'correct', 'review', 'block'])
      .optional()
      .describe('What happens to faulty text when the retries run out.'),
    fallback: aNotice.optional().describe('Text that replaces a blocked reply.'),
  });
});
