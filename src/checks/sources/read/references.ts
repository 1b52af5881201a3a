import type { Reading } from '../../../model/check.js';
import type { Sentence } from '../../../model/document.js';
import { claimAt } from '../../../text/claim.js';
import { urlEnd } from '../../../text/tokens.js';
import type { ReferenceClaim } from '../claims.js';

type Scheme = ReferenceClaim['scheme'];

const ANY = /doi|arxiv|isbn|rfc|cve-|http/i;
/** Each takes whatever is offered as such a reference, well formed or not. Group 1 is its value. */
const PATTERNS: readonly (readonly [Scheme, RegExp])[] = [
  ['DOI', /\b(?:doi(?:: ?| (?=\d+\.))|(?:https?:\/\/)?(?:dx\.)?doi\.org\/)(\d[^\s\]>"]{2,200})/gi],
  [
    'arXiv id',
    /\b(?:arxiv(?:: ?| (?=\d+\.\d))|(?:https?:\/\/)?arxiv\.org\/(?:abs|pdf)\/)((?:[a-z.-]{2,20}\/)?\d[\w.]{0,30})/gi,
  ],
  ['ISBN', /\bISBN(?:-1[03])?(?::| is)? (\d{1,5}(?: \d{1,7}){2,3} [\dX]\b|\d[\d-]{5,20}[\dX])/gi],
  ['RFC number', /\bRFC[ -]?(\d{1,12})\b/g],
  ['CVE id', /\b(CVE-\d[\w-]{0,30})/g],
  ['URL', /\b(https?:\/\/[^\s\]>"`|]{1,2000})/g],
];
/** Marks of a template or of an address cut short, which claims to be no real reference. */
const PLACEHOLDER = /[<{$*…[]|\.{3}|xxx|nnn|yyyy/i;

function referencesIn(sentence: Sentence, { document }: Reading): ReferenceClaim[] {
  const { text, tokens } = sentence;
  const matches = PATTERNS.flatMap(([scheme, pattern]) =>
    [...text.matchAll(pattern)].map((match) => ({ scheme, match })),
  );
  let [covered, next] = [0, 0];
  return matches
    .sort((a, b) => a.match.index - b.match.index)
    .flatMap(({ scheme, match }) => {
      const [whole, written = ''] = match;
      const value = written.slice(0, urlEnd(written, 0, written.length));
      const start = sentence.start + match.index;
      const end = start + whole.length - (written.length - value.length);
      while ((tokens[next]?.end ?? Infinity) <= start) next++;
      const token = tokens[next];
      if (start < covered || !token || token.kind === 'code' || PLACEHOLDER.test(written.replace(/\*+\W*$/, '')))
        return [];
      covered = end;
      return [{ ...claimAt('reference', document, { start, end }, token.stance), scheme, value }];
    });
}

export function readReferences(reading: Reading): ReferenceClaim[] {
  const { text, sentences } = reading.document;
  return ANY.test(text)
    ? sentences.filter((one) => ANY.test(one.text)).flatMap((one) => referencesIn(one, reading))
    : [];
}
