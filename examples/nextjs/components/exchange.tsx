import { MarkedText, Receipts } from 'claimlint/react';
import { type DeskMessage, textOf } from '../lib/message';
import { Checks } from './checks';

const CALLS: Record<string, string> = { get_order: 'Order lookup', refund_order: 'Refund' };

/** One question with its answer, beside the checks that the answer went through. */
export function Exchange({ question, answer }: { question: DeskMessage; answer: DeskMessage | undefined }) {
  return (
    <article>
      <section className="chat">
        <p className="question">{textOf(question)}</p>
        {answer && <Receipts message={answer} className="receipts" describe={({ tool }) => CALLS[tool] ?? tool} />}
        {answer && <MarkedText message={answer} className="answer" />}
      </section>
      {answer && <Checks answer={answer} />}
    </article>
  );
}
