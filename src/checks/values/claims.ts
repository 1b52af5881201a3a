import type { Range, Sentence } from '../../model/document.js';
import type { Claim } from '../../model/finding.js';

export type IdentifierForm =
  'code' | 'hash' | 'number' | 'name' | 'url' | 'email' | 'ip' | 'phone' | 'serial' | 'version';

export interface IdentifierClaim extends Claim {
  readonly kind: 'identifier';
  readonly form: IdentifierForm;
  /** Its shape, or the word before it, shows it to be an id. Otherwise only its likeness to known ids can. */
  readonly certain: boolean;
  /** The word that names its kind: "ticket" in "ticket TK-1". */
  readonly noun?: string | undefined;
}

export interface Amount extends Range {
  readonly type: 'money' | 'percent' | 'number';
  /** Never negative: replies give a refund of -49 as "$49". */
  readonly value: number;
  /** The other reading of `1.250`, which is 1.25 in English and 1250 in German. */
  readonly alternative?: number | undefined;
  /** The precision shown: 0.01 for `49.00`, 10000 for `1.25M`. */
  readonly step: number;
  /** A symbol, so that every kind of dollar is `$`; or a code for a currency that has none. */
  readonly currency?: string | undefined;
  /** The word or sign after the number, in lower case. */
  readonly unit: string;
}

export interface Day extends Range {
  readonly type: 'date';
  readonly year?: number | undefined;
  /** Month times 100 plus day. `3/4/2027` has two readings. */
  readonly days: readonly number[];
}

export interface Time extends Range {
  readonly type: 'time';
  /** Minutes after midnight. `3:00` has two readings. */
  readonly minutes: readonly number[];
  /** Set when a time zone is given. */
  readonly zone?: 'utc' | 'local' | undefined;
}

export type Quantity = Amount | Day | Time;

export interface QuantityClaim<Q extends Quantity = Quantity> extends Claim {
  readonly kind: 'quantity';
  readonly quantity: Q;
  readonly sentence: Sentence;
  /** The nearby words that say what it measures, in the singular. */
  readonly label: readonly string[];
  /** `near`: "about 50". `bound`: "under 50". */
  readonly loose?: 'near' | 'bound' | undefined;
}

export interface ValueClaims {
  identifier: IdentifierClaim;
  quantity: QuantityClaim;
}
