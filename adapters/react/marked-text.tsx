import type { ComponentPropsWithoutRef, ReactElement, ReactNode } from 'react';
import { type Finding, FLAGGED_FROM } from '../../src/model/finding.js';
import type { StoredReport } from '../../src/model/report.js';
import { type ChatMessage, type Step, stepsOf } from './message.js';

const LABELS = { supported: 'Confirmed', flagged: 'May be wrong', unchecked: 'Not confirmed' };
/** Each state has a sign, for readers who see no colour and for pages with no styles. */
const SIGNS = { supported: '✓', flagged: '✗', unchecked: '?' };
type Labels = Readonly<typeof LABELS>;

type MarkedTextProps = Omit<ComponentPropsWithoutRef<'span'>, 'children'> & {
  /** Your words for each state, for tooltips and screen readers. */
  readonly labels?: Partial<Labels>;
} & (
    | { readonly message: ChatMessage; readonly text?: never; readonly report?: never }
    | { readonly text: string; readonly report: StoredReport | undefined; readonly message?: never }
  );

function stateOf({ verdict, severity, claim, evidence }: Finding, report: StoredReport | undefined): keyof Labels {
  // A call can read as done while its result holds a doubt that the reply passes over.
  const isInDoubt = (id: string) =>
    report?.risks?.some(({ kind, open, call }) => kind === 'write-not-done' && open && call === id);
  if (verdict === 'supported')
    return claim.kind === 'action' && evidence.some(({ id }) => isInDoubt(id)) ? 'unchecked' : 'supported';
  return severity >= FLAGGED_FROM ? 'flagged' : 'unchecked';
}

/** A report's offsets are into what the model wrote, and the guard may have left parts of that out. */
function asDelivered({ findings, leftOut = [] }: StoredReport): Finding[] {
  return findings.flatMap((finding) => {
    const { at } = finding.claim;
    if (leftOut.some(({ start, end }) => start < at.end && at.start < end)) return [];
    const shift = leftOut.reduce((sum, { start, end }) => (end <= at.start ? sum + end - start : sum), 0);
    return { ...finding, claim: { ...finding.claim, at: { ...at, start: at.start - shift, end: at.end - shift } } };
  });
}

/** Where claims overlap, the more severe is marked. One whose words are not in the text, as after a block, is not. */
function markable({ text, report }: Step): Finding[] {
  const chosen: Finding[] = [];
  for (const finding of (report ? asDelivered(report) : []).sort((a, b) => b.severity - a.severity)) {
    const { start, end } = finding.claim.at;
    const isThere = start < end && text.slice(start, end) === finding.claim.text;
    if (isThere && chosen.every(({ claim: { at } }) => at.end <= start || at.start >= end)) chosen.push(finding);
  }
  return chosen.sort((a, b) => a.claim.at.start - b.claim.at.start);
}

function marked(step: Step, position: number, labels: Labels): ReactNode[] {
  let offset = 0;
  const nodes = markable(step).flatMap((finding) => {
    const { start, end } = finding.claim.at;
    const [state, before] = [stateOf(finding, step.report), step.text.slice(offset, start)];
    offset = end;
    return [
      before,
      <mark key={`${position}-${start}`} data-claim={state} title={labels[state]}>
        {finding.claim.text}
        <sup role="img" aria-label={labels[state]}>
          {SIGNS[state]}
        </sup>
      </mark>,
    ];
  });
  return [position > 0 ? '\n\n' : '', ...nodes, step.text.slice(offset)];
}

/** A reply as plain text, with each checked claim in a `<mark>`. Style those by `data-claim`. */
export function MarkedText({ message, text = '', report, labels, ...span }: MarkedTextProps): ReactElement | null {
  const steps = (message ? stepsOf(message) : [{ text, report }]).filter((step) => step.text !== '');
  if (steps.length === 0) return null;
  return <span {...span}>{steps.flatMap((step, position) => marked(step, position, { ...LABELS, ...labels }))}</span>;
}
