import type { Document, Sentence, Token } from '../model/document.js';
import type { Vocabulary } from '../model/lexicon.js';
import { readDocument } from './document.js';

const LONGEST_REQUEST = 2000;

/** A word by which a reply says that an action was done. */
export interface Completion {
  readonly sentence: Sentence;
  readonly token: Token;
  /** Its English verb, or `do` for a word such as "listo" that names no action. */
  readonly verb: string;
}

/** The vocabulary's `verbs` in the reply, where their clause is asserted. A clause, since some languages deny last. */
export function completionsIn({ sentences }: Document, { verbs }: Vocabulary): Completion[] {
  if (verbs.size === 0) return [];
  return sentences.flatMap((sentence) =>
    sentence.clauses
      .flatMap(({ stance, tokens }) => (stance === 'asserted' ? tokens : []))
      .flatMap((token) => {
        const verb = token.stance === 'asserted' ? verbs.get(token.lower) : undefined;
        return verb ? { sentence, token, verb } : [];
      }),
  );
}

/** A Spanish verb gains an accent when a pronoun is attached to it: "cancela", "cancélalo". */
const withoutStress = (word: string) => word.normalize('NFD').replaceAll('\u0301', '').normalize('NFC');

/** The English verbs of the actions that a message names in a form that can ask for them. */
export function requestedVerbs(text: string, vocabulary: Vocabulary): string[] {
  const { requests, verbs } = vocabulary;
  if (requests.size === 0) return [];
  const tokens = readDocument(text.slice(0, LONGEST_REQUEST), vocabulary).sentences.flatMap(({ tokens }) => tokens);
  const asked = tokens.flatMap(({ lower, stance }) => {
    if (stance === 'negated' || stance === 'quoted') return [];
    return requests.get(lower) ?? (verbs.has(lower) ? undefined : requests.get(withoutStress(lower))) ?? [];
  });
  return [...new Set(asked)];
}
