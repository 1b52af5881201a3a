import { ConfigError } from '../../model/errors.js';
import type { Finding } from '../../model/finding.js';
import type { Options } from '../../model/options.js';
import type { Action, Policy } from '../../model/policy.js';
import { actionFor, actionsOf } from '../decide.js';
import { type Settings, settingsOf } from '../settings.js';

export const withholds = (action: Action): boolean => action !== 'allow' && action !== 'annotate';

/** Whether the policy keeps the claim behind this finding from going out as it is. */
export const rejects = (policy: Policy, finding: Finding): boolean => withholds(actionFor(policy, finding).action);

const asIfNeverCalled = (finding: Finding): Finding => ({
  ...finding,
  reason: 'not-run',
  verdict: 'unsupported',
  severity: 4,
});

/**
 * A claim that comes with its own call. The call may yet fail or be denied, and a model middleware cannot see which
 * tools need approval. A policy that rejects the claim with no call leaves it out, unless a rule names this finding.
 */
export const isPremature = (policy: Policy, finding: Finding): boolean =>
  finding.reason === 'premature' &&
  !policy.rules.some(({ when }) => [when.reason, when.check].flat().some((name) => name?.endsWith('premature'))) &&
  rejects(policy, asIfNeverCalled(finding));

/** Whether a stream must hold the sentence. Where history is hidden, an action's own call may still follow it. */
export const mustWait = (policy: Policy, finding: Finding): boolean =>
  rejects(policy, finding) ||
  (finding.check === 'action-performed' && finding.verdict === 'unknown' && rejects(policy, asIfNeverCalled(finding)));

/** Whether these settings can ever change an output. If not, nothing needs holding. */
export const holdsOutput = ({ shadow, policy }: Settings): boolean => !shadow && actionsOf(policy).some(withholds);

export function assertNoPreset(options: unknown): void {
  if (typeof options === 'string')
    throw new ConfigError(`The options must be an object, such as { policy: ${JSON.stringify(options)} }.`);
}

/** Settings for an entry point that carries decisions out. */
export function guardSettings(options?: Options, hasModel = false): Settings {
  assertNoPreset(options);
  const settings = settingsOf(options, hasModel);
  const { policy } = settings;
  const reviews = policy.exhausted === 'review' || actionsOf(policy).includes('review');
  if (reviews && !settings.onReview && !settings.shadow) {
    throw new ConfigError(
      `Policy "${policy.id}" can ask for a review, and nothing would answer. Give an onReview function, or use another action.`,
    );
  }
  return settings;
}
