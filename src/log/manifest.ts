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
  const tool = [outer.function, outer.custom, outer.toolSpec].find(isRecord) ?? outer;
  // A provider's own tool, such as OpenAI's web search, has a type and no name. Gemini's has only a key.
  const [only, other] = Object.entries(outer);
  const keyed = only && !other && isRecord(only[1]) && only[1] !== tool ? only[0] : undefined;
  const builtIn = outer.type === 'function' ? undefined : (stringOr(outer.type) ?? keyed);
  const name = typeof key === 'string' && isRecord(raw) ? key : (stringOr(tool.name) ?? stringOr(raw) ?? builtIn);
  if (name === undefined) {
    throw new ConfigError(
      `tools[${JSON.stringify(key)}] is not a tool: ${describe(raw)}. ` +
        'Give an OpenAI, Anthropic, AI SDK or LangChain tool, or { name, description, input }.',
    );
  }
  const { effect, means, failed, minorUnits, timeZone, subAgent, category, domain } = tool as ToolHints;
  const given =
    tool.parametersJsonSchema ??
    tool.parameters_json_schema ??
    tool.parameters ??
    tool.input_schema ??
    tool.inputSchema;
  const input = unwrapSchema(
    tool === outer.toolSpec && isRecord(given) ? given.json : (given ?? tool.schema ?? tool.input),
  );
  return {
    name,
    description: stringOr(tool.description),
    input,
    // LangChain's MCP adapter keeps a tool's annotations in its metadata.
    effect: effect ?? annotatedEffect(name, tool.annotations ?? (isRecord(tool.metadata) && tool.metadata.annotations)),
    means,
    failed,
    minorUnits,
    timeZone,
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

/** One entry of a list may hold several tools, as Gemini's do and OpenAI's namespaces, or none. */
function membersOf(entry: unknown): unknown[] {
  if (!isRecord(entry) || 'name' in entry !== (entry.type === 'namespace')) return [entry];
  const members =
    entry.type === 'namespace' ? entry.tools : (entry.functionDeclarations ?? entry.function_declarations);
  if (Array.isArray(members)) return members;
  // Python's clients write every field, set or not.
  const set = Object.entries(entry).filter(([key, value]) => value !== null && key !== 'cachePoint');
  if ('type' in entry || (set.length === Object.keys(entry).length && set.length < 2)) return [entry];
  return set.every(([, value]) => isRecord(value)) ? set.map((field) => Object.fromEntries([field])) : [entry];
}

/** Tool definitions of any framework, by name. */
export function readTools(tools: unknown): ToolSpec[] {
  if (Array.isArray(tools)) return tools.flatMap((tool, at) => membersOf(tool).map((one) => readTool(one, at)));
  // Bedrock's `toolConfig`.
  if (isRecord(tools) && Array.isArray(tools.tools)) return readTools(tools.tools);
  if (isRecord(tools)) return Object.entries(tools).map(([name, tool]) => readTool(tool, name));
  throw new ConfigError(`"tools" must be a list of tools or an object of them by name, but it is ${describe(tools)}.`);
}
