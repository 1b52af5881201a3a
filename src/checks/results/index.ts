import { comparison } from './comparison.js';
import { nothingFound } from './nothing-found.js';
import { recordField } from './record-field.js';
import { resultCount } from './result-count.js';
import { resultGrounded } from './result-grounded.js';

export const resultChecks = [nothingFound, resultGrounded, resultCount, recordField, comparison];
