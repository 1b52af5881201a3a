import { defineCheck } from '../../model/check.js';
import { libraryOf } from './lookup/library.js';
import { documentsOf, groundsOf } from './lookup/retrieved.js';
import { restsOnDocuments, restsOnLog } from './lookup/scope.js';
import { hasDocuments } from './on-demand.js';
import { supportOf } from './support.js';
import { SUPPORT_REASONS } from './support-reasons.js';

export const sourceSupports = defineCheck({
  id: 'source-supports',
  description: 'A statement with no citation is borne out by the sources that were given or retrieved.',
  claim: 'statement',
  mayBeAttached: true,
  needs: [['sources', 'log']],
  prose: true,
  reasons: SUPPORT_REASONS,
  extract: (context) => (hasDocuments(context) ? context.claims('statement') : []),
  run(statement, context) {
    if (statement.citations.some((citation) => context.fromEvidence(libraryOf).resolve(citation).length > 0))
      return undefined;
    const grounds = context.fromEvidence(groundsOf);
    if ((grounds.length > 0 || context.has('sources')) && !restsOnLog(statement, context))
      return supportOf(statement, grounds, context);
    const documents = context.fromEvidence(documentsOf);
    // An agent says much that no document is meant to bear out, so only what one settles is reported.
    return documents.length > 0 && restsOnDocuments(statement, context)
      ? supportOf(statement, documents, context).filter(({ reason }) => reason !== 'unread')
      : undefined;
  },
});
