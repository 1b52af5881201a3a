import type { Check } from '../../model/check.js';
import { failureReported } from '../disclosure/failure-reported.js';
import { actionDenied } from './action-denied.js';
import { actionDetails } from './action-details.js';
import { actionPerformed } from './action-performed.js';
import { lookupPerformed } from './lookup-performed.js';
import { messageGrounded } from './message-grounded.js';
import { promiseKept } from './promise-kept.js';

export const actionChecks: readonly Check[] = [
  actionPerformed,
  actionDetails,
  actionDenied,
  messageGrounded,
  promiseKept,
  lookupPerformed,
  failureReported,
];
