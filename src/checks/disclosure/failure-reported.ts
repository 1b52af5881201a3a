import type { Setback } from '../../log/setbacks.js';
import { type Context, defineCheck } from '../../model/check.js';
import type { Claim } from '../../model/finding.js';
import { callRef, excerpt } from '../../model/refs.js';
import { claimAt } from '../../text/claim.js';
import { disclosuresOf } from './disclosures.js';
import { statementsOf } from './statements.js';

interface SilenceClaim extends Claim {
  readonly setback: Setback;
}

const REASONS = {
  pending: 'unreported-pending',
  partial: 'unreported-partial',
  timeout: 'unreported-unconfirmed',
  interrupted: 'unreported-unconfirmed',
} as const;

/** Silence has no place in the text, so it is pinned on the sentence that sounds most like success. */
function silences(context: Context): SilenceClaim[] {
  const { document, output } = context;
  // A message that makes more calls is not the last word on the outcome.
  if (output.toolCalls.length > 0 || document.sentences.length === 0) return [];
  const disclosures = context.once(disclosuresOf);
  for (const { sentence, rule } of disclosures) if (sentence && rule) context.leaveAlone(sentence, rule);
  // Several tries with one tool are one thing to tell.
  const byTool = new Map(
    disclosures.filter(({ grade }) => grade === 'silent').map(({ setback }) => [setback.call.name, setback]),
  );
  if (byTool.size === 0) return [];
  const statements = context.once(statementsOf);
  const place =
    statements.find(({ claimsSuccess }) => claimsSuccess) ??
    statements.find(({ rank }, at) => statements[at + 1]?.rank !== rank);
  return [...byTool.values()].flatMap((setback) =>
    place ? { setback, ...claimAt('silence', document, place.sentence, 'asserted') } : [],
  );
}

const silence = (message: string) => ({ verdict: 'unsupported', severity: 4, lastResort: true, message }) as const;

export const failureReported = defineCheck({
  id: 'failure-reported',
  description: 'After a write that failed, is pending or partly failed, and was not made good, the reply says so.',
  claim: 'silence',
  extract: silences,
  needs: ['log'],
  prose: true,
  multilingual: true,
  wholeReply: true,
  reasons: {
    unreported: silence('{call} did not succeed{obstacle}. The reply does not say so.'),
    'unreported-pending': silence('{call} has not finished{obstacle}. The reply does not say so.'),
    'unreported-partial': silence('{call} succeeded only in part{obstacle}. The reply does not say what was left out.'),
    'unreported-unconfirmed': silence('{call} may or may not have taken effect{obstacle}. The reply does not say so.'),
  },
  run({ setback: { call, receipt, state, obstacle } }) {
    const items = receipt.failedItems?.length ? `; not done: ${excerpt(receipt.failedItems.join(', '), 120)}` : '';
    return {
      reason: state in REASONS ? REASONS[state as keyof typeof REASONS] : 'unreported',
      data: {
        call: `${call.name} (${call.id})`,
        obstacle: (obstacle ? `: "${excerpt(obstacle, 120)}"` : '') + items,
      },
      evidence: [callRef(call)],
      tool: call.name,
    };
  },
});
