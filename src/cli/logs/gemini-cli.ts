import { recordsIn } from '../../log/forms/entry.js';
import { isRecord } from '../../model/json.js';
import type { Conversation, Logged } from './conversation.js';
import { lateResult } from './session-messages.js';

type Fields = Record<string, unknown>;

interface Held {
  record: Fields;
  readonly line: number;
  contextOnly?: boolean;
}

/** What the shell tool prints after a command's exit code. */
const SHELL_FOOTER = /(?:\n(?:Signal|Background PIDs|Process Group PGID): .*){1,3}$/;

function resultOf({ id, status, result, resultDisplay }: Fields): unknown[] {
  const [response] = recordsIn([result].flat()).map(
    ({ functionResponse }) => isRecord(functionResponse) && functionResponse.response,
  );
  const failed = status === 'error' || status === 'cancelled';
  const output = (isRecord(response) && (response.output ?? response)) || (result ?? resultDisplay);
  if (output == null && !failed) return [];
  return [lateResult(id, typeof output === 'string' ? output.replace(SHELL_FOOTER, '') : output, failed)];
}

function messagesOf({ type, content = '', toolCalls }: Fields): unknown[] {
  // Results are logged again as the user's, without their status.
  const parts = [content]
    .flat()
    .filter((part) => !(isRecord(part) && (part.functionResponse || (part.functionCall && toolCalls))));
  if (type === 'user') return parts.length > 0 ? [{ role: 'user', parts }] : [];
  // A record of a new kind is passed on, so that the report names it.
  if (type !== 'gemini') return /^(?:info|error|warning)$/.test(String(type)) ? [] : [{ type }];
  const calls = recordsIn(toolCalls);
  return [
    { role: 'model', parts: [...parts, ...calls.map((functionCall) => ({ functionCall }))] },
    ...calls.flatMap(resultOf),
  ];
}

/** Reads Gemini CLI's sessions. A message is written again whenever it changes, so a session is held until it ends. */
export class GeminiLog {
  private session: Fields | undefined;
  private readonly held = new Map<unknown, Held>();

  /** The conversations that the record completes, or undefined when it is not Gemini CLI's. */
  read(record: Fields, lineOf: (part: unknown) => number): Conversation[] | undefined {
    if ('sessionId' in record && 'projectHash' in record) {
      const done = record.sessionId === this.session?.sessionId ? [] : this.finish();
      this.session = record;
      for (const message of recordsIn(record.messages)) this.put(message, lineOf(message));
      return done;
    }
    const { $set: set, $patch: patch, $rewindTo: rewindTo, type } = record;
    if (type === 'gemini') this.session ??= {};
    if (!this.session) return undefined;
    if (typeof rewindTo === 'string') return this.rewind(rewindTo);
    // After a summary the list is set anew. What it leaves out happened all the same, so that is kept.
    if (isRecord(set)) for (const message of recordsIn(set.messages)) this.put(message, lineOf(message));
    else if (isRecord(patch)) this.patch(patch);
    else if (typeof type === 'string' && 'id' in record && (type === 'gemini' || !record.toolCalls))
      this.put(record, lineOf(record));
    else return undefined;
    return [];
  }

  finish(): Conversation[] {
    const done = this.conversation();
    this.held.clear();
    this.session = undefined;
    return done;
  }

  private conversation(): Conversation[] {
    const messages = [...this.held.values()].flatMap(({ record, line, contextOnly }) =>
      messagesOf(record).map((message): Logged => ({ message, line, contextOnly })),
    );
    return messages.length > 0 ? [{ messages, evidence: {} }] : [];
  }

  private put(record: Fields, line: number): void {
    this.held.set(record.id ?? record, { line, ...this.held.get(record.id), record });
  }

  private patch(patch: Fields): void {
    for (const update of [patch, ...recordsIn(patch.updates)]) {
      const held = this.held.get(update.id);
      if (!held) continue;
      const changed = recordsIn(update.toolCalls);
      const toolCalls = recordsIn(held.record.toolCalls).map((call) => ({
        ...call,
        ...changed.find(({ id }) => id === call.id),
      }));
      held.record = { ...held.record, content: update.content ?? held.record.content, toolCalls };
    }
  }

  /** Returns the branch that was left. What came before it stays, as context. */
  private rewind(id: string): Conversation[] {
    const left = this.conversation();
    let isDropped = !this.held.has(id);
    for (const [key, held] of this.held) {
      isDropped ||= key === id;
      if (isDropped) this.held.delete(key);
      else held.contextOnly = true;
    }
    return left;
  }
}
