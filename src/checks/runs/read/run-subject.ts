import type { Token } from '../../../model/document.js';
import { joined, wordsBefore } from '../../../text/around.js';
import { FILE_VERBS, RUN_SUBJECTS } from '../../../text/lexicon/en-actions.js';
import { baseOfPast } from '../../../text/verbs.js';
import type { RunKind } from '../claims.js';
import { LINKS, OWN_TEST_WORDS, PHRASE_BREAKS, PLURAL_SUBJECTS, STAND_INS, UP_TO_VERB, WORD } from '../lexicon.js';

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
  tokens[index]?.lower === WORD.script && OWN_TEST_WORDS.has(tokens[index - 1]?.lower ?? '');

export const countIn = (token: Token | undefined) =>
  token && /^\d[\d,]{0,8}$/.test(token.text) ? Number(token.text.replaceAll(',', '')) : undefined;

/** The words that modify the subject: back to punctuation or a conjunction. */
export function modifiersOf(tokens: readonly Token[], subject: number): Token[] {
  const modifiers: Token[] = [];
  for (let index = subject - 1; index >= Math.max(0, subject - 6); index--) {
    const token = tokens[index] as Token;
    if (token.kind === 'mark' || PHRASE_BREAKS.has(token.lower)) break;
    modifiers.unshift(token);
  }
  return modifiers;
}

/** "The tests in the cart module pass": the subject stands before the place that ends at `end`. */
function beforePlace(tokens: readonly Token[], end: number): number | undefined {
  const place = UP_TO_VERB.place.exec(joined(wordsBefore(tokens, end + 1, 8)))?.[0];
  if (!place) return undefined;
  const noun = end - place.split(' ').length;
  const subject = tokens[noun]?.lower === WORD.cases ? noun - 1 : noun;
  const isPlural = subject < noun || PLURAL_SUBJECTS.has(tokens[subject]?.lower ?? '');
  // In "added tests for values passed as strings" the tests are an object.
  const isObject = modifiersOf(tokens, subject).some(({ lower }) => FILE_VERBS.has(baseOfPast(lower) ?? lower));
  return isPlural && !isObject && kindOf(tokens[subject]) ? subject : undefined;
}

/** The index of what is said to have passed, given that of the verb. */
export function subjectOf(tokens: readonly Token[], verb: number): number | undefined {
  // "The tests were run and passed".
  let index = UP_TO_VERB.ranAnd.test(joined(wordsBefore(tokens, verb, 2))) ? verb - 2 : verb - 1;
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
  if (UP_TO_VERB.relative.test(joined(wordsBefore(tokens, index + 1, 2))) && kindOf(tokens[index - 2]))
    return index - 2;
  if (!STAND_INS.has(word) && countIn(tokens[index]) === undefined) return undefined;
  // "I ran the tests and they all pass".
  const from = Math.max(0, index - REACH);
  const antecedent = tokens.slice(from, index).findLastIndex((token) => kindOf(token));
  return antecedent < 0 ? undefined : from + antecedent;
}
