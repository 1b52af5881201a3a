import { isRecord } from '../../model/json.js';
import { type Entry, GAP, NO_INPUT, stringOr } from './entry.js';
import { resultValue } from './parts.js';

/** Items that say nothing about what was done. */
const SILENT = new Set(['reasoning', 'mcp_list_tools', 'mcp_approval_request', 'mcp_approval_response']);
const RESULT = /_call_(?:output|result)$|^tool_search_output$/;

/** Reads an item of OpenAI's Responses API, or of its Agents SDK, that is not a message. */
export function readResponsesItem(item: Record<string, unknown>): Entry[] | undefined {
  const type = stringOr(item.type) ?? '';
  const id = stringOr(item.call_id ?? item.callId) ?? stringOr(item.id);
  if (SILENT.has(type)) return [];
  if (type === 'item_reference' || type.startsWith('compaction')) return [GAP];
  if (RESULT.test(type)) {
    const output = item.output ?? item.tools ?? '';
    const value = isRecord(output) && output.type === 'text' ? output.text : resultValue(output);
    return [{ type: 'result', id, value, outcome: item.status === 'failed' ? 'error' : undefined, holder: item }];
  }
  if (!type.endsWith('_call')) return undefined;

  const name = stringOr(item.name) ?? type.slice(0, -'_call'.length);
  const input = item.arguments ?? item.input ?? item.action ?? item.operation ?? item.queries ?? item.code ?? NO_INPUT;
  const freeform = item.arguments === undefined;
  if (item.call_id || item.callId || type === 'function_call') return [{ type: 'call', id, name, input, freeform }];
  const outcome = item.error || item.status === 'failed' ? 'error' : undefined;
  const value = item.error ?? item.output ?? item.outputs ?? item.results ?? '';
  return [
    { type: 'call', id, name, input, freeform, byProvider: true },
    { type: 'result', id, value, outcome, holder: item },
  ];
}
