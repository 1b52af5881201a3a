import type { Check } from '../../model/check.js';
import { failureReported } from '../disclosure/failure-reported.js';
import { actionPerformed } from './action-performed.js';
import { lookupPerformed } from './lookup-performed.js';
import { promiseKept } from './promise-kept.js';

export const actionChecks: readonly Check[] = [actionPerformed, promiseKept, lookupPerformed, failureReported];
