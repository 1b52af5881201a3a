import { partOf } from '../../data/snippets.js';
import type { Context, Outcome } from '../../model/check.js';
import type { Range } from '../../model/document.js';
import { ConfigError, messageOf } from '../../model/errors.js';
import type { Claim } from '../../model/finding.js';
import { type Formula, not, sortsOf } from './ast.js';
import type { Backend } from './backend.js';
import { declaredFormula, parseFormula } from './parse.js';
import { propositional } from './propositional.js';

export interface ReasonerOptions {
  /** Default `propositional()`. */
  readonly backend?: Backend;
  /** Formulas that are known to be true. */
  readonly given?: readonly string[];
  /** Time for one question to the backend. Default 2000. */
  readonly timeoutMs?: number;
}

export const LOGIC_REASONS = {
  consistent: { verdict: 'supported', message: 'These conditions can all hold, as with {example}.' },
  follows: { verdict: 'supported', message: 'This follows from the conditions.' },
  contradiction: { verdict: 'refuted', severity: 7, message: 'These cannot all hold: {parts}.' },
  'counter-example': { verdict: 'refuted', severity: 7, message: 'This does not follow: it fails with {example}.' },
  unreadable: { verdict: 'unknown', severity: 2, message: 'The formula could not be read: {cause}' },
  undecided: { verdict: 'unknown', severity: 2, message: 'The {backend} backend could not decide: {cause}' },
} as const;

/** Where a formula is in its snippet. A conclusion must follow from the formulas that are not. */
export interface Statement extends Range {
  readonly concludes: boolean;
}

type Result = Outcome<typeof LOGIC_REASONS>;

const MOST_STATEMENTS = 200;

const exampleOf = (model: Readonly<Record<string, string>>) =>
  Object.entries(model)
    .map(([name, value]) => `${name} = ${value}`)
    .join(', ') || 'no variables';

/** Checks the options, and returns the function that judges a snippet's statements. */
export function reasoner({ backend = propositional(), given = [], timeoutMs = 2000 }: ReasonerOptions) {
  if (typeof backend?.solve !== 'function')
    throw new ConfigError('"backend" must be propositional(), z3() or an object with a name and a solve function.');
  if (!(timeoutMs > 0 && timeoutMs < 2 ** 31)) throw new ConfigError('"timeoutMs" must be a positive number.');
  const facts = given.map((text, index) => declaredFormula(text, `given[${index}]`));
  const evidence = [{ kind: 'rule', id: backend.name }] as const;
  const undecided = (cause: string): Result => ({ reason: 'undecided', data: { backend: backend.name, cause } });

  return async (snippet: Claim, statements: readonly Statement[], context: Context): Promise<Result | Result[]> => {
    if (statements.length > MOST_STATEMENTS) return undecided(`there are more than ${MOST_STATEMENTS} formulas.`);
    const read: { claim: Pick<Claim, 'text' | 'at'>; formula: Formula; concludes: boolean }[] = [];
    for (const statement of statements) {
      const claim = partOf(snippet, statement, context);
      try {
        read.push({ claim, formula: parseFormula(claim.text), concludes: statement.concludes });
        sortsOf([...facts, ...read.map(({ formula }) => formula)]);
      } catch (error) {
        return { reason: 'unreadable', claim, data: { cause: messageOf(error) } };
      }
    }
    const premises = read.filter(({ concludes }) => !concludes);
    const assumed = [...premises.map(({ formula }) => formula), ...facts];
    const together = await backend.solve(assumed, timeoutMs);
    if (together.status === 'unknown') return undecided(together.why);
    if (together.status === 'unsatisfiable') {
      const own = together.core.flatMap((index) => premises[index]?.claim ?? []);
      if (own.length === 0) return undecided('the given formulas contradict each other.');
      const parts = together.core.map(
        (index) => `\`${premises[index]?.claim.text ?? given[index - premises.length]}\``,
      );
      const related = own.slice(0, -1).map(({ at }) => at);
      return { reason: 'contradiction', claim: own.at(-1), related, evidence, data: { parts: parts.join(', ') } };
    }
    const results: Result[] = [];
    for (const { claim, formula } of read.filter(({ concludes }) => concludes)) {
      context.signal?.throwIfAborted();
      const denial = await backend.solve([...assumed, not(formula)], timeoutMs);
      if (denial.status === 'unknown') return [...results, { ...undecided(denial.why), claim }];
      if (denial.status === 'unsatisfiable') results.push({ reason: 'follows', claim, evidence });
      else results.push({ reason: 'counter-example', claim, evidence, data: { example: exampleOf(denial.model) } });
    }
    return results.length ? results : { reason: 'consistent', evidence, data: { example: exampleOf(together.model) } };
  };
}

/** The lines that `lead` matches at their start, less the match. Its first group marks a conclusion. */
export function statementsIn(text: string, lead: RegExp): Statement[] {
  return [...text.matchAll(/[^\r\n]+/g)].flatMap(({ 0: line, index }) => {
    const match = lead.exec(line);
    const length = line.trimEnd().length;
    if (!match || match[0].length >= length) return [];
    return [{ start: index + match[0].length, end: index + length, concludes: match[1] !== undefined }];
  });
}
