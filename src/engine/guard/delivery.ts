import type { Facts, Output } from '../../model/evidence.js';
import type { Finding } from '../../model/finding.js';
import type { Report } from '../../model/report.js';
import { readDocument } from '../../text/document.js';
import type { Settings } from '../settings.js';
import { cutsFor, editsFor, strandedBy } from './correction.js';
import { applyEdits } from './edits.js';
import { isSilence } from './faults.js';
import type { Ending, Piece } from './model-call.js';
import { blockError, noticeOf, succeededIn } from './notice.js';
import { isPremature } from './rejection.js';
import type { FinalStep } from './repair-loop.js';

/** The last draft: what it says, the start of its text that has gone out, and the pieces that have not. */
export interface LastDraft<Part> {
  readonly output: Output;
  readonly released: string;
  readonly held: readonly Piece<Part>[];
  readonly editable: boolean;
}

export type Delivery<Part> = Omit<Ending<Part>, 'finish' | 'usage'> & { readonly pieces: readonly Piece<Part>[] };

const paragraphAfter = (shown: string, text: string) =>
  text === '' || shown.trim() === '' || shown.endsWith('\n\n') ? text : `\n\n${text}`;

function blocked<Part>(settings: Settings, report: Report, draft: LastDraft<Part>, facts: Facts): Delivery<Part> {
  return {
    report,
    pieces: draft.held.filter((piece) => piece.kind === 'ran'),
    withheld: 'all',
    notice: paragraphAfter(draft.released, noticeOf('blocked', settings, report)),
    error: settings.policy.fallback === undefined ? blockError(report, facts) : undefined,
  };
}

/** Leaves out the refuted sentences and the premature ones. `line` is what is still to be said about the faults. */
function corrected(settings: Settings, report: Report, faults: readonly Finding[], draft: LastDraft<unknown>) {
  const premature = report.findings.filter((finding) => isPremature(settings.policy, finding));
  if (faults.length + premature.length === 0) return { edits: [] };
  const { text } = draft.output;
  const from = draft.released.length;
  const document = readDocument(text, settings.languages.loaded(text));
  const refuted = faults.filter((fault) => fault.verdict === 'refuted' && !isSilence(fault));
  const cuts = cutsFor(document, refuted, from);
  const isBlank = faults.length > 0 && text.trim() === '';
  const inPlace = cuts.length > 0 || isBlank ? noticeOf('corrected', settings, report) : '';
  const replaced = inPlace === '' ? undefined : cuts.find(({ takesLine }) => takesLine);
  const early = cutsFor(document, premature, from);
  const edits = editsFor(text, [...cuts, ...early, ...strandedBy(document, early, from)], from, replaced, inPlace);
  // The line in a cut's place speaks of that sentence alone, so a fault that stays needs its own.
  const stays = (fault: Finding) =>
    !isSilence(fault) && !edits.some(({ start, end }) => start < fault.claim.at.end && fault.claim.at.start < end);
  const after = [
    replaced ? '' : inPlace,
    !isBlank && faults.some(stays) ? noticeOf('unconfirmed', settings, report) : '',
  ];
  return { edits, line: after.filter(Boolean).join(' ') };
}

/** Carries out the last step on the last draft. */
export function deliver<Part>(
  settings: Settings,
  step: FinalStep,
  draft: LastDraft<Part>,
  facts: Facts,
): Delivery<Part> {
  const { withheld, uncorrected = [] } = step;
  const report = withheld ? { ...step.report, succeeded: succeededIn(facts) } : step.report;
  if (withheld === 'all') return blocked(settings, report, draft, facts);

  const { edits, line } =
    step.structured || !draft.editable ? { edits: [], line: '' } : corrected(settings, report, uncorrected, draft);
  if (!withheld && !line && edits.length === 0) return { report, pieces: draft.held };
  const kept = withheld ? draft.held.filter((piece) => piece.kind !== 'call') : draft.held;
  const pieces = applyEdits(kept, edits, draft.released.length);
  const shown = draft.released + pieces.map((piece) => (piece.kind === 'text' ? piece.text : '')).join('');
  const lines = [line, withheld && noticeOf('callWithheld', settings, report)].filter(Boolean).join(' ');
  const notice = paragraphAfter(shown, lines);
  const leftOut = edits.map(({ start, end }) => ({ start, end }));
  const edited = leftOut.length > 0 ? { report: { ...report, leftOut }, corrected: true as const } : { report };
  const last = pieces.findLastIndex((piece) => piece.kind === 'text');
  const lastText = pieces[last];
  // A reply with neither text nor calls has nothing to carry the line, so it ends as one whose calls were withheld.
  if (withheld || (!lastText && draft.output.toolCalls.length === 0))
    return { ...edited, pieces, withheld: 'calls', notice };
  if (lastText?.kind === 'text') pieces[last] = { ...lastText, text: lastText.text + notice };
  return { ...edited, pieces, corrected: true };
}
