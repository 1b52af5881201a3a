import { recordsIn, textIn } from '../../log/forms/entry.js';
import { finishedCall, lateResult, tagged } from './session-messages.js';

const MOST_CALLS = 5000;
const TASK_ID = /(?:background with ID:|agentId:|\btask(?: ID:)?) ([\w-]+)/i;
const NOTIFICATION = '<task-notification>';

interface Started {
  readonly id: unknown;
  readonly name: unknown;
  readonly input: unknown;
  readonly turn: number;
}

/** Claude Code answers a background call at once, and reports its real result later, in a message filed as the user's. */
export class BackgroundTasks {
  /** By the call's id, and by its task's. */
  private readonly calls = new Map<unknown, Started>();
  private turn = 0;

  startTurn(): void {
    this.turn++;
  }

  called(blocks: unknown): void {
    for (const { type, id, name, input } of recordsIn(blocks))
      if (type === 'tool_use') this.calls.set(id, { id, name, input, turn: this.turn });
    for (const oldest of this.calls.keys()) if (this.calls.size <= MOST_CALLS || !this.calls.delete(oldest)) break;
  }

  /** A skill that ran in a fork is an agent's work under another name, and is added as that. */
  answered(blocks: unknown): object[] {
    return recordsIn(blocks).flatMap(({ tool_use_id: id, content }) => {
      const call = this.calls.get(id);
      const head = call ? textIn(content).slice(0, 300) : '';
      const task = TASK_ID.exec(head)?.[1];
      if (call && task) this.calls.set(task, call);
      const isFork = call?.name === 'Skill' && /\(forked execution/.test(head);
      return isFork ? [finishedCall(`${id}/fork`, 'Agent', call.input, content)] : [];
    });
  }

  /** The results that a notification brings. Undefined for any other text. */
  notified(text: string): object[] | undefined {
    const [before = '', ...notices] = text.split(NOTIFICATION);
    if (notices.length === 0 || !/^\s*(?:$|<system-reminder>|\[SYSTEM)/.test(before)) return undefined;
    return notices.map((notice) => {
      const [useId, taskId, status, summary = '', result] = [
        'tool-use-id',
        'task-id',
        'status',
        'summary',
        'result',
      ].map((tag) => tagged(notice, tag));
      const call = this.calls.get(useId) ?? this.calls.get(taskId);
      if (status === undefined) return { role: 'system', content: notice };
      const code = /exit code (\d+)/.exec(summary)?.[1];
      const output = [result ?? summary, ...(code ? [`Exit code: ${code}`] : [])].join('\n');
      const failed = status !== 'completed' || Number(code) > 0;
      if (call?.turn === this.turn) return lateResult(call.id, output, failed);
      // The user has spoken since, or the call is not in this log. The work ended in this turn all the same.
      return finishedCall(taskId, call?.name ?? 'Agent', call?.input ?? {}, output, failed);
    });
  }
}
