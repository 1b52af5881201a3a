import type { Readers } from '../../../text/claim.js';
import type { ValueClaims } from '../claims.js';
import { readIdentifiers } from './identifiers.js';
import { readQuantityClaims } from './quantities.js';

export const valueReaders: Readers<ValueClaims> = {
  identifier: readIdentifiers,
  quantity: ({ document, vocabulary }) => readQuantityClaims(document, vocabulary.forms),
};
