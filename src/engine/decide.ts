import type { Finding } from '../model/finding.js';
import { ACTIONS, type Action, type Decision, type Match, type Policy } from '../model/policy.js';

function allows<T>(wanted: T | readonly T[] | undefined, actual: T | undefined): boolean {
  return wanted === undefined || (actual !== undefined && [wanted].flat().includes(actual as never));
}

/** Whether `name`, a check's id or `id/reason`, names this finding. */
export const names = (name: string, finding: Finding): boolean =>
  name === finding.check || name === `${finding.check}/${finding.reason}`;

function matches(when: Match, finding: Finding): boolean {
  return (
    (when.check === undefined || [when.check].flat().some((name) => names(name, finding))) &&
    allows(when.reason, finding.reason) &&
    allows(when.verdict, finding.verdict) &&
    finding.severity >= (when.minSeverity ?? 0) &&
    allows(when.tool, finding.tool) &&
    allows(when.effect, finding.effect) &&
    allows(when.category, finding.category) &&
    allows(when.domain, finding.domain) &&
    allows(when.in, finding.toolCallId === undefined ? 'reply' : 'call') &&
    allows(when.by, finding.by)
  );
}

interface Ruling {
  readonly action: Action;
  readonly rule?: number;
  readonly threshold?: number;
}

function governs(when: Match, finding: Finding): boolean {
  // A judge's findings act only where a rule asks for them. Turning the cross-check on is that request.
  if (finding.check === 'entailment' && when.by === undefined && when.check === undefined) return false;
  // A rule about a check or a tool is about its faults, unless it asks for supported findings by name.
  if (finding.verdict === 'supported' && when.verdict === undefined) return false;
  return matches(when, finding);
}

function byRules({ rules }: Policy, finding: Finding): Ruling {
  const rule = rules.findIndex(({ when }) => governs(when, finding));
  const action = rules[rule]?.action;
  if (action) return { action, rule };
  return { action: finding.verdict === 'supported' ? 'allow' : 'annotate' };
}

function byThresholds({ thresholds = [] }: Policy, finding: Finding): Ruling | undefined {
  const { score } = finding;
  // A judge scores the label that it chose, which measures support only when the label is "entails".
  if (score === undefined || (finding.by === 'model' && finding.verdict !== 'supported')) return undefined;
  const threshold = thresholds.findIndex(({ when = {} }) => matches(when, finding));
  const bounds = thresholds[threshold];
  if (!bounds || score >= bounds.calibrated) return undefined;
  return { action: score < (bounds.noGo ?? 0) ? 'block' : (bounds.uncertain ?? 'annotate'), threshold };
}

/** What the policy asks for one finding, and the rule or threshold that says so. */
export function actionFor(policy: Policy, finding: Finding): Ruling {
  const ruled = byRules(policy, finding);
  const scored = byThresholds(policy, finding);
  return scored && ACTIONS.indexOf(scored.action) > ACTIONS.indexOf(ruled.action) ? scored : ruled;
}

/** Every action that the policy can ask for, beyond its defaults. */
export const actionsOf = ({ rules, thresholds = [] }: Policy): Action[] => [
  ...rules.map(({ action }) => action),
  ...thresholds.flatMap(({ noGo, uncertain = 'annotate' }): Action[] => (noGo ? [uncertain, 'block'] : [uncertain])),
];

/** The strictest action that any finding calls for. */
export function decide(policy: Policy, findings: readonly Finding[]): Decision {
  const asked = findings.map((finding) => actionFor(policy, finding));
  const action = ACTIONS.findLast((candidate) => asked.some((one) => one.action === candidate)) ?? 'allow';
  const causes = asked.flatMap(({ action: own, ...cause }, finding) =>
    own === action && (action !== 'allow' || cause.rule !== undefined) ? [{ finding, ...cause }] : [],
  );
  return { action, policy: policy.id, owner: policy.owner, causes };
}
