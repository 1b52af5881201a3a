import type { Context, Reading } from '../../model/check.js';
import type { Sentence } from '../../model/document.js';
import type { QuantityClaim } from '../values/claims.js';
import { documentsOf, groundsOf } from './lookup/retrieved.js';

let loaded: typeof import('./statement-tools.js') | undefined;

/** Whether a reply's statements can be held to anything. Until one's can, the code that reads them is not loaded. */
export const hasDocuments = (context: Context): boolean =>
  context.has('sources') || [groundsOf, documentsOf].some((find) => context.fromEvidence(find).length > 0);

/** Undefined when there is nothing to wait for. If the chunk is missing, the checks that need it fail. */
export function loadStatementTools(context: Context, always: boolean): Promise<void> | undefined {
  if (loaded) return undefined;
  const load = async () => {
    if (always || hasDocuments(context) || context.claims('citation').length > 0)
      loaded = await import('./statement-tools.js');
  };
  return load().catch(() => undefined);
}

function tools() {
  if (!loaded) throw new Error('the code that reads statements could not be loaded.');
  return loaded;
}

export const readStatements = (reading: Reading) => tools().readStatements(reading);

export const citedStatements = (reading: Reading) =>
  reading.claims('citation').length > 0 ? tools().citedStatements(reading) : [];

export const isLeftToSources = (sentence: Sentence, context: Context): boolean =>
  context.sources.length > 0 && tools().isLeftToSources(sentence, context);

export const followsFromSources = (claim: QuantityClaim, context: Context): boolean =>
  context.fromEvidence(groundsOf).length > 0 && tools().followsFromSources(claim, context);
