import type { Document } from '../../model/document.js';
import type { Finding } from '../../model/finding.js';
import { closedUpTo, openLeadIn, restartBefore, SentenceWatch } from '../../text/closure.js';
import { readDocument } from '../../text/document.js';
import { ThinkingWatch } from '../../text/thinking.js';
import type { Settings } from '../settings.js';
import { mustWait } from './rejection.js';

/** A reply up to this long is always read from its start. */
const SHORT_REPLY = 600;
/** A window keeps the sentences that hold this many characters of the text already cleared. */
const CONTEXT = 30;
/** A window that cannot be cut, such as a long code block, is parsed again only when it has grown by a share. */
const LONG_WINDOW = 2000;
const GROWTH = 1 / 8;
/** All the checks of the whole reply together may read this many times its length. */
const REREADING = 16;

/** The findings on the claims in `text` that end after `from`. */
export type CheckText = (text: string, from: number) => Promise<readonly Finding[]>;

/**
 * Works out how much of a growing reply may be released. To stay linear in the reply's length, it checks only a window
 * at the end of the text.
 */
export class ReleaseGate {
  /** The offset up to which the text is checked and may go out. */
  cleared: number;
  /** Something must be held, so the rest waits for the verification of the whole. */
  stalled = false;
  // Kept apart from the window, because reading any part of a long string that was built by appending copies all of it.
  private before = '';
  /** Text from before the window that it needs in order to parse as it did, such as a table's header. */
  private preface = '';
  private window: string;
  private nextParse = 0;
  private reread = 0;
  private watch = new SentenceWatch();
  private readonly thinking = new ThinkingWatch();

  constructor(
    private readonly settings: Settings,
    private readonly check: CheckText,
    released: string,
  ) {
    this.window = released;
    this.cleared = released.length;
    if (this.thinking.closesIn(released)) this.passThinking();
  }

  get text(): string {
    return this.before + this.window;
  }

  get length(): number {
    return this.before.length + this.window.length;
  }

  /** Returns whether it is worth calling `advance`. */
  append(text: string): boolean {
    this.window += text;
    const fresh = this.thinking.closesIn(text) ? this.passThinking() : text;
    return !this.stalled && this.watch.sees(fresh) && this.length >= this.nextParse;
  }

  /** Whether a pause for a tool call leaves a finished sentence that could go out. */
  get hasFinishedSentence(): boolean {
    return !this.stalled && this.watch.resting && this.cleared < this.length && this.length >= this.nextParse;
  }

  /** Checks what has closed since the last time. When the text has `paused` for a call, its last sentence counts as closed. */
  async advance(paused = false): Promise<void> {
    const text = this.preface + this.window;
    const shift = this.before.length - this.preface.length;
    const document = readDocument(text, await this.settings.languages.of(text));
    const closed = paused && document.blocks.at(-1)?.code?.closed !== false ? text.length : closedUpTo(document);
    if (closed + shift > this.cleared) {
      const findings = await this.check(text.slice(0, closed), this.cleared - shift);
      this.stalled = this.hasFault(findings) && (await this.confirms(closed + shift));
      if (this.stalled) return;
      // "These were cancelled:" is true of the items so far, and the next one may make it false.
      const leadIn = openLeadIn(document);
      const waits = leadIn && findings.some(({ claim: { at } }) => at.start < leadIn.end && at.end > leadIn.start);
      this.cleared = Math.max(this.cleared, (waits ? leadIn.start : closed) + shift);
    }
    if (this.length > SHORT_REPLY) this.narrow(document, this.cleared - shift);
    const size = this.preface.length + this.window.length;
    this.nextParse = size > LONG_WINDOW ? this.length + size * GROWTH : 0;
  }

  /** Whether the reply, read from its start to `end`, has a fault that is not yet cleared. */
  async faultBefore(end: number): Promise<boolean> {
    return this.hasFault(await this.check(this.text.slice(0, end), this.cleared));
  }

  /** Thinking is held like any text until its tag closes, since only then is it known to be no answer. Returns the rest. */
  private passThinking(): string {
    const { text } = this;
    const start = this.thinking.answerStart ?? 0;
    [this.before, this.preface, this.window] = [text.slice(0, start), '', text.slice(start)];
    this.cleared = Math.max(this.cleared, start);
    this.stalled = false;
    this.nextParse = 0;
    this.watch = new SentenceWatch();
    return this.window;
  }

  /** Checks a window's fault against the whole reply, since what excuses it, such as a total's parts, may be earlier. */
  private async confirms(end: number): Promise<boolean> {
    this.reread += end;
    if (this.before === '' || this.reread > end * REREADING) return true;
    return this.faultBefore(end);
  }

  private hasFault(findings: readonly Finding[]): boolean {
    return findings.some((finding) => mustWait(this.settings.policy, finding));
  }

  private narrow(document: Document, cleared: number): void {
    const restart = restartBefore(document, cleared - CONTEXT);
    const cut = (restart?.at ?? 0) - this.preface.length;
    if (!restart || cut <= 0) return;
    this.before += this.window.slice(0, cut);
    this.window = this.window.slice(cut);
    this.preface = restart.preface;
  }
}
