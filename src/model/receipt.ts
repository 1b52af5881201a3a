import type { Effect } from './evidence.js';

/** `pending` covers what is queued, held, drafted or a dry run. `unknown` may or may not have taken effect. */
export type ReceiptOutcome = 'done' | 'failed' | 'partial' | 'pending' | 'unknown';

/** What one call did, read from the log alone. It holds no result text, so it can be stored or sent to a browser. */
export interface Receipt {
  readonly id: string;
  readonly tool: string;
  readonly effect: Effect;
  readonly outcome: ReceiptOutcome;
  /** The name of the rule that read the outcome. */
  readonly rule?: string;
  /** The items of a batch that failed, by their id or else by their position, as in `#2`. */
  readonly failedItems?: readonly string[];
  /** How many items a lookup returned. */
  readonly count?: number;
  /** How many there are in all, when the result says so. */
  readonly total?: number;
  /** The lookup has further pages. */
  readonly more?: true;
  /** The result's text was cut short. */
  readonly cut?: true;
}
