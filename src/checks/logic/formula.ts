import { type SnippetPlaces, snippets } from '../../data/snippets.js';
import { type Check, defineCheck } from '../../model/check.js';
import { LOGIC_REASONS, type ReasonerOptions, reasoner, statementsIn } from './reasoner.js';

export interface FormulaOptions extends ReasonerOptions, SnippetPlaces {}

const LEAD = /^\s*(?![\s#]|\/\/)(?:\d{1,3}[.)]\s+)?(?:(therefore\b[:,]?|∴)\s*)?/i;

/** Checks formulas, one to a line, in `logic` fences and in the arguments and fields named. */
export function formulaCheck(options: FormulaOptions = {}): Check {
  const judge = reasoner(options);
  return defineCheck({
    id: 'formula',
    description: 'Formulas can hold together, and a conclusion follows from them.',
    claim: 'formula',
    reasons: LOGIC_REASONS,
    extract: (context) => snippets('formula', ['logic', 'formula'], options, context),
    run(snippet, context) {
      const statements = statementsIn(snippet.text, LEAD);
      return statements.length ? judge(snippet, statements, context) : undefined;
    },
  });
}
