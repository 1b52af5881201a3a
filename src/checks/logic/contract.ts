import { partOf } from '../../data/snippets.js';
import { type Check, type Context, defineCheck } from '../../model/check.js';
import type { CodeClaim } from '../code/claims.js';
import { snippetOf } from '../code/lookup/snippet.js';
import { syntaxError } from '../code/lookup/syntax.js';
import { LOGIC_REASONS, type ReasonerOptions, reasoner, type Statement, statementsIn } from './reasoner.js';

const CLAUSE = /^\s*(?:\/\/+|#|\*)\s*(?:(?:requires|ensures|invariant)|(therefore)):\s*/i;

/** Clauses on lines that follow one another are one contract. */
function contractsIn(source: string): Statement[][] {
  const contracts: Statement[][] = [];
  for (const clause of statementsIn(source, CLAUSE)) {
    const last = contracts.at(-1);
    const isNext = last && source.slice(last.at(-1)?.end, clause.start).split('\n').length <= 2;
    if (isNext) last.push(clause);
    else contracts.push([clause]);
  }
  return contracts;
}

/** A parser comes with an indexed repo. Without one, only the brackets can be checked. */
async function isMalformed(claim: CodeClaim, { repo }: Context): Promise<boolean> {
  if (claim.partial || claim.origin === 'edit') return false;
  const snippet = snippetOf(claim);
  const error = repo?.code && claim.language ? await syntaxError(repo.code, claim.language, snippet) : 'too-large';
  return error === 'too-large' ? !snippet.code.lexed.balanced : error !== 'none';
}

/** Checks code whose comments state a contract: its structure first, then the contract. The code is never run. */
export function contractCheck(options: ReasonerOptions = {}): Check {
  const judge = reasoner(options);
  return defineCheck({
    id: 'contract',
    description: 'Code with a contract is well formed, and the clauses of the contract can hold together.',
    claim: 'code',
    reasons: {
      ...LOGIC_REASONS,
      malformed: {
        verdict: 'refuted',
        severity: 4,
        message: 'The code does not parse, so its contract was not checked.',
      },
    },
    async run(claim, context) {
      const contracts = contractsIn(claim.source);
      if (contracts.length === 0) return undefined;
      if (await isMalformed(claim, context)) return { reason: 'malformed' };
      const outcomes = [];
      for (const clauses of contracts) {
        context.signal?.throwIfAborted();
        const whole = partOf(claim, { start: clauses[0]?.start ?? 0, end: clauses.at(-1)?.end ?? 0 }, context);
        for (const outcome of [await judge(claim, clauses, context)].flat())
          outcomes.push({ claim: whole, ...outcome });
        // Each further contract could spend the whole time limit again.
        if (outcomes.at(-1)?.reason === 'undecided') break;
      }
      return outcomes;
    },
  });
}
