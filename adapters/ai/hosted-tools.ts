import { actsUnseen } from '../../src/engine/guard/replay.js';
import { isRecord } from '../../src/model/json.js';
import { withoutThinking } from './reasoning.js';
import type { Model, Params, Tool } from './spec.js';

const isHostedWriter = (tool: Tool) => tool.type !== 'function' && actsUnseen(tool.id ?? tool.name);

/** Anthropic's MCP servers are listed in the provider's options, not among the tools. */
export const hasServers = ({ providerOptions = {} }: Params) =>
  Object.values(providerOptions).some((own) => Array.isArray(own?.mcpServers) && own.mcpServers.length > 0);

export const hasHostedWriters = (params: Params): boolean => params.tools?.some(isHostedWriter) || hasServers(params);

/** Under `toolChoice: none`, other clients drop the tools or the calls in the history, or leave hosted tools on. */
const honoursNone = ({ provider = '', specificationVersion }: Model) =>
  /^(?:openai|azure)\.responses$/.test(provider) ||
  (provider === 'anthropic.messages' && specificationVersion === 'v4');

function withServersOff({ providerOptions = {} }: Params): Params['providerOptions'] {
  const off = (server: unknown) => ({ ...(isRecord(server) && server), toolConfiguration: { enabled: false } });
  return Object.fromEntries(
    Object.entries(providerOptions).map(([provider, own]) => [
      provider,
      Array.isArray(own?.mcpServers) ? { ...own, mcpServers: own.mcpServers.map(off) } : own,
    ]),
  );
}

/** The request, changed as little as it takes to be sure that the provider itself will not act. */
export function withoutHostedWrites(model: Model, params: Params, needsTools: boolean): Params {
  if (!hasHostedWriters(params)) return params;
  if (!needsTools && honoursNone(model) && !hasServers(params)) return { ...params, toolChoice: { type: 'none' } };
  const tools = params.tools?.filter((tool) => !isHostedWriter(tool)) ?? [];
  const chosen = params.toolChoice?.toolName;
  const choiceIsGone = chosen !== undefined && !tools.some(({ name }) => name === chosen);
  return {
    ...params,
    prompt: withoutThinking(params.prompt),
    tools: tools.length > 0 ? tools : undefined,
    toolChoice: tools.length === 0 || choiceIsGone ? undefined : params.toolChoice,
    providerOptions: withServersOff(params),
  };
}
