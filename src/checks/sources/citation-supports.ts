import { defineCheck } from '../../model/check.js';
import { libraryOf } from './lookup/library.js';
import { citedStatements } from './on-demand.js';
import { supportOf } from './support.js';
import { SUPPORT_REASONS } from './support-reasons.js';

export const citationSupports = defineCheck({
  id: 'citation-supports',
  description: 'A cited source bears out the sentence that cites it: its names, its polarity and its figures.',
  claim: 'statement',
  needs: [['sources', 'log']],
  prose: true,
  reasons: SUPPORT_REASONS,
  extract: citedStatements,
  run(statement, context) {
    const library = context.fromEvidence(libraryOf);
    const cited = new Set(statement.citations.flatMap((citation) => library.resolve(citation)));
    if (cited.size === 0) return undefined;
    const outcomes = supportOf(statement, [...cited], context);
    if (context.has('sources') || statement.citations.some(({ pointing }) => !pointing)) return outcomes;
    // An agent links to what its tools list, such as a ticket, and says things of it that its text need not hold.
    return outcomes.filter(({ reason }) => reason === 'stated' || SUPPORT_REASONS[reason].verdict === 'refuted');
  },
});
