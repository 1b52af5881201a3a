import { perCall } from '../../../log/call.js';
import type { Call, Facts, Source } from '../../../model/evidence.js';
import { RETRIEVAL_WORDS } from '../lexicon.js';
import { keyWords } from './fields.js';
import { searchResults } from './library.js';

function read(call: Call): Source[] {
  const words = keyWords(call.name).split(' ');
  const isRetriever = words.some((word) => RETRIEVAL_WORDS.has(word));
  if ((!isRetriever && !words.includes('search')) || call.outcome !== 'ok') return [];
  // A search may as well be of mail or of orders. Those have no address, and are for the value checks.
  const hits = searchResults(call).filter(({ url }) => isRetriever || url);
  const isProse = isRetriever && typeof call.result === 'string';
  return (isProse ? [{ id: call.name, text: call.text }] : hits).map((hit) => ({ ...hit, access: 'excerpt' }));
}

/** The passages that a retriever or a web search returned. They are excerpts, so only a conflict with one counts. */
export const retrievedBy = perCall(read);

/** What an uncited statement is held to: the sources given, or else what was retrieved in this turn. */
export const groundsOf = ({ sources, log, turn }: Facts): readonly Source[] =>
  sources.length > 0 ? sources : log.filter((call) => call.turn === turn).flatMap(retrievedBy);
