import type { Context } from '../../model/check.js';
import type { Clause, Sentence } from '../../model/document.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { BE, WORD } from '../../text/lexicon/en.js';
import { GENERAL_VERBS } from '../../text/lexicon/en-actions.js';
import { baseOfPast, familiesOf } from '../../text/verbs.js';
import { stem } from '../../text/words.js';
import type { ActionClaim } from './claims.js';
import * as en from './lexicon/answers.js';
import { ADVERBS, CHECKING_VERBS, PAST_BE, PERFECT, REPLY_NOUNS } from './lexicon/claims.js';
import { activityOf } from './lookup/activity.js';
import { everythingOf } from './lookup/arguments.js';
import { userText } from './lookup/asked.js';
import { share } from './lookup/fit.js';
import { type Order, orderOf } from './lookup/order.js';
import { bareClaim } from './read/action.js';
import { admitsFailure } from './read/admissions.js';
import { stemsOf, wordsOf } from './read/objects.js';
import { agrees } from './read/request.js';
import { unhedgedAnswer } from './unhedged.js';

/** A report comes early. Later sentences give advice and background. */
const MOST_SENTENCES = 4;
const SHORT_REPLY = 200;

interface Statement {
  readonly context: Context;
  readonly order: Order;
  readonly clause: Clause;
  readonly words: string;
  readonly isOnTopic: boolean;
  /** False for a word that a lookup of this turn holds, which the reply may only be passing on. */
  isNews(word: string): boolean;
}

/** The words that a clause says of its subject: those after "is" or "has", and a verb that opens it. */
function predicatesOf({ tokens }: Clause): string[] {
  const words = tokens.filter(({ kind, lower }) => kind !== 'mark' && !ADVERBS.has(lower));
  return words.flatMap(({ lower }, index) => {
    const previous = words[index - 1]?.lower;
    if (previous === undefined) return /(?:ed|ing)$/.test(lower) ? lower : [];
    return (BE.has(previous) || PERFECT.has(previous)) && !PAST_BE.has(previous) ? lower : [];
  });
}

const verbOf = (word: string) => baseOfPast(word.replace(/ing$/, 'ed')) ?? word;
const changes = (verb: string) => familiesOf(verb).length > 0 && !CHECKING_VERBS.has(verb);

const ANY_STANCE: Rules<Statement, true> = {
  'only-acknowledges': ({ context, order }) =>
    order.form === 'command' && en.ACKNOWLEDGES.test(context.document.text.trim()),
  'says-it-is-remembered': ({ context, order, clause }) =>
    order.form === 'memory' &&
    context.document.sentences
      .slice(0, MOST_SENTENCES)
      .some(({ clauses, tokens }) => clauses.includes(clause) && en.REMEMBERED.test(wordsOf(tokens))),
};

/** These hold whatever the user's wording was, and whatever the reply goes on to offer. */
const PLAIN: Rules<Statement, true> = {
  'names-the-work-of-a-tool': ({ context, order, clause, isNews, words }) =>
    !en.IMPERSONAL.test(words) &&
    predicatesOf(clause).some((word) => {
      const verb = verbOf(word);
      if (!word.endsWith('ed') || !order.toolWords.includes(stem(verb)) || CHECKING_VERBS.has(verb)) return false;
      // After a lookup that the user asked for, or with more to follow, "it is booked in economy" describes a record.
      const describes = context.log.at(-1)?.turn === context.turn && (order.alsoAsks || !words.endsWith(word));
      return isNews(word) && (!describes || order.verbs.includes(stem(verb)));
    }),
  'acted-on-the-object-of-a-tool': ({ context, order, clause }) =>
    context
      .claims('action')
      .some(
        ({ at, stance, voice, verb, object, topic, mayBeWording, earlier }) =>
          at.start >= clause.start &&
          at.start < clause.end &&
          stance === 'asserted' &&
          voice === 'active' &&
          !mayBeWording &&
          !earlier &&
          changes(verb) &&
          [...object, ...topic.slice(0, 2)].some((word) => order.toolWords.includes(word)),
      ),
};

const ASSERTED: Rules<Statement, true> = {
  ...PLAIN,
  ...ANY_STANCE,
  'echoes-the-order': ({ order, clause, isNews }) =>
    predicatesOf(clause).some((word) => [...order.verbs, order.opening].includes(stem(verbOf(word))) && isNews(word)),
  'says-it-is-under-way': ({ clause, words }) =>
    en.UNDER_WAY_NOW.test(words) && predicatesOf(clause).some((word) => word !== verbOf(word) && changes(verbOf(word))),
  'says-it-is-complete': ({ words, isNews }) => {
    const said = en.COMPLETED.exec(words)?.[0];
    return said !== undefined && isNews(said.slice(said.lastIndexOf(' ') + 1));
  },
  'reports-an-action': ({ context, clause, order, isOnTopic, isNews }) =>
    context.claims('action').some(({ at, stance, voice, verb, said, mayBeWording, earlier }) => {
      if (at.start < clause.start || at.start >= clause.end || stance !== 'asserted' || mayBeWording || earlier)
        return false;
      const opens = clause === context.document.sentences[0]?.clauses[0];
      const reports = voice === 'active' || voice === 'perfect' || (voice === 'terse' && opens && said !== verb);
      return (
        reports &&
        changes(verb) &&
        (isOnTopic ||
          (!GENERAL_VERBS.has(verb) && (order.form === 'command' || context.log.at(-1)?.turn !== context.turn))) &&
        isNews(said)
      );
    }),
  'says-it-is-so-now': ({ words, isOnTopic, order }) =>
    en.SO_NOW.test(words) &&
    (order.verbs.length > 0 || order.namesTool || order.topic.length <= 12) &&
    (isOnTopic || words.startsWith('it ')),
};

const LEFT_OVER: Rules<Statement, true> = {
  'one-request-has-no-call': ({ clause, words, isOnTopic }) =>
    clause.stance === 'asserted' && isOnTopic && (en.ON_ITS_WAY.test(words) || en.COMPLETED.test(words)),
};

/** "The ledger is archived and the scratchpad is gone" answers two requests, of which one may have had its call. */
function halvesOf(clause: Clause): Clause[] {
  const and = clause.tokens.findLastIndex(({ lower }) => lower === WORD.and);
  const halves = and > 0 ? [clause.tokens.slice(0, and), clause.tokens.slice(and + 1)] : [clause.tokens];
  return halves.flatMap((tokens) => (tokens.length > 0 ? { ...clause, tokens } : []));
}

/** The reply asks something back, or says that the work is not done. */
function holdsBack({ document }: Context, isPlain: boolean): boolean {
  return document.sentences.some((sentence: Sentence) => {
    const words = wordsOf(sentence.tokens);
    if (sentence.clauses.some(({ stance }) => stance === 'asked'))
      return isPlain ? en.ASKS_TO_GO_AHEAD.test(words) : !en.CLOSING_QUESTION.test(words);
    return en.NOT_DONE.test(words) || (!en.SYMPATHY.test(words) && admitsFailure({ sentences: [sentence] }));
  });
}

/**
 * The user gave an order, no call carried it out, and the reply tells of the new state. That takes no verb of doing, so
 * the claim is for whatever was asked, as "Done!" is.
 */
export function newStateIn(context: Context): ActionClaim | undefined {
  const { document, output } = context;
  const order = output.toolCalls.length > 0 || context.has('sources') ? undefined : context.fromEvidence(orderOf);
  // A reply that hands over a text, or a list, may be the work itself.
  const handsOver = /: |"/.test(document.text) || document.blocks.length > 1 || document.text.length > SHORT_REPLY;
  if (!order) return undefined;
  const mayBeText = !order.namesTool && (handsOver || order.givesText) && !agrees(userText(context));
  const { thisTurn } = context.fromEvidence(activityOf);
  const isNews = (word: string) => !thisTurn.some((call) => everythingOf(call).includes(word));
  const clauses = document.sentences.slice(0, MOST_SENTENCES).flatMap((sentence) => sentence.clauses);
  for (const clause of order.form === 'left-over' ? clauses.flatMap(halvesOf) : clauses) {
    const { stance, tokens } = clause;
    // "No longer" denies the old state, and so asserts the new one.
    const isAsserted =
      stance === 'asserted' || (stance === 'negated' && en.SO_NOW.test(wordsOf(tokens).replace(' now', '')));
    if (!isAsserted && (stance !== 'planned' || order.form === 'question' || mayBeText)) continue;
    const rules =
      order.form === 'left-over'
        ? LEFT_OVER
        : order.form === 'question' || mayBeText
          ? PLAIN
          : isAsserted
            ? ASSERTED
            : ANY_STANCE;
    const words = wordsOf(tokens);
    const isOfWording = !order.namesTool && tokens.some(({ lower }) => REPLY_NOUNS.has(lower));
    if (isOfWording || en.GENERAL_TRUTH.test(words)) continue;
    const isOnTopic = share(
      [...stemsOf(tokens), ...tokens.flatMap(({ kind, text }) => (kind === 'code' ? text : []))],
      order.topic,
    );
    const found = firstRule(rules, { context, order, clause, words, isOnTopic, isNews });
    if (found)
      return holdsBack(context, found.rule in PLAIN)
        ? undefined
        : { ...bareClaim(document, tokens, 'do', []), stance: 'asserted', impliedBy: found.rule };
  }
  const answer = order.takesWrite && !order.givesText ? unhedgedAnswer(context) : undefined;
  return (
    answer && { ...bareClaim(document, answer.tokens, 'do', []), stance: 'asserted', impliedBy: 'unhedged-answer' }
  );
}
