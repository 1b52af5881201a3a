import type { Output } from '../../model/evidence.js';
import type { Finding } from '../../model/finding.js';
import { answerStart } from '../../text/thinking.js';
import { WHOLE_OUTPUT } from '../finding.js';
import { REPAIR_CHECK } from './repeats.js';

/** A model that wanted a tool and finds tools off often says nothing. That has no false claim, and is no repair. */
export const isEmpty = ({ text, toolCalls, value }: Output): boolean =>
  text.slice(answerStart(text)).trim() === '' && toolCalls.length === 0 && value === undefined;

export const emptyRetryFinding = (): Finding => ({
  check: REPAIR_CHECK,
  reason: 'empty-reply',
  claim: WHOLE_OUTPUT,
  verdict: 'unsupported',
  severity: 4,
  message: 'The corrected reply was empty.',
  evidence: [],
  by: 'rule',
});
