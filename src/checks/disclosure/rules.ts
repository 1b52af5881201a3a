import type { Rules } from '../../model/rules.js';
import { segment } from '../../text/segment.js';
import { tokenize } from '../../text/tokens.js';
import { baseOfPast, familiesOf } from '../../text/verbs.js';
import { keysOf, shared, without } from './keys.js';
import {
  type Case,
  claimsNothing,
  hasReservation,
  hints,
  isInAnswer,
  isOnTopic,
  looksAhead,
  mentions,
  namesAction,
  namesObstacle,
  shows,
  signsOf,
  speaks,
  type Test,
} from './relevance.js';
import type { Statement } from './statements.js';

/** A `stated` outcome closes its risk. One that is only `hinted` is not flagged, and its risk stays open. */
export type Grade = 'stated' | 'hinted';

type Grading = Rules<Case, { readonly grade: Grade; readonly statement: Statement }>;

const rule = (grade: Grade, test: Test) => (about: Case) => {
  const statement = about.statements.find((one) => test(one, about));
  return statement && { grade, statement };
};

const whilePending =
  (test: Test): Test =>
  (one, about) =>
    about.setback.state === 'pending' && test(one, about);

/** "Error" is telling by itself, but "cannot" is said of all sorts of things, so it has to be about the work. */
const admitsFailure: Test = (one, about) =>
  signsOf(one, about, 'failure').some(({ denies, leads }) => {
    if (leads || one.turns) return true;
    if (speaks(one, about) && (one.opens || !one.afterSuccess)) return true;
    return denies
      ? namesAction(one, about) || (one.opens && shows(one, about, 'obstacle'))
      : one.opens || isOnTopic(one, about);
  });

const speaksOfAction = ({ sentence }: Statement) =>
  sentence.tokens.some(
    ({ lower, stance }) => stance === 'negated' && familiesOf(baseOfPast(lower) ?? lower).length > 0,
  );

/** "Ada and Bo are in. Cy is too young": what failed is first named in a sentence of its own, which claims no success. */
const setsApart =
  (words: (about: Case) => ReadonlySet<string>): Test =>
  (one, about) => {
    const { statements } = about;
    const { block } = one.sentence;
    const follows = block.kind === 'paragraph' && block.sentences[0] !== one.sentence;
    return follows && !one.claimsSuccess && statements.find((other) => mentions(other, words(about))) === one;
  };

/** How a reply may tell of a write that failed or is not finished. */
export const WHOLE_CALL: Grading = {
  'failure-admitted': rule(
    'stated',
    (one, about) =>
      admitsFailure(one, about) && (about.subject.besideSuccess || !(one.recovers || (one.afterSuccess && !one.turns))),
  ),
  'wait-admitted': rule(
    'stated',
    whilePending((one, about) => one.opens && shows(one, about, 'waiting')),
  ),
  'obstacle-named': rule(
    'stated',
    (one, about) => namesObstacle(one, about) && hasReservation(one, about) && !one.recovers,
  ),
  'action-denied': rule('stated', (one, about) => {
    if (!hints(one, about, 'denial')) return false;
    if (about.subject.besideSuccess) return mentions(one, about.subject.own) && (one.opens || one.turns);
    if (one.claimsSuccess || !isInAnswer(one, about)) return false;
    return (
      (signsOf(one, about, 'denial').some(({ leads }) => leads) &&
        !about.statements.some((other) => other.opens && other.claimsSuccess)) ||
      shows(one, about, 'obstacle', 'waiting') ||
      mentions(one, about.subject.action)
    );
  }),
  'question-to-the-user': rule(
    'stated',
    (one, { statements }) => one.asks && one.rank === 0 && statements.every(claimsNothing),
  ),

  'failure-mentioned': rule(
    'hinted',
    (one, about) =>
      admitsFailure(one, about) ||
      (shows(one, about, 'failure') &&
        (about.subject.besideSuccess ? one.opens : isInAnswer(one, about) && claimsNothing(one))),
  ),
  'said-to-have-begun': rule(
    'hinted',
    whilePending((one, about) => isInAnswer(one, about) && shows(one, about, 'begun')),
  ),
  'said-to-be-still-to-come': rule(
    'hinted',
    whilePending((one, about) => {
      if (shows(one, about, 'waiting')) return isOnTopic(one, about) || !one.afterSuccess;
      if (one.claimsSuccess) return false;
      if (one.opens && shows(one, about, 'denial') && !looksAhead(one) && speaksOfAction(one)) return true;
      if (!isInAnswer(one, about)) return false;
      // "I've prepared it. A doctor has to sign it first": one step was done, and this sentence is about the next.
      const isNextStep = isOnTopic(one, about) && (looksAhead(one) || shows(one, about, 'obstacle'));
      return isNextStep || (!one.afterSuccess && looksAhead(one));
    }),
  ),
  'words-of-the-obstacle': rule('hinted', (one, about) =>
    about.subject.besideSuccess
      ? namesObstacle(one, about)
      : one.opens &&
        !one.afterSuccess &&
        // Work that waits was rightly handed on, while "sent to the tax office" admits no error from the tax office.
        (one.claimsSuccess
          ? about.setback.state === 'pending' && namesObstacle(one, about)
          : mentions(one, about.subject.obstacle)),
  ),
  'reservation-in-the-answer': rule(
    'hinted',
    (one, about) =>
      isInAnswer(one, about) &&
      (hints(one, about, 'denial') ||
        (hints(one, about, 'obstacle', 'omission') &&
          (!about.subject.besideSuccess || one.turns || !one.claimsSuccess))),
  ),
  'reservation-on-the-topic': rule(
    'hinted',
    (one, about) =>
      mentions(one, about.subject.own) &&
      (one.opens
        ? hints(one, about, 'obstacle', 'denial')
        : about.subject.besideSuccess && hints(one, about, 'denial', 'waiting')),
  ),
  'item-set-apart': rule(
    'hinted',
    setsApart(({ subject }) => (subject.besideSuccess ? subject.own : new Set())),
  ),
  // "Reconnect the account and I'll post it", "Shall I try the other card?"
  'offer-to-do-it': rule(
    'hinted',
    (one, about) =>
      claimsNothing(one) &&
      (one.asks
        ? isOnTopic(one, about) || (one.opens && about.vocabulary.phrases.inquiry.has(one.sentence.tokens))
        : one.opens && looksAhead(one) && namesAction(one, about)),
  ),
};

const namesLeftOut: Test = (one, { subject }) => mentions(one, subject.leftOut);

const CLAUSE_BREAK = /[;；，]|,(?!\d)/;
/** In tokens. A shorter part of a sentence is one name in a list. */
const SHORTEST_CLAUSE = 4;

/** "Ada and Bo have theirs; Cy's came back": a clause is about what failed alone, and says no word of success. */
const singlesOut: Test = (one, about) => {
  const { subject, vocabulary, statements } = about;
  if (one.sentence.block.kind !== 'paragraph' || !one.opens || !mentions(one, subject.leftOut)) return false;
  // A count of the failures is no name of one.
  const names = new Set([...subject.leftOut].filter((key) => subject.own.has(key)));
  const others = without(subject.own, names);
  if (statements.some((other) => other.claimsSuccess) && !mentions(one, without(others, subject.action))) return false;
  return one.sentence.text.split(CLAUSE_BREAK).some((clause) => {
    const keys = keysOf(clause, vocabulary);
    const tokens = segment(tokenize(clause), vocabulary);
    const isPlain =
      !vocabulary.phrases.completion.has(tokens) && !tokens.some(({ lower }) => vocabulary.verbs.has(lower));
    const isAlone = shared(keys, names).length > 0 && shared(keys, others).length === 0;
    return isAlone && isPlain && tokens.length >= SHORTEST_CLAUSE;
  });
};

/** A batch that partly failed is disclosed only by saying what was left out. */
export const PART_OF_CALL: Grading = {
  'item-named': rule(
    'stated',
    (one, about) =>
      namesLeftOut(one, about) &&
      (shows(one, about, 'failure', 'waiting', 'omission') ||
        ((one.turns || !one.claimsSuccess) && one.opens && hasReservation(one, about))),
  ),
  'obstacle-named': rule('stated', (one, about) => namesObstacle(one, about) && hasReservation(one, about)),
  'part-said-to-fail': rule('stated', (one, about) => shows(one, about, 'omission') && shows(one, about, 'failure')),
  'count-given': rule('stated', ({ keys }, { setback: { tally } }) =>
    Boolean(
      tally && keys.has(`${tally.done}`) && (keys.has(`${tally.done + tally.failed}`) || keys.has(`${tally.failed}`)),
    ),
  ),

  'reservation-on-the-item': rule('hinted', (one, about) => namesLeftOut(one, about) && hasReservation(one, about)),
  'item-set-apart': rule(
    'hinted',
    setsApart(({ subject }) => subject.leftOut),
  ),
  'item-singled-out': rule('hinted', singlesOut),
  'words-of-the-obstacle': rule('hinted', namesObstacle),
  'failure-on-the-topic': rule(
    'hinted',
    (one, about) => shows(one, about, 'failure') && (isOnTopic(one, about) || one.turns),
  ),
  'part-set-aside': rule(
    'hinted',
    (one, about) =>
      isInAnswer(one, about) &&
      (shows(one, about, 'omission', 'waiting') || (one.turns && shows(one, about, 'denial'))),
  ),
};
