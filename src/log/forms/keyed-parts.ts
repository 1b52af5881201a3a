import { stringify } from '../../data/stringify.js';
import type { Message } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { type Entry, NO_INPUT, stringOr } from './entry.js';

function bedrockValue(content: unknown): unknown {
  const blocks = Array.isArray(content) ? content.filter(isRecord) : [];
  const values = blocks.map((block) => block.json ?? block.text ?? '');
  if (values.length === 1) return values[0];
  return values.map((value) => stringOr(value) ?? stringify(value)).join('\n');
}

/** Reads a part of Gemini or of Bedrock's Converse API. It has no `type`: its one key says what it is. */
export function readKeyedPart(part: Record<string, unknown>, role: Message['role']): Entry[] {
  const { text, thought, functionCall, functionResponse, toolUse, toolResult } = part;
  if (typeof text === 'string') return thought === true ? [] : [{ type: 'text', role, text }];
  const call = functionCall ?? toolUse;
  if (isRecord(call)) {
    const input = call.args ?? call.input ?? NO_INPUT;
    return [{ type: 'call', id: stringOr(call.id ?? call.toolUseId), name: String(call.name), input }];
  }
  if (isRecord(functionResponse)) {
    const { id, name, response } = functionResponse;
    return [{ type: 'result', id: stringOr(id), name: stringOr(name), value: response ?? '', holder: part }];
  }
  if (!isRecord(toolResult)) return [];
  const { toolUseId, content, status } = toolResult;
  const outcome = status === 'error' ? 'error' : undefined;
  return [{ type: 'result', id: stringOr(toolUseId), value: bedrockValue(content), outcome, holder: part }];
}
