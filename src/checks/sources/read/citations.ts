import type { Reading } from '../../../model/check.js';
import type { Document, Range, Sentence, Token } from '../../../model/document.js';
import { perObject } from '../../../text/cache.js';
import { claimAt } from '../../../text/claim.js';
import { groupBy } from '../../../text/group.js';
import type { CitationClaim } from '../claims.js';
import { BEFORE_DATA, LIST_JOINERS, SOURCE_NOUNS } from '../lexicon.js';
import { proseSentences } from './prose-sentences.js';

/** A line of a list of references: `[1] https://…`, `[^a]: Title`. */
const DEFINITION = /^[ \t>*-]{0,8}\[\^?([\w -]{1,40})\](?::[ \t]*|[ \t]+)(\S.{0,500})/gm;
const ADDRESS = /https?:\/\/[^\s<>")\]]+/;
const BRACKETS =
  /\[([^[\]\n]{1,200})\](?:\(<?([^\s()<>]{1,2000}(?:\([^\s()]{0,200}\)[^\s()]{0,200})?)>?\))?|【([^【】\n]{1,80})】/g;
const MAY_CITE = new RegExp(`[[【]|(?:${[...SOURCE_NOUNS].join('|')})\\s#?\\d`, 'i');
const CITING_LINK = /^(?:\d{1,3}|source(?: \d+)?)$/i;
const LABEL = /^[\p{L}\p{N}][\p{L}\p{N} _.:#/-]{0,79}$/u;
const NUMBER_RANGE = /^(\d{1,3}) ?[-–] ?(\d{1,3})$/;
/** A place within the source before it: `[2, p. 14]`. */
const LOCATOR = /^(?:pp?|pages?|sec|section|para|paragraph|lines?|ch|chapter|§)\.? ?\d/i;
const LONGEST_RANGE = 20;

interface References {
  readonly targets: ReadonlyMap<string, string>;
  /** Where each line of the list starts its label. */
  readonly starts: ReadonlySet<number>;
}

const referencesOf = perObject((document: Document): References => {
  const references = { targets: new Map<string, string>(), starts: new Set<number>() };
  for (const { 0: line, 1: label = '', 2: rest = '', index } of document.text.matchAll(DEFINITION)) {
    const address = ADDRESS.exec(rest)?.[0].replace(/[.,;]$/, '');
    const start = index + line.indexOf('[');
    // "[1] says that…" at the head of a line is a citation, unless the label was used further up.
    if (
      !address &&
      !line.includes(']:') &&
      !(references.targets.size < 1000 && document.text.indexOf(`[${label}]`) < start)
    )
      continue;
    references.targets.set(label.toLowerCase(), address ?? rest.trim());
    references.starts.add(start);
  }
  return references;
});

/** Whether a sentence is an entry of the reply's own list of references. */
export const listsReference = (document: Document, sentence: Sentence): boolean =>
  sentence.tokens[0]?.lower === '[' && referencesOf(document).starts.has(sentence.start);

function labelsIn(inside: string): string[] {
  const labels = inside.split(/[,;]| and /).map((label) => label.trim().replace(/^\^/, ''));
  return labels.flatMap((label, index) => {
    if (index > 0 && LOCATOR.test(label)) return [];
    const [from = 0, to = -1] = NUMBER_RANGE.exec(label)?.slice(1).map(Number) ?? [];
    if (to <= from || to - from > LONGEST_RANGE) return [label];
    return Array.from({ length: to - from + 1 }, (_, step) => String(from + step));
  });
}

type Found = Pick<CitationClaim, 'form' | 'label' | 'target'> & { readonly range: Range };

function bracketed(document: Document, sentence: Sentence): Found[] {
  const opens = new Set(
    sentence.tokens.filter(({ lower }) => lower === '[' || lower === '【').map(({ start }) => start),
  );
  if (opens.size === 0 || listsReference(document, sentence)) return [];
  const { targets } = referencesOf(document);
  return [...sentence.text.matchAll(BRACKETS)].flatMap((match): Found[] => {
    const [whole, square, address, corner] = match;
    const start = sentence.start + match.index;
    const range = { start, end: start + whole.length };
    const inside = square ?? corner?.split('†')[0] ?? '';
    const before = document.text.charAt(start - 1);
    if (!opens.has(start) || before === '!') return [];
    if (address) return /^https?:/.test(address) ? [{ form: 'link', label: inside, target: address, range }] : [];
    const form = inside.startsWith('^') ? 'footnote' : 'marker';
    const labels = labelsIn(inside);
    // `rows[0]` is an index, though "in 2019[1]." is a citation: only the end of a phrase tells them apart.
    const isIndex =
      /\w/.test(before) &&
      form === 'marker' &&
      !/^[.,;:![]?$/.test(document.text.charAt(range.end).trim() || (range.end < sentence.end ? 'x' : ''));
    const isData =
      labels.length > 1 &&
      (labels.includes('0') || BEFORE_DATA.test(document.text.slice(Math.max(0, start - 12), start)));
    if (isIndex || isData || !labels.every((label) => LABEL.test(label))) return [];
    return labels.map((label) => ({ form, label, target: targets.get(label.toLowerCase()), range }));
  });
}

/** "According to passage 2", "(sources 1 and 3)". */
function phrased({ tokens }: Sentence): Found[] {
  const found: Found[] = [];
  const isLabel = (token: Token | undefined): token is Token => token?.kind === 'number' && /^\d\d?$/.test(token.lower);
  tokens.forEach((noun, index) => {
    if (!SOURCE_NOUNS.has(noun.lower) || tokens[index - 1]?.lower === '[') return;
    let next = index + (tokens[index + 1]?.lower === '#' ? 2 : 1);
    for (
      let start = noun.start, token = tokens[next];
      isLabel(token);
      token = tokens[next], start = token?.start ?? 0
    ) {
      const label = `${noun.lower.replace(/s$/, '')} ${token.lower}`;
      found.push({ form: 'phrase', label, target: undefined, range: { start, end: token.end } });
      const joiners = tokens.slice(next + 1, next + 3).findIndex(({ lower }) => !LIST_JOINERS.has(lower));
      // "In passage 2, 40 people…" lists no second source.
      if (joiners === 0 || (!noun.lower.endsWith('s') && tokens[next + 1]?.lower === ',')) break;
      next += joiners < 0 ? 3 : 2;
    }
  });
  return found;
}

export function readCitations(reading: Reading): CitationClaim[] {
  const { document } = reading;
  if (!MAY_CITE.test(document.text)) return [];
  return proseSentences(reading).flatMap((sentence) => {
    const brackets = bracketed(document, sentence);
    const phrases = phrased(sentence).filter(
      ({ range }) =>
        !brackets.slice(0, 50).some((other) => other.range.start <= range.start && range.end <= other.range.end),
    );
    return [...brackets, ...phrases].map(({ range, ...citation }) => ({
      ...claimAt('citation', document, range, 'asserted'),
      ...citation,
      pointing: citation.form === 'link' && !CITING_LINK.test(citation.label),
      sentence,
    }));
  });
}

export const citationsBySentence = ({ claims }: Reading): ReadonlyMap<Sentence, readonly CitationClaim[]> =>
  groupBy(claims('citation'), ({ sentence }) => sentence);
