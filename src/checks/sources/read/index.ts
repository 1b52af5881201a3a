import type { Readers } from '../../../text/claim.js';
import type { SourceClaims } from '../claims.js';
import { readStatements } from '../on-demand.js';
import { readCitations } from './citations.js';
import { readCues } from './cues.js';
import { readQuotations } from './quotations.js';
import { readReferences } from './references.js';

export const sourceReaders: Readers<SourceClaims> = {
  citation: readCitations,
  statement: readStatements,
  quotation: readQuotations,
  reference: readReferences,
  cue: readCues,
};
