import { homedir } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { repairPrompt } from '../../engine/guard/repair-prompt.js';
import { failureIn } from '../../engine/model-tier/answer.js';
import { inertJson, oneLine } from '../../format/plain.js';
import { isStopped } from '../../format/replay/summary.js';
import { isAlarm } from '../../format/wording.js';
import { ConfigError } from '../../model/errors.js';
import { isRecord } from '../../model/json.js';
import type { Report } from '../../model/report.js';
import { type SettingsFlags, setUp } from '../config.js';
import { readJson } from '../files/json.js';
import { describeProblem, type OnProblem } from '../files/records.js';
import type { Conversation } from '../logs/conversation.js';
import { readLog } from '../logs/read-log.js';
import { type Turn, turnsOf } from '../logs/turns.js';
import { EXIT, type Terminal } from '../terminal.js';

/** To Claude Code, any code but 0 and 2 is an error to show the user while the agent stops. */
const NOT_CHECKED = 1;
/** How long the agent is given to finish writing its transcript. */
const CATCH_UP_MS = 750;
const USAGE =
  'claimlint hook reads a coding agent\'s Stop event from stdin, such as { "transcript_path": "session.jsonl" }. ' +
  'To check a saved session, use "claimlint replay".';

async function lastConversation(path: string, delegated: boolean, onProblem: OnProblem): Promise<Conversation> {
  let last: Conversation = { messages: [], evidence: {} };
  for await (const conversation of readLog(path.replace(/^~(?=[\\/])/, homedir), onProblem))
    if (delegated || !conversation.delegated) last = conversation;
  return last;
}

/** The event's own copy of the reply comes first, because the transcript may not hold it yet. */
function finalReply(
  { messages, evidence }: Conversation,
  reply: unknown,
): (Pick<Turn, 'output' | 'evidence'> & { readonly unlogged?: true }) | undefined {
  // The program's own notes, such as another hook's output, may follow the reply.
  const last = messages.findLastIndex(({ message }) => !isRecord(message) || message.role !== 'system');
  const onlyLast = messages.map((logged, at) => ({ ...logged, contextOnly: at < last }));
  const [logged] = turnsOf({ messages: onlyLast, evidence });
  if (typeof reply !== 'string' || logged?.text.trim().endsWith(reply.trim())) return logged;
  // Gemini CLI gives all the text of the turn, which ends with the last message.
  if (logged?.text.trim() && reply.trim().endsWith(logged.text.trim())) return logged;
  const before = messages.map(({ message }) => message);
  return { output: { text: reply }, evidence: { ...evidence, messages: before }, unlogged: true };
}

function responseTo(report: Report): object | undefined {
  const reason = isStopped(report) && !report.shadow ? repairPrompt(report) : undefined;
  if (reason) return { decision: 'block', reason };
  const alarms = report.findings
    .filter(isAlarm)
    .map(({ claim, message }) => `"${oneLine(claim.text, 80)}": ${message}`);
  const failure = failureIn(report);
  if (failure) alarms.push(failure);
  return alarms.length ? { systemMessage: oneLine(`claimlint: ${alarms.join(' ')}`) } : undefined;
}

export async function hook(flags: SettingsFlags, terminal: Terminal): Promise<number> {
  const event = process.stdin.isTTY ? undefined : await readJson('-');
  if (!isRecord(event)) throw new ConfigError(USAGE);
  // The agent is already answering a Stop hook. Sending it back again could go on for ever.
  if (event.stop_hook_active === true) return EXIT.ok;
  const delegated = event.hook_event_name === 'SubagentStop';
  const path = delegated ? event.agent_transcript_path : event.transcript_path;
  if (path === null) throw new ConfigError('This session keeps no transcript, so its reply was not checked.');
  if (typeof path !== 'string') throw new ConfigError(USAGE);

  const folder = typeof event.cwd === 'string' ? event.cwd : undefined;
  const { verifier, repo } = await setUp(flags, { folder, policy: 'repair' });
  const attempt = async () => {
    const problems: string[] = [];
    const conversation = await lastConversation(path, delegated, (problem) => problems.push(describeProblem(problem)));
    const reply = finalReply(conversation, event.last_assistant_message ?? event.prompt_response);
    const response = reply && responseTo(await verifier.verify(reply.output, { ...reply.evidence, repo }));
    return { response, problems, unlogged: reply?.unlogged };
  };
  const first = await attempt();
  // A transcript that lacks the reply may also lack the run that bears it out.
  const mayBeBehind = first.problems.length > 0 || (first.unlogged && first.response);
  const { response, problems } = mayBeBehind ? await delay(CATCH_UP_MS).then(attempt) : first;
  for (const problem of problems) terminal.warn(problem);
  if (response) await terminal.print(`${inertJson(response)}\n`);
  return problems.length > 0 && !response ? NOT_CHECKED : EXIT.ok;
}
