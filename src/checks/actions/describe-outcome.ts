import type { Call, CallOutcome } from '../../model/evidence.js';
import { excerpt } from '../../model/refs.js';

const WORDING: Record<CallOutcome, string> = {
  ok: 'succeeded',
  error: 'returned an error',
  denied: 'was denied',
  pending: 'has not finished',
  timeout: 'timed out',
  unchanged: 'changed nothing',
};

/** Such as: `issue_refund (call_7) returned an error: "card expired"`. */
export function describeOutcome(call: Call): string {
  const said = excerpt(call.text, 120);
  return `${call.name} (${call.id}) ${WORDING[call.outcome]}${said ? `: ${/^[{["]/.test(said) ? said : `"${said}"`}` : ''}`;
}
