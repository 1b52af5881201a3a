import type { Message } from '../../model/evidence.js';
import { isRecord } from '../../model/json.js';
import { SUMMARY_OPENING } from '../lexicon/en.js';
import { type Entry, stringOr } from './entry.js';

const OPENING = 160;

/** Anthropic's compaction block, also as the AI SDK and LangChain carry it, and OpenAI's as an AI SDK part. */
export function isCompaction({
  type,
  kind,
  value,
  providerOptions,
  providerMetadata,
}: Record<string, unknown>): boolean {
  if (type === 'compaction' || (type === 'custom' && String(kind).endsWith('compaction'))) return true;
  if (type === 'non_standard') return isRecord(value) && value.type === 'compaction';
  const extra = providerOptions ?? providerMetadata;
  return isRecord(extra) && isRecord(extra.anthropic) && extra.anthropic.type === 'compaction';
}

/** A summary can supply a value, and is no part of a reply. */
export function summaryIn(part: Record<string, unknown>): Entry[] {
  const text = stringOr(part.content ?? part.text);
  return text ? [{ type: 'text', role: 'system', text }] : [];
}

/** A memory may stand anywhere in a system prompt. Any other message is a summary only if it opens as one. */
export function isSummary(role: Message['role'], text: string): boolean {
  if (role !== 'system') return SUMMARY_OPENING.exec(text.slice(0, OPENING))?.index === 0;
  return SUMMARY_OPENING.test(text);
}
