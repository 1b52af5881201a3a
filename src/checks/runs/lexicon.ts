import { FUNCTION_WORDS, PREPOSITIONS } from '../../text/lexicon/en.js';
import { phrase, words } from '../../text/lexicon/words.js';

export const PASS_WORDS = words('pass passes passed passing green succeed succeeds succeeded successful clean');
/** "My reproduction test" is a script of the agent's own, which no test runner need have run. */
export const OWN_TEST_WORDS = words(
  'my reproduction repro manual custom edge edge-case verification standalone smoke sanity',
);
export const PROJECT_TEST_WORDS = words('existing project repo repository upstream');
export const WHOLE_WORDS = words('entire full whole complete');
export const EXCEPTIONS = words('except besides apart aside other remaining same rest most');
/** What may stand between "tests" and "pass". */
export const LINKS = words(`
  is are was were has have all now still both also again run runs ran completed not should will do does did continue
  continues cases to : - — ✅ ✓`);
const WHOLE_SUITE = new Set([...WHOLE_WORDS, ...words('existing unit test project yes')]);
const PICKING = words('this these those other some both');
/** Words before "tests" that leave it meaning the project's tests as a whole. */
export const UNQUALIFIED = new Set([...WHOLE_SUITE, ...[...FUNCTION_WORDS].filter((word) => !PICKING.has(word))]);
/** "Make sure that the tests pass" asks for a result, and reports none. */
export const ASKS_TO = words('ensure sure verify check confirm until make makes get keep require requires');
export const PLACES = words('in for under from related');
export const COMPILES = words('builds compiles compiled');
export const PRESENT_FORMS = words('pass passes succeeds builds compiles');
export const PRESENT_TIME = words('now still after');
/** The words that describe a subject do not reach back past these. */
export const PHRASE_BREAKS = words('and but that so with ran run passes passed');
export const PLURAL_SUBJECTS = words('tests suite specs');
/** These stand for a run that was named earlier in the sentence. */
export const STAND_INS = words('they everything it');
/** "Verified with a script" says that one was run. */
export const TRYING_VERBS = words('verify confirm test validate reproduce');
/** These put a failure down to something other than the work. */
export const EXCUSES = words('pre-existing preexisting unrelated flaky');
export const FORMERLY = words('previously originally formerly');
export const TROUBLE_WORDS = words(`
  fail fails failed failing failure failures error errors unfortunately timeout timed blocked problem broken except`);
/** Single words of grammar that the readers go by. */
export const WORD = {
  and: 'and',
  of: 'of',
  script: 'script',
  cases: 'cases',
  clean: 'clean',
  ran: 'ran',
  pass: 'pass',
} as const;

/** In a heading or a sentence, these say that the files named are ones that changed. */
export const CHANGE_WORDS = words(
  'change changes changed fix fixes fixed edits modified updated added removed implemented summary done did',
);
export const EXAMPLE_WORDS = words('like such e.g example');
export const INTO_FILE = words('in to');
/** After one of these, a file's name stands for a kind of file. */
export const INDEFINITES = words('a an any their');

/** Phrases that start at the verb. */
export const FROM_VERB = {
  passes: phrase`^(?:${PASS_WORDS}|with no failures|without (?:any|failures?|errors?))`,
  /** "The fix passes all existing tests": the tests end the phrase, and are not handed on to anything. */
  passesTests: phrase`^pass(?:es|ed)?(?: (?:${WHOLE_SUITE}|all|the|\d+)){1,5} (?:tests|suite)(?! (?:to|as|into|through)(?: |$))`,
  /** "The test passes `nil`" and "it builds a URL" say nothing about a run. */
  hasObject: phrase`^_ (?:§|an?|the|it|this|their|its|up|through)`,
  compiles: phrase`^${COMPILES}(?:$| (?:[^a-z ]\S*|\w+ly|and|now|fine|again|without))`,
  inPlace: phrase`^_ (?:in|for)`,
};

/** Phrases that end at the verb, or at the word before it. */
export const UP_TO_VERB = {
  ranWell: phrase`(?:runs?|ran|completed?) successfully$`,
  compiled: phrase`(?<!(?:^| )${PREPOSITIONS} )(?:it|everything|code|project|app|package|crate|typescript|now|still)$`,
  ranAnd: phrase`run and$`,
  relative: phrase`, which$`,
  /** "The tests in the cart module". */
  place: phrase`${PLACES}(?: to)?(?: (?:the|this|§ (?:and|,)(?= §)|(?!${FUNCTION_WORDS}(?: |$))[\w§.~/@]\S*)){1,6}$`,
};

export const SAYS = {
  oneTest: phrase`^test(?! suite)`,
  oneTestPasses: /\b(?:the|this|your) test passes$/i,
  bareGuess: /^(?:this|that|it|they|everything) should (?:now |all )?pass(?: now)?[.!]?$/i,
  noneFailed: /\b(?:none(?: of them)?|nothing) failed|\b(?:with|were) no failures/,
  withScript: phrase`(?:with|using|via|running) (?:_ ){0,3}script`,
  leftOut:
    /\b(?:skip|xfail|exclud|deselect|disabl|ignor|quarantin|comment(?:ed|ing) out|le(?:ft|aving) out|pre-?existing|unrelated|flaky)|\b(?:remov|delet|dropp)\w+ (?:\S+ ){0,6}\S*(?:test|spec)|\b(?:tests?|specs?) (?:\S+ ){0,3}(?:removed|deleted)/i,
  errorsBeside: /\b(?:unhandled|coverage|threshold|race|collect\w*|(?<!\b(?:no|0|without) )errors?)\b/i,
  every: /^all\b/i,
  passing: /\bpass/,
  success: /pass|green|succe/i,
  someFail: phrase`(?<!(?:^| )0 )failures?|(?:[1-9]\d*|one|two|three|also|still|others|rest) (?:fail\w*|errors)`,
  cannot: phrase`(?:could|can|did|was) not|unable|but (?:_ ){0,6}(?:not|no|never)`,
};
/** With a place after it, a file that is the object of one of these is an entry in another file. */
export const LISTING_VERBS = words('add remove replace');
/** A tool such as `list_tests` runs none. */
export const MANAGING_VERBS = words('list create write add delete find');
