import { defineCheck } from '../../model/check.js';
import type { Facts, Source } from '../../model/evidence.js';
import { perObject } from '../../text/cache.js';
import { align } from './lookup/align.js';
import { corpusOf, excerptRef, sourceRef } from './lookup/corpus.js';
import { libraryOf } from './lookup/library.js';
import { givenTexts } from './lookup/mentions.js';
import { documentsOf } from './lookup/retrieved.js';
import { contentOf } from './read/prose.js';
import { bareWords } from './read/quotations.js';

const SOURCES_LISTED = 20;

const wordsOf = perObject(({ title = '', text = '' }: Source) => ` ${bareWords(`${title} ${text}`)} `);

const allWords = (facts: Facts) => givenTexts(facts).map((text) => ` ${bareWords(text)} `);

const wasCut = ({ log, receipt }: Facts) => log.some((call) => receipt(call).cut);

function holdsInOrder(words: string, runs: readonly string[]): boolean {
  let from = 0;
  return runs.every((run) => {
    from = words.indexOf(` ${run} `, from) + 1;
    return from > 0;
  });
}

export const quotation = defineCheck({
  id: 'quotation',
  description: 'Words in quotation marks are really in the source that they are ascribed to.',
  claim: 'quotation',
  mayBeAttached: true,
  needs: [['sources', 'log']],
  reasons: {
    verbatim: { verdict: 'supported', message: 'The source has these words.' },
    misquoted: {
      verdict: 'refuted',
      severity: 5,
      message: 'These words are not in the cited source. Quote it exactly, or drop the quotation marks.',
    },
    'not-found': {
      verdict: 'unsupported',
      message: 'These words are in no source. Quote exactly, or drop the quotation marks.',
    },
    unread: { verdict: 'unknown', message: 'These words may be in a part of the sources that could not be read.' },
  },
  run({ text, runs, citations, attributed }, context) {
    const cited = [...new Set(citations.flatMap((citation) => context.fromEvidence(libraryOf).resolve(citation)))];
    const sources = cited.length > 0 ? cited : [...context.sources, ...context.fromEvidence(documentsOf)];
    if (sources.length === 0) return undefined;
    const holder = sources.find((source) => holdsInOrder(wordsOf(source), runs));
    const [closest] = align(contentOf(text), (holder ? [holder] : sources).map(corpusOf));
    const evidence = closest
      ? [excerptRef(closest.excerpt)]
      : (holder ? [holder] : sources.slice(0, SOURCES_LISTED)).map(sourceRef);
    if (holder) return { reason: 'verbatim', evidence };
    if (cited.length === 0 && !attributed) return undefined;
    // The reply may be quoting the user's question or a tool. A cited quotation from another source is still misplaced.
    const elsewhere = context.fromEvidence(allWords).slice(context.sources.length);
    if (elsewhere.some((words) => holdsInOrder(words, runs))) return undefined;
    const given = cited.length > 0 ? cited : context.sources;
    if (given.some(({ access }) => access !== 'full') || (given.length === 0 && context.once(wasCut)))
      return { reason: 'unread', evidence };
    return { reason: cited.length > 0 ? 'misquoted' : 'not-found', evidence };
  },
});
