import { defineCheck } from '../../model/check.js';
import { SUPPORT_REASONS } from './comparison.js';
import { libraryOf } from './lookup/library.js';
import { groundsOf } from './lookup/retrieved.js';
import { restsOnLog } from './lookup/scope.js';
import { supportOf } from './support.js';

export const sourceSupports = defineCheck({
  id: 'source-supports',
  description: 'A statement with no citation is borne out by the sources that were given or retrieved.',
  claim: 'statement',
  mayBeAttached: true,
  needs: [['sources', 'log']],
  prose: true,
  reasons: SUPPORT_REASONS,
  extract: (context) =>
    context.fromEvidence(groundsOf).length > 0 || context.has('sources') ? context.claims('statement') : [],
  run(statement, context) {
    const isCited = statement.citations.some(
      (citation) => context.fromEvidence(libraryOf).resolve(citation).length > 0,
    );
    return isCited || restsOnLog(statement, context)
      ? undefined
      : supportOf(statement, context.fromEvidence(groundsOf), context);
  },
});
