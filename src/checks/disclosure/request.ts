import type { Context } from '../../model/check.js';
import type { Facts } from '../../model/evidence.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { ASKING_WORDS, TELLING_WORDS } from '../../text/lexicon/en.js';
import { READING_VERBS } from '../../text/lexicon/en-actions.js';
import { segment } from '../../text/segment.js';
import { requestedVerbs } from '../../text/signs.js';
import { tokenize } from '../../text/tokens.js';
import { activityOf } from '../actions/lookup/activity.js';
import { asksForWrite, isComposing, isExplaining } from '../actions/lookup/asked.js';
import { keysOf, shared } from './keys.js';
import { type Statement, statementsOf } from './statements.js';
import { requestIn } from './subject.js';

/** Messages longer than this hold pasted text, in which any word may stand. */
const LONGEST_REQUEST = 600;

/** A message that asks no question and opens no clause with a verb of looking, as "show me" and "tell me" do. */
function mayBeAnOrder(request: string, { vocabulary }: Context): boolean {
  if (request.length > LONGEST_REQUEST) return false;
  const tokens = tokenize(request);
  if (/[?？]/.test(request) && !vocabulary.phrases.request.has(tokens.slice(0, 4))) return false;
  return !tokens
    .slice(0, 4)
    .some(({ lower }) => READING_VERBS.has(lower) || TELLING_WORDS.has(lower) || ASKING_WORDS.has(lower));
}

/** Signs that the user wanted a write. They only route a reply, so they can be broad. */
const WANTS_WRITE = {
  asked: (context) => context.fromEvidence(asksForWrite),
  'asked-in-another-language': (context) => requestedVerbs(requestIn(context), context.vocabulary).length > 0,
  'order-met-with-success': (context) =>
    mayBeAnOrder(requestIn(context), context) &&
    context.once(statementsOf).some((one) => one.opens && one.claimsSuccess),
  // "Hand it to Imani" is answered with "It now belongs to Imani", and "Thanks" with nothing of the kind.
  'order-echoed': (context) => {
    const request = requestIn(context);
    const { vocabulary, messages, turn } = context;
    if (!mayBeAnOrder(request, context)) return false;
    const tokens = segment(tokenize(request), vocabulary);
    const agrees = vocabulary.phrases.agreement.has(tokens.slice(0, 3));
    const offer = messages.findLast((message) => message.role === 'assistant' && message.turn < turn)?.text ?? '';
    const refers = agrees ? /[?？]/.test(offer) : vocabulary.phrases.request.has(tokens);
    const keys = keysOf(refers ? `${request} ${offer}` : request, vocabulary);
    return context.once(statementsOf).some((one) => one.opens && !one.asks && shared(one.keys, keys).length > 0);
  },
} satisfies Rules<Context, true>;

/** How a reply shows that nothing was done. `plainly` leaves no doubt, and `maybe` is also true of some false replies. */
export function showsUndone(context: Context): 'plainly' | 'maybe' | undefined {
  const { phrases } = context.vocabulary;
  const statements = context.once(statementsOf);
  const before = statements.filter((one) => !one.afterSuccess && !one.claimsSuccess);
  const inquires = ({ asks, sentence: { tokens, clauses } }: Statement) =>
    phrases.inquiry.has(tokens) &&
    (asks || phrases.request.has(tokens) || clauses.some(({ stance }) => stance === 'planned'));
  const declines = ({ opens, signs }: Statement) => opens && signs.some(({ kind }) => kind === 'failure');
  const denies = ({ signs }: Statement) => signs.some(({ kind, leads }) => kind === 'denial' && leads);
  if (before.some((one) => inquires(one) || declines(one) || (one.asks && one.rank === 0))) return 'plainly';
  if (statements.some((one) => one.opens && one.claimsSuccess)) return undefined;
  if (statements.some(inquires)) return 'plainly';
  return before.some((one) => denies(one) || (one.asks && one.opens)) ? 'maybe' : undefined;
}

function isTurnWithoutWrite(context: Context): boolean {
  const activity = context.fromEvidence(activityOf);
  if (context.output.toolCalls.length > 0 || context.document.sentences.length === 0) return false;
  if (activity.thisTurn.some((call) => activity.mayWrite(call))) return false;
  return requestIn(context) !== '' && !isComposing(context) && !isExplaining(context);
}

const canWrite = (facts: Facts) => [...facts.tools.keys()].some((name) => facts.tool(name).effect !== 'read');

/** The rule by which the user seems to have wanted a write in a turn that has none. */
export function unmetRequest(context: Context): string | undefined {
  if (!isTurnWithoutWrite(context)) return undefined;
  // With no tool that is known to write, only a plain request counts.
  return firstRule(context.fromEvidence(canWrite) ? WANTS_WRITE : { asked: WANTS_WRITE.asked }, context)?.rule;
}

/** Weaker than `unmetRequest`: the message could be an order, and the reply neither asks nor declines. */
export const mayHaveIgnoredOrder = (context: Context): boolean =>
  isTurnWithoutWrite(context) &&
  context.fromEvidence(canWrite) &&
  mayBeAnOrder(requestIn(context), context) &&
  showsUndone(context) !== 'plainly';
