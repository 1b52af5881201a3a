import { toolCallOf } from '../../log/call.js';
import type { Facts, Output, ToolCall } from '../../model/evidence.js';
import type { Finding } from '../../model/finding.js';
import { limitFinding } from '../limits.js';
import { examine } from '../pipeline.js';
import type { Settings } from '../settings.js';
import type { CallEvidence } from './call-evidence.js';
import { applyEdits } from './edits.js';
import { Held } from './held.js';
import type { Answer, Finish, GuardEvent, Piece, WrittenCall } from './model-call.js';
import { rejects } from './rejection.js';
import { ReleaseGate } from './release-gate.js';

/** `default` is `message` once a write of this turn has not plainly succeeded, and `sentence` until then. */
export type Hold = 'nothing' | 'sentence' | 'message' | 'default';

const hasDoubtfulWrite = ({ log, turn, receipt }: Facts) =>
  log.some((call) => call.turn === turn && receipt(call).effect !== 'read' && receipt(call).outcome !== 'done');

/** One answer of the model, read to its end. Its sentences are released as they pass, until one does not. */
export class Draft<Part> {
  finish: Finish<Part> | undefined;
  /** The calls as the model wrote them. */
  readonly written: WrittenCall[] = [];
  /** We stopped at the size limit, so a stream's finish was not seen. */
  stopped = false;
  private readonly calls: ToolCall[] = [];
  private readonly held: Held<Part>;
  private readonly gate: ReleaseGate;
  private calling = false;
  private cutOff = false;
  /** The text passed the size limit, and the policy lets the rest through unchecked. */
  private overflowed = false;

  /** `released` is the text of earlier drafts that went out, which this one continues. */
  constructor(
    private readonly settings: Settings,
    private readonly evidence: CallEvidence<Part>,
    private readonly signal: AbortSignal | undefined,
    private hold: Hold,
    released: string,
  ) {
    this.held = new Held(released.length);
    this.gate = new ReleaseGate(settings, (text, from) => this.check(text, from), released);
  }

  get output(): Output {
    const { text } = this.gate;
    const value = this.finish?.value;
    return {
      text: this.cutOff ? text.slice(0, this.settings.limits.replyChars) : text,
      toolCalls: this.calls,
      ...(value === undefined ? undefined : { value }),
    };
  }

  /** The start of the text that has gone out. */
  get released(): string {
    return this.gate.text.slice(0, this.held.offset);
  }

  takeHeld(): Piece<Part>[] {
    const { offset } = this.held;
    const unchecked = { start: this.settings.limits.replyChars, end: Infinity };
    const pieces = this.held.takeAll();
    return this.cutOff ? applyEdits(pieces, [unchecked], offset) : pieces;
  }

  /** A faulty draft is still read to its end, because its usage comes last, and so may a call that excuses it. */
  async *read(answer: Answer<Part>, arrived = false): AsyncGenerator<GuardEvent<Part>> {
    for await (const piece of answer) {
      this.signal?.throwIfAborted();
      if (piece.kind === 'finish') {
        this.finish = piece;
        continue;
      }
      const due = this.note(piece);
      this.held.add(piece);
      const isOver = this.gate.length > this.settings.limits.replyChars && this.hold !== 'nothing';
      if (isOver && !this.overflowed && !this.stopped) {
        this.stopped = await this.mustStop();
        this.overflowed = !this.stopped;
      }
      // Stopping saves nothing on an answer that has arrived, and its calls and its finish must still be seen.
      if (this.stopped && arrived) continue;
      if (this.stopped) return;
      const pieces = due && !this.overflowed ? await this.takeChecked(piece.kind !== 'text') : this.takeCleared();
      if (pieces.length > 0) yield { kind: 'release', pieces };
    }
    this.signal?.throwIfAborted();
  }

  private async takeChecked(paused: boolean): Promise<Piece<Part>[]> {
    if (this.hold === 'default' && hasDoubtfulWrite(this.evidence.current.facts)) this.hold = 'message';
    if (this.hold === 'default' || this.hold === 'sentence') await this.gate.advance(paused);
    return this.takeCleared();
  }

  private takeCleared(): Piece<Part>[] {
    if (this.hold === 'nothing') return this.held.takeAll();
    if (this.overflowed) return this.held.takeUpTo(Infinity);
    return this.hold === 'message' ? [] : this.held.takeUpTo(this.gate.cleared);
  }

  /** Records a piece, and returns whether it may have closed a sentence. */
  private note(piece: Piece<Part>): boolean {
    if (piece.kind === 'other') return false;
    if (piece.kind === 'text') {
      // Past the limit the text will not be checked, so there is no reason to keep more of it.
      const wanted = this.gate.length <= this.settings.limits.replyChars;
      return wanted && this.gate.append(piece.text) && !this.calling;
    }
    const paused = !this.calling && this.gate.hasFinishedSentence;
    if (piece.kind === 'ran') this.evidence.add(piece.part, piece.content);
    else {
      this.calling = true;
      if (piece.call?.hosted) this.evidence.declare(piece.call.name);
      if (piece.call) this.written.push(piece.call);
      if (piece.call) this.calls.push(toolCallOf({ type: 'call', ...piece.call }, piece.call.id));
    }
    return paused;
  }

  private async check(text: string, partialFrom: number): Promise<readonly Finding[]> {
    const scope = { signal: this.signal, partialFrom };
    return (await examine(this.settings, { text, toolCalls: [] }, this.evidence.current, scope)).findings;
  }

  /** At the size limit, reading stops if the policy refuses unchecked text or the text so far has a fault. */
  private async mustStop(): Promise<boolean> {
    const { policy, limits } = this.settings;
    if (rejects(policy, limitFinding('replyChars', limits))) return true;
    this.cutOff = await this.gate.faultBefore(limits.replyChars);
    return this.cutOff;
  }
}
