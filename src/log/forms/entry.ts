import { stringify } from '../../data/stringify.js';
import type { CallOutcome, Message, Source } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';

/** One thing that happened in a conversation. Every framework's messages are read into these. */
export type Entry = TextEntry | CallEntry | ResultEntry | SourceEntry | GapEntry | ToolsEntry | SkippedEntry;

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

/** Tools that became available during the conversation. */
export interface ToolsEntry {
  readonly type: 'tools';
  readonly tools: readonly unknown[];
}

/** An item or a part of a kind that is not known. */
export interface SkippedEntry {
  readonly type: 'skipped';
  readonly kind: string;
}

export const GAP: GapEntry = { type: 'gap' };

export const stringOr = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** One object for every call without arguments, so that the cache sees the same input each time. */
export const NO_INPUT = Object.freeze({});

export const recordsIn = (list: unknown): Record<string, unknown>[] =>
  Array.isArray(list) ? list.filter(isRecord) : [];

/** The text of a list of blocks. */
export const textIn = (blocks: unknown, between = '\n'): string =>
  stringOr(blocks) ??
  recordsIn(blocks)
    .flatMap(({ text }) => stringOr(text) ?? [])
    .join(between);

/** A source that a message holds or cites. Its id is its URL, if it has one. */
export function sourceEntry(
  name: unknown,
  title: unknown,
  text?: string,
  access: Source['access'] = 'excerpt',
  url?: string,
): Entry[] {
  if (typeof name !== 'string') return [];
  const source = {
    id: name,
    url: url ?? (/^https?:/.test(name) ? name : undefined),
    title: stringOr(title),
    text: text || undefined,
  };
  return [{ type: 'source', source: { ...source, access: text ? access : 'unavailable' } }];
}

export const TEXT_PARTS = new Set(['text', 'input_text', 'output_text']);
const BINARY_PARTS = /^(?:image|file|media|audio|input_image|input_audio|input_file)/;

const isContentPart = (part: unknown): part is Record<string, unknown> =>
  isRecord(part) &&
  typeof part.type === 'string' &&
  (TEXT_PARTS.has(part.type)
    ? typeof part.text === 'string'
    : BINARY_PARTS.test(part.type) && !('name' in part || 'id' in part));

/** A result given as content parts is their text. A list of anything else is data. */
export function resultValue(content: unknown): unknown {
  if (!Array.isArray(content) || !content.some((part) => isContentPart(part) && 'text' in part)) return content;
  return content.map((part) => (isContentPart(part) ? (stringOr(part.text) ?? '') : stringify(part))).join('\n');
}
