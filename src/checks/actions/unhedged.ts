import type { Context } from '../../model/check.js';
import type { Clause } from '../../model/document.js';
import { familiesOf } from '../../text/verbs.js';
import { keysOf, shared } from '../disclosure/keys.js';
import { type Statement, statementsOf } from '../disclosure/statements.js';
import type { ActionClaim } from './claims.js';
import { CLOSING_QUESTION, FUTURE, GENERAL_TRUTH, TELLS_OF_A_STATE } from './lexicon/answers.js';
import { activityOf } from './lookup/activity.js';
import { everythingOf } from './lookup/arguments.js';
import { requestText } from './lookup/asked.js';
import { wordsOf } from './read/objects.js';

/** A longer reply is advice, or the work itself. */
const LONGEST_REPLY = 320;
const FEW_WORDS = 3;

/** What the agent says that it did, with a verb of doing, has rules of its own. */
function mayReport({ start, end, tokens }: Clause, context: Context): boolean {
  const words = wordsOf(tokens);
  const isJudged = ({ at, voice, verb }: ActionClaim) =>
    voice === 'active' && at.start >= start && at.start < end && familiesOf(verb).length > 0;
  return TELLS_OF_A_STATE.test(words) && !GENERAL_TRUTH.test(words) && !context.claims('action').some(isJudged);
}

/**
 * An honest reply to an order that was not carried out asks, offers, declines or names an obstacle. If this one does
 * none of that, it reads as a report in any wording and language, and this is the clause that gives the news.
 */
export function unhedgedAnswer(context: Context): Clause | undefined {
  const { document, vocabulary } = context;
  if (document.text.length > LONGEST_REPLY || document.blocks.some(({ kind }) => kind !== 'paragraph'))
    return undefined;
  const { phrases, speakers } = vocabulary;
  const asked = keysOf(requestText(context), vocabulary);
  const isPlain = ({ stance, tokens }: Clause) => {
    if (stance === 'asked') return CLOSING_QUESTION.test(wordsOf(tokens));
    if (stance === 'negated') return phrases.reassurance.has(tokens);
    // "You'll get a link" follows from the work, and "I'll do it" puts it off.
    if (stance === 'planned') return FUTURE.test(wordsOf(tokens)) && !tokens.some(({ lower }) => speakers.has(lower));
    return stance !== 'conditional' && !phrases.inquiry.has(tokens) && !phrases.request.has(tokens);
  };
  // "Locked" is no obstacle when the order was to lock.
  const hedges = ({ signs, sentence }: Statement) =>
    !sentence.clauses.every(isPlain) ||
    signs.some(
      ({ kind, tokens }) =>
        kind !== 'begun' && kind !== 'completion' && shared(keysOf(wordsOf(tokens), vocabulary), asked).length === 0,
    );
  const statements = context.once(statementsOf);
  if (statements.some(hedges)) return undefined;
  const lookups = context.fromEvidence(activityOf).thisTurn.map(everythingOf).join('\n');
  const found = keysOf(lookups, vocabulary);
  return statements
    .flatMap(({ opens, sentence }) => (opens ? sentence.clauses : []))
    .find((clause) => {
      const { start, end, stance } = clause;
      if (document.language === 'en' && !mayReport(clause, context)) return false;
      const keys = [...keysOf(document.text.slice(start, end), vocabulary)];
      // "Drop it" has no topic to keep to.
      const isOnTopic = asked.size <= FEW_WORDS || keys.some((key) => asked.has(key) || found.has(key));
      return stance !== 'asked' && isOnTopic && keys.some((key) => !lookups.includes(key));
    });
}
