import type { Call, Facts, Message, Source } from '../model/evidence.js';
import type { EvidenceRef } from '../model/finding.js';
import { excerpt } from '../model/refs.js';
import { perObject } from '../text/cache.js';
import { perText } from './backlog.js';

/** A text that can ground a value. The model's own replies and arguments are never among them. */
export interface Passage {
  readonly text: string;
  readonly origin: Pick<EvidenceRef, 'kind' | 'id' | 'tool'>;
  readonly cacheKey: object;
  readonly call?: Call;
  /** Its `text` is followed here by its title, address and id. */
  readonly source?: Source;
}

/** Wraps a reading of the evidence so that readings which build on it share one copy. */
export const perEvidence = <T>(read: (facts: Facts) => T): ((facts: Facts) => T) => perObject(read);

export const passageOf = (call: Call): Passage => ({
  text: call.text,
  origin: { kind: 'call', id: call.id, tool: call.name },
  cacheKey: call.cacheKey,
  call,
});

export const passageOfSource = (source: Source): Passage => ({
  text: [source.text, source.title, source.url, source.id].filter(Boolean).join('\n'),
  origin: { kind: 'source', id: source.id },
  cacheKey: source,
  source,
});

/** Results, then messages, then sources; the newest first, since a reply mostly speaks of what just happened. */
export const passagesOf = perEvidence(({ log, messages, sources }): readonly Passage[] => {
  const passages: Passage[] = [];
  for (const call of log.toReversed()) if (call.text) passages.push(passageOf(call));
  for (let index = messages.length - 1; index >= 0; index--) {
    const { role, text, cacheKey } = messages[index] as Message;
    if (role !== 'assistant') passages.push({ text, origin: { kind: 'message', id: String(index) }, cacheKey });
  }
  return passages.concat(sources.map(passageOfSource));
});

export const passageRef = ({ origin }: Passage, shown: string): EvidenceRef => ({ excerpt: excerpt(shown), ...origin });

/** Wraps a reading of a passage so that it is made once, however many turns the passage lives through. */
export const perPassage = <T>(read: (passage: Passage) => T): ((passage: Passage) => T) => perText(read, passagesOf);

/** The first `most` of what the passages give. Those after are not read. */
export function firstOf<T>(passages: readonly Passage[], most: number, read: (passage: Passage) => readonly T[]): T[] {
  const found: T[] = [];
  for (const passage of passages) {
    if (found.length >= most) break;
    for (const item of read(passage).slice(0, most - found.length)) found.push(item);
  }
  return found;
}
