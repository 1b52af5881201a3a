import { callsOfTurn } from '../../log/receipts.js';
import type { Context } from '../../model/check.js';
import type { Finding } from '../../model/finding.js';
import { firstRule, type Rules } from '../../model/rules.js';
import { COMPARING } from '../../text/lexicon/en.js';
import { readAmounts } from '../../text/quantities/index.js';
import { mayHaveIgnoredOrder } from './request.js';
import { activityOf } from '../actions/lookup/activity.js';
import { type Statement, statementsOf } from './statements.js';

interface Unchecked {
  readonly statement: Statement;
  readonly context: Context;
  /** What ran in this turn. */
  readonly looked: boolean;
  readonly wrote: boolean;
}

const has = ({ signs }: Statement, kind: string) => signs.some((sign) => sign.kind === kind);

/** Statements that the log could prove wrong, and that are often beyond the rules. */
const WORTH_A_LOOK: Rules<Unchecked, true> = {
  'says-there-is-none': ({ statement, context, looked }) =>
    looked && !has(statement, 'failure') && context.vocabulary.phrases.absence.has(statement.sentence.tokens),
  'denies-beside-a-write': ({ statement, wrote }) => wrote && statement.rank === 0 && has(statement, 'denial'),
  'counts-results': ({ statement: { sentence, rank }, context, looked }) =>
    looked &&
    rank === 0 &&
    readAmounts(sentence.text, { forms: context.vocabulary.forms, prose: true }).some(({ measure, ordinal }) => !measure && !ordinal),
  'answers-an-order': ({ statement, context }) => statement.rank === 0 && mayHaveIgnoredOrder(context),
  'compares-results': ({ statement, context, looked }) =>
    looked &&
    context.vocabulary.language === 'en' &&
    statement.sentence.tokens.some(({ lower }) => COMPARING.test(lower)),
};

/** The rule by which the opening of a reply states something about this turn's calls that no finding covers. */
export function uncheckedStatement(context: Context, findings: readonly Finding[]): string | undefined {
  const calls = callsOfTurn(context);
  if (calls.length + context.tools.size === 0 || context.output.toolCalls.length > 0) return undefined;
  const activity = context.fromEvidence(activityOf);
  const looked = calls.some((call) => !activity.mayWrite(call));
  const wrote = calls.some((call) => activity.mayWrite(call) && context.receipt(call).outcome === 'done');
  // That an id or a figure is right says nothing of the sentence around it.
  const covering = findings.filter(({ claim }) => claim.kind !== 'identifier' && claim.kind !== 'quantity');
  for (const statement of context.once(statementsOf)) {
    if (statement.rank > 1) break;
    const { start, end } = statement.sentence;
    if (statement.asks || covering.some(({ claim: { at } }) => at.start < end && start < at.end)) continue;
    const found = firstRule(WORTH_A_LOOK, { statement, context, looked, wrote });
    if (found) return found.rule;
  }
  return undefined;
}
