import type { Sentence } from '../../model/document.js';
import type { Claim } from '../../model/finding.js';
import type { Quantity } from '../../text/quantities/index.js';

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
