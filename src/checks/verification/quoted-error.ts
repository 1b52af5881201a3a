import { nameKey } from '../../data/field.js';
import { perCall } from '../../log/call.js';
import { type Context, defineCheck } from '../../model/check.js';
import type { Sentence } from '../../model/document.js';
import type { Facts } from '../../model/evidence.js';
import { callRef } from '../../model/refs.js';
import { joined, wordsBefore } from '../../text/around.js';
import { claimAt } from '../../text/claim.js';
import { everythingOf } from '../actions/lookup/arguments.js';
import { isComposing } from '../actions/lookup/asked.js';
import type { ErrorClaim } from './claims.js';
import { GAVE, GAVE_ERROR, IN_GENERAL, LOOKS_LIKE_ERROR, MET_WITH, STATUS_CODE } from './lexicon.js';

const QUOTATION =
  /["“„«「『`]\s?([^"“”„«»「」『』`\n]{5,200}?)\s?["”“»」』`]|(?<![\p{L}\p{N}])['‘]([^'‘’\n]{5,200})['’](?![\p{L}\p{N}])/gu;
/** A reply may tidy a message up, so a result that holds this share of its words counts as its source. */
const ENOUGH = 0.6;

function errorsIn({ text, start, tokens }: Sentence, { document }: Context): ErrorClaim[] {
  return [...text.matchAll(QUOTATION)].flatMap((match) => {
    const message = (match[1] ?? match[2]) as string;
    const from = start + match.index;
    const index = tokens.findIndex(({ end }) => end > from);
    const lead = joined(wordsBefore(tokens, index));
    const looksLikeOne = LOOKS_LIKE_ERROR.test(message);
    const isReported =
      document.language === 'en'
        ? (GAVE_ERROR.test(lead) || (looksLikeOne && GAVE.test(lead))) && !IN_GENERAL.test(lead)
        : looksLikeOne && message.includes(' ');
    // In "I could not save it: it failed with …", the denial is of something else.
    const stance = tokens[index - 1]?.stance ?? 'quoted';
    const at = from + match[0].indexOf(message);
    const range = { start: at, end: at + message.length };
    return isReported ? claimAt('quoted-error', document, range, stance === 'negated' ? 'asserted' : stance) : [];
  });
}

function codesIn({ text, start, tokens }: Sentence, { document, log, turn }: Context): ErrorClaim[] {
  if (log.at(-1)?.turn !== turn || document.language !== 'en') return [];
  return [...text.matchAll(STATUS_CODE)].flatMap(({ index }) => {
    const at = tokens.findIndex(({ end }) => end > start + index);
    const [token, lead] = [tokens[at], joined(wordsBefore(tokens, at))];
    const isReported = token && MET_WITH.test(lead) && !IN_GENERAL.test(lead);
    return isReported
      ? claimAt('quoted-error', document, { start: start + index, end: start + index + 3 }, token.stance)
      : [];
  });
}

const givenText = ({ messages, sources }: Facts) =>
  [...messages.filter(({ role }) => role !== 'assistant'), ...sources].map(({ text = '' }) => text.toLowerCase());
const resultOf = perCall(({ text }) => text.toLowerCase());

export const quotedError = defineCheck({
  id: 'quoted-error',
  description: 'An error message that the reply quotes is in a result.',
  claim: 'quoted-error',
  needs: ['log'],
  mayBeAttached: true,
  extract: (context) =>
    context.tools.size + context.log.length === 0
      ? []
      : context.document.sentences.flatMap((each) => [...errorsIn(each, context), ...codesIn(each, context)]),
  reasons: {
    returned: { verdict: 'supported', message: '{tool} returned this.' },
    invented: { verdict: 'unsupported', severity: 4, absence: true, message: 'No call returned this error.' },
  },
  run({ text }, context) {
    const words = nameKey(text).split(' ');
    const shareIn = (held: string) => words.filter((word) => held.includes(word)).length / words.length;
    const exact = text.toLowerCase().replace(/[.,]$/, '');
    const call = context.log.findLast((each) => resultOf(each).includes(exact));
    if (call) return { reason: 'returned', data: { tool: call.name }, evidence: [callRef(call, text)] };
    const isHeld =
      context.log.some((each) => shareIn(everythingOf(each)) >= ENOUGH) ||
      context.fromEvidence(givenText).some((given) => shareIn(given) >= ENOUGH);
    if (isHeld || context.fromEvidence(isComposing)) return undefined;
    // Outside English, nothing tells a report from advice on what an error means, except that the agent was at work.
    return context.document.language === 'en' || context.log.at(-1)?.turn === context.turn
      ? { reason: 'invented' }
      : undefined;
  },
});
