import type { UIMessage } from 'ai';
import type { VerificationMetadata } from 'claimlint/ai';

export type DeskMessage = UIMessage<VerificationMetadata>;

export const textOf = ({ parts }: DeskMessage) => parts.map((part) => (part.type === 'text' ? part.text : '')).join('');

/** A finished answer ends in text, and has a report for each of its steps. */
export function isUnfinished({ role, parts, metadata }: DeskMessage): boolean {
  const steps = parts.filter(({ type }) => type === 'step-start').length;
  return role !== 'assistant' || parts.at(-1)?.type !== 'text' || (metadata?.claimlint?.length ?? 0) < steps;
}
