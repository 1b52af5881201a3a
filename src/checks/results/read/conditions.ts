import type { Token } from '../../../model/document.js';
import { WORD } from '../../../text/lexicon/en.js';
import { FILLERS, SCOPE_WORDS, STATES_AFTER_IN, SWITCH_STATES, WORDING } from '../lexicon.js';
import { topicsIn } from './words.js';

/** The words by which a reply picks records out: "five | active direct debits | on your account". */
export interface Condition {
  /** What the records are, and what is said of them. */
  readonly topics: readonly string[];
  /** The words that narrow it to a place, a time or an amount. */
  readonly scope: readonly string[];
  /** All the words that say where or when, with those that only set the scene. */
  readonly setting: readonly string[];
  /** False for "nothing serious", whose last word is no noun. */
  readonly hasNoun?: boolean;
  /** The last word of "no lights are on". */
  readonly state?: string | undefined;
}

export const NO_CONDITION: Condition = { topics: [], scope: [], setting: [] };

export function conditionOf(tokens: readonly Token[]): Condition {
  const at = tokens.findIndex(
    ({ lower }, index) => SCOPE_WORDS.has(lower) && !STATES_AFTER_IN.has(tokens[index + 1]?.lower ?? ''),
  );
  const [core, rest] = at < 0 ? [tokens, []] : [tokens.slice(0, at), tokens.slice(at)];
  // "On your account" sets the scene. "Before noon" and "in stock" narrow it.
  const isScene =
    !rest.some(({ lower }) => WORDING.limiting.test(lower)) && rest.some(({ lower }) => WORDING.pointing.test(lower));
  const narrows = ({ text, kind, lower }: Token) =>
    !isScene || kind === 'code' || /^[\p{Lu}\d]/u.test(text) || WORDING.period.test(lower);
  const state = tokens.find(
    ({ lower }, at) => SWITCH_STATES.has(lower) && WORDING.afterAState.test(tokens[at + 1]?.lower ?? ''),
  );
  return {
    state: state?.lower,
    topics: [...new Set(topicsIn(core))].filter((topic) => !FILLERS.has(topic)),
    setting: topicsIn(rest).filter((topic) => !FILLERS.has(topic)),
    scope: rest
      .flatMap((token) => (token.kind === 'number' ? token.lower : narrows(token) ? topicsIn([token]) : []))
      .filter((topic) => !FILLERS.has(topic)),
  };
}

/** The tokens up to the end of their phrase. */
export function phraseFrom(tokens: readonly Token[], from: number): readonly Token[] {
  const rest = tokens.slice(from, from + 12);
  const end = rest.findIndex(
    ({ kind, lower }) => (kind === 'mark' && !/[#%\p{Sc}]/u.test(lower)) || lower === WORD.and || lower === WORD.or,
  );
  return end < 0 ? rest : rest.slice(0, end);
}
