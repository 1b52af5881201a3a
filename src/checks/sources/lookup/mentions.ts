import type { Facts } from '../../../model/evidence.js';

/** Every text that the model was given, as opposed to those that it wrote. */
export function givenTexts({ sources, messages, log }: Facts): string[] {
  return [
    ...sources.map(({ text }) => text ?? ''),
    ...messages.filter(({ role }) => role !== 'assistant').map(({ text }) => text),
    ...log.map(({ text }) => text),
  ];
}

const BRACKETED = /\[\^?([^[\]\n]{1,80})\]|\b(?:passage|source|document|doc) #?\d\d?\b/gi;

/** The labels that occur in those texts: sources pasted into a prompt, or a source's own footnotes. */
export function labelsGiven(facts: Facts): ReadonlySet<string> {
  const labels = new Set<string>();
  for (const text of givenTexts(facts))
    for (const [whole, inside] of text.matchAll(BRACKETED)) labels.add((inside ?? whole).toLowerCase());
  return labels;
}
