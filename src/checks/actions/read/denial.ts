import type { Reading } from '../../../model/check.js';
import type { Token } from '../../../model/document.js';
import type { Claim } from '../../../model/finding.js';
import { claimAt } from '../../../text/claim.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { ACTIONS_BY_NOUN, LOOKUP_VERBS } from '../../../text/lexicon/en-actions.js';
import { rangeOf } from '../../../text/sentences.js';
import { baseOfPast } from '../../../text/verbs.js';
import { nameWords, singular, stem } from '../../../text/words.js';
import * as en from '../lexicon/denials.js';

/** A statement that something was not done, or cannot be. */
export interface DenialClaim extends Claim {
  readonly form: 'action' | 'failure' | 'left-alone' | 'nothing-changed' | 'no-access' | 'no-tool';
  readonly verb: string;
  /** Stems of the words that say what it is about. */
  readonly about: readonly string[];
}

type Denial = Pick<DenialClaim, 'form' | 'verb' | 'about'>;

const lineOf = (tokens: readonly Token[]) =>
  tokens.flatMap(({ kind, lower, text }) => (kind === 'mark' ? [] : lower || text.toLowerCase())).join(' ');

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
  if (en.NOTHING_CHANGED.test(line)) return { form: 'nothing-changed', verb: '', about: [] };
  const spared = en.LEFT_ALONE.exec(line)?.slice(1).find(Boolean);
  if (spared) return { form: 'left-alone', verb: '', about: topicOf(spared) };
  if (en.CAME_TO_NOTHING.test(line))
    return { form: 'failure', verb: '', about: topicOf(line.replace(en.CAME_TO_NOTHING, ' ')) };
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

export function readDenials({ document }: Reading): DenialClaim[] {
  return document.sentences.flatMap(({ clauses }) =>
    clauses.flatMap(({ tokens, stance }) => {
      const denial =
        (stance === 'negated' || stance === 'asserted') &&
        tokens.length <= 30 &&
        denialIn(lineOf(tokens.filter((token) => token.stance !== 'quoted')));
      return denial ? { ...denial, ...claimAt('denial', document, rangeOf(document.text, tokens), 'negated') } : [];
    }),
  );
}
