import type { Readers } from '../../../text/claim.js';
import type { ActionClaims } from '../claims.js';
import { readActions } from './action.js';
import { readFileChanges } from './file-change.js';
import { readLookups } from './lookup.js';
import { readPromises } from './promise.js';
import { readRuns } from './run.js';

export const actionReaders: Readers<ActionClaims> = {
  action: readActions,
  run: readRuns,
  'file-change': readFileChanges,
  promise: readPromises,
  lookup: readLookups,
};
