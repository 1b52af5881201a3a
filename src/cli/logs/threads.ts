import type { Addition, Conversation, Logged } from './conversation.js';

/** No more are held at once, which keeps memory flat and work linear. */
const MOST_MESSAGES = 10_000;

interface Thread extends Conversation {
  messages: Logged[];
}

const keyOf = ({ agent, id }: Addition) => JSON.stringify([agent, id]);
const firstLine = ({ messages }: Conversation) => messages[0]?.line ?? 0;

/** The conversations that are under way in a log of single messages. */
export class Threads {
  /** The one that has been silent for longest comes first. */
  private readonly open = new Map<string, Thread>();
  private readonly closedEarly = new Set<string>();
  private held = 0;

  constructor(private readonly complain: (line: number, message: string) => void) {}

  /** Returns the conversations that had to make room. */
  add(logged: Logged, addition: Addition): Conversation[] {
    const key = keyOf(addition);
    if (this.closedEarly.delete(key))
      this.complain(logged.line, 'a conversation resumes after so many others that its start is no longer evidence');
    const thread = this.open.get(key) ?? { messages: [], evidence: {}, delegated: addition.agent !== undefined };
    this.open.delete(key);
    const done = this.held < MOST_MESSAGES ? [] : [this.closeOldest() ?? this.shed(thread, logged.line)];
    this.open.set(key, thread);
    thread.messages.push(logged);
    this.held++;
    return done;
  }

  /** Returns the branch that was left. Its opening stays, as context. */
  rewind(to: unknown): Conversation[] {
    const thread = this.open.get(keyOf({}));
    const kept = (thread?.messages.findLastIndex(({ message }) => message === to) ?? -1) + 1;
    if (!thread || kept === 0) return [];
    const left = { ...thread };
    thread.messages = left.messages.slice(0, kept).map((logged) => ({ ...logged, contextOnly: true }));
    this.held -= left.messages.length - kept;
    return [left];
  }

  finish(): Conversation[] {
    const done = [...this.open.values()].sort((a, b) => firstLine(a) - firstLine(b));
    this.open.clear();
    this.closedEarly.clear();
    this.held = 0;
    return done;
  }

  private closeOldest(): Conversation | undefined {
    const [oldest] = this.open;
    if (!oldest) return undefined;
    const [key, thread] = oldest;
    this.open.delete(key);
    this.closedEarly.add(key);
    this.held -= thread.messages.length;
    return thread;
  }

  private shed(thread: Thread, line: number): Conversation {
    this.complain(line, `a conversation passes ${MOST_MESSAGES} messages, so the oldest are no longer evidence`);
    const done = { ...thread };
    thread.messages = done.messages.slice(-MOST_MESSAGES / 2).map((logged) => ({ ...logged, contextOnly: true }));
    this.held = thread.messages.length;
    return done;
  }
}
