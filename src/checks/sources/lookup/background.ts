import { perText } from '../../../data/backlog.js';
import type { Call, Facts, Source } from '../../../model/evidence.js';
import { type Corpus, corpusOf } from './corpus.js';

const sources = new WeakMap<object, Source>();

function cached(key: object, id: string, text: string): Corpus {
  const known = sources.get(key);
  const source = known?.text === text ? known : { id, text };
  sources.set(key, source);
  return corpusOf(source);
}

export const resultCorpus = perText(
  ({ cacheKey, text }: Call): Corpus => cached(cacheKey, 'tool', text),
  ({ log }) => log,
);

/** What people and tools said in the conversation, each with its role or `tool` as id. Never the model's own words. */
export function backgroundOf({ messages, log }: Facts): Corpus[] {
  return [
    ...messages
      .filter(({ role }) => role !== 'assistant')
      .map(({ cacheKey, role, text }) => cached(cacheKey, role, text)),
    ...log.filter(({ outcome }) => outcome === 'ok').map(resultCorpus),
  ];
}
