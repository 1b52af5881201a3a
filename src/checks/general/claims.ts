import type { Sentence } from '../../model/document.js';
import type { ToolCall } from '../../model/evidence.js';
import type { Claim } from '../../model/finding.js';

export interface SentenceClaim extends Claim {
  readonly kind: 'sentence';
  readonly sentence: Sentence;
}

/** `at.pointer` is `/toolCalls/<index>`. A finding whose pointer starts so is a fault of that call. */
export interface ToolCallClaim extends Claim {
  readonly kind: 'tool-call';
  readonly call: ToolCall;
}

export interface GeneralClaims {
  sentence: SentenceClaim;
  'tool-call': ToolCallClaim;
}
