import { toolCallOf } from '../../log/call.js';
import { recordsIn, textIn } from '../../log/forms/entry.js';
import { readMessage } from '../../log/forms/message.js';
import { isRecord } from '../../model/json.js';
import { callsInScript, type ScriptCall } from './code-mode.js';
import type { Addition } from './conversation.js';
import { finishedCall, lateResult, onlyText, tagged, userCommand } from './session-messages.js';

type Fields = Record<string, unknown>;

const STILL_RUNNING = /^Process running with session ID (\d+)|^\{(?:"\w+":[^,]{0,60},){0,4}"session_id": ?(\d+)/m;
const SCRIPT_HEADER = /^Script (completed|failed|terminated|running with cell ID \S+)\n(?:Wall time.*\n)?Output:\n?/;
const LONGEST_OUTPUT = 200_000;

interface Made extends ScriptCall {
  readonly id: string;
}

const callItem = ({ id, name, input }: Made) =>
  typeof input === 'string'
    ? { type: 'custom_tool_call', call_id: id, name, input }
    : { type: 'function_call', call_id: id, name, arguments: input };

/** An item of `codex exec --json`, which holds a call and its result in one. */
function execItem({ id, type, status, ...item }: Fields): unknown[] {
  const failed = status === 'failed' || status === 'declined';
  if (type === 'agent_message') return [{ role: 'assistant', content: item.text }];
  if (type === 'command_execution') {
    const output = { output: item.aggregated_output, exit_code: item.exit_code };
    return [finishedCall(id, 'shell', { command: item.command }, output, failed)];
  }
  if (type === 'file_change')
    return recordsIn(item.changes).map(({ path }) => finishedCall(id, 'apply_patch', { path }, status, failed));
  if (type === 'mcp_tool_call') return [finishedCall(id, item.tool, item.arguments, item.error ?? item.result, failed)];
  if (type === 'web_search') return [finishedCall(id, 'web_search', { query: item.query }, '')];
  return type === 'collab_tool_call'
    ? [finishedCall(id, 'agent', { prompt: item.prompt }, item.agents_states, failed)]
    : [];
}

/** Reads Codex's rollouts, and the output of `codex exec --json`. */
export class CodexLog {
  /** The calls that await a result, by the id in the log. A script stands for several. */
  private readonly waiting = new Map<unknown, { readonly calls: Made[]; readonly printed?: string[] }>();
  /** The commands that are still running, with their output so far, by session. */
  private readonly running = new Map<string, { readonly id: string; output: string }>();
  private readonly cells = new Map<string, unknown>();

  /** Undefined when the record is not Codex's. */
  read(record: Fields): Addition | undefined {
    const { type, payload, item } = record;
    if (/^(?:thread|turn|item)\.\w+$/.test(String(type))) {
      // The prompt is not printed, but a turn starts all the same.
      if (type === 'turn.started') return { messages: [{ role: 'user', content: '' }] };
      return {
        starts: type === 'thread.started',
        messages: type === 'item.completed' && isRecord(item) ? execItem(item) : [],
      };
    }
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
    // Events repeat what the response items hold.
    return { starts: type === 'session_meta', messages: type === 'response_item' ? this.messagesOf(payload) : [] };
  }

  private messagesOf(item: Fields): unknown[] {
    const text = item.role === 'user' ? onlyText(item.content) : '';
    if (text.startsWith('<user_shell_command>'))
      return [userCommand(tagged(text, 'command') ?? '', tagged(text, 'result') ?? '')];
    if (text.startsWith('<subagent_notification>')) return [finishedCall('subagent', 'agent', {}, text)];
    const entries = readMessage(item);
    // Snapshots are no part of the conversation, and a rollout keeps what a compaction replaced.
    if (!entries || item.type === 'compaction') return item.type === 'message' ? [item] : [];
    const [entry] = entries;
    if (entry?.type === 'result') return this.answer(entry.id, item);
    if (entry?.type !== 'call' || entry.id === undefined) return [item];
    const { id, name, input } = entry;
    if (name !== 'exec' || item.type !== 'custom_tool_call') {
      this.waiting.set(id, { calls: [toolCallOf(entry, id)] });
      return [item];
    }
    const calls = (callsInScript(String(input)) ?? [{ name: 'javascript', input }]).map((call, at) => ({
      ...call,
      id: at ? `${id}/${at}` : id,
    }));
    this.waiting.set(id, { calls, printed: [] });
    return calls.map(callItem);
  }

  private answer(id: unknown, item: Fields): unknown[] {
    const { calls: [call] = [], printed } = this.waiting.get(id) ?? {};
    if (printed) return this.scriptResults(id, item.output);
    this.waiting.delete(id);
    const script = call?.name === 'wait' && isRecord(call.input) && this.cells.get(String(call.input.cell_id));
    const late = script ? this.scriptResults(script, item.output) : call ? this.follow(call, textIn(item.output)) : [];
    return [item, ...late];
  }

  /** A poll brings the rest of a command's result. */
  private follow({ id, name, input }: Made, output: string): object[] {
    const [, printed, inJson] = STILL_RUNNING.exec(output.slice(0, 300)) ?? [];
    const session = printed ?? inJson;
    if (session && name !== 'write_stdin') this.running.set(session, { id, output: '' });
    const key = name === 'write_stdin' ? String(isRecord(input) && input.session_id) : session;
    const command = key === undefined ? undefined : this.running.get(key);
    if (!command) return [];
    const [, header = '', body = output] = /^((?:.*\n){0,5}?Output:\n?)([\s\S]*)/.exec(output) ?? [];
    command.output = (command.output + body).slice(-LONGEST_OUTPUT);
    if (session) return [];
    this.running.delete(key as string);
    return [lateResult(command.id, header ? header + command.output : output)];
  }

  /** Shares what a script printed among its calls. Where that can't be done, no call has the others' words as its own. */
  private scriptResults(id: unknown, output: unknown): object[] {
    const { calls = [], printed = [] } = this.waiting.get(id) ?? {};
    const [first = '', ...rest] =
      typeof output === 'string' ? [output] : recordsIn(output).map((part) => textIn([part]));
    const [header = '', state = 'completed'] = SCRIPT_HEADER.exec(first) ?? [];
    printed.push(...(first.length > header.length ? [first.slice(header.length)] : []), ...rest);
    if (state.startsWith('running')) {
      this.cells.set(state.split(' ').at(-1) as string, id);
      return calls.map((call) => lateResult(call.id, header));
    }
    this.waiting.delete(id);
    const failed = state !== 'completed';
    const commands = calls.filter(({ name }) => name !== 'apply_patch');
    const printers =
      printed.length === calls.length ? calls : printed.length === commands.length ? commands : undefined;
    const all = printed.join('\n');
    return calls.flatMap((call) => {
      // A patch that fails throws, and so ends the script.
      if (call.name === 'apply_patch' && !failed) return [lateResult(call.id, 'Done.')];
      const isOnly = (failed ? calls : commands).length === 1;
      const own = printers && !failed ? printed[printers.indexOf(call)] : isOnly ? all : undefined;
      if (own === undefined)
        return call === (failed ? calls : commands).at(-1)
          ? [finishedCall(`${id}/output`, 'javascript', {}, all, failed)]
          : [];
      const isRunning = !failed && own.startsWith('{') && STILL_RUNNING.exec(own.slice(0, 300))?.[2];
      const text = isRunning ? `Process running with session ID ${isRunning}\nOutput:\n${own}` : own;
      return [lateResult(call.id, text, failed), ...this.follow(call, text)];
    });
  }
}
