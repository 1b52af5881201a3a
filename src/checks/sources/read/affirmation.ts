import type { Sentence, Token } from '../../../model/document.js';
import { english } from '../../../text/lexicon/en.js';
import { ABSENCE_WORDS, ACCOUNT_WORDS } from '../lexicon/words.js';

const denies = ({ lower }: Token) => english.negators.has(lower) || ABSENCE_WORDS.has(lower);

/** Whether a sentence says that the thing named at `token` is there. Undefined when it is not plain. */
export function readAffirmation({ clauses, tokens }: Sentence, token: Token): boolean | undefined {
  const clause = clauses.find(({ start, end }) => start <= token.start && token.end <= end);
  if (!clause || token.stance === 'conditional') return undefined;
  // What one person is said to have found is their account, not the record's.
  if (tokens.some(({ lower, start }) => start < token.start && ACCOUNT_WORDS.has(lower))) return undefined;
  const at = clause.tokens.indexOf(token);
  const [before, after] = [clause.tokens.slice(0, at), clause.tokens.slice(at + 1)];
  if (before.at(-2)?.lower === 'out' && before.at(-1)?.lower === 'of') return before.some(denies);
  const denial = before.findLastIndex(denies);
  if (denial >= 0) {
    // "Has no garden and offers delivery": a new verb ends the denial.
    const resumed = before.some(
      ({ lower }, index) => index > denial && before[index - 1]?.lower === 'and' && /[^s]s$|ing$/.test(lower),
    );
    return resumed || before.filter(denies).length > 1 ? undefined : false;
  }
  if (token.stance === 'negated') return undefined;
  // A label's answer follows its colon: "Delivery: no".
  const rest = after.at(-1)?.lower === ':' ? (clauses[clauses.indexOf(clause) + 1]?.tokens ?? []) : after;
  const next = rest.findIndex(denies);
  if (next < 0) return true;
  return next <= 2 && !rest.slice(0, next).some(({ lower }) => lower === ',' || lower === 'and' || lower === 'with')
    ? false
    : undefined;
}
