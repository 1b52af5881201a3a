import type { Sentence } from '../../../model/document.js';
import type { CitationClaim } from '../claims.js';

const EVIDENCE = '(?:passages?|sources?|documents?|article|context|text|data|information)';
/** "Based on the passages,", "Passage 2 states that", "Additionally,". */
const OPENING = new RegExp(
  `^(?:(?:additionally|however|overall|therefore|finally|also|meanwhile|furthermore|in summary|in conclusion), )?` +
    `(?:(?:based on|according to|as (?:per|\\w{4,12} in)|from|in) [\\w ]{0,30}${EVIDENCE}[\\w ]{0,20}[,:] ` +
    `|(?:the )?${EVIDENCE}(?: \\d\\d?)?(?::|(?: also)? \\w{3,12} that) )?`,
  'i',
);
const ASIDE = new RegExp(
  `,? (?:\\([\\w ]{0,20}${EVIDENCE}[\\w ,&]{0,20}\\)|(?:according to|as \\w{4,12} in) ${EVIDENCE} \\d\\d?)`,
  'gi',
);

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
