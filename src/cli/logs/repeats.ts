import { createHash } from 'node:crypto';
import { stringify } from '../../data/stringify.js';
import { readMessage } from '../../log/forms/message.js';
import type { Logged } from './conversation.js';

const MOST_REMEMBERED = 100_000;

/** What a message says, without what differs between a response and its copy in the next request. */
const gistOf = (message: unknown): unknown[] =>
  (readMessage(message) ?? []).flatMap((entry): unknown[] => {
    if (entry.type === 'text') return entry.role === 'system' || !entry.text ? [] : [[entry.role, entry.text]];
    if (entry.type === 'call') return [[entry.id, entry.name, entry.input]];
    return entry.type === 'result' ? [[entry.id, entry.value]] : [];
  });

/** A log of requests holds the whole history again in each, and a turn should count once. */
export class Repeats {
  private readonly ends = new Set<string>();

  /** Marks as context the opening messages that were an earlier request with its response. */
  mark(messages: readonly Logged[], replies: number): Logged[] {
    const hash = createHash('sha256');
    let repeated = 0;
    for (const [at, { message }] of messages.entries()) {
      for (const gist of gistOf(message)) hash.update(stringify(gist));
      if (at < messages.length - replies && this.ends.has(hash.copy().digest('base64'))) repeated = at + 1;
    }
    if (this.ends.size >= MOST_REMEMBERED) this.ends.clear();
    this.ends.add(hash.digest('base64'));
    return messages.map((logged, at) => (at < repeated ? { ...logged, contextOnly: true } : logged));
  }
}
