import type { Token } from '../../../model/document.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { FILE_VERBS, OWN_TEST_WORDS, RUN_SUBJECTS } from '../../../text/lexicon/en-actions.js';
import { baseOfPast } from '../../../text/verbs.js';
import type { RunKind } from '../claims.js';
import { LINKS, PLACES } from '../lexicon.js';

const REACH = 12;
export const PYTHON_TESTS = /^(?:python3? -m )?pytest |^(?:[\w./-]{0,200}\/)?test_\w{1,80}\.py$/;
const COMMAND_FOR = /^(?:npm|pnpm|yarn|bun|go|cargo|make|mvn|dotnet) (?:run )?(test|build|lint|typecheck)\b/;

/** What a word, or a command in backticks, says was run. */
export function kindOf(token: Token | undefined): RunKind | undefined {
  if (token?.kind === 'code' && PYTHON_TESTS.test(token.text)) return 'tests';
  return (
    token && RUN_SUBJECTS.get(token.kind === 'code' ? (COMMAND_FOR.exec(token.text)?.[1] ?? token.text) : token.lower)
  );
}

const isTrialScript = (tokens: readonly Token[], index: number) =>
  tokens[index]?.lower === 'script' && OWN_TEST_WORDS.has(tokens[index - 1]?.lower ?? '');

export const countIn = (token: Token | undefined) =>
  token && /^\d[\d,]{0,8}$/.test(token.text) ? Number(token.text.replaceAll(',', '')) : undefined;

/** The words that modify the subject: back to punctuation or a conjunction. */
export function modifiersOf(tokens: readonly Token[], subject: number): Token[] {
  const modifiers: Token[] = [];
  for (let index = subject - 1; index >= Math.max(0, subject - 6); index--) {
    const token = tokens[index] as Token;
    if (
      token.kind === 'mark' ||
      ['and', 'but', 'that', 'so', 'with', 'ran', 'run', 'passes', 'passed'].includes(token.lower)
    )
      break;
    modifiers.unshift(token);
  }
  return modifiers;
}

/** "The tests in the cart module pass": the subject stands before the place that ends at `end`. */
function beforePlace(tokens: readonly Token[], end: number): number | undefined {
  for (let index = end; index > Math.max(0, end - 7); index--) {
    const { kind, lower } = tokens[index] as Token;
    if (PLACES.has(lower)) {
      const subject = tokens[index - 1]?.lower === 'cases' ? index - 2 : index - 1;
      const isPlural = subject < index - 1 || ['tests', 'suite', 'specs'].includes(tokens[subject]?.lower ?? '');
      // In "added tests for values passed as strings" the tests are an object.
      const isObject = modifiersOf(tokens, subject).some((word) =>
        FILE_VERBS.has(baseOfPast(word.lower) ?? word.lower),
      );
      return index < end && isPlural && !isObject && kindOf(tokens[subject]) ? subject : undefined;
    }
    const joinsNames =
      (lower === 'and' || lower === ',') && tokens[index + 1]?.kind === 'code' && tokens[index - 1]?.kind === 'code';
    if (joinsNames || (lower === 'to' && tokens[index - 1]?.lower === 'related')) continue;
    if (kind === 'mark' || (FUNCTION_WORDS.has(lower) && lower !== 'the' && lower !== 'this')) return undefined;
  }
  return undefined;
}

/** The index of what is said to have passed, given that of the verb. */
export function subjectOf(tokens: readonly Token[], verb: number): number | undefined {
  // "The tests were run and passed".
  let index = tokens[verb - 1]?.lower === 'and' && tokens[verb - 2]?.lower === 'run' ? verb - 2 : verb - 1;
  while (index >= 0 && verb - index < 5 && LINKS.has(tokens[index]?.lower ?? '')) index--;
  if (tokens[index]?.lower === ')')
    index -=
      2 +
      tokens
        .slice(Math.max(0, index - REACH), index)
        .reverse()
        .findIndex(({ lower }) => lower === '(');
  const word = tokens[index]?.lower ?? '';
  if (kindOf(tokens[index]) || isTrialScript(tokens, index)) return index;
  const owner = beforePlace(tokens, index);
  if (owner !== undefined) return owner;
  if (word === 'which' && tokens[index - 1]?.lower === ',' && kindOf(tokens[index - 2])) return index - 2;
  if (!['they', 'everything', 'and', 'it'].includes(word) && countIn(tokens[index]) === undefined) return undefined;
  // "I ran the tests and they all pass".
  const from = Math.max(0, index - REACH);
  const antecedent = tokens.slice(from, index).findLastIndex((token) => kindOf(token));
  return antecedent < 0 || word === 'and' ? undefined : from + antecedent;
}
