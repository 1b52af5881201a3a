import { type Context, defineCheck } from '../../model/check.js';
import type { ActionClaim } from './claims.js';
import { faultsIn, judgeAction, reasons } from './judge-action.js';
import { newStateIn } from './new-state.js';
import { translatedStateIn } from './new-state-translated.js';

/** A new state is looked for only when no claim of the reply is at fault, so that one fault gives one finding. */
function claimsOf(context: Context): readonly ActionClaim[] {
  if (!context.vocabulary.forAllChecks) return [translatedStateIn(context) ?? []].flat();
  const claims = context.claims('action');
  const state = newStateIn(context);
  const isSettled = (claim: ActionClaim) =>
    claim.stance === 'asserted' &&
    claim.at.start < (state?.at.end ?? 0) &&
    claim.at.end > (state?.at.start ?? 0) &&
    judgeAction(claim, context) !== undefined;
  return state && faultsIn(context).length === 0 && !claims.slice(0, context.limits.claims).some(isSettled)
    ? [...claims, state]
    : claims;
}

export const actionPerformed = defineCheck({
  id: 'action-performed',
  description: 'An action that the reply reports was done by the right tool, to the right object, and succeeded.',
  claim: 'action',
  extract: claimsOf,
  needs: ['log'],
  prose: true,
  multilingual: true,
  reasons,
  run: judgeAction,
});
