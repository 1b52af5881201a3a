import type { Check, Context, Outcome, Reason } from '../model/check.js';
import { messageOf } from '../model/errors.js';
import type { Claim, Finding, Severity, Verdict } from '../model/finding.js';
import { excerpt } from '../model/refs.js';

const DEFAULT_SEVERITY: Record<Verdict, Severity> = { supported: 0, unknown: 1, unsupported: 3, refuted: 5 };
const DEFAULT_MESSAGE: Record<Verdict, string> = {
  supported: 'The evidence supports this.',
  unknown: 'This could not be checked.',
  unsupported: 'Nothing in the evidence supports this.',
  refuted: 'The evidence contradicts this.',
};
const CHECK_FAILED: Reason = { verdict: 'unknown', severity: 2, message: 'The check could not finish: {cause}' };
const MAY_BE_ATTACHED: Reason = {
  verdict: 'unknown',
  severity: 2,
  message:
    'No text in the evidence supports this. It may come from an attachment or a hosted search, which could not be read.',
};
const MAY_BE_HIDDEN: Reason = {
  verdict: 'unknown',
  severity: 2,
  message: 'The log does not show this, but part of the history is hidden.',
};
const LONGEST_VALUE = 400;

function severityOf({ verdict, severity = DEFAULT_SEVERITY[verdict] }: Reason): Severity {
  if (verdict === 'supported') return 0;
  return verdict === 'unknown' && severity > 2 ? 2 : severity;
}

function fill(template: string, data: Outcome['data']): string {
  if (!data) return template;
  return template.replace(/\{(\w+)\}/g, (slot, key: string) =>
    data[key] !== undefined ? excerpt(String(data[key]), LONGEST_VALUE) : slot,
  );
}

type Draft = { -readonly [Field in keyof Finding]: Finding[Field] };

/** Checks read normalised text, and a finding quotes the reply itself. */
function asWritten(place: Pick<Claim, 'text' | 'at'>, { document }: Context): Pick<Claim, 'text' | 'at'> {
  if (document.text === document.written || place.at.pointer !== undefined) return place;
  const at = document.asWritten(place.at);
  const isQuote = place.text === document.text.slice(place.at.start, place.at.end);
  return { text: isQuote ? document.written.slice(at.start, at.end) : place.text, at };
}

function build(check: string, reason: Reason, claim: Claim, outcome: Outcome, context: Context): Finding {
  const { text, at } = asWritten(outcome.claim ?? claim, context);
  const pointer = at.pointer ?? claim.at.pointer;
  const index = pointer && /^\/toolCalls\/(\d+)/.exec(pointer)?.[1];
  const call = index ? context.output.toolCalls[Number(index)] : undefined;
  const finding: Draft = {
    check,
    reason: outcome.reason,
    claim: { kind: claim.kind, text, at, stance: claim.stance },
    verdict: reason.verdict,
    severity: severityOf(reason),
    message: fill(reason.message ?? DEFAULT_MESSAGE[reason.verdict], outcome.data).trim(),
    evidence: outcome.evidence ?? [],
    by: 'rule',
  };
  if (outcome.rule !== undefined) finding.rule = outcome.rule;
  if (outcome.related?.length) finding.related = outcome.related;
  if (outcome.suggestion !== undefined) finding.suggestion = outcome.suggestion;
  const tool = outcome.tool ?? call?.name;
  if (tool !== undefined) {
    const { effect, category, domain } = context.tool(tool);
    finding.tool = tool;
    finding.effect = effect;
    if (category) finding.category = category;
    if (domain) finding.domain = domain;
  }
  if (call) finding.toolCallId = call.id;
  if (outcome.score !== undefined) finding.score = outcome.score;
  return finding;
}

export function findingOf(check: Check, claim: Claim, outcome: Outcome, context: Context): Finding {
  const reason = check.reasons[outcome.reason];
  if (!reason) throw new Error(`it gave the reason "${outcome.reason}", which it does not declare.`);
  const mayBeHidden = context.logHasGaps && !(outcome.since && context.logIsWholeSince(outcome.since));
  if (reason.absence && mayBeHidden) return build(check.id, MAY_BE_HIDDEN, claim, outcome, context);
  const mayBeAttached = check.mayBeAttached && context.hasAttachments && reason.verdict === 'unsupported';
  return build(check.id, mayBeAttached ? MAY_BE_ATTACHED : reason, claim, outcome, context);
}

export function failureOf(check: string, claim: Claim, error: unknown, context: Context): Finding {
  return build(check, CHECK_FAILED, claim, { reason: 'check-failed', data: { cause: messageOf(error) } }, context);
}

/** The declared reason behind a finding. The engine's own findings have none. */
export function reasonOf(finding: Finding, checks: readonly Check[]): Reason | undefined {
  return checks.find((check) => check.id === finding.check)?.reasons[finding.reason];
}

/** A claim that stands for the whole output, for findings that are about no one part of it. */
export const WHOLE_OUTPUT: Claim = {
  kind: 'output',
  text: '',
  at: { start: 0, end: 0, line: 1, column: 1 },
  stance: 'asserted',
};
