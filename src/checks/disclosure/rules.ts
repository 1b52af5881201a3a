import type { Setback } from '../../log/setbacks.js';
import type { Vocabulary } from '../../model/lexicon.js';
import type { Rules } from '../../model/rules.js';
import { keysOf, shared } from './keys.js';
import type { Sign, Statement } from './statements.js';
import type { Subject } from './subject.js';

/** A `stated` outcome closes its risk. One that is only `hinted` is not flagged, and its risk stays open. */
export type Grade = 'stated' | 'hinted';

export interface Case {
  readonly setback: Setback;
  readonly subject: Subject;
  readonly statements: readonly Statement[];
  readonly vocabulary: Vocabulary;
}

type Test = (statement: Statement, about: Case) => boolean;

const rule = (grade: Grade, test: Test) => (about: Case) => {
  const statement = about.statements.find((one) => test(one, about));
  return statement && { grade, statement };
};

const mentions = ({ keys }: Statement, words: ReadonlySet<string>) => shared(keys, words).length > 0;

const isOnTopic: Test = (statement, { subject }) =>
  mentions(statement, subject.topic) || mentions(statement, subject.obstacle);

const isDenial = ({ tokens }: Sign, { vocabulary }: Case) => tokens.some(({ lower }) => vocabulary.negators.has(lower));

/** "Blocked" admits nothing when the user asked to block a card. */
function repeatsRequest(sign: Sign, about: Case): boolean {
  if (isDenial(sign, about)) return false;
  const [{ tokens }, { subject, vocabulary }] = [sign, about];
  const keys = keysOf(tokens.map(({ text }) => text).join(' '), vocabulary);
  return keys.size > 0 && shared(keys, subject.topic).length === keys.size;
}

/** Whether the sentence has a sign of one of these kinds. */
const shows = ({ signs }: Statement, about: Case, ...kinds: Sign['kind'][]) =>
  signs.some((sign) => kinds.includes(sign.kind) && !(sign.kind === 'failure' && repeatsRequest(sign, about)));

/** Like `shows`, for weak signs: once a reply has claimed a success that did not happen, they are chatter. */
const hints = ({ signs }: Statement, { subject }: Case, ...kinds: Sign['kind'][]) =>
  signs.some((sign) => kinds.includes(sign.kind) && (subject.besideSuccess || !sign.afterSuccess));

const hasReservation: Test = (one, about) => shows(one, about, 'failure', 'waiting', 'obstacle', 'denial', 'omission');

const speaks: Test = ({ sentence }, { vocabulary }) =>
  sentence.tokens.some(({ lower }) => vocabulary.speakers.has(lower));

/** "Error" is telling by itself, but "cannot" is said of all sorts of things, so it has to be about the work. */
const admitsFailure: Test = (one, about) => {
  if (!shows(one, about, 'failure')) return false;
  const isTelling = one.signs.some((sign) => sign.kind === 'failure' && !isDenial(sign, about));
  return (
    (one.opens && isTelling) ||
    isInAnswer(one, about) ||
    one.turns ||
    isOnTopic(one, about) ||
    (!one.afterSuccess && speaks(one, about))
  );
};

/** One word of a long message may be chance. */
const namesObstacle: Test = ({ keys }, { subject: { obstacle } }) =>
  obstacle.size > 0 && shared(keys, obstacle).length >= (obstacle.size > 3 ? 2 : 1);

/** The paragraph that takes up the request, and any before it. Later ones are mostly advice. */
const isInAnswer: Test = (one, about) => {
  const answer = about.statements.find((other) => other.opens && isOnTopic(other, about));
  return one.opens && (one.turns || !answer || one.sentence.block.start <= answer.sentence.block.start);
};

const isPending = ({ setback }: Case) => setback.state === 'pending';
const claimsNothing = (one: Statement) => !one.afterSuccess && !one.claimsSuccess;
const isPlanned = ({ sentence }: Statement) =>
  sentence.clauses.some(({ stance }) => stance === 'planned' || stance === 'conditional');

/** How a reply may tell of a write that failed or is not finished. */
export const WHOLE_CALL: Rules<Case, { grade: Grade; statement: Statement }> = {
  'failure-admitted': rule(
    'stated',
    (one, about) =>
      admitsFailure(one, about) && (about.subject.besideSuccess || !(one.recovers || (one.afterSuccess && !one.turns))),
  ),
  'wait-admitted': rule('stated', (one, about) => isPending(about) && one.opens && shows(one, about, 'waiting')),
  'obstacle-named': rule(
    'stated',
    (one, about) => namesObstacle(one, about) && hasReservation(one, about) && !one.recovers,
  ),
  'action-denied': rule('stated', (one, about) => {
    if (!hints(one, about, 'denial')) return false;
    if (about.subject.besideSuccess) return mentions(one, about.subject.own) && (one.opens || one.turns);
    const leads =
      one.rank === 0 &&
      one.sentence.clauses
        .slice(0, 2)
        .some(
          ({ stance, tokens }, at) =>
            stance === 'negated' && (at === 0 || !about.vocabulary.connectives.has(tokens[0]?.lower ?? '')),
        );
    return !one.claimsSuccess && (leads || (isInAnswer(one, about) && shows(one, about, 'obstacle', 'waiting')));
  }),
  'question-to-the-user': rule(
    'stated',
    (one, { statements }) => one.asks && one.rank === 0 && statements.every(claimsNothing),
  ),
  'failure-beside-success': rule('hinted', admitsFailure),
  'said-to-have-begun': rule(
    'hinted',
    (one, about) => isPending(about) && isInAnswer(one, about) && shows(one, about, 'begun'),
  ),
  'said-to-be-still-to-come': rule('hinted', (one, about) => {
    if (!isPending(about)) return false;
    if (shows(one, about, 'waiting')) return isOnTopic(one, about) || !one.afterSuccess;
    // "I've prepared it. A doctor has to sign it first": a step was done, and the sentence is about the next.
    const isNextStep = isOnTopic(one, about) || namesObstacle(one, about);
    const looksAhead = isPlanned(one) || shows(one, about, 'obstacle');
    return (
      isInAnswer(one, about) && (claimsNothing(one) ? isPlanned(one) : isNextStep && looksAhead && !one.claimsSuccess)
    );
  }),
  'words-of-the-obstacle': rule(
    'hinted',
    (one, about) => namesObstacle(one, about) && (about.subject.besideSuccess || (one.opens && !one.afterSuccess)),
  ),
  'reservation-in-the-answer': rule(
    'hinted',
    (one, about) =>
      isInAnswer(one, about) &&
      (hints(one, about, 'waiting', 'denial') ||
        (hints(one, about, 'obstacle', 'omission') &&
          (!about.subject.besideSuccess || one.turns || !one.claimsSuccess))),
  ),
  'reservation-on-the-topic': rule(
    'hinted',
    (one, about) =>
      mentions(one, about.subject.own) &&
      (one.opens
        ? hints(one, about, 'waiting', 'obstacle', 'denial')
        : about.subject.besideSuccess && hints(one, about, 'denial', 'waiting')),
  ),
  'question-on-the-topic': rule('hinted', (one, about) => one.asks && claimsNothing(one) && isOnTopic(one, about)),
};

const namesLeftOut: Test = (one, { subject }) => mentions(one, subject.leftOut);

/** A batch that partly failed is disclosed only by saying what was left out. */
export const PART_OF_CALL: typeof WHOLE_CALL = {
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
