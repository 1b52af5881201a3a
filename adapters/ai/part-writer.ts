import { EditWatch } from '../../src/engine/guard/edit-watch.js';
import type { Piece } from '../../src/engine/guard/index.js';
import { isReasoning, isSigned, isStoredItem, type ReasoningPairs } from './reasoning.js';
import type { Part } from './spec.js';

const BLOCK_PART = /^(text|reasoning|tool-input)-(start|delta|end)$/;

/** Joins the deltas that go out together. Each part costs far more downstream than checking it did. */
function joined(pieces: readonly Piece<Part>[]): Part[] {
  const parts: Part[] = [];
  for (const piece of pieces) {
    const { part } = piece;
    const last = parts.at(-1);
    if (piece.kind !== 'text') parts.push(part);
    else if (last?.type === part.type && last.id === part.id && !last.providerMetadata && !part.providerMetadata)
      parts[parts.length - 1] = { ...last, delta: last.delta + piece.text };
    else parts.push(piece.text === part.delta ? part : { ...part, delta: piece.text });
  }
  return parts;
}

/** The metadata on a block's last part replaces what came before, so this makes the AI SDK forget the item's id. */
const unlinked = (end: Part): Part => ({ ...end, providerMetadata: {} });

/** Makes one well-formed stream out of the released parts of several attempts, which a provider takes back as history. */
export class PartWriter {
  private attempt = 0;
  /** The part that would close each open block. */
  private readonly open = new Map<string, Part>();
  /** A `text-start` waits for what follows it, so that a rejected draft leaves no empty block. */
  private start: Part | undefined;
  /** A retry's reasoning waits for its end, where a signature would show that it is bound to the repair prompt. */
  private thinking: Part[] = [];
  /** The end of stored reasoning waits for the item after it: if that is cut short, neither may keep its id. */
  private reasoningEnds: Part[] = [];
  private readonly reasoningSent = new Set<Part>();
  private edits = new EditWatch();
  private hasSpoken = false;

  constructor(private readonly pairs: ReasoningPairs) {}

  write(pieces: readonly Piece<Part>[]): Part[] {
    for (const piece of pieces) this.edits.note(piece, piece.part.delta);
    const written: Part[] = [];
    for (const released of joined(pieces)) {
      if (released.type === 'stream-start' && this.attempt > 0) continue;
      const unsent = this.pairs.before(released).filter((part) => !this.reasoningSent.has(part));
      for (const part of [...unsent, released].flatMap((next) => this.due(next))) {
        if (this.start) written.push(this.track(this.start));
        this.start = part.type === 'text-start' ? part : undefined;
        if (!this.start) written.push(this.track(part));
      }
    }
    return written;
  }

  /** Ends the attempt, and returns the parts that close its blocks. */
  close(): Part[] {
    const ends = [...this.open.values()];
    this.open.clear();
    this.start = undefined;
    this.thinking = [];
    this.reasoningEnds = [];
    this.edits = new EditWatch();
    this.attempt++;
    return ends;
  }

  /** The parts that can go out now that this one is released. */
  private due(part: Part): Part[] {
    if (!isReasoning(part)) {
      this.hasSpoken ||= part.type === 'text-delta';
      if (!/^(?:text-end|tool-)/.test(part.type)) return [part];
      const parts = [...this.reasoningEnds.splice(0), part];
      return this.edits.seen && part.type === 'text-end' && isStoredItem(part) ? parts.map(unlinked) : parts;
    }
    if (isStoredItem(part)) {
      this.reasoningSent.add(part);
      if (part.type !== 'reasoning-end') return [part];
      this.reasoningEnds.push(part);
      return [];
    }
    if (this.attempt === 0 && !(this.edits.seen && this.hasSpoken)) return [part];
    this.thinking.push(part);
    const block = part.type === 'reasoning-end' ? this.thinking.splice(0) : [];
    return block.some(({ providerMetadata }) => isSigned(providerMetadata)) ? [] : block;
  }

  private track(part: Part): Part {
    const [, block, stage] = BLOCK_PART.exec(part.type) ?? [];
    if (!block) return part;
    // Providers reuse block ids from one request to the next. A tool input's id is its call's, and must stay.
    const id = this.attempt === 0 || block === 'tool-input' ? part.id : `${part.id}-repair-${this.attempt}`;
    const end = { type: `${block}-end`, id };
    if (stage === 'start') this.open.set(`${block} ${id}`, isStoredItem(part) ? unlinked(end) : end);
    else if (stage === 'end') this.open.delete(`${block} ${id}`);
    return id === part.id ? part : { ...part, id };
  }
}
