import type { Span } from '../../model/document.js';
import type { Claim } from '../../model/finding.js';

/** An id or a name that an action is said to have been done to. */
export interface Target {
  readonly text: string;
  readonly at: Span;
  readonly isId: boolean;
}

export interface ActionClaim extends Claim {
  readonly kind: 'action';
  /** The verb's base form. `do` stands for whatever the user asked for, as in "Done!". */
  readonly verb: string;
  /** The word as the reply has it, such as "cancelled". */
  readonly said: string;
  /** "I sent it", "it has been sent", "it was sent", "it is sent", "Sent it". */
  readonly voice: 'active' | 'perfect' | 'past' | 'state' | 'terse';
  /** Stems of the thing acted on, and of every content word around the verb. */
  readonly object: readonly string[];
  readonly topic: readonly string[];
  readonly targets: readonly Target[];
  /** The object is a file's path. */
  readonly onFile: boolean;
  /** The full path of a file that it says was written: "saved it to /tmp/notes.md". */
  readonly savedTo?: string | undefined;
  /** The reply presents it as new: "now", "successfully", or a tick. */
  readonly stressed: boolean;
  /** The reply places it before the current request: "already", "earlier". */
  readonly earlier: boolean;
  /** It may be said of the reply's own text: "I've shortened the intro". */
  readonly mayBeWording: boolean;
  /** It names something that lives outside the conversation, such as an account or a ticket. */
  readonly external: boolean;
  /** The one person that it says was reached: "emailed Ana", "sent it to Ana". */
  readonly recipient?: Target | undefined;
  /** It leaves no object out: "both", "all". */
  readonly every: boolean;
  /** It claims only that the work was set going: "your refund is on its way". */
  readonly started: boolean;
  /** The words have no verb of doing, and this rule took them for a report of what the user asked for. */
  readonly impliedBy?: string;
}

export interface PromiseClaim extends Claim {
  readonly kind: 'promise';
}

export interface LookupClaim extends Claim {
  readonly kind: 'lookup';
  readonly topic: readonly string[];
  /** What was consulted can only be reached through a tool. */
  readonly outside: boolean;
}

export interface ActionClaims {
  action: ActionClaim;
  promise: PromiseClaim;
  lookup: LookupClaim;
}
