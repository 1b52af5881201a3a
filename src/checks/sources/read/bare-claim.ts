import type { Sentence } from '../../../model/document.js';
import type { CitationClaim } from '../claims.js';
import { ASIDE, OPENING } from '../lexicon.js';

/** A sentence without its citations and its talk about the sources, which no passage would entail. */
export function bareClaim(sentence: Sentence, citations: readonly CitationClaim[]): string {
  let text = '';
  let from = 0;
  for (const { at, form, label } of citations) {
    if (form === 'phrase' || at.start - sentence.start < from) continue;
    const before = sentence.text.slice(from, at.start - sentence.start);
    text += form === 'link' ? before + label : before.trimEnd();
    from = at.end - sentence.start;
  }
  return (text + sentence.text.slice(from)).replace(OPENING, '').replace(ASIDE, '').trim();
}
