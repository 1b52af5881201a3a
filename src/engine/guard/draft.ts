import { toolCallOf } from '../../log/call.js';
import type { Output, ToolCall } from '../../model/evidence.js';
import type { Finding } from '../../model/finding.js';
import { limitFinding } from '../limits.js';
import { examine } from '../pipeline.js';
import type { Settings } from '../settings.js';
import type { CallEvidence } from './call-evidence.js';
import { Held } from './held.js';
import { Lookout } from './lookout.js';
import type { Answer, Finish, GuardEvent, Piece } from './model-call.js';
import { rejects } from './rejection.js';

export type Hold = 'nothing' | 'sentence' | 'message';

/** One answer of the model, read to its end. Its sentences are released as they pass, until one does not. */
export class Draft<Part> {
  finish: Finish<Part> | undefined;
  private readonly calls: ToolCall[] = [];
  private readonly held: Held<Part>;
  private readonly lookout: Lookout;
  private calling = false;
  private cutOff = false;

  /** `released` is the text of earlier drafts that went out, which this one continues. */
  constructor(
    private readonly settings: Settings,
    private readonly evidence: CallEvidence<Part>,
    private readonly signal: AbortSignal | undefined,
    private hold: Hold,
    released: string,
  ) {
    this.held = new Held(released.length);
    this.lookout = new Lookout(settings, (text, from) => this.look(text, from), released);
  }

  get output(): Output {
    const { text } = this.lookout;
    const value = this.finish?.value;
    return {
      text: this.cutOff ? text.slice(0, this.settings.limits.replyChars) : text,
      toolCalls: this.calls,
      ...(value === undefined ? undefined : { value }),
    };
  }

  /** The start of the text that has gone out. */
  get released(): string {
    return this.lookout.text.slice(0, this.held.offset);
  }

  takeHeld(): Piece<Part>[] {
    return this.cutOff ? this.held.takeUpTo(this.settings.limits.replyChars) : this.held.takeAll();
  }

  /** A rejected draft is still read to its end: only there are its usage, and any call that backs its words. */
  async *read(answer: Answer<Part>): AsyncGenerator<GuardEvent<Part>> {
    for await (const piece of answer) {
      this.signal?.throwIfAborted();
      if (piece.kind === 'finish') {
        this.finish = piece;
        continue;
      }
      const due = this.note(piece);
      this.held.add(piece);
      if (this.lookout.length > this.settings.limits.replyChars && this.hold !== 'nothing') {
        if (await this.mustStop()) return;
        this.hold = 'nothing';
      }
      if (due && this.hold === 'sentence') await this.lookout.advance(piece.kind !== 'text');
      if (this.hold === 'message') continue;
      const pieces = this.hold === 'nothing' ? this.held.takeAll() : this.held.takeUpTo(this.lookout.cleared);
      if (pieces.length > 0) yield { kind: 'release', pieces };
    }
    this.signal?.throwIfAborted();
  }

  /** Records a piece, and returns whether it may have closed a sentence. */
  private note(piece: Piece<Part>): boolean {
    if (piece.kind === 'other') return false;
    if (piece.kind === 'text') {
      // Past the limit the text will not be checked, so there is no reason to keep more of it.
      const wanted = this.lookout.length <= this.settings.limits.replyChars;
      return wanted && this.lookout.append(piece.text) && !this.calling;
    }
    const rests = !this.calling && this.lookout.canRest;
    if (piece.kind === 'ran') this.evidence.add(piece.part, piece.content);
    else {
      this.calling = true;
      if (piece.call) this.calls.push(toolCallOf({ type: 'call', ...piece.call }, piece.call.id));
    }
    return rests;
  }

  private async look(text: string, partialFrom: number): Promise<readonly Finding[]> {
    const scope = { signal: this.signal, partialFrom };
    return (await examine(this.settings, { text, toolCalls: [] }, this.evidence.current, scope)).findings;
  }

  /** At the size limit: the policy may refuse what cannot be checked, and length must not buy a fault its release. */
  private async mustStop(): Promise<boolean> {
    const { policy, limits } = this.settings;
    if (rejects(policy, limitFinding('replyChars', limits))) return true;
    this.cutOff = await this.lookout.faultBefore(limits.replyChars);
    return this.cutOff;
  }
}
