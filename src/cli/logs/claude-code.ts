import { stringify } from '../../data/stringify.js';
import { readMessage } from '../../log/forms/message.js';
import { isRecord } from '../../model/json.js';
import type { Addition } from './conversation.js';
import { onlyText, tagged, userCommand } from './user-command.js';

type Fields = Record<string, unknown>;

const BOOKKEEPING = new Set(['summary', 'file-history-snapshot', 'queue-operation']);

const blocksOf = ({ content }: Fields): unknown[] =>
  Array.isArray(content) ? content : [{ type: 'text', text: content }];

function isOwn(record: Fields, type: string): boolean {
  if ('role' in record || 'messages' in record) return false;
  if (BOOKKEEPING.has(type) || ((type === 'system' || type === 'result') && 'subtype' in record)) return true;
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

  /** Undefined when the record is not Claude Code's. */
  read(record: Fields): Addition | undefined {
    const { type, message } = record;
    const session = record.sessionId ?? record.session_id ?? this.session;
    if (typeof type !== 'string') return undefined;
    const isMessage = (type === 'user' || type === 'assistant') && isRecord(message);
    if ((isMessage || 'parentUuid' in record) && !record.parentUuid && !record.logicalParentUuid) this.chained = false;
    const isAttachment = type === 'attachment' && isRecord(record.attachment);
    if (!isMessage && !isAttachment) return isOwn(record, type) ? {} : undefined;
    const agent = record.isSidechain === true ? (record.agentId ?? 'sidechain') : record.parent_tool_use_id;
    const place = agent ? { agent: String(agent) } : { starts: this.starts(record, session) };
    // A file that the user mentioned, a prompt typed while the agent worked, or the output of a hook.
    if (!isMessage) return { ...place, message: { role: 'system', content: stringify(record.attachment) } };
    if (type === 'user') {
      this.reply = undefined;
      const ran = this.commandIn(onlyText(message.content));
      if (ran) return { ...place, message: ran };
      // The program's own notes are filed as the user's, and start no turn.
      const role = record.isMeta === true || record.isCompactSummary === true ? 'system' : 'user';
      return { ...place, message: { role, content: message.content } };
    }
    if (message.model === '<synthetic>' || record.isApiErrorMessage === true) return place;
    // Each block of one reply is logged as a record of its own.
    if (message.id !== undefined && this.reply?.id === message.id && this.reply.agent === agent) {
      for (const block of blocksOf(message)) this.reply.content.push(block);
      return place;
    }
    this.reply = { id: message.id, agent, role: 'assistant', content: [...blocksOf(message)] };
    return { ...place, message: this.reply };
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
