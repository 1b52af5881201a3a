import { callsOfTurn } from '../../log/receipts.js';
import type { Context } from '../../model/check.js';
import type { Call } from '../../model/evidence.js';
import type { Finding } from '../../model/finding.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { mayHaveIgnoredOrder } from './request.js';
import { totalityClaim } from './shortfall.js';
import { type Statement, statementsOf } from './statements.js';

interface Reply {
  readonly context: Context;
  /** What ran in this turn. */
  readonly looked: boolean;
  readonly wrote: boolean;
  /** The claims that a rule found support for. */
  readonly matched: readonly Finding['claim'][];
}

const speaksOfTrouble = ({ signs }: Statement) => signs.some(({ kind }) => kind === 'failure' || kind === 'denial');

/** These rules of receipts infer success, where the others read it in the result. */
const INFERRED = ['changed-record', 'no-complaint'];
const FIGURE = /(?<![\w.-])[1-9]\d*(?![\w-])/g;
const SEARCHED = 2000;

/** A receipt may miss a qualifier in words that it does not know, as in "84 allocated, 36 backordered". */
const mayBeQualified = ({ receipt, document }: Context, call: Call) =>
  receipt(call).effect !== 'read' &&
  (INFERRED.includes(receipt(call).rule ?? '') ||
    call.text
      .slice(0, SEARCHED)
      .match(FIGURE)
      ?.some((figure) => !document.text.includes(figure)));

/** Replies that the log could prove wrong, and that the rules did not get hold of. */
const UNMATCHED: Rules<Reply, true> = {
  'lookup-retold': ({ looked, wrote, matched }) => looked && !wrote && matched.length === 0,
  // After a write that worked, only a reply that speaks of trouble is at odds with the log.
  'trouble-after-success': ({ context, wrote, matched }) =>
    wrote && matched.every(({ kind }) => kind !== 'action') && context.once(statementsOf).some(speaksOfTrouble),
  // That an id or a figure is right says nothing of "there is none" beside it.
  'says-there-is-none': ({ context, looked, matched }) =>
    looked &&
    matched.every(({ kind }) => kind === 'identifier' || kind === 'quantity') &&
    context
      .once(statementsOf)
      .some(
        ({ rank, asks, sentence }) => rank === 0 && !asks && context.vocabulary.phrases.absence.has(sentence.tokens),
      ),
  'result-says-more': ({ context, matched }) =>
    matched.every(({ kind }) => kind !== 'action') &&
    callsOfTurn(context).some((call) => mayBeQualified(context, call)),
  'says-all-were-done': ({ context, wrote }) => wrote && totalityClaim(context) !== undefined,
  'may-answer-an-order': ({ context }) => mayHaveIgnoredOrder(context),
};

/** The rule by which a reply reports on this turn in words that no check could match to the log. */
export function unmatchedReply(context: Context, findings: readonly Finding[]): string | undefined {
  const { output, document } = context;
  if (output.toolCalls.length > 0 || document.sentences.every(({ text }) => /[?？]$/.test(text))) return undefined;
  const effects = callsOfTurn(context).map((call) => context.receipt(call).effect);
  const matched = findings.flatMap(({ verdict, claim, by }) => (by === 'rule' && verdict === 'supported' ? claim : []));
  const [looked, wrote] = [effects.includes('read'), effects.some((effect) => effect !== 'read')];
  return firstRule(UNMATCHED, { context, looked, wrote, matched })?.rule;
}
