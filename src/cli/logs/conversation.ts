import type { Evidence } from '../../model/evidence.js';

export interface Logged {
  readonly message: unknown;
  readonly line: number;
  /** It is evidence for later turns, and is not checked itself. */
  readonly contextOnly?: boolean;
}

export interface Conversation {
  readonly messages: readonly Logged[];
  /** What the log holds beside its messages. */
  readonly evidence: Pick<Evidence, 'tools' | 'sources' | 'incomplete'>;
  /** The first line after its start that could not be read. It may have held a call or a result. */
  readonly brokenAt?: number | undefined;
  /** The work of a sub-agent. */
  readonly delegated?: boolean;
}

/** What one record of a log adds to the conversation that is under way. */
export interface Addition {
  readonly messages?: readonly unknown[];
  /** The user went back to just after this message, and what followed it is no longer evidence. */
  readonly rewindsTo?: unknown;
  /** The record begins a new conversation. */
  readonly starts?: boolean;
  /** The sub-agent that the record belongs to. */
  readonly agent?: string | undefined;
  /** The conversation that it belongs to, in a log that may mix several. */
  readonly id?: string | undefined;
}
