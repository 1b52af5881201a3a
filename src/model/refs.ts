import type { Call } from './evidence.js';
import type { EvidenceRef } from './finding.js';

const EXCERPT_LENGTH = 160;

/** One short line of outside text, fit to quote in a message or a prompt. */
export function excerpt(text: string, length = EXCERPT_LENGTH): string {
  // Single spaces are left unmatched, which spares most lines from being rebuilt.
  const line = text
    .slice(0, length * 4)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
  return line.length > length || text.length > length * 4 ? `${line.slice(0, length)}…` : line;
}

export function callRef(call: Call, shown: string = call.text): EvidenceRef {
  return { kind: 'call', id: call.id, tool: call.name, excerpt: excerpt(shown) };
}
