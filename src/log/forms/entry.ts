import type { CallOutcome, Message, Source } from '../../model/evidence.js';

/** One thing that happened in a conversation. Every framework's messages are read into these. */
export type Entry = TextEntry | CallEntry | ResultEntry | SourceEntry | GapEntry;

export interface TextEntry {
  readonly type: 'text';
  readonly role: Message['role'];
  readonly text: string;
}

export interface CallEntry {
  readonly type: 'call';
  readonly id: string | undefined;
  readonly name: string;
  /** A value, or JSON text that is parsed on first use. */
  readonly input: unknown;
  /** The input is free text by design, so it need not be JSON. */
  readonly freeform?: boolean;
  /** The provider runs the call itself, so it is too late to withhold it. */
  readonly byProvider?: boolean;
}

export interface ResultEntry {
  readonly type: 'result';
  readonly id: string | undefined;
  readonly name?: string | undefined;
  readonly value: unknown;
  /** What the framework itself says of the call. */
  readonly outcome?: CallOutcome | undefined;
  /** The object that holds the result in the caller's messages. Its identity keys the cache. */
  readonly holder: object;
}

export interface SourceEntry {
  readonly type: 'source';
  readonly source: Source;
}

/** Part of the history is hidden here: it was summarised, or the provider keeps it. */
export interface GapEntry {
  readonly type: 'gap';
}

export const GAP: GapEntry = { type: 'gap' };

export const stringOr = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** One object for every call without arguments, so that the cache sees the same input each time. */
export const NO_INPUT = Object.freeze({});
