import type { Reading } from '../../../model/check.js';
import type { Block, Document, Sentence, Token } from '../../../model/document.js';
import { claimAt } from '../../../text/claim.js';
import { FUNCTION_WORDS, PREPOSITIONS } from '../../../text/lexicon/en.js';
import {
  EXCEPTIONS,
  OWN_TEST_WORDS,
  PASS_WORDS,
  PROJECT_TEST_WORDS,
  RUN_SUBJECTS,
  TRYING_VERBS,
  WHOLE_WORDS,
} from '../../../text/lexicon/en-actions.js';
import { rangeOf } from '../../../text/sentences.js';
import { type Frame, framesOf } from '../../actions/read/frames.js';
import type { RunClaim, RunKind } from '../claims.js';
import { ASKS_TO, COMPILED_THINGS, COMPILES, PLACES, UNQUALIFIED } from '../lexicon.js';
import { countIn, kindOf, modifiersOf, PYTHON_TESTS, subjectOf } from './run-subject.js';

const NONE_FAILED = /\b(?:none(?: of them)?|nothing) failed|\b(?:with|were) no failures/;

const BARE_GUESS = /^(?:this|that|it|they|everything) should (?:now |all )?pass(?: now)?[.!]?$/i;

/** "Passes", "is green", "ran without failures". */
function saysPassed(tokens: readonly Token[], index: number): boolean {
  const word = tokens[index]?.lower ?? '';
  const previous = tokens[index - 1]?.lower ?? '';
  if (word === 'with') return tokens[index + 1]?.lower === 'no' && tokens[index + 2]?.lower === 'failures';
  if (word === 'successfully') return /^(?:runs?|ran|completed?)$/.test(previous);
  return (
    PASS_WORDS.has(word) || (word === 'without' && /^(?:any|failures?|errors?)$/.test(tokens[index + 1]?.lower ?? ''))
  );
}

/** "215 tests", "215/218 tests", "215 of 218 tests", "tests pass (218/218)". */
function countsIn(before: readonly Token[], after: readonly Token[]): Pick<RunClaim, 'passed' | 'total'> {
  const ratio = [...before, ...after].map((token) => /^(\d{1,8})\/(\d{1,8})$/.exec(token.text)).find(Boolean);
  if (ratio) return { passed: Number(ratio[1]), total: Number(ratio[2]) };
  const [first, second] = before.filter((token) => countIn(token) !== undefined).map(countIn);
  return before.some(({ lower }) => lower === 'of') ? { passed: first, total: second } : { passed: second ?? first };
}

/** "They pass if you set it", "add the comma and the build passes", "glad they pass": no report of a run. */
function reportsNoRun(tokens: readonly Token[], verb: number): boolean {
  if (!/^(?:pass|passes|succeeds|builds|compiles)$/.test(tokens[verb]?.lower ?? '')) return false;
  if (/^(?:if|once|unless)$/.test(tokens[verb + 1]?.lower ?? '')) return true;
  if (tokens.slice(Math.max(0, verb - 6), verb).some(({ lower }) => lower === 'glad')) return true;
  const opening = tokens[0]?.lower ?? '';
  const orders = /^(?:add|change|fix|remove|replace|use)$/.test(opening) && tokens[1]?.kind !== 'mark';
  return orders && tokens.slice(Math.max(0, verb - 4), verb).some(({ lower }) => lower === 'and');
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
  if (passes && [...lead, ...sinceBreak].some(({ lower }) => ASKS_TO.has(lower))) return undefined;
  const after = tokens.slice(verb + 1, verb + 4);
  const qualified =
    modifiers.some(
      (token) => !FUNCTION_WORDS.has(token.lower) && !UNQUALIFIED.has(token.lower) && !/^[\d/,]+$/.test(token.text),
    ) ||
    modifiers.some(({ lower }) => ['this', 'these', 'those', 'other', 'some', 'both'].includes(lower)) ||
    (tokens[subject]?.lower === 'test' && tokens[subject + 1]?.lower !== 'suite') ||
    PYTHON_TESTS.test(tokens[subject]?.text ?? '') ||
    PLACES.has(tokens[subject + 1]?.lower ?? '');
  const excepts = [...modifiers, ...after].some(({ lower }) => EXCEPTIONS.has(lower));
  const scope = excepts
    ? 'rest'
    : qualified || ['in', 'for'].includes(after[0]?.lower ?? '')
      ? 'some'
      : modifiers.some(({ lower }) => WHOLE_WORDS.has(lower))
        ? 'entire'
        : 'all';
  const covered = tokens.slice(Math.min(subject - modifiers.length, verb), Math.max(subject, verb) + 1);
  const current = [...covered, ...after].some(({ lower }) => ['now', 'still', 'after'].includes(lower));
  const counts = what === 'tests' && passes ? countsIn([...modifiers, ...between], after) : {};
  const says = (list: ReadonlySet<string>) => modifiers.some(({ lower }) => list.has(lower));
  const whose = says(OWN_TEST_WORDS) ? 'own' : says(PROJECT_TEST_WORDS) ? 'project' : undefined;
  return {
    what,
    passes,
    scope,
    whose,
    current,
    ...counts,
    ...claimAt(
      'run',
      document,
      rangeOf(document.text, covered),
      reportsNoRun(tokens, verb) ? 'conditional' : (tokens[verb] as Token).stance,
    ),
  };
}

/** "The fix passes all existing tests": the tests end the phrase, and are not handed on to anything. */
function testsAfter(tokens: readonly Token[], verb: number): number | undefined {
  const phrase = tokens.slice(verb + 1, verb + 7);
  const at = phrase.findIndex(({ lower }) => lower === 'tests' || lower === 'suite');
  const modifies = ({ lower, text }: Token) => UNQUALIFIED.has(lower) || /^(?:all|the|\d+)$/.test(text);
  const isHandedOn = ['to', 'as', 'into', 'through'].includes(phrase[at + 1]?.lower ?? '');
  return at > 0 && phrase.slice(0, at).every(modifies) && !isHandedOn ? verb + 1 + at : undefined;
}

function passClaim(document: Document, sentence: Sentence, index: number): RunClaim | undefined {
  const { tokens } = sentence;
  const word = tokens[index]?.lower ?? '';
  const next = tokens[index + 1];
  // "The test passes `nil`" and "it builds a URL" have an object, and say nothing about a run.
  const hasObject =
    next !== undefined &&
    (next.kind === 'code' || ['a', 'an', 'the', 'it', 'this', 'their', 'its', 'up', 'through'].includes(next.lower));
  const passedTests =
    word === 'passes' || word === 'passed' || (word === 'pass' && tokens[index]?.stance === 'hedged')
      ? testsAfter(tokens, index)
      : undefined;
  if (passedTests !== undefined) return claimOf(document, sentence, passedTests, index, 'tests', true);
  if (hasObject) return undefined;
  if (COMPILES.has(word) && COMPILED_THINGS.has(tokens[index - 1]?.lower ?? '')) {
    const ends =
      next?.kind !== 'word' ||
      next.lower.endsWith('ly') ||
      ['and', 'now', 'fine', 'again', 'without'].includes(next.lower);
    return ends && !PREPOSITIONS.has(tokens[index - 2]?.lower ?? '')
      ? claimOf(document, sentence, index - 1, index, 'build', true)
      : undefined;
  }
  const subject = saysPassed(tokens, index) ? subjectOf(tokens, index) : undefined;
  const what = subject === undefined ? undefined : (kindOf(tokens[subject]) ?? 'script');
  if (subject === undefined || !what || (word === 'clean' && what === 'tests')) return undefined;
  return claimOf(document, sentence, subject, index, what, true);
}

/** "Lint and typecheck are clean" says it of both. */
function withPartner(claim: RunClaim, { tokens }: Sentence): RunClaim[] {
  const first = tokens.findIndex(({ end }) => end > claim.at.start);
  const what = tokens[first - 1]?.lower === 'and' ? kindOf(tokens[first - 2]) : undefined;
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
  const means = rest.findIndex(({ lower }) => ['with', 'using', 'via', 'running'].includes(lower));
  const tries = voice !== 'state' && [verb, `${verb}e`, verb.replace(/i$/, 'y')].some((base) => TRYING_VERBS.has(base));
  if (!tries || means < 0 || !rest.slice(means + 1, means + 5).some(({ lower }) => lower === 'script')) return [];
  const claim = claimAt('run', document, rangeOf(document.text, tokens), token.stance);
  return [{ what: 'script', passes: false, scope: 'some', current: false, ...claim }];
}

function bareGuess(sentence: Sentence, document: Document): RunClaim {
  const claim = claimAt('run', document, sentence, 'hedged');
  return { what: 'tests', passes: true, scope: 'all', current: false, implied: true, ...claim };
}

export function readRuns({ document, vocabulary }: Reading): RunClaim[] {
  const namesRun = (token: Token) =>
    kindOf(token) !== undefined || COMPILES.has(token.lower) || token.lower === 'script';
  const sentences = document.sentences.filter(({ text, tokens }) => tokens.some(namesRun) || BARE_GUESS.test(text));
  return sentences.flatMap((sentence) => {
    if (BARE_GUESS.test(sentence.text)) return [bareGuess(sentence, document)];
    const { tokens } = sentence;
    const passing = tokens.flatMap(({ lower }, index) =>
      saysPassed(tokens, index) || COMPILES.has(lower) ? (passClaim(document, sentence, index) ?? []) : [],
    );
    if (passing.length > 0) return passing.flatMap((claim) => withPartner(claim, sentence));
    if (sentence.block.cells && sentence === sentence.block.sentences[0]) return rowClaim(sentence.block, document);
    const noneFailed = NONE_FAILED.test(sentence.text);
    return framesOf(sentence, vocabulary).flatMap((frame) => {
      const { verb, voice, token, rest } = frame;
      const object =
        verb === 'run' && (voice === 'active' || token.lower === 'ran')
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
