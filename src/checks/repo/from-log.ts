import type { Context } from '../../model/check.js';
import { hasExplored, isIntroduced, traceOf } from './lookup/conversation.js';

/** How a name comes out when the log is the only evidence. */
export const LOG_REASONS = {
  seen: { verdict: 'supported', message: '"{name}" occurs in what the agent was shown.' },
  unseen: {
    verdict: 'unsupported',
    severity: 4,
    absence: true,
    message: 'No listing, search or file that the agent read shows "{name}".',
  },
} as const;

/** Judges a name by the log alone. If the agent never looked at code, the name may be general knowledge and is left alone. */
export function judgeByLog(name: string, context: Context) {
  if (!context.fromEvidence(hasExplored)) return undefined;
  const trace = traceOf(name, context);
  if (trace) return { reason: 'seen', data: { name }, evidence: [trace] } as const;
  return isIntroduced(name, context) ? undefined : ({ reason: 'unseen', data: { name } } as const);
}
