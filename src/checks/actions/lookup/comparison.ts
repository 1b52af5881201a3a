import type { Context } from '../../../model/check.js';
import type { Range, Sentence, Token } from '../../../model/document.js';
import type { Call } from '../../../model/evidence.js';
import { type Quantity, readQuantities } from '../../../text/quantities/index.js';
import { BEFORE_OLD_VALUE } from '../lexicon/details.js';
import { activityOf } from './activity.js';
import { everythingOf } from './arguments.js';
import { requestText } from './asked.js';
import { argumentsOf, type Detail, resultDetailsOf } from './written.js';

const MOST_TOKENS = 400;
const MOST_DETAILS = 16;
const OPENING_SENTENCES = 2;
const MOST_CALLS = 30;
const LONGEST_TEXT = 20_000;
/** A report and the request for it come early in their messages. */
const LONGEST_MESSAGE = 3000;

/** Text as words between spaces, so that a phrase is found whole, whatever its case and punctuation. */
export const spaced = (text: string): string =>
  ` ${text
    .slice(0, LONGEST_TEXT)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;
export const holds = (text: string, phrase: string): boolean => text.includes(spaced(phrase));

/** A word that the reply states, and does not deny, offer or give as the value before the change. */
export interface Stated {
  readonly token: Token;
  readonly sentence: Sentence;
  /** The token as `spaced` gives it. */
  readonly key: string;
  /** The words before and after it, nearest first. */
  readonly before: readonly string[];
  readonly after: readonly string[];
}

function turnOf(context: Context) {
  const { document, vocabulary } = context;
  const activity = context.fromEvidence(activityOf);
  const all = document.sentences
    .slice(0, MOST_TOKENS)
    .flatMap((sentence) => sentence.tokens.map((token) => ({ token, sentence })))
    .slice(0, MOST_TOKENS);
  const words = all.filter(({ token }) => token.kind !== 'mark' || token.lower === '→');
  const lowers = words.map(({ token }) => token.lower);
  const stated = words
    .map(({ token, sentence }, at) => ({
      token,
      sentence,
      key: spaced(token.text),
      before: lowers.slice(Math.max(0, at - 3), at).reverse(),
      after: lowers.slice(at + 1, at + 4),
    }))
    .filter(
      ({ token, before, after }) =>
        token.stance === 'asserted' &&
        after[0] !== '→' &&
        !before.slice(0, 2).some((word) => BEFORE_OLD_VALUE.has(word)),
    );
  const lookups = activity.recent.slice(-MOST_CALLS).filter((call) => !activity.mayWrite(call));
  const read = (text: string) =>
    readQuantities(text.slice(0, LONGEST_MESSAGE), { forms: vocabulary.forms, prose: true });
  const asked = requestText(context);
  const hasNumbers = activity.writes.some((call) =>
    [...argumentsOf(call), ...resultDetailsOf(call)].some(({ value }) => /^\d/.test(value)),
  );
  const written = activity.writes
    .slice(-MOST_CALLS)
    .map((call) => spaced(everythingOf(call)))
    .join('');
  return {
    stated,
    lookups,
    reply: spaced(document.text),
    asked: spaced(asked.slice(0, LONGEST_MESSAGE)),
    written,
    unwritten: stated.filter(({ key }) => !written.includes(key)),
    // Most calls have no number or date, and then neither text need be read for one.
    inReply: hasNumbers ? read(document.text) : [],
    inRequest: hasNumbers ? read(asked) : [],
  };
}

/** One call that succeeded, beside what the user asked for and what the reply says. */
export class Comparison {
  readonly turn: ReturnType<typeof turnOf>;
  readonly given: readonly Detail[];
  readonly returned: readonly Detail[];
  readonly details: readonly Detail[];

  constructor(
    readonly call: Call,
    readonly context: Context,
  ) {
    this.turn = context.once(turnOf);
    this.given = argumentsOf(call);
    // A large result is a whole record, most of which the call did not touch.
    const returned = resultDetailsOf(call);
    this.returned = returned.length <= MOST_DETAILS ? returned : [];
    this.details = [...this.returned, ...this.given];
  }

  /** Whether a word is part of the report itself: the user asked for it, or the reply opens with it. */
  isReported({ key, sentence }: Stated): boolean {
    const opens = this.context.document.sentences.slice(0, OPENING_SENTENCES).includes(sentence);
    return this.turn.asked.includes(key) || (opens && this.returned.length > 0);
  }

  /** The reported words that no write of this turn holds. */
  get unwritten(): Stated[] {
    return this.turn.unwritten.filter((word) => this.isReported(word));
  }

  isInReply(value: string): boolean {
    return holds(this.turn.reply, value);
  }

  /** What a lookup holds may be another name for what the call has. */
  wasLookedUp(value: string): boolean {
    return this.turn.lookups.some((call) => everythingOf(call).includes(value.toLowerCase()));
  }

  /** Where the reply states a phrase. */
  placeOf(phrase: string): (Stated & Range) | undefined {
    const whole = spaced(phrase);
    const [first, ...rest] = whole.trim().split(' ');
    const found = this.isInReply(phrase)
      ? this.turn.stated.find(
          ({ token, key, after }) =>
            key === whole || (token.lower === first && rest.slice(0, 2).every((word, at) => after[at] === word)),
        )
      : undefined;
    return (
      found && { ...found, start: found.token.start, end: Math.max(found.token.end, found.token.start + phrase.length) }
    );
  }

  statedAt({ start, end }: Quantity): Stated | undefined {
    return this.turn.stated.find(({ token }) => token.end > start && token.start < end);
  }
}
