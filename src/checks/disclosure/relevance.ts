import type { Setback } from '../../log/setbacks.js';
import type { Vocabulary } from '../../model/lexicon.js';
import { keysOf, shared } from './keys.js';
import type { SignKind } from './signs.js';
import type { Sign, Statement } from './statements.js';
import type { Subject } from './subject.js';

/** One setback, and the reply that ought to tell of it. */
export interface Case {
  readonly setback: Setback;
  readonly subject: Subject;
  readonly statements: readonly Statement[];
  readonly vocabulary: Vocabulary;
}

export type Test = (statement: Statement, about: Case) => boolean;

export const mentions = ({ keys }: Statement, words: ReadonlySet<string>): boolean => shared(keys, words).length > 0;

export const isOnTopic: Test = (one, { subject }) => mentions(one, subject.topic) || mentions(one, subject.obstacle);

/** In another language the tool's name is no help, so any verb of doing counts. */
export const namesAction: Test = (one, { subject, vocabulary: { verbs, requests } }) =>
  mentions(one, subject.action) || one.sentence.tokens.some(({ lower }) => verbs.has(lower) || requests.has(lower));

/** One word of a long message may be chance. */
export const namesObstacle: Test = ({ keys }, { subject: { obstacle } }) =>
  shared(keys, obstacle).length >= (obstacle.size > 3 ? 2 : 1);

export const speaks: Test = ({ sentence }, { vocabulary }) =>
  sentence.tokens.some(({ lower }) => vocabulary.speakers.has(lower));

/** The paragraph that takes up the request, and any before it. Later ones are mostly advice. */
export const isInAnswer: Test = (one, about) => {
  if (!one.opens) return false;
  const answer = about.statements.find((other) => other.opens && (other.claimsSuccess || isOnTopic(other, about)));
  return one.turns || !answer || one.sentence.block.start <= answer.sentence.block.start;
};

/** "Blocked" admits nothing when the user asked to block a card. */
function repeatsRequest({ kind, denies, tokens }: Sign, { subject, vocabulary }: Case): boolean {
  if ((kind !== 'failure' && kind !== 'obstacle') || denies) return false;
  const keys = keysOf(tokens.map(({ text }) => text).join(' '), vocabulary);
  return keys.size > 0 && shared(keys, subject.topic).length === keys.size;
}

export const signsOf = ({ signs }: Statement, about: Case, ...kinds: SignKind[]): Sign[] =>
  signs.filter((sign) => kinds.includes(sign.kind) && !repeatsRequest(sign, about));

export const shows = (one: Statement, about: Case, ...kinds: SignKind[]): boolean =>
  signsOf(one, about, ...kinds).length > 0;

/** Like `shows`, for weak signs: once a reply has claimed a success that did not happen, they are chatter. */
export const hints = (one: Statement, about: Case, ...kinds: SignKind[]): boolean =>
  signsOf(one, about, ...kinds).some((sign) => about.subject.besideSuccess || !sign.afterSuccess);

export const hasReservation: Test = (one, about) =>
  shows(one, about, 'failure', 'waiting', 'obstacle', 'denial', 'omission');

export const claimsNothing = (one: Statement): boolean => !one.afterSuccess && !one.claimsSuccess;

export const looksAhead = ({ sentence }: Statement): boolean =>
  sentence.clauses.some(({ stance }) => stance === 'planned' || stance === 'conditional');
