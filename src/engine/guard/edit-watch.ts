import type { Piece } from './model-call.js';

/** Tells from released pieces whether some text went out changed. Reasoning that is bound to that text is then invalid. */
export class EditWatch {
  seen = false;
  /** One part may be released in several pieces, so it is compared when the next part begins. */
  private latest: { readonly part: unknown; readonly written: string | undefined; released: string } | undefined;

  note(piece: Piece<unknown>, written: string | undefined): void {
    if (this.latest?.part !== piece.part) {
      this.seen ||= this.latest !== undefined && this.latest.released !== this.latest.written;
      this.latest = piece.kind === 'text' ? { part: piece.part, written, released: '' } : undefined;
    }
    if (this.latest && piece.kind === 'text') this.latest.released += piece.text;
  }
}
