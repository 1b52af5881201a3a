import type { Context } from '../../model/check.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { requestedVerbs } from '../../text/signs.js';
import { activityOf } from '../actions/lookup/activity.js';
import { asksForWrite, isComposing, isExplaining } from '../actions/lookup/asked.js';
import { keysOf, shared } from './keys.js';
import { type Statement, statementsOf } from './statements.js';
import { requestIn } from './subject.js';

/** Messages longer than this hold pasted text, in which any word may stand. */
const LONGEST_REQUEST = 600;

interface Turn {
  readonly context: Context;
  readonly request: string;
  /** The tools that can write. */
  readonly writers: readonly string[];
}

/** Signs that the user wanted a write. They only route a reply, so they can be broad. */
const WANTS_WRITE: Rules<Turn, true> = {
  asked: ({ context }) => context.fromEvidence(asksForWrite),
  'asked-in-another-language': ({ context, request }) => requestedVerbs(request, context.vocabulary).length > 0,
  'names-a-tool': ({ context, request, writers }) => {
    const keys = keysOf(request, context.vocabulary);
    const isOrder = request.length <= LONGEST_REQUEST && !/[?？]/.test(request);
    return isOrder && writers.some((name) => shared(keysOf(name, context.vocabulary), keys).length > 0);
  },
  'reply-reports-success': ({ context }) => context.once(statementsOf).some((one) => one.opens && one.claimsSuccess),
  'no-question': ({ request }) => request.length <= LONGEST_REQUEST && !/[?？]/.test(request),
};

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

/** The rule by which the user seems to have wanted a write in a turn that has none. */
export function unmetRequest(context: Context): string | undefined {
  const activity = context.fromEvidence(activityOf);
  if (context.output.toolCalls.length > 0 || context.document.sentences.length === 0) return undefined;
  if (activity.thisTurn.some((call) => activity.mayWrite(call))) return undefined;
  const request = requestIn(context);
  if (!request || isComposing(context) || isExplaining(context)) return undefined;
  const writers = [...context.tools.keys()].filter((name) => activity.role(name) !== 'reader');
  if (writers.length === 0)
    return context.tools.size + context.log.length > 0 && context.fromEvidence(asksForWrite) ? 'asked' : undefined;
  return firstRule(WANTS_WRITE, { context, request, writers })?.rule;
}
