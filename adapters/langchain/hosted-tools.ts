import { actsUnseen } from '../../src/engine/guard/replay.js';
import { isRecord } from '../../src/model/json.js';
import type { Fields } from './bound-options.js';

/** OpenAI and Anthropic name a tool of their own by its `type`. */
const isHostedWriter = (tool: unknown) =>
  isRecord(tool) && (typeof tool.type === 'string' ? actsUnseen(tool.type) : 'codeExecution' in tool);

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const hasHostedWriters = ({ tools, mcp_servers }: Fields): boolean =>
  listOf(tools).some(isHostedWriter) || listOf(mcp_servers).length > 0;

const nameOf = (tool: Fields) => (isRecord(tool.function) ? tool.function.name : tool.name);

/**
 * The call options that make sure that the provider itself will not act. The tool list stays as it is wherever a
 * `tool_choice` can do that, because Claude's thinking and every provider's prompt cache depend on the list.
 */
export function withoutHostedWrites(provider: string, options: Fields, needsTools: boolean): Fields {
  if (!hasHostedWriters(options)) return {};
  const all = listOf(options.tools);
  if (provider === 'anthropic' && !needsTools && all.length > 0) return { tool_choice: 'none' };
  const tools = all.filter((tool) => !isHostedWriter(tool));
  if (!provider.includes('openai')) return { tools, ...(options.mcp_servers !== undefined && { mcp_servers: [] }) };

  // For the Responses API, this client drops a `tool_choice` that is a string.
  const allowed = tools
    .filter(isRecord)
    .flatMap((tool) => (nameOf(tool) ? [{ type: 'function', name: nameOf(tool) }] : []));
  if (allowed.length > 0) return { tool_choice: { type: 'allowed_tools', mode: 'auto', tools: allowed } };
  // With no hosted tool left, only an option such as `include` keeps the client on the Responses API.
  return { tools, include: options.include ?? [] };
}
