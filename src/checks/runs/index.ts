import type { Check } from '../../model/check.js';
import { fileChanged } from './file-changed.js';
import { runPassed } from './run-passed.js';
import { testsWeakened } from './tests-weakened.js';

export const runChecks: readonly Check[] = [runPassed, testsWeakened, fileChanged];
