import { ConfigError } from '../model/errors.js';
import type { Policy, PolicyName } from '../model/policy.js';
import { didYouMean, listOf, parseOrThrow } from './parse.js';
// The schema has a file of its own because zod is bundled, so no type that users load may name it.
import { policySchema } from './policy-schema.js';
import { PRESETS } from './presets.js';

/** Checks a policy, or looks up a preset, and returns it as plain data. */
export function definePolicy(policy: Policy | PolicyName): Policy {
  if (typeof policy !== 'string') return parseOrThrow(policySchema, policy, 'policy');
  if (Object.hasOwn(PRESETS, policy)) return structuredClone(PRESETS[policy]);
  const presets = Object.keys(PRESETS);
  throw new ConfigError(
    `There is no policy "${policy}".${didYouMean(policy, presets)} Use ${listOf(presets)} or a policy object.`,
  );
}
