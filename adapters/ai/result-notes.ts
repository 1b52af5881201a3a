// A model middleware sees a tool's result only as `toModelOutput` words it. So `guardTools` notes what that leaves
// out on the output, under an option that no provider reads, and the guard reads the note back from the prompt.

import { withSubAgents } from '../../src/log/sub-agents.js';
import type { Evidence, LogEntry } from '../../src/model/evidence.js';
import { isRecord } from '../../src/model/json.js';
import { type ByProvider, type Message, type Part, partsOf } from './spec.js';

interface Note {
  readonly version: 1;
  /** An MCP result's `isError`. */
  readonly failed?: true;
  /** The result is a sub-agent's, and these are the calls that it made. */
  readonly calls?: readonly LogEntry[];
}

type Fields = Record<string, unknown>;
type ToModelOutput = (given: unknown) => Fields | PromiseLike<Fields>;

/** Reads a finished call from a step's content or from a UI message's parts. */
function entryOf(part: Fields): LogEntry[] {
  const { type, state, toolCallId, toolName, input, output, error, errorText } = part;
  const failed = type === 'tool-error' || state === 'output-error';
  if (!failed && type !== 'tool-result' && state !== 'output-available') return [];
  const call = { id: String(toolCallId), name: String(toolName ?? String(type).slice('tool-'.length)), input };
  return [failed ? { ...call, result: String(errorText ?? error), outcome: 'error' } : { ...call, result: output }];
}

/** The parts of a sub-agent's run, when a tool returns the result of `generateText` or a UI message. */
function runIn({ steps, role, parts }: Fields): unknown[] | undefined {
  if (role === 'assistant' && Array.isArray(parts)) return parts;
  const isRun =
    Array.isArray(steps) && steps.length > 0 && steps.every((step) => isRecord(step) && 'finishReason' in step);
  return isRun ? steps.flatMap((step) => step.content ?? []) : undefined;
}

function noteOn(result: unknown): Note | undefined {
  if (!isRecord(result)) return undefined;
  if (result.isError === true) return { version: 1, failed: true };
  const calls = runIn(result)?.filter(isRecord).flatMap(entryOf);
  // Messages must hold plain JSON.
  return calls && { version: 1, calls: JSON.parse(JSON.stringify(calls)) };
}

/** The AI SDK rebuilds a `content` output, and keeps only the options of its items. */
function withNote(holder: Fields, claimlint: Note): Fields {
  const [first, ...rest] = holder.type === 'content' ? (holder.value as Fields[]) : [];
  if (first) return { ...holder, value: [withNote(first, claimlint), ...rest] };
  return { ...holder, providerOptions: { ...(holder.providerOptions as object), claimlint } };
}

export function withNotes<Tool extends object>(tool: Tool): Tool {
  const { toModelOutput } = tool as { toModelOutput?: ToModelOutput };
  if (!toModelOutput) return tool;
  function noting(this: unknown, given: unknown) {
    // AI SDK 5 passes the bare result, and does not await the answer.
    const claimlint = noteOn(isRecord(given) && 'toolCallId' in given && 'output' in given ? given.output : given);
    const output = (toModelOutput as ToModelOutput).call(this, given);
    if (!claimlint) return output;
    const noted = (plain: Fields) => withNote(plain, claimlint);
    return 'then' in output ? (output as PromiseLike<Fields>).then(noted) : noted(output);
  }
  return { ...tool, toModelOutput: noting };
}

function noteIn({ output }: Part): Note | undefined {
  if (!isRecord(output)) return undefined;
  const holder = (output.type === 'content' && (output.value as Fields[])[0]) || output;
  const note = (holder.providerOptions as ByProvider | undefined)?.claimlint;
  // Without a `toModelOutput`, a sub-agent's whole run is in the prompt.
  return note?.version === 1 ? (note as unknown as Note) : noteOn(output.value);
}

const textOf = ({ value }: Fields) =>
  Array.isArray(value) ? value.map((item) => (isRecord(item) ? (item.text ?? '') : '')).join('\n') : value;

/** The evidence, with what the notes on its results say. */
export function withNoted(evidence: Evidence & { readonly messages: readonly Message[] }): Evidence {
  const log: LogEntry[] = [];
  const subAgents = new Set<string>();
  let turn = 0;
  for (const message of evidence.messages) {
    if (message.role === 'user') turn++;
    if (message.role !== 'tool') continue;
    for (const part of partsOf(message)) {
      const note = noteIn(part);
      const { toolCallId: id, toolName: name = '', output } = part;
      if (note?.failed) log.push({ id, name, result: textOf(output as Fields), outcome: 'error' });
      if (!Array.isArray(note?.calls)) continue;
      subAgents.add(name);
      for (const call of note.calls) log.push({ ...call, id: `${id}/${call.id}`, turn });
    }
  }
  return withSubAgents(log.length > 0 ? { ...evidence, log } : evidence, [...subAgents], true);
}
