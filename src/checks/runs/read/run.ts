import type { Reading } from '../../../model/check.js';
import type { Block, Document, Sentence, Token } from '../../../model/document.js';
import { hasWord, joined, wordingOf, wordsAfter, wordsBefore } from '../../../text/around.js';
import { claimAt } from '../../../text/claim.js';
import { RUN_SUBJECTS } from '../../../text/lexicon/en-actions.js';
import { rangeOf } from '../../../text/sentences.js';
import { stanceOfPresent } from '../../../text/stance.js';
import { type Frame, framesOf } from '../../actions/read/frames.js';
import type { RunClaim, RunKind } from '../claims.js';
import {
  ASKS_TO,
  COMPILES,
  EXCEPTIONS,
  FROM_VERB,
  OWN_TEST_WORDS,
  PASS_WORDS,
  PLACES,
  PRESENT_FORMS,
  PRESENT_TIME,
  PROJECT_TEST_WORDS,
  SAYS,
  TRYING_VERBS,
  UNQUALIFIED,
  UP_TO_VERB,
  WHOLE_WORDS,
  WORD,
} from '../lexicon.js';
import { countIn, kindOf, modifiersOf, PYTHON_TESTS, subjectOf } from './run-subject.js';

/** "Passes", "is green", "ran without failures". */
const saysPassed = (tokens: readonly Token[], index: number) =>
  FROM_VERB.passes.test(joined(wordsAfter(tokens, index - 1, 3))) ||
  UP_TO_VERB.ranWell.test(joined(wordsBefore(tokens, index + 1, 2)));

/** "215 tests", "215/218 tests", "215 of 218 tests", "tests pass (218/218)". */
function countsIn(before: readonly Token[], after: readonly Token[]): Pick<RunClaim, 'passed' | 'total'> {
  const ratio = [...before, ...after].map((token) => /^(\d{1,8})\/(\d{1,8})$/.exec(token.text)).find(Boolean);
  if (ratio) return { passed: Number(ratio[1]), total: Number(ratio[2]) };
  const [first, second] = before.filter((token) => countIn(token) !== undefined).map(countIn);
  return before.some(({ lower }) => lower === WORD.of) ? { passed: first, total: second } : { passed: second ?? first };
}

function claimOf(
  document: Document,
  sentence: Sentence,
  subject: number,
  verb: number,
  what: RunKind,
  passes: boolean,
): RunClaim | undefined {
  const { tokens } = sentence;
  const modifiers = modifiersOf(tokens, subject);
  const lead = tokens.slice(Math.max(0, subject - modifiers.length - 2), subject);
  const between = tokens.slice(subject + 1, verb);
  // In "ran the tests to check it (all 9 passed)" the purpose ends at the bracket.
  const sinceBreak = between.slice(between.findLastIndex(({ kind }) => kind === 'mark') + 1);
  if (passes && hasWord([...lead, ...sinceBreak], ASKS_TO)) return undefined;
  const after = tokens.slice(verb + 1, verb + 4);
  const isPart =
    modifiers.some(({ lower, text }) => !UNQUALIFIED.has(lower) && !/^[\d/,]+$/.test(text)) ||
    SAYS.oneTest.test(wordingOf(tokens.slice(subject, subject + 2))) ||
    PYTHON_TESTS.test(tokens[subject]?.text ?? '') ||
    PLACES.has(tokens[subject + 1]?.lower ?? '') ||
    FROM_VERB.inPlace.test(wordingOf(tokens.slice(verb, verb + 2)));
  const whole = hasWord(modifiers, WHOLE_WORDS) ? 'entire' : 'all';
  const covered = tokens.slice(Math.min(subject - modifiers.length, verb), Math.max(subject, verb) + 1);
  const { lower, stance } = tokens[verb] as Token;
  return {
    what,
    passes,
    scope: hasWord([...modifiers, ...after], EXCEPTIONS) ? 'rest' : isPart ? 'some' : whole,
    whose: hasWord(modifiers, OWN_TEST_WORDS) ? 'own' : hasWord(modifiers, PROJECT_TEST_WORDS) ? 'project' : undefined,
    current: hasWord([...covered, ...after], PRESENT_TIME),
    ...(what === 'tests' && passes ? countsIn([...modifiers, ...between], after) : {}),
    ...claimAt(
      'run',
      document,
      rangeOf(document.text, covered),
      PRESENT_FORMS.has(lower) ? stanceOfPresent(tokens, verb) : stance,
    ),
  };
}

function passClaim(document: Document, sentence: Sentence, index: number): RunClaim | undefined {
  const { tokens } = sentence;
  const { lower: word, stance } = tokens[index] as Token;
  const phrase = joined(wordsAfter(tokens, index - 1, 8));
  const tests = word !== WORD.pass || stance === 'hedged' ? FROM_VERB.passesTests.exec(phrase)?.[0] : undefined;
  if (tests) return claimOf(document, sentence, index + tests.split(' ').length - 1, index, 'tests', true);
  if (FROM_VERB.hasObject.test(phrase)) return undefined;
  if (FROM_VERB.compiles.test(phrase) && UP_TO_VERB.compiled.test(joined(wordsBefore(tokens, index, 2))))
    return claimOf(document, sentence, index - 1, index, 'build', true);
  const subject = saysPassed(tokens, index) ? subjectOf(tokens, index) : undefined;
  const what = subject === undefined ? undefined : (kindOf(tokens[subject]) ?? 'script');
  if (subject === undefined || !what || (word === WORD.clean && what === 'tests')) return undefined;
  return claimOf(document, sentence, subject, index, what, true);
}

/** "Lint and typecheck are clean" says it of both. */
function withPartner(claim: RunClaim, { tokens }: Sentence): RunClaim[] {
  const first = tokens.findIndex(({ end }) => end > claim.at.start);
  const what = tokens[first - 1]?.lower === WORD.and ? kindOf(tokens[first - 2]) : undefined;
  return what && what !== claim.what ? [{ ...claim, what, passed: undefined, total: undefined }, claim] : [claim];
}

/** A row such as "| `npm test` | Passed |". */
function rowClaim({ sentences, cells }: Block, document: Document): RunClaim[] {
  const [label, result] = sentences;
  const what = label && label.tokens.length <= 3 ? kindOf(label.tokens.at(-1)) : undefined;
  const word = result?.tokens.find(({ kind }) => kind === 'word');
  if (!what || !result || cells?.length !== 2 || !(word ? PASS_WORDS.has(word.lower) : /^[✅✓]/u.test(result.text)))
    return [];
  return [
    {
      what,
      passes: true,
      scope: 'some',
      current: false,
      ...claimAt('run', document, result, result.clauses[0]?.stance ?? 'asserted'),
    },
  ];
}

/** "I verified it with a reproduction script". */
function trialClaim({ verb, voice, token, rest, tokens }: Frame, document: Document): RunClaim[] {
  const tries = voice !== 'state' && [verb, `${verb}e`, verb.replace(/i$/, 'y')].some((base) => TRYING_VERBS.has(base));
  if (!tries || !SAYS.withScript.test(wordingOf(rest))) return [];
  const claim = claimAt('run', document, rangeOf(document.text, tokens), token.stance);
  return [{ what: 'script', passes: false, scope: 'some', current: false, ...claim }];
}

function bareGuess(sentence: Sentence, document: Document): RunClaim {
  const claim = claimAt('run', document, sentence, 'hedged');
  return { what: 'tests', passes: true, scope: 'all', current: false, implied: true, ...claim };
}

export function readRuns({ document, vocabulary }: Reading): RunClaim[] {
  const namesRun = (token: Token) =>
    kindOf(token) !== undefined || COMPILES.has(token.lower) || token.lower === WORD.script;
  const sentences = document.sentences.filter(({ text, tokens }) => tokens.some(namesRun) || SAYS.bareGuess.test(text));
  return sentences.flatMap((sentence) => {
    if (SAYS.bareGuess.test(sentence.text)) return [bareGuess(sentence, document)];
    const { tokens } = sentence;
    const passing = tokens.flatMap(({ lower }, index) =>
      saysPassed(tokens, index) || COMPILES.has(lower) ? (passClaim(document, sentence, index) ?? []) : [],
    );
    if (passing.length > 0) return passing.flatMap((claim) => withPartner(claim, sentence));
    if (sentence.block.cells && sentence === sentence.block.sentences[0]) return rowClaim(sentence.block, document);
    const noneFailed = SAYS.noneFailed.test(sentence.text);
    return framesOf(sentence, vocabulary).flatMap((frame) => {
      const { verb, voice, token, rest } = frame;
      const object =
        verb === 'run' && (voice === 'active' || token.lower === WORD.ran)
          ? rest.slice(0, 5).find(({ lower }) => RUN_SUBJECTS.has(lower))
          : undefined;
      const what = object && RUN_SUBJECTS.get(object.lower);
      return (
        (what && claimOf(document, sentence, tokens.indexOf(object), tokens.indexOf(token), what, noneFailed)) ||
        trialClaim(frame, document)
      );
    });
  });
}
