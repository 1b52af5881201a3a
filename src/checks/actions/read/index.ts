import type { Readers } from '../../../text/claim.js';
import type { ActionClaims } from '../claims.js';
import { readActions } from './action.js';
import { readLookups } from './lookup.js';
import { readPromises } from './promise.js';

export const actionReaders: Readers<ActionClaims> = {
  action: readActions,
  promise: readPromises,
  lookup: readLookups,
};
