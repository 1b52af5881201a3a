import type { CallOutcome } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { type Entry, GAP, NO_INPUT, resultValue, stringOr } from './entry.js';

type Item = Record<string, unknown>;

/** Items that say nothing about what was done. */
const SILENT =
  /^(?:reasoning(?:_deadline)?|mcp_approval_(?:request|response)|compaction_trigger|configuration_update)$/;
const RESULT = /_call_(?:output|result)$|^(?:tool_search|program)_output$/;
const OUTCOMES = new Map<unknown, CallOutcome>([
  ['failed', 'error'],
  ['incomplete', 'pending'],
  ['in_progress', 'pending'],
  ['calling', 'pending'],
  ['searching', 'pending'],
]);

const toolsIn = ({ tools }: Item): Entry[] => (Array.isArray(tools) ? [{ type: 'tools', tools }] : []);

/** The Agents SDK keeps the provider's own item inside its `hosted_tool_call`. */
function hostedItem({ providerData, ...item }: Item): Item {
  const own = isRecord(providerData) ? providerData : {};
  const type = stringOr(own.type) ?? String(item.name);
  if (/^mcp_(?:approval|list)/.test(type)) return { ...own, type };
  const isNamedByType = item.name === type;
  const name = own.name ?? (isNamedByType ? undefined : item.name);
  return { ...item, ...own, name, type: type.endsWith('_call') ? type : `${type}_call`, call_id: undefined };
}

/** Reads an item of OpenAI's Responses API, or of its Agents SDK, that is not a message. */
export function readResponsesItem(item: Item, holder: object = item): Entry[] | undefined {
  const type = stringOr(item.type) ?? '';
  const id = stringOr(item.call_id ?? item.callId) ?? stringOr(item.id);
  if (type === 'hosted_tool_call' && holder === item) return readResponsesItem(hostedItem(item), item);
  if (SILENT.test(type)) return [];
  if (type === 'item_reference' || type.startsWith('compaction')) return [GAP];
  if (type === 'mcp_list_tools') return toolsIn(item);
  const outcome = item.error ? 'error' : OUTCOMES.get(item.status);
  if (RESULT.test(type)) {
    const output = item.output ?? item.result ?? item.tools ?? '';
    const value = isRecord(output) && output.type === 'text' ? output.text : resultValue(output);
    const stated = outcome ?? (type === 'apply_patch_call_output' && item.status === 'completed' ? 'ok' : undefined);
    return [{ type: 'result', id, value, outcome: stated, holder }, ...toolsIn(item)];
  }
  // The provider runs a program, and the calls that it makes are items of their own.
  if (type === 'program')
    return [{ type: 'call', id, name: 'code', input: item.code ?? NO_INPUT, freeform: true, byProvider: true }];
  if (!type.endsWith('_call')) return undefined;

  const name = stringOr(item.name) ?? type.slice(0, -'_call'.length);
  const input = item.arguments ?? item.input ?? item.action ?? item.operation ?? item.queries ?? item.code ?? NO_INPUT;
  const freeform = item.arguments === undefined;
  if (item.call_id || item.callId || type === 'function_call') return [{ type: 'call', id, name, input, freeform }];
  const value = item.error ?? item.output ?? item.outputs ?? item.results ?? '';
  // A built-in tool's status is its outcome. An MCP call is `completed` whatever the server answered.
  const stated = outcome ?? (type !== 'mcp_call' && item.status === 'completed' ? 'ok' : undefined);
  return [
    { type: 'call', id, name, input, freeform, byProvider: true },
    { type: 'result', id, value, outcome: stated, holder },
  ];
}

/** Providers add kinds of item all the time. One that looks like a call may have done something that we can't see. */
export function unknownItem(item: unknown): Entry[] | undefined {
  if (
    !isRecord(item) ||
    typeof item.type !== 'string' ||
    /^(?:message|human|ai|user|assistant|system|tool)$/.test(item.type)
  )
    return undefined;
  const skipped: Entry = { type: 'skipped', kind: item.type };
  return 'call_id' in item || 'callId' in item || 'arguments' in item ? [skipped, GAP] : [skipped];
}
