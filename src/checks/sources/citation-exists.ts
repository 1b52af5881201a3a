import { type Context, defineCheck } from '../../model/check.js';
import { nearest } from '../../text/nearest.js';
import { findLink, linkOf } from '../values/lookup/links.js';
import { stringsOf } from '../values/lookup/strings.js';
import type { CitationClaim } from './claims.js';
import { EDITORIAL_MARKS } from './lexicon.js';
import { sourceRef } from './lookup/corpus.js';
import { libraryOf } from './lookup/library.js';
import { labelsGiven } from './lookup/mentions.js';

const SOURCES_LISTED = 8;
const SLUG = /^[a-z][a-z_.-]{2,40}$/;

/** `[sic]`, `[2024]` and a link to a shop are no citations, unless they turn out to name a source. */
function isPlainlyCitation({ form, label, target, pointing }: CitationClaim): boolean {
  if (form === 'link') return !pointing;
  return (
    form !== 'marker' ||
    target !== undefined ||
    /^(?:[1-9]\d{0,2}|\p{L}{2,12}[ :#_-]{1,2}\d{1,4}|(?:doc|source)\d+)$/iu.test(label)
  );
}

/** `[kb3]` beside `kb2`, or `[warranty]` at the end of a sentence, in a reply that cites real sources by one-word names. */
function copiesItsPeers(citation: CitationClaim, context: Context): boolean {
  const { label, at, sentence } = citation;
  const series = (id: string) => id.replace(/(?<=\D)\d{1,4}$/, '#');
  if (context.sources.slice(0, 100).some(({ id }) => series(id) === series(label))) return true;
  const endsSentence = at.start > sentence.start && sentence.end - at.end <= 1;
  return endsSentence && SLUG.test(label) && !EDITORIAL_MARKS.has(label) && context.once(citesBySlug);
}

function citesBySlug(context: Context): boolean {
  const library = context.fromEvidence(libraryOf);
  return context
    .claims('citation')
    .some((other) => other.form === 'marker' && SLUG.test(other.label) && library.resolve(other).length > 0);
}

export const citationExists = defineCheck({
  id: 'citation-exists',
  description: 'A cited source is one of those that were given or found.',
  claim: 'citation',
  needs: [['sources', 'log']],
  reasons: {
    found: { verdict: 'supported', message: 'This source exists.' },
    missing: {
      verdict: 'refuted',
      severity: 5,
      message: 'No source is called "{label}". There are: {known}.',
    },
    'not-retrieved': {
      verdict: 'unsupported',
      severity: 5,
      message: 'No search returned "{label}". There are: {known}.',
    },
    unlisted: {
      verdict: 'unknown',
      message: '"{label}" occurs in the evidence, but not as a source. Pass it in "sources".',
    },
  },
  run(citation, context) {
    const library = context.fromEvidence(libraryOf);
    const found = library.resolve(citation);
    if (found.length > 0) return { reason: 'found', evidence: found.slice(0, SOURCES_LISTED).map(sourceRef) };
    if (library.sources.length === 0 || !(isPlainlyCitation(citation) || copiesItsPeers(citation, context)))
      return undefined;
    const label = citation.target ?? citation.label;
    const ids = library.sources.slice(0, 1000).map(({ id }) => id);
    const data = { label, known: ids.slice(0, SOURCES_LISTED).join(', ') + (ids.length > SOURCES_LISTED ? ', …' : '') };
    if (context.fromEvidence(labelsGiven).has(label.toLowerCase())) return { reason: 'unlisted', data };
    // Tools return many lists that nobody would cite, so without given sources only a sure citation counts.
    const isSure =
      citation.target !== undefined || (/^\d+$/.test(citation.label) && citation.at.start > citation.sentence.start);
    if (!isSure && !context.has('sources')) return undefined;
    // A page that a tool returned as plain text was retrieved, though it is no source that we can list.
    if (citation.target && findLink(linkOf(label), context.fromEvidence(stringsOf))) return undefined;
    const closed = context.has('sources') && (citation.target === undefined || context.complete?.includes('sources'));
    const evidence = library.sources.slice(0, SOURCES_LISTED).map(sourceRef);
    return { reason: closed ? 'missing' : 'not-retrieved', data, evidence, suggestion: nearest(label, ids) };
  },
});
