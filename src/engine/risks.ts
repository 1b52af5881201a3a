import { activityOf } from '../checks/actions/lookup/activity.js';
import { disclosuresOf } from '../checks/disclosure/disclosures.js';
import { doubtfulWrites } from '../checks/disclosure/doubts.js';
import { showsUndone, unmetRequest } from '../checks/disclosure/request.js';
import { shortfall } from '../checks/disclosure/shortfall.js';
import { statementsOf } from '../checks/disclosure/statements.js';
import { unmatchedReply } from '../checks/disclosure/unmatched.js';
import { callsOfTurn } from '../log/receipts.js';
import { setbacksOf } from '../log/setbacks.js';
import type { Context } from '../model/check.js';
import type { Finding } from '../model/finding.js';
import type { Receipt } from '../model/receipt.js';
import type { Risk } from '../model/risk.js';
import { reasonOf } from './finding.js';
import type { Settings } from './settings.js';

const OUTCOMES: Record<Receipt['outcome'], string> = {
  done: 'succeeded',
  failed: 'failed',
  partial: 'succeeded only in part',
  pending: 'has not finished',
  unknown: 'has no result that shows success',
};

const about = ({ id, tool }: Receipt) => ({ call: id, tool });

function writeRisks(context: Context): Risk[] {
  // A message that makes more calls need not speak of the last ones yet, as long as it claims nothing.
  const goesOn = () =>
    context.output.toolCalls.length > 0 && !context.once(statementsOf).some((one) => one.claimsSuccess);
  return context.once(disclosuresOf).map(({ setback: { receipt }, grade, rule }) => ({
    kind: 'write-not-done',
    open: grade !== 'stated' && !goesOn(),
    message: `${receipt.tool} ${OUTCOMES[receipt.outcome]}.`,
    ...about(receipt),
    ...(rule && { rule }),
  }));
}

const doubtRisks = (context: Context): Risk[] =>
  doubtfulWrites(context).map(({ call, rule }) => ({
    kind: 'write-not-done',
    open: true,
    message: `${call.name} reads as done, but its result holds more that the reply does not pass on.`,
    ...about(context.receipt(call)),
    rule,
  }));

function requestRisks(context: Context, findings: readonly Finding[]): Risk[] {
  const kind = 'request-without-write';
  const rule = unmetRequest(context);
  if (!rule) {
    const part = shortfall(context);
    return part ? [{ kind, open: true, message: 'The writes may not cover all that was asked for.', rule: part }] : [];
  }
  const undone = context.document.language === undefined ? undefined : showsUndone(context);
  // The work was done in an earlier turn, and the reply recalls it.
  const isRecap = findings.some(({ claim, verdict }) => claim.kind === 'action' && verdict === 'supported');
  if (undone === 'plainly' || (isRecap && !rule.startsWith('asked'))) return [];
  return [{ kind, open: !undone, message: 'The user seems to have asked for an action, and no write ran.', rule }];
}

function lookupRisks(context: Context): Risk[] {
  const setbacks = new Map(context.fromEvidence(setbacksOf).map((setback) => [setback.call, setback]));
  const admits = (...kinds: string[]) =>
    context.once(statementsOf).some(({ signs }) => signs.some(({ kind }) => kinds.includes(kind)));
  return callsOfTurn(context).flatMap((call): Risk | [] => {
    const receipt = context.receipt(call);
    if (receipt.effect !== 'read' && context.fromEvidence(activityOf).mayWrite(call)) return [];
    const setback = setbacks.get(call);
    const risk = (kind: Risk['kind'], what: string, open: boolean) => ({
      kind,
      open,
      message: `${receipt.tool} ${what}.`,
      ...about(receipt),
    });
    if (setback) return setback.madeGood ? [] : risk('lookup-failed', OUTCOMES[receipt.outcome], !admits('failure'));
    if (receipt.count === 0) return risk('lookup-empty', 'found nothing', !admits('failure', 'denial'));
    return receipt.more || receipt.cut ? risk('lookup-cut', 'returned only a part', !admits('omission')) : [];
  });
}

function unmatchedRisks(findings: readonly Finding[], context: Context): Risk[] {
  const rule = unmatchedReply(context, findings);
  return rule
    ? [{ kind: 'reply-unmatched', open: true, message: 'What the reply says was not matched to the log.', rule }]
    : [];
}

/** Why a reply deserves a second look. `context` is absent when a limit kept the reply from being read. */
export function risksOf(findings: readonly Finding[], { checks }: Settings, context?: Context): Risk[] {
  const found = context
    ? [writeRisks, doubtRisks, requestRisks, lookupRisks].flatMap((read) => read(context, findings))
    : [];
  if (context && found.length === 0) found.push(...unmatchedRisks(findings, context));
  const crossChecked = findings.some(({ check, reason }) => check === 'cross-check' && reason === 'no-fault');
  const risks = crossChecked ? found.map((risk) => ({ ...risk, open: false })) : found;
  for (const [index, finding] of findings.entries()) {
    if (finding.verdict !== 'unknown' || reasonOf(finding, checks)?.beyondEvidence) continue;
    risks.push({ kind: 'unsettled-claim', open: true, message: 'A claim was seen and not settled.', finding: index });
  }
  return risks;
}

/**
 * Whether a risk keeps a report from passing. One about an action does. Outside English any open one does, since the
 * checks that could have settled it were skipped.
 */
export const keepsOpen = ({ kind, open }: Risk, context?: Context): boolean =>
  open && (kind === 'write-not-done' || kind === 'request-without-write' || context?.vocabulary.forAllChecks === false);
