import type { Call, Facts } from '../model/evidence.js';
import type { Receipt, ReceiptOutcome } from '../model/receipt.js';
import type { LoggedCall } from './call.js';
import type { State } from './result/reading.js';

export const OUTCOMES: Record<State, ReceiptOutcome> = {
  done: 'done',
  partial: 'partial',
  pending: 'pending',
  failed: 'failed',
  denied: 'failed',
  unchanged: 'failed',
  timeout: 'unknown',
  interrupted: 'unknown',
  unreadable: 'unknown',
};

export function receiptOf(call: Call): Receipt {
  const logged = call as LoggedCall;
  const { id, name, effect, reading } = logged;
  const outcome = OUTCOMES[reading.state];
  const failedItems = reading.failedItems?.map((item) => item.id).filter(Boolean);
  return {
    id,
    tool: name,
    effect,
    outcome,
    rule: reading.rule,
    ...(failedItems?.length ? { failedItems } : undefined),
    ...(effect === 'read' && outcome === 'done' ? logged.listing : undefined),
  };
}

export const callsOfTurn = ({ log, turn }: Facts): Call[] => log.filter((call) => call.turn === turn);

/** One receipt for each call of the current turn, in order. */
export const receiptsOf = (facts: Facts): Receipt[] => callsOfTurn(facts).map((call) => facts.receipt(call));

/** The same without a look at any result, for when the time is up. */
export const unreadReceipts = (facts: Facts): Receipt[] =>
  (callsOfTurn(facts) as LoggedCall[]).map(({ id, name, effect }) => ({
    id,
    tool: name,
    effect,
    outcome: 'unknown',
    rule: 'out-of-time',
  }));
