import { passageRef } from '../../data/passages.js';
import { defineCheck } from '../../model/check.js';
import { excerpt } from '../../model/refs.js';
import { firstRule } from '../../model/rules.js';
import { average } from './compare/average.js';
import { direction } from './compare/direction.js';
import { extreme, pair } from './compare/ranks.js';
import { threshold } from './compare/threshold.js';
import { turnOf } from './lookup/turn.js';
import { partOf, reportsOf } from './read/statements.js';

const COMPARISONS = { extreme, pair, direction, average, threshold };

export const comparison = defineCheck({
  id: 'comparison',
  description: 'What the reply calls highest, lower, rising or within a limit is so in the records.',
  claim: 'comparison',
  extract: reportsOf,
  needs: [['log', 'sources']],
  prose: true,
  multilingual: true,
  reasons: {
    holds: { verdict: 'supported', message: 'The records give {working}.' },
    // A reply often ranks only some of the rows without saying so, so this is never sure enough to refute.
    contradicted: { verdict: 'unsupported', message: 'The reply says "{said}", but the records give {working}.' },
    unclear: {
      verdict: 'unknown',
      message: 'The reply says "{said}". The records give {working}, and it may mean only some of them.',
    },
  },
  run({ sentence }, context) {
    const turn = context.once(turnOf);
    const decided = turn.tables.length > 0 ? firstRule(COMPARISONS, { sentence, turn }) : undefined;
    if (!decided) return undefined;
    const { reason, range, working, passage } = decided.result;
    const claim = partOf(range, context);
    const data = { said: excerpt(claim.text, 80), working: excerpt(working) };
    return {
      reason,
      data,
      claim,
      rule: decided.rule,
      tool: passage.call?.name,
      evidence: [passageRef(passage, working)],
    };
  },
});
