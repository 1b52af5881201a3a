import { createHash } from 'node:crypto';
import { stringify } from '../../data/stringify.js';
import { toolCallOf } from '../../log/call.js';
import { readMessage } from '../../log/forms/message.js';
import type { Logged } from './conversation.js';
import { isSpoken } from './turns.js';

const MOST_REMEMBERED = 100_000;

/** What a message says, without what differs between a response and its copy in the next request. */
const gistOf = (message: unknown): unknown[] =>
  (readMessage(message) ?? []).flatMap((entry): unknown[] => {
    if (entry.type === 'text') return entry.role === 'system' || !entry.text ? [] : [[entry.role, entry.text]];
    if (entry.type === 'call') return [[entry.id, entry.name, toolCallOf(entry, '').input]];
    return entry.type === 'result' ? [[entry.id, entry.value]] : [];
  });

/** For each message, a digest of the conversation up to and with it. */
function digestsOf(messages: readonly Logged[]): string[] {
  const hash = createHash('sha256');
  return messages.map(({ message }) => {
    for (const gist of gistOf(message)) hash.update(stringify(gist));
    return hash.copy().digest('base64');
  });
}

const asContext = (messages: readonly Logged[], count: number) =>
  messages.map((logged, at) => (at < count ? { ...logged, contextOnly: true } : logged));

/** A log of requests holds the whole history again in each, and a turn should count once. */
export class Repeats {
  /** The conversations that were checked, with the trace in which they ended. */
  private readonly seen = new Map<string, string | undefined>();

  /** Marks as context the opening messages that were an earlier request with its response. */
  mark(messages: readonly Logged[], replies: number): Logged[] {
    const digests = digestsOf(messages);
    const repeated = digests.slice(0, messages.length - replies).findLastIndex((digest) => this.seen.has(digest)) + 1;
    this.remember(digests.at(-1) ?? '', undefined);
    return asContext(messages, repeated);
  }

  /** The same for spans, where a later request may come first, and two instruments may record one call. */
  markInTrace(messages: readonly Logged[], replies: number, trace = ''): Logged[] {
    const digests = digestsOf(messages);
    const asked = messages.length - replies;
    const isRepeat = (digest: string, at: number) =>
      this.seen.has(digest) &&
      isSpoken(messages[at]?.message) &&
      (at < asked || (this.seen.get(digest) ?? trace) === trace);
    const repeated = digests.findLastIndex(isRepeat) + 1;
    for (const [at, digest] of digests.entries())
      if (at >= repeated) this.remember(digest, at < asked ? undefined : trace);
    return asContext(messages, repeated);
  }

  private remember(digest: string, trace: string | undefined): void {
    if (this.seen.size >= MOST_REMEMBERED) this.seen.clear();
    this.seen.set(digest, trace);
  }
}
