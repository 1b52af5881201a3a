import type { Derivation, Operand } from '../../../data/arithmetic.js';
import type { Facts } from '../../../model/evidence.js';
import { readDocument } from '../../../text/document.js';
import { type Amount, readAmounts, shows } from '../../../text/quantities/index.js';
import { readQuantityClaims } from '../read/quantities.js';
import { estimateRule } from './estimates.js';
import { Explanations } from './explain.js';
import type { Figures } from './figures.js';

const MOST_REPLIES = 6;
const MOST_OPERANDS = 20;
const LONGEST_REPLY = 20_000;
const MONEY = /[$€£¥₹₩]|\d ?(?:[A-Z]{3}|dollars|euros)\b/;

/**
 * A derivation carries forward from an earlier reply only by being worked again from the evidence,
 * so that saying a wrong amount twice does not make it right.
 */
export class EarlierReplies {
  private explained: Explanations | undefined;
  private older: EarlierReplies | undefined;
  private values: number[] | undefined;

  /** `replies` is oldest first. */
  constructor(
    private readonly replies: readonly Facts['messages'][number][],
    private readonly facts: Facts,
    private readonly figures: Figures,
  ) {}

  operands(): readonly Operand[] {
    const reply = this.latest();
    return reply?.operandsIn(reply.money.slice(-MOST_OPERANDS)) ?? [];
  }

  repeats(amount: Amount): Derivation | undefined {
    const here = [...(this.giving(amount)?.worked ?? [])].find(([value]) => shows(amount, value))?.[1];
    return here ?? (this.replies.length > 1 ? this.before.repeats(amount) : undefined);
  }

  /** The amounts of the last reply, explained or not. */
  stated(): readonly number[] {
    this.values ??= readAmounts(this.replies.at(-1)?.text ?? '').flatMap(({ type, value }) =>
      type === 'money' ? value : [],
    );
    return this.values;
  }

  estimated(amount: Amount): boolean {
    const reply = this.giving(amount);
    if (!reply) return this.replies.length > 1 && this.before.estimated(amount);
    const claim = reply.money.find(({ quantity }) => shows(amount, quantity.value));
    return claim !== undefined && !reply.of(claim) && estimateRule(claim, reply) !== undefined;
  }

  private giving(amount: Amount): Explanations | undefined {
    return this.stated().some((value) => shows(amount, value)) ? this.latest() : undefined;
  }

  private get before(): EarlierReplies {
    this.older ??= new EarlierReplies(this.replies.slice(0, -1), this.facts, this.figures);
    return this.older;
  }

  private latest(): Explanations | undefined {
    const reply = this.replies.at(-1);
    if (reply === undefined || this.explained) return this.explained?.settled();
    const document = readDocument(reply.text);
    const { messages } = this.facts;
    const then = { turn: reply.turn, messages: messages.slice(0, messages.indexOf(reply)) };
    this.explained = new Explanations(document, readQuantityClaims(document), then, this.figures, this.before);
    return this.explained.settled();
  }
}

export function earlierReplies(facts: Facts, figures: Figures): EarlierReplies {
  const priced = facts.messages.filter(
    ({ role, text }) => role === 'assistant' && text.length <= LONGEST_REPLY && MONEY.test(text),
  );
  return new EarlierReplies(priced.slice(-MOST_REPLIES), facts, figures);
}
