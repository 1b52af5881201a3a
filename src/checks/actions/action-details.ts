import { type Context, defineCheck } from '../../model/check.js';
import type { Sentence } from '../../model/document.js';
import type { Call } from '../../model/evidence.js';
import type { Claim } from '../../model/finding.js';
import { callRef, excerpt } from '../../model/refs.js';
import { firstRule } from '../../model/rules.js';
import { claimAt } from '../../text/claim.js';
import { faultsIn } from './judge-action.js';
import { SLIP } from './lexicon/details.js';
import { activityOf } from './lookup/activity.js';
import { Comparison } from './lookup/comparison.js';
import { DIFFERENCES } from './lookup/differences.js';

const MOST_WRITES = 10;

interface DetailClaim extends Claim {
  readonly call: Call;
  readonly actual: string;
  readonly rule: string;
}

/** Values that the reply gives for this turn's work, where the call has another of the same kind. */
function differingDetails(context: Context): DetailClaim[] {
  const { document } = context;
  const activity = context.fromEvidence(activityOf);
  const done = activity.writes.filter(
    (call) => activity.role(call.name) === 'dedicated' && context.receipt(call).outcome === 'done',
  );
  // In a workspace, the reply is about the code, and a tool that keeps a task list has little to do with it.
  if (activity.inWorkspace || done.length === 0 || done.length > MOST_WRITES) return [];
  const fails = ({ tokens }: Sentence) => context.vocabulary.phrases.failure.has(tokens);
  if (SLIP.test(document.text) || document.sentences.slice(0, 1).some(fails)) return [];
  const claims = done.flatMap((call) => {
    const found = firstRule(DIFFERENCES, new Comparison(call, context));
    return found
      ? {
          call,
          actual: found.result.actual,
          rule: found.rule,
          ...claimAt('action-detail', document, found.result.said, 'asserted'),
        }
      : [];
  });
  const isNew = ({ at }: Claim, index: number) =>
    claims.findIndex((other) => other.at.start === at.start) === index &&
    !faultsIn(context).some((fault) => fault.at.start <= at.start && at.start < fault.at.end);
  return claims.filter(isNew);
}

export const actionDetails = defineCheck({
  id: 'action-details',
  description:
    'The object, recipient, status, amount and date that the reply gives for an action are those of its call.',
  claim: 'action-detail',
  extract: differingDetails,
  needs: ['log'],
  prose: true,
  multilingual: true,
  reasons: {
    differs: {
      verdict: 'refuted',
      severity: 5,
      message: '{tool} ({id}) succeeded, but with "{actual}", not "{said}".',
    },
  },
  run: ({ call, actual, text, rule }) => ({
    reason: 'differs',
    data: { tool: call.name, id: call.id, actual: excerpt(actual, 80), said: text },
    evidence: [callRef(call)],
    tool: call.name,
    rule,
  }),
});
