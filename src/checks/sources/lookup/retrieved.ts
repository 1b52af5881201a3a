import { perCall } from '../../../log/call.js';
import type { Call, Facts, Source } from '../../../model/evidence.js';
import { isRecord } from '../../../model/json.js';
import { nameWords } from '../../../text/words.js';
import { BODY_KEYS, CORRESPONDENCE_WORDS, DOCUMENT_WORDS, RETRIEVAL_WORDS } from '../lexicon.js';
import { searchResults } from './library.js';

const LONGEST_DOCUMENT = 100_000;
const DEEPEST_BODY = 3;
const PROSE_FILE = /^(?:mdx?|markdown|te?xt|rst|adoc|html?|pdf|docx?|rtf)$/i;

/** A result's text: itself, its body, or the text blocks that an MCP server wraps it in. */
function proseIn(result: unknown, depth = 0): string | undefined {
  if (typeof result === 'string') return /^\s*[[{]/.test(result) ? undefined : result;
  if (depth > DEEPEST_BODY) return undefined;
  const blocks = Array.isArray(result) ? result.filter((block) => isRecord(block) && block.type === 'text') : [];
  const parts = isRecord(result) ? BODY_KEYS.map((key) => result[key]) : blocks;
  return parts.flatMap((part) => proseIn(part, depth + 1) ?? []).join('\n') || undefined;
}

function read(call: Call): Source[] {
  const words = nameWords(call.name);
  const isRetriever = words.some((word) => RETRIEVAL_WORDS.has(word));
  if ((!isRetriever && !words.includes('search')) || call.outcome !== 'ok') return [];
  // A search may as well be of mail or of orders. Those have no address, and are for the value checks.
  const hits = searchResults(call).filter(({ url }) => isRetriever || url);
  const prose = isRetriever && hits.length === 0 ? proseIn(call.data) : undefined;
  return (prose ? [{ id: call.name, text: prose }] : hits).map((hit) => ({ ...hit, access: 'excerpt' }));
}

/** The passages that a retriever or a web search returned. They are excerpts, so only a conflict with one counts. */
export const retrievedBy = perCall(read);

const documentIn = perCall(({ name, input, data: result, text }): Source[] => {
  const words = nameWords(name);
  if (!words.some((word) => DOCUMENT_WORDS.has(word)) || words.some((word) => CORRESPONDENCE_WORDS.has(word)))
    return [];
  const address = Object.values(isRecord(input) ? input : {}).find((value) => typeof value === 'string');
  const extension = address?.startsWith('http') ? undefined : /\.(\w{1,5})$/.exec(address ?? '')?.[1];
  if (extension && !PROSE_FILE.test(extension)) return [];
  const prose = proseIn(result) ?? (/^\s*[[{]/.test(text) ? undefined : text);
  return prose && prose.length <= LONGEST_DOCUMENT ? [{ id: address ?? name, text: prose, access: 'excerpt' }] : [];
});

/** The documents that the latest lookups read. One that was read before a change may no longer say the same. */
export function documentsOf({ log, receipt }: Facts): Source[] {
  const recent = log.filter(({ turn }) => turn === log.at(-1)?.turn);
  const current = recent.slice(recent.findLastIndex((call) => receipt(call).effect !== 'read') + 1);
  return current.flatMap((call) => (call.outcome === 'ok' && retrievedBy(call).length === 0 ? documentIn(call) : []));
}

/** What an uncited statement is held to: the sources given, or else what was retrieved in this turn. */
export const groundsOf = ({ sources, log, turn }: Facts): readonly Source[] =>
  sources.length > 0 ? sources : log.filter((call) => call.turn === turn).flatMap(retrievedBy);
