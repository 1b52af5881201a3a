import type { Facts } from '../../../model/evidence.js';
import { readDocument } from '../../../text/document.js';
import { type Amount, readAmounts, shows } from '../../../text/quantities/index.js';
import { readQuantityClaims } from '../read/quantities.js';
import type { Derivation, Operand } from './arithmetic.js';
import type { Figures } from './figures.js';
import { type Earlier, Ledger } from './ledger.js';

const MOST_REPLIES = 6;
const LONGEST_REPLY = 20_000;
const MONEY = /[$€£¥₹₩]|\d ?(?:[A-Z]{3}|dollars|euros)\b/;

/**
 * A derivation carries forward from an earlier reply only by being worked again from the evidence,
 * so that saying a wrong amount twice does not make it right.
 */
class EarlierReplies implements Earlier {
  private ledger: Ledger | undefined;
  private older: EarlierReplies | undefined;
  private values: number[] | undefined;

  /** `replies` is oldest first. */
  constructor(
    private readonly replies: readonly Facts['messages'][number][],
    private readonly facts: Facts,
    private readonly figures: Figures,
  ) {}

  operands(): readonly Operand[] {
    return this.latest()?.operands ?? [];
  }

  repeats(amount: Amount): Derivation | undefined {
    const here = this.stated().some((value) => shows(amount, value)) ? this.latest()?.derivationFor(amount) : undefined;
    return here ?? (this.replies.length > 1 ? this.before.repeats(amount) : undefined);
  }

  stated(): readonly number[] {
    this.values ??= readAmounts(this.replies.at(-1)?.text ?? '').flatMap(({ type, value }) =>
      type === 'money' ? value : [],
    );
    return this.values;
  }

  reckoned(amount: Amount): boolean {
    if (this.stated().some((value) => shows(amount, value))) return this.latest()?.reckons(amount) ?? false;
    return this.replies.length > 1 && this.before.reckoned(amount);
  }

  private get before(): EarlierReplies {
    this.older ??= new EarlierReplies(this.replies.slice(0, -1), this.facts, this.figures);
    return this.older;
  }

  private latest(): Ledger | undefined {
    const reply = this.replies.at(-1);
    if (reply === undefined || this.ledger) return this.ledger;
    const document = readDocument(reply.text);
    const { messages } = this.facts;
    const then = { turn: reply.turn, messages: messages.slice(0, messages.indexOf(reply)) };
    this.ledger = new Ledger(document, readQuantityClaims(document), then, this.figures, this.before);
    return this.ledger;
  }
}

export function earlierReplies(facts: Facts, figures: Figures): Earlier {
  const priced = facts.messages.filter(
    ({ role, text }) => role === 'assistant' && text.length <= LONGEST_REPLY && MONEY.test(text),
  );
  return new EarlierReplies(priced.slice(-MOST_REPLIES), facts, figures);
}
