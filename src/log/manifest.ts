import { ConfigError } from '../model/errors.js';
import type { Schema, ToolHints, ToolSpec } from '../model/evidence.js';
import { isRecord } from '../model/json.js';
import { inferEffect } from './effect.js';
import { describe } from './forms/describe.js';
import { stringOr } from './forms/entry.js';

/** The AI SDK's `jsonSchema()` wraps a schema in an object of its own. */
function unwrapSchema(schema: unknown): Schema | undefined {
  if (isRecord(schema) && isRecord(schema.jsonSchema)) return schema.jsonSchema;
  return typeof schema === 'boolean' || isRecord(schema) || (typeof schema === 'function' && '~standard' in schema)
    ? schema
    : undefined;
}

function readTool(raw: unknown, key: string | number): ToolSpec {
  const outer = isRecord(raw) ? raw : {};
  const tool = isRecord(outer.function) ? outer.function : isRecord(outer.custom) ? outer.custom : outer;
  // A provider's own tool, such as OpenAI's web search, has a type and no name.
  const builtIn = outer.type === 'function' ? undefined : stringOr(outer.type);
  const name = typeof key === 'string' && isRecord(raw) ? key : (stringOr(tool.name) ?? stringOr(raw) ?? builtIn);
  if (name === undefined) {
    throw new ConfigError(
      `tools[${JSON.stringify(key)}] is not a tool: ${describe(raw)}. ` +
        'Give an OpenAI, Anthropic, AI SDK or LangChain tool, or { name, description, input }.',
    );
  }
  const { effect, means, failed, subAgent, category, domain } = tool as ToolHints;
  const input = unwrapSchema(tool.parameters ?? tool.input_schema ?? tool.inputSchema ?? tool.schema ?? tool.input);
  return {
    name,
    description: stringOr(tool.description),
    input,
    // LangChain's MCP adapter keeps a tool's annotations in its metadata.
    effect: effect ?? annotatedEffect(name, tool.annotations ?? (isRecord(tool.metadata) && tool.metadata.annotations)),
    means,
    failed,
    subAgent,
    category,
    domain,
  };
}

/** MCP tools can declare their effect. */
function annotatedEffect(name: string, annotations: unknown): ToolSpec['effect'] {
  if (!isRecord(annotations)) return undefined;
  if (annotations.readOnlyHint === true) return 'read';
  if (annotations.destructiveHint === true && annotations.idempotentHint !== true) return 'irreversible';
  // A name may still show that a write is irreversible, as sending is although it destroys nothing.
  const writes = annotations.readOnlyHint === false || annotations.destructiveHint === true;
  return writes && inferEffect(name) === 'read' ? 'write' : undefined;
}

/** Tool definitions of any framework, by name. */
export function readTools(tools: unknown): ToolSpec[] {
  if (Array.isArray(tools)) return tools.map(readTool);
  if (isRecord(tools)) return Object.entries(tools).map(([name, tool]) => readTool(tool, name));
  throw new ConfigError(`"tools" must be a list of tools or an object of them by name, but it is ${describe(tools)}.`);
}
