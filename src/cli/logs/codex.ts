import { readMessage } from '../../log/forms/message.js';
import { isRecord } from '../../model/json.js';
import type { Addition } from './conversation.js';
import { onlyText, tagged, userCommand } from './user-command.js';

/** Reads a record of a Codex rollout. Undefined when it is not one. */
export function readCodex(record: Record<string, unknown>): Addition | undefined {
  const { type, payload } = record;
  // Early versions wrote bare Responses items, between a header and state records.
  if ('record_type' in record) return {};
  if (
    type === undefined &&
    'timestamp' in record &&
    'instructions' in record &&
    !('input' in record || 'messages' in record)
  )
    return { starts: true };
  if (typeof type !== 'string' || !isRecord(payload)) return undefined;
  if (type === 'session_meta') return { starts: true };
  const text = payload.role === 'user' ? onlyText(payload.content) : '';
  if (text.startsWith('<user_shell_command>'))
    return { message: userCommand(tagged(text, 'command') ?? '', tagged(text, 'result') ?? '') };
  // Events repeat what the response items hold, and some items, such as snapshots, are no part of the conversation.
  const isSpoken = type === 'response_item' && (payload.type === 'message' || readMessage(payload));
  return isSpoken ? { message: payload } : {};
}
