import type { Reading } from '../../../model/check.js';
import type { Clause, Token } from '../../../model/document.js';
import type { Claim } from '../../../model/finding.js';
import type { Vocabulary } from '../../../model/lexicon.js';
import { claimAt } from '../../../text/claim.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { ACTIONS_BY_NOUN, LOOKUP_VERBS } from '../../../text/lexicon/en-actions.js';
import { rangeOf } from '../../../text/sentences.js';
import { baseOfPast } from '../../../text/verbs.js';
import { nameWords, singular, stem } from '../../../text/words.js';
import * as en from '../lexicon/denials.js';

/** A statement that something was not done, or cannot be. */
export interface DenialClaim extends Claim {
  readonly form: 'action' | 'failure' | 'left-alone' | 'nothing-changed' | 'no-access' | 'no-tool' | 'no-fee' | 'other';
  readonly verb: string;
  /** Stems of the words that say what it is about. */
  readonly about: readonly string[];
  /** Stems of all that it denies, with the verb. */
  readonly denied: readonly string[];
}

type Denial = Pick<DenialClaim, 'form' | 'verb' | 'about'>;

const LONGEST_CLAUSE = 30;

const lineOf = (tokens: readonly Token[]) =>
  tokens
    .flatMap(({ kind, lower, text, stance }) =>
      kind === 'mark' || stance === 'quoted' ? [] : lower || text.toLowerCase(),
    )
    .join(' ');

const topicOf = (text: string) =>
  nameWords(text).flatMap((word) =>
    word.length < 2 || FUNCTION_WORDS.has(word) || en.VAGUE_WORDS.has(word) ? [] : stem(word),
  );

function denialIn(line: string): Denial | undefined {
  const [, tool, use = ''] = en.NO_TOOL.exec(line) ?? [];
  if (tool) return { form: 'no-tool', verb: tool, about: topicOf(use) };
  const reached = en.NO_ACCESS.exec(line)?.slice(1).find(Boolean);
  if (reached) return { form: 'no-access', verb: '', about: topicOf(reached) };
  if (line.split(' ').some((word) => en.OTHER_ONES.has(word))) return undefined;
  if (en.NO_FEE.test(line)) return { form: 'no-fee', verb: '', about: [] };
  if (en.NOTHING_CHANGED.test(line)) return { form: 'nothing-changed', verb: '', about: [] };
  const spared = en.LEFT_ALONE.exec(line)?.slice(1).find(Boolean);
  if (spared) return { form: 'left-alone', verb: '', about: topicOf(spared) };
  if (en.CAME_TO_NOTHING.test(line))
    return { form: 'failure', verb: '', about: topicOf(line.slice(0, line.search(en.CAME_TO_NOTHING))) };
  for (const [verb, pattern] of Object.entries(en.DENIED_BY))
    if (pattern.test(line)) return { form: 'action', verb, about: topicOf(line.replace(pattern, '')) };
  const word = en.DID_NOT.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
  if (!word) return undefined;
  const noun = singular(word);
  const verb =
    (Object.hasOwn(en.NOUNS_OF, noun) ? en.NOUNS_OF[noun] : undefined) ??
    ACTIONS_BY_NOUN.get(noun) ??
    baseOfPast(word) ??
    word;
  return LOOKUP_VERBS.has(verb) || FUNCTION_WORDS.has(verb)
    ? undefined
    : { form: 'action', verb, about: topicOf(line).filter((own) => own !== stem(word)) };
}

function deniedIn({ tokens, stance }: Clause): string[] {
  const without = tokens.findIndex(({ lower }) => lower === en.WITHOUT);
  if ((without < 0 && stance !== 'negated') || tokens.some(({ lower }) => en.OTHER_ONES.has(lower))) return [];
  // A denial after a comma leaves what comes before it alone.
  const first = without < 0 ? tokens.findIndex((token) => token.stance === 'negated') : without;
  const from =
    without < 0 ? tokens.slice(0, Math.max(first, 0)).findLastIndex(({ lower }) => lower === ',') + 1 : without;
  return nameWords(lineOf(tokens.slice(from)))
    .filter((word) => ![FUNCTION_WORDS, en.EMPTY_WORDS].some((list) => list.has(word)))
    .map(stem);
}

/** In another language, a word for an action that was done, in a clause that denies it. */
function translatedDenialIn({ tokens, stance }: Clause, { verbs }: Vocabulary): Denial | undefined {
  const verb = stance === 'negated' ? tokens.map(({ lower }) => verbs.get(lower)).find(Boolean) : undefined;
  return verb === undefined || verb === 'do' ? undefined : { form: 'action', verb, about: [] };
}

export function readDenials({ document, vocabulary }: Reading): DenialClaim[] {
  return document.sentences.flatMap(({ clauses }) =>
    clauses.flatMap((clause) => {
      const { tokens, stance } = clause;
      if ((stance !== 'negated' && stance !== 'asserted') || tokens.length > LONGEST_CLAUSE) return [];
      const denial = document.language === 'en' ? denialIn(lineOf(tokens)) : translatedDenialIn(clause, vocabulary);
      const denied = document.language === 'en' ? deniedIn(clause) : [];
      const found = denial ?? (denied.length > 1 ? ({ form: 'other', verb: '', about: [] } as const) : undefined);
      return found
        ? { ...found, denied, ...claimAt('denial', document, rangeOf(document.text, tokens), 'negated') }
        : [];
    }),
  );
}
