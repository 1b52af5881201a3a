import type { Call, CallOutcome, Effect, Facts } from '../model/evidence.js';
import type { Receipt, ReceiptOutcome } from '../model/receipt.js';

const OUTCOMES: Record<CallOutcome, ReceiptOutcome> = {
  ok: 'done',
  error: 'failed',
  denied: 'failed',
  unchanged: 'failed',
  pending: 'pending',
  timeout: 'unknown',
};

export function receiptOf(call: Call, effect: Effect): Receipt {
  return { id: call.id, tool: call.name, effect, outcome: OUTCOMES[call.outcome] };
}

/** One receipt for each call of the current turn, in order. */
export const receiptsOf = ({ log, turn, receipt }: Facts): Receipt[] =>
  log.filter((call) => call.turn === turn).map((call) => receipt(call));
