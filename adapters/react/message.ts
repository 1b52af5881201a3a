import type { Effect } from '../../src/model/evidence.js';
import { isRecord } from '../../src/model/json.js';
import type { Receipt, ReceiptOutcome } from '../../src/model/receipt.js';
import type { StoredReport } from '../../src/model/report.js';

/** An AI SDK UI message, as `useChat` gives it. */
export interface ChatMessage {
  readonly parts: readonly { readonly type: string }[];
  readonly metadata?: unknown;
}

export interface Step {
  readonly text: string;
  /** It arrives when the step ends. Its offsets point into `text`. */
  readonly report: StoredReport | undefined;
}

/** A call whose receipt has not come has no known effect. */
export type ShownReceipt = Omit<Receipt, 'effect'> & { readonly effect?: Effect };

const partsOf = (message: ChatMessage) => message.parts as readonly Record<string, unknown>[];

/** One report for each step, from `messageMetadata()` or from `data-claimlint` parts. */
function reportsOf(message: ChatMessage): readonly StoredReport[] {
  const listed = isRecord(message.metadata) && message.metadata.claimlint;
  if (Array.isArray(listed)) return listed;
  return partsOf(message).flatMap(({ type, data }) => (type === 'data-claimlint' ? (data as StoredReport) : []));
}

export function stepsOf(message: ChatMessage): Step[] {
  const texts: string[] = [];
  for (const { type, text } of partsOf(message)) {
    if (type === 'step-start') texts.push('');
    else if (type === 'text') texts.push(`${texts.pop() ?? ''}${text}`);
  }
  const reports = reportsOf(message);
  return texts.map((text, index) => ({ text, report: reports[index] }));
}

/** Only the server reads results, so until its receipt comes a call that has ended is `unknown`, and never `done`. */
function outcomeOfPart({ state, preliminary }: Record<string, unknown>): ReceiptOutcome {
  if (state === 'output-denied') return 'failed';
  return (state === 'output-available' && !preliminary) || state === 'output-error' ? 'unknown' : 'pending';
}

/** The receipts of the latest report, then the calls that were made after it. */
export function receiptsOf(message: ChatMessage): ShownReceipt[] {
  const read = reportsOf(message).at(-1)?.receipts ?? [];
  // Some providers give every call the same id, so each receipt accounts for one call only.
  const unclaimed = read.map(({ id }) => id);
  const later = partsOf(message).flatMap((part) => {
    const { type, toolCallId: id, toolName } = part;
    if (typeof id !== 'string') return [];
    if (!unclaimed.includes(id))
      return { id, tool: String(toolName ?? String(type).replace(/^tool-/, '')), outcome: outcomeOfPart(part) };
    unclaimed.splice(unclaimed.indexOf(id), 1);
    return [];
  });
  return [...read, ...later];
}
