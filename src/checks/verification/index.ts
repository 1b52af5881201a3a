import type { Check } from '../../model/check.js';
import { allClear } from './all-clear.js';
import { checkPerformed } from './check-performed.js';
import { quotedError } from './quoted-error.js';

export const verificationChecks: readonly Check[] = [checkPerformed, allClear, quotedError];
