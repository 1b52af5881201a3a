import { stringify } from '../../data/stringify.js';
import { textIn } from '../../log/forms/entry.js';
import { readMessage } from '../../log/forms/message.js';
import { isRecord } from '../../model/json.js';
import { BackgroundTasks } from './background-tasks.js';
import type { Addition } from './conversation.js';
import { onlyText, tagged, userCommand } from './session-messages.js';

type Fields = Record<string, unknown>;

const BOOKKEEPING = /^(?:summary|file-history-.*|queue-operation)$/;
/** A rewind goes back no further than this many records. */
const MOST_RECORDS = 50_000;

const blocksOf = ({ content }: Fields): unknown[] =>
  Array.isArray(content) ? content : [{ type: 'text', text: content }];

function isOwn(record: Fields, type: string): boolean {
  if ('role' in record || 'messages' in record) return false;
  if (BOOKKEEPING.test(type) || ((type === 'system' || type === 'result') && 'subtype' in record)) return true;
  // Other logs put a session's id on their messages too.
  return ('sessionId' in record || 'uuid' in record) && ('parentUuid' in record || !readMessage(record));
}

/** Reads the session logs of Claude Code, and the output of its `--output-format stream-json`. */
export class ClaudeCodeLog {
  private session: unknown;
  private root: unknown;
  /** Every record since the last message has had a parent. */
  private chained = false;
  /** What the user typed after `!`. Its output is the next record. */
  private command = '';
  private reply: { id: unknown; agent: unknown; role: 'assistant'; content: unknown[] } | undefined;

  private readonly tasks = new BackgroundTasks();
  private isSession = false;
  /** The user's prompts so far, and the last message of the main thread. */
  private now: { readonly prompts: number; readonly message?: unknown } = { prompts: 0 };
  private readonly byRecord = new Map<unknown, ClaudeCodeLog['now']>();

  /** Undefined when the record is not Claude Code's. */
  read(record: Fields): Addition | undefined {
    const addition = this.additionOf(record);
    if (!addition || addition.agent !== undefined || record.isSidechain === true) return addition;
    const last = addition.messages?.at(-1);
    const isPrompt =
      isRecord(last) &&
      last.role === 'user' &&
      blocksOf(last).every((block) => isRecord(block) && !/tool/.test(String(block.type)));
    // Parallel calls branch too. Only a prompt that passes over another prompt is a rewind.
    const parent = isPrompt ? this.byRecord.get(record.parentUuid) : undefined;
    const rewindsTo = parent && parent.prompts < this.now.prompts ? parent.message : undefined;
    if (last)
      this.now = { prompts: (rewindsTo && parent ? parent : this.now).prompts + Number(isPrompt), message: last };
    if (addition.starts || this.byRecord.size >= MOST_RECORDS) this.byRecord.clear();
    if (record.uuid) this.byRecord.set(record.uuid, this.now);
    if (isPrompt) this.tasks.startTurn();
    return { ...addition, rewindsTo };
  }

  private additionOf(record: Fields): Addition | undefined {
    const { type, message, attachment } = record;
    const session = record.sessionId ?? record.session_id ?? this.session;
    if (typeof type !== 'string') return undefined;
    const isMessage = (type === 'user' || type === 'assistant') && isRecord(message);
    if ((isMessage || 'parentUuid' in record) && !record.parentUuid && !record.logicalParentUuid) this.chained = false;
    const isAttachment = type === 'attachment' && isRecord(attachment);
    if (!isMessage && !isAttachment) {
      // New kinds of bookkeeping record come with every release.
      const isNewKind =
        this.isSession &&
        /^[a-z]+(?:[-_][a-z]+)*$/.test(type) &&
        !('payload' in record || 'messages' in record || readMessage(record));
      return isNewKind || isOwn(record, type) ? {} : undefined;
    }
    this.isSession = true;
    const agent = record.isSidechain === true ? (record.agentId ?? 'sidechain') : record.parent_tool_use_id;
    const place = agent ? { agent: String(agent) } : { starts: this.starts(record, session) };
    if (isMessage)
      return {
        ...place,
        messages: type === 'user' ? this.fromUser(record, message) : this.fromModel(record, message, agent),
      };
    // A file that the user mentioned, a prompt typed while the agent worked, or the output of a hook.
    const notified = this.tasks.notified(onlyText((attachment as Fields).prompt));
    return { ...place, messages: notified ?? [{ role: 'system', content: stringify(attachment) }] };
  }

  private fromUser(record: Fields, message: Fields): unknown[] {
    const { content } = message;
    this.reply = undefined;
    const ran = this.commandIn(onlyText(content));
    const notified = ran ? [ran] : this.tasks.notified(textIn(content));
    if (notified) return notified;
    if (record.isCompactSummary === true)
      return [
        { role: 'system', content, ...(this.now.prompts > 0 && record.parentUuid ? { repeatsHistory: true } : {}) },
      ];
    // The program's own notes are filed as the user's, and start no turn.
    return [{ role: record.isMeta === true ? 'system' : 'user', content }, ...this.tasks.answered(blocksOf(message))];
  }

  private fromModel(record: Fields, message: Fields, agent: unknown): unknown[] {
    if (message.model === '<synthetic>' || record.isApiErrorMessage === true) return [];
    this.tasks.called(blocksOf(message));
    // Each block of one reply is logged as a record of its own.
    if (message.id !== undefined && this.reply?.id === message.id && this.reply.agent === agent) {
      for (const block of blocksOf(message)) this.reply.content.push(block);
      return [];
    }
    this.reply = { id: message.id, agent, role: 'assistant', content: [...blocksOf(message)] };
    return [this.reply];
  }

  private commandIn(text: string): object | undefined {
    if (!text.startsWith('<bash-')) return undefined;
    this.command = tagged(text, 'bash-input') ?? this.command;
    const streams = [tagged(text, 'bash-stdout'), tagged(text, 'bash-stderr')];
    if (streams.every((stream) => stream === undefined)) return undefined;
    return userCommand(this.command, streams.join('\n'));
  }

  /** A resumed session changes its id and keeps its history, so a new id counts only where the chain breaks too. */
  private starts(record: Fields, session: unknown): boolean {
    const isRepeat = record.uuid !== undefined && record.uuid === this.root;
    const starts = isRepeat || (session !== this.session && !this.chained);
    if (starts) this.root = record.uuid;
    this.session = session;
    this.chained = true;
    return starts;
  }
}
