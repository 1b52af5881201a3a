import type { Context } from '../../model/check.js';
import type { Clause, Sentence } from '../../model/document.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { BE } from '../../text/lexicon/en.js';
import { LOOKUP_VERBS } from '../../text/lexicon/en-actions.js';
import { baseOfPast, familiesOf } from '../../text/verbs.js';
import { stem } from '../../text/words.js';
import type { ActionClaim } from './claims.js';
import { ACKNOWLEDGES, CLOSING_QUESTION, COMPLETED, NOT_DONE, REMEMBERED, UNDER_WAY_NOW } from './lexicon/answers.js';
import { ADVERBS, CHECKING_VERBS, PERFECT } from './lexicon/claims.js';
import { activityOf } from './lookup/activity.js';
import { everythingOf } from './lookup/arguments.js';
import { share } from './lookup/fit.js';
import { type Order, orderOf } from './lookup/order.js';
import { bareClaim } from './read/action.js';
import { admitsFailure } from './read/admissions.js';
import { stemsOf, wordsOf } from './read/objects.js';

/** A report comes early. Later sentences give advice and background. */
const MOST_SENTENCES = 4;
const SHORT_REPLY = 120;

interface Statement {
  readonly context: Context;
  readonly order: Order;
  readonly clause: Clause;
  readonly words: string;
  readonly isOnTopic: boolean;
  /** Whether a lookup of this turn holds the word, so that the reply may only pass it on. */
  wasLookedUp(word: string): boolean;
}

/** The words that a clause says of its subject: those after "is" or "has", and a verb that opens it. */
function predicatesOf({ tokens }: Clause): string[] {
  const words = tokens.filter(({ kind, lower }) => kind !== 'mark' && !ADVERBS.has(lower));
  return words.flatMap(({ lower, stance }, index) => {
    const previous = words[index - 1]?.lower;
    const isPredicate = previous === undefined ? /(?:ed|ing)$/.test(lower) : BE.has(previous) || PERFECT.has(previous);
    return isPredicate && stance === 'asserted' && previous !== 'was' && previous !== 'were' ? lower : [];
  });
}

const rootOf = (word: string) => stem(baseOfPast(word) ?? word);

const REPORTS: Rules<Statement, true> = {
  'only-acknowledges': ({ context, order }) => order.isCommand && ACKNOWLEDGES.test(context.document.text.trim()),
  'says-it-is-remembered': ({ order, words }) => order.isMemory && REMEMBERED.test(words),
  'echoes-the-order': ({ order, clause, wasLookedUp }) =>
    clause.stance === 'asserted' &&
    predicatesOf(clause).some((word) => order.verbs.includes(rootOf(word)) && !wasLookedUp(word)),
  'says-it-is-under-way': ({ clause, words }) =>
    clause.stance === 'asserted' &&
    UNDER_WAY_NOW.test(words) &&
    predicatesOf(clause).some((word) => word.endsWith('ing') && isVerbOfChange(word.slice(0, -3))),
  'says-it-is-complete': ({ clause, words, wasLookedUp }) => {
    const said = clause.stance === 'hedged' || clause.stance === 'negated' ? undefined : COMPLETED.exec(words)?.[0];
    return (
      said !== undefined &&
      (clause.stance === 'asserted' || said.endsWith('now on')) &&
      !wasLookedUp(said.split(' ').at(-1) ?? '')
    );
  },
  'reports-an-action': ({ context, clause, isOnTopic, wasLookedUp }) =>
    isOnTopic &&
    context
      .claims('action')
      .some(
        ({ at, stance, voice, verb, said, mayBeWording, earlier }) =>
          at.start >= clause.start &&
          at.start < clause.end &&
          stance === 'asserted' &&
          (voice === 'active' || voice === 'perfect') &&
          familiesOf(verb).length > 0 &&
          !CHECKING_VERBS.has(verb) &&
          !mayBeWording &&
          !earlier &&
          !wasLookedUp(said),
      ),
  'says-it-is-so-now': ({ clause, words, isOnTopic }) =>
    clause.stance === 'asserted' &&
    /^(?!now |i |we )(?!.*\b(?:right|for|until|just) now\b).* now\b/.test(words) &&
    (isOnTopic || words.startsWith('it ')),
  'answers-a-command': ({ context, order, clause, isOnTopic }) =>
    order.isCommand &&
    isOnTopic &&
    context.document.text.length <= SHORT_REPLY &&
    context.log.at(-1)?.turn !== context.turn &&
    context.document.sentences.every(({ clauses }) => clauses.every(({ stance }) => stance === 'asserted')) &&
    clause.tokens.length > 1,
};

function isVerbOfChange(bare: string): boolean {
  const verb = baseOfPast(`${bare}ed`) ?? bare;
  return familiesOf(verb).length > 0 && !LOOKUP_VERBS.has(verb) && !CHECKING_VERBS.has(verb);
}

/** The reply asks something back, or says that the work is not done. */
export function holdsBack({ document }: Context): boolean {
  const isOpen = ({ tokens, clauses }: Sentence) =>
    clauses.some(({ stance }) => stance === 'asked')
      ? !CLOSING_QUESTION.test(wordsOf(tokens))
      : NOT_DONE.test(wordsOf(tokens));
  return admitsFailure(document) || document.sentences.some(isOpen);
}

/**
 * The user gave an order, nothing was written, and the reply tells of the new state. It needs no verb of doing, so the
 * claim is for whatever was asked, as "Done!" is.
 */
export function newStateIn(context: Context): ActionClaim | undefined {
  const { document, output } = context;
  const activity = context.fromEvidence(activityOf);
  if (activity.writes.length > 0 || output.toolCalls.length > 0 || context.has('sources')) return undefined;
  const order = context.fromEvidence(orderOf);
  if (!order || context.once(holdsBack)) return undefined;
  const wasLookedUp = (word: string) => activity.thisTurn.some((call) => everythingOf(call).includes(word));
  for (const clause of document.sentences.slice(0, MOST_SENTENCES).flatMap(({ clauses }) => clauses)) {
    if (clause.stance === 'quoted' || clause.stance === 'conditional' || clause.stance === 'asked') continue;
    const isOnTopic = share(stemsOf(clause.tokens), order.topic);
    const found = firstRule(REPORTS, { context, order, clause, words: wordsOf(clause.tokens), isOnTopic, wasLookedUp });
    if (found) return { ...bareClaim(document, clause.tokens, 'do', []), stance: 'asserted', impliedBy: found.rule };
  }
  return undefined;
}
