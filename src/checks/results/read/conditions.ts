import type { Token } from '../../../model/document.js';
import { FILLERS, SCOPE_WORDS } from '../lexicon.js';
import { topicsIn } from './words.js';

/** The words by which a reply picks records out: "five | active direct debits | on your account". */
export interface Condition {
  /** What the records are, and what is said of them. */
  readonly topics: readonly string[];
  /** The names, dates and numbers that say where or when. */
  readonly scope: readonly string[];
  /** The other words that say where or when. They may narrow it down, or only set the scene. */
  readonly setting: readonly string[];
}

export const NO_CONDITION: Condition = { topics: [], scope: [], setting: [] };

export function conditionOf(tokens: readonly Token[]): Condition {
  const at = tokens.findIndex(({ lower }, index) => SCOPE_WORDS.has(lower) && tokens[index + 1]?.lower !== 'progress');
  const [core, rest] = at < 0 ? [tokens, []] : [tokens.slice(0, at), tokens.slice(at)];
  return {
    topics: [...new Set(topicsIn(core))].filter((topic) => !FILLERS.has(topic)),
    setting: topicsIn(rest).filter((topic) => !FILLERS.has(topic)),
    scope: topicsIn(rest.filter(({ text, kind }) => kind === 'code' || /^[\p{Lu}\d]/u.test(text))).concat(
      rest.flatMap(({ kind, lower }) => (kind === 'number' ? lower : [])),
    ),
  };
}

/** The tokens up to the end of their phrase. */
export function phraseFrom(tokens: readonly Token[], from: number): readonly Token[] {
  const rest = tokens.slice(from, from + 12);
  const end = rest.findIndex(
    ({ kind, lower }) => (kind === 'mark' && !/[#%\p{Sc}]/u.test(lower)) || lower === 'and' || lower === 'or',
  );
  return end < 0 ? rest : rest.slice(0, end);
}
