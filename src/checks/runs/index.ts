import type { Check } from '../../model/check.js';
import { fileChanged } from './file-changed.js';
import { runPassed } from './run-passed.js';

export const runChecks: readonly Check[] = [runPassed, fileChanged];
