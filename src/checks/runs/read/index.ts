import type { Readers } from '../../../text/claim.js';
import type { RunClaims } from '../claims.js';
import { readFileChanges } from './file-change.js';
import { readRuns } from './run.js';

export const runReaders: Readers<RunClaims> = { run: readRuns, 'file-change': readFileChanges };
