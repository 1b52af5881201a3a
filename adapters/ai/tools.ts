import { guardSettings, guardWhole } from '../../src/engine/guard/index.js';
import { repairPrompt } from '../../src/engine/guard/repair-prompt.js';
import type { Settings } from '../../src/engine/settings.js';
import { ConfigError, VerificationError } from '../../src/model/errors.js';
import { isRecord } from '../../src/model/json.js';
import type { Options } from '../../src/model/options.js';
import { withNoted, withNotes } from './result-notes.js';
import { type Message, partsOf } from './spec.js';

interface Execution {
  readonly toolCallId: string;
  readonly messages?: readonly Message[];
  readonly abortSignal?: AbortSignal;
}

type Execute = (input: unknown, execution: Execution) => unknown;
type Gate = (input: unknown, execution: Execution) => Promise<void>;

const isAsyncIterable = (value: unknown): value is AsyncIterable<unknown> =>
  typeof value === 'object' && value !== null && Symbol.asyncIterator in value;

/** An approved call is already in the history, with no result. Left there, it would look like an earlier attempt. */
function withoutCall(messages: readonly Message[], id: string): readonly Message[] {
  const index = messages.findLastIndex((message) => partsOf(message).some((part) => part.toolCallId === id));
  const parts = partsOf(messages[index]);
  const asked = new Set(parts.filter((part) => part.type === 'tool-approval-request').map((part) => part.toolCallId));
  if (!asked.has(id)) return messages;
  return messages.with(index, {
    ...(messages[index] as Message),
    content: parts.filter((part) => !asked.has(part.toolCallId)),
  });
}

function gateFor(settings: Settings, tools: readonly object[], name: string): Gate {
  return async (input, { toolCallId: id, messages, abortSignal: signal }) => {
    // The guard reads a string as JSON text, and here it is already the value.
    const call = { id, name, input: typeof input === 'string' ? JSON.stringify(input) : input };
    const { withheld, report } = await guardWhole(settings, {
      evidence: messages ? withNoted({ messages: withoutCall(messages, id), tools }) : { tools },
      signal,
      repairable: false,
      ask: () => [{ kind: 'call', call, part: undefined }],
    });
    // The model reads this message as the call's result.
    if (withheld) throw new VerificationError(`${name} was not run. ${repairPrompt(report) ?? ''}`.trim(), report);
  };
}

/** The AI SDK streams a tool's results only if `execute` returns an iterable at once, so a generator must stay one. */
function gated(execute: Execute, gate: Gate): Execute {
  if (Object.prototype.toString.call(execute) === '[object AsyncGeneratorFunction]') {
    return async function* (this: unknown, input, execution) {
      await gate(input, execution);
      yield* execute.call(this, input, execution) as AsyncIterable<unknown>;
    };
  }
  return async function (this: unknown, input, execution) {
    await gate(input, execution);
    const result = execute.call(this, input, execution);
    if (!isAsyncIterable(result)) return result;
    let last: unknown;
    for await (last of result);
    return last;
  };
}

/**
 * The same tools, each checking its final input just before it runs.
 * This catches what no model middleware sees: calls rewritten by `repairToolCall`, and calls that run on approval.
 * It also lets the model's guard see what `toModelOutput` leaves out: an MCP error, and a sub-agent's own calls.
 */
export function guardTools<Tools extends Readonly<Record<string, object>>>(tools: Tools, options?: Options): Tools {
  if (!isRecord(tools))
    throw new ConfigError('guardTools needs an object of AI SDK tools by name, such as { refund }.');
  const all = guardSettings(options, true);
  // By now the AI SDK has validated the input, and a schema's transforms may have changed its shape.
  const settings = { ...all, checks: all.checks.filter((check) => check.id !== 'tool-input') };
  const entries = Object.entries(tools) as [string, { description?: unknown; execute?: Execute }][];
  const manifest = entries.map(([name, { description }]) => ({ name, description }));
  const guarded = entries.map(([name, tool]) => [
    name,
    tool.execute ? withNotes({ ...tool, execute: gated(tool.execute, gateFor(settings, manifest, name)) }) : tool,
  ]);
  return Object.fromEntries(guarded) as Tools;
}
