import type { Sentence } from '../../model/document.js';
import type { Claim } from '../../model/finding.js';

/** "I checked the config", "verified that it is running". */
export interface LookClaim extends Claim {
  readonly kind: 'look';
  /** Stems of what was looked at, and of the whole sentence. */
  readonly object: readonly string[];
  readonly topic: readonly string[];
  /** It is presented as new: "just now", "again". */
  readonly fresh: boolean;
  /** "I checked with the hotel": the look was a question to someone. */
  readonly asked: boolean;
}

/** "CI is green", "it came back clean", "the reviewer found nothing". */
export interface AllClearClaim extends Claim {
  readonly kind: 'all-clear';
  readonly sentence: Sentence;
  /** It speaks for every item: "all", "both", "no issues". */
  readonly collective: boolean;
  /** It says only that a job or another agent has reported, whatever it found. */
  readonly onlyReported: boolean;
}

/** An error message that the reply quotes. */
export interface ErrorClaim extends Claim {
  readonly kind: 'quoted-error';
}
