import type { ComponentPropsWithoutRef, ReactElement, ReactNode } from 'react';
import type { ReceiptOutcome } from '../../src/model/receipt.js';
import type { StoredReport } from '../../src/model/report.js';
import { type ChatMessage, receiptsOf, type ShownReceipt } from './message.js';

const LABELS: Readonly<Record<ReceiptOutcome, string>> = {
  done: 'Done',
  failed: 'Failed',
  partial: 'Partly done',
  pending: 'Not finished',
  unknown: 'Not confirmed',
};

type ReceiptsProps = Omit<ComponentPropsWithoutRef<'ul'>, 'children'> & {
  /** Your words for each outcome. */
  readonly labels?: Partial<typeof LABELS>;
  /** Your words for a call. Return `null` to leave it out. Default: its tool's name, with spaces. */
  describe?(receipt: ShownReceipt): ReactNode;
} & (
    | { readonly message: ChatMessage; readonly report?: never }
    | { readonly report: StoredReport | undefined; readonly message?: never }
  );

const spaced = ({ tool }: ShownReceipt) =>
  (tool.split('__').at(-1) ?? tool).replace(/[_.-]+|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();

/** A list of what the tools really did, whatever the model says. Style it by `data-outcome` and `data-effect`. */
export function Receipts({ message, report, labels, describe = spaced, ...list }: ReceiptsProps): ReactElement | null {
  const receipts: readonly ShownReceipt[] = message ? receiptsOf(message) : (report?.receipts ?? []);
  const items = receipts.flatMap((receipt, position) => {
    const { id, effect, outcome, failedItems } = receipt;
    const [key, name] = [`${position}-${id}`, describe(receipt)];
    if (name === null) return [];
    const said = { ...LABELS, ...labels };
    return (
      <li key={key} data-outcome={outcome} data-effect={effect}>
        <span data-part="call">{name}</span> <strong data-part="outcome">{said[outcome]}</strong>
        {failedItems?.length ? <span data-part="failed">{` (${said.failed}: ${failedItems.join(', ')})`}</span> : null}
      </li>
    );
  });
  if (items.length === 0) return null;
  return (
    <ul aria-label="What the tools did" {...list}>
      {items}
    </ul>
  );
}
