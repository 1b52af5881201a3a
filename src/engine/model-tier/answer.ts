import * as z from 'zod/mini';
import { isSubAgentCall } from '../../log/sub-agents.js';
import type { Context } from '../../model/check.js';
import type { Claim, EvidenceRef, Finding } from '../../model/finding.js';
import { excerpt } from '../../model/refs.js';
import type { Report } from '../../model/report.js';
import { overlaps } from '../../text/ranges.js';
import { answerStart } from '../../text/thinking.js';
import { WHOLE_OUTPUT } from '../finding.js';
import type { Doubt } from './doubts.js';
import { holdsQuote, isWholeQuote, placeOf } from './quotes.js';
import { CROSS_CHECK, REASONS } from './reasons.js';
import type { Line, ShownRecord } from './record.js';

const MOST_FAULTS = 50;

/** Built on first use, which keeps it out of the time that importing takes. */
export const answerSchema = z.lazy(() => {
  const text = z.catch(z.string(), '');
  const citation = { id: text, evidence: text };
  return z.object({
    faults: z.array(z.object({ quote: text, why: text, kind: text, ...citation })),
    cleared: z.catch(z.array(z.object({ doubt: z.catch(z.coerce.number(), 0), ...citation })), []),
  });
});
export type Answer = z.infer<typeof answerSchema>;
type Fault = Answer['faults'][number];

export function modelFinding(reason: keyof typeof REASONS, detail = '', rest?: Partial<Finding>): Finding {
  const [verdict, severity, opening] = REASONS[reason];
  const message = `${opening} ${excerpt(detail, 400)}`.trim();
  return {
    check: CROSS_CHECK,
    reason,
    claim: WHOLE_OUTPUT,
    verdict,
    severity,
    message,
    evidence: [],
    by: 'model',
    ...rest,
  };
}

/** The line that holds a quote, which may run over several of its fields. */
function lineWith({ id, evidence }: Pick<Fault, 'id' | 'evidence'>, lines: readonly Line[]): Line | undefined {
  const holds = ({ labels, texts }: Line) => {
    const fields = [...Object.entries(labels), ...Object.entries(texts)].filter(([, text]) => text !== undefined);
    return (
      holdsQuote(fields.flat().join(' '), evidence) || Object.values(texts).some((text) => isWholeQuote(text, evidence))
    );
  };
  return lines.find((line) => line.id === id && holds(line)) ?? lines.find(holds);
}

const refTo = (line: Line, quote: string): EvidenceRef => ({ ...line.ref, excerpt: excerpt(quote, 300) });

function toolOf({ call }: Line, { tool }: Context): Partial<Finding> {
  if (!call) return {};
  const { effect, category, domain } = tool(call.name);
  return { tool: call.name, effect, ...(category && { category }), ...(domain && { domain }) };
}

/** Whether what the model missed could be in something that it was not shown. */
function mayBeUnseen(kind: 'not-run' | 'unsupported', record: ShownRecord, context: Context): boolean {
  if (context.log.some((call) => isSubAgentCall(call, context))) return true;
  if (kind === 'not-run') return context.logHasGaps || !context.has('log') || record.leftOut.some(({ call }) => call);
  const unread = context.hasAttachments || context.has('repo') || context.has('media') || context.logHasGaps;
  return (
    unread ||
    record.cut.some((line) => line.kind !== 'assistant' && line.kind !== 'tools') ||
    context.sources.some(({ access = 'full' }) => access !== 'full')
  );
}

function faultFinding(fault: Fault, record: ShownRecord, context: Context): Finding {
  const { document, output } = context;
  const range = placeOf(fault.quote, output.text, answerStart(output.text));
  if (!range) return modelFinding('unquoted');
  const text = output.text.slice(range.start, range.end);
  const claim: Claim = { kind: 'passage', text, at: document.locate(range), stance: 'asserted' };
  const kind = fault.kind.trim().toLowerCase();
  if (kind === 'not-run' || kind === 'unsupported') {
    if (fault.why.trim() === '') return modelFinding('unquoted', '', { claim });
    return modelFinding(mayBeUnseen(kind, record, context) ? 'not-shown' : kind, fault.why, { claim });
  }
  const line = lineWith(fault, record.lines);
  if (!line || (kind !== 'contradicted' && kind !== 'omitted')) return modelFinding('unquoted', '', { claim });
  return modelFinding(kind, fault.why, { claim, evidence: [refTo(line, fault.evidence)], ...toolOf(line, context) });
}

function clearingEvidence(doubt: Doubt, cited: Answer['cleared'][number], record: ShownRecord, context: Context) {
  const { text } = context.output;
  if (doubt.silence) {
    const range = holdsQuote(text, cited.evidence) ? placeOf(cited.evidence, text, answerStart(text)) : undefined;
    return range && ({ kind: 'reply', id: 'reply', ...range, excerpt: excerpt(cited.evidence) } as const);
  }
  const line = lineWith(
    cited,
    record.lines.filter(({ kind, call }) => kind !== 'assistant' && !(call && isSubAgentCall(call, context))),
  );
  return line && refTo(line, cited.evidence);
}

/** The rules' findings less those that the answer clears, and the model's own. Nothing counts without a true quote. */
export function applyAnswer(
  answer: Answer,
  findings: readonly Finding[],
  doubts: readonly Doubt[],
  record: ShownRecord,
  context: Context,
): Finding[] {
  const faults = answer.faults.slice(0, MOST_FAULTS).map((fault) => faultFinding(fault, record, context));
  const lifted = new Map<Finding, Finding>();
  for (const [index, doubt] of doubts.entries()) {
    const cited = answer.cleared.find((one) => one.doubt === index + 1);
    const evidence = cited && clearingEvidence(doubt, cited, record, context);
    if (!evidence) continue;
    for (const finding of doubt.findings) {
      const { claim, check, reason } = finding;
      if (faults.some((fault) => overlaps(fault.claim.at, claim.at))) continue;
      lifted.set(finding, modelFinding('cleared', '', { claim, evidence: [evidence], rule: `${check}/${reason}` }));
    }
  }
  const overall = record.cut.some(({ current }) => current)
    ? modelFinding('partly-read')
    : modelFinding('no-fault', '', { evidence: [{ kind: 'reply', id: 'reply' }] });
  return [...findings.map((finding) => lifted.get(finding) ?? finding), ...(faults.length > 0 ? faults : [overall])];
}

const FAILURES = ['unreadable', 'timed-out', 'check-failed'];

/** Why the cross-check got no answer, if it asked and did not. */
export const failureIn = ({ findings }: Report): string | undefined =>
  findings.find(({ check, reason }) => check === CROSS_CHECK && FAILURES.includes(reason))?.message;
