/**
 * The reasoning channel of models such as Qwen and DeepSeek, which clients hide. Tags that a prompt asks for, such as
 * `<thinking>`, are ordinary output that a user may read, so they are checked.
 */
const OPENING = /^\s{0,200}<think>/;
const CLOSING = '</think>';
const LONGEST_OPENING = 200 + '<think>'.length;
const MAY_OPEN = /^\s*(?:<[a-z]*)?$/;

/** Where the answer starts: after a leading block of thinking, or at 0 unless its tag is closed. */
export function answerStart(text: string): number {
  const at = OPENING.test(text) ? text.indexOf(CLOSING) : -1;
  return at < 0 ? 0 : at + CLOSING.length;
}

/** Finds `answerStart` in text that arrives in chunks, reading each chunk once. */
export class ThinkingWatch {
  /** Undefined until it is known. */
  answerStart: number | undefined;
  private opened = false;
  private tail = '';
  private length = 0;

  /** Returns whether the thinking ends in this chunk. */
  closesIn(chunk: string): boolean {
    if (this.answerStart !== undefined) return false;
    this.length += chunk.length;
    this.tail += chunk;
    this.opened ||= OPENING.test(this.tail);
    if (!this.opened) {
      if (this.length > LONGEST_OPENING || !MAY_OPEN.test(this.tail)) this.answerStart = 0;
      return false;
    }
    const at = this.tail.indexOf(CLOSING);
    if (at >= 0) this.answerStart = this.length - this.tail.length + at + CLOSING.length;
    this.tail = this.tail.slice(-CLOSING.length);
    return at >= 0;
  }
}
