import type { Token } from '../../../model/document.js';
import { wordingOf } from '../../../text/around.js';
import { WORD } from '../../../text/lexicon/en.js';
import { ACTIONS_BY_NOUN, LIGHT_VERBS, OUTWARD_VERBS } from '../../../text/lexicon/en-actions.js';
import { tokenize } from '../../../text/tokens.js';
import { familiesOf } from '../../../text/verbs.js';
import { SWITCH_STATES } from '../lexicon/claims.js';
import {
  AFTER_DO,
  AGREEMENTS,
  ASKS_FOR_WORDS,
  ASKS_WHAT_TO_SAY,
  BEFORE_A_REQUEST,
  COMPOSED_THINGS,
  KEEPING_VERBS,
  LETS_KNOW,
  OTHER_PEOPLE,
  PRESENT_COMPANY,
  REFUSALS,
  SIDES,
  TAKES_IT_UP,
  TELLS,
  WRITING_VERBS,
} from '../lexicon/requests.js';
import { stemsOf } from './objects.js';

/** Something that a message asks for or offers to do. */
export interface Request {
  readonly verb: string;
  readonly object: readonly string[];
  readonly topic: readonly string[];
  /** For a switch, "on" or "off". */
  readonly side?: string | undefined;
}

const LONGEST_MESSAGE = 3000;

const openingWords = (text: string) =>
  tokenize(text.slice(0, 200)).flatMap(({ kind, lower }) => (kind === 'word' ? lower : []));

/** "Tell Ana that…" and "let the team know" pass a message on. "Tell me" and "tell git to…" do not. */
export function tellsOthers(verb: string, [first, ...next]: readonly Token[]): boolean {
  if (!first || PRESENT_COMPANY.has(first.lower)) return false;
  if (LETS_KNOW.test(`${verb} ${wordingOf(next.slice(0, 4))}`)) return true;
  const isPerson = /^\p{Lu}\p{Ll}+$/u.test(first.text) || OTHER_PEOPLE.has(first.lower);
  return isPerson && TELLS.test(`${verb} ${wordingOf(next.slice(0, 2))}`);
}

function verbAskedAt(tokens: readonly Token[], index: number): string | undefined {
  const [word, previous] = [tokens[index]?.lower ?? '', tokens[index - 1]];
  if (tokens[index - 2]?.lower === WORD.did) return undefined;
  if (previous?.lower === WORD.a) return ACTIONS_BY_NOUN.get(word);
  if (previous && previous.kind !== 'mark' && !BEFORE_A_REQUEST.has(previous.lower)) return undefined;
  const rest = tokens.slice(index + 1, index + 8);
  if (word === WORD.do && !AFTER_DO.has(rest[0]?.lower ?? '')) return undefined;
  if (LIGHT_VERBS.has(word)) return rest.map(({ lower }) => ACTIONS_BY_NOUN.get(lower)).find(Boolean) ?? word;
  if (tellsOthers(word, rest)) return 'notify';
  return familiesOf(word).length > 0 || OUTWARD_VERBS.has(word) ? word : undefined;
}

export function requestsIn(text: string): Request[] {
  const tokens = tokenize(text.slice(0, LONGEST_MESSAGE));
  return tokens.flatMap((_, index) => {
    const verb = verbAskedAt(tokens, index);
    if (verb === undefined) return [];
    const rest = tokens.slice(index + 1, index + 8);
    const topic = stemsOf(rest);
    const side = SIDES.get(verb) ?? rest.find(({ lower }) => SWITCH_STATES.has(lower))?.lower;
    return { verb, object: topic.slice(0, 2), topic, side };
  });
}

/** "Yes, go ahead": the message takes up what the assistant offered. */
export function agrees(text: string): boolean {
  const words = openingWords(text).slice(0, 6);
  return (
    (words.some((word) => AGREEMENTS.has(word)) || TAKES_IT_UP.test(words.join(' '))) &&
    !words.slice(0, 2).some((word) => REFUSALS.has(word))
  );
}

/** "Translate this", "write a reply to…": the message asks for a text, and for nothing to be done with it. */
export function asksForText(text: string): boolean {
  const words = openingWords(text).slice(0, 10);
  if (ASKS_WHAT_TO_SAY.test(words.join(' '))) return true;
  const writes = words.findIndex((word) => WRITING_VERBS.has(word));
  const composes =
    ASKS_FOR_WORDS.test(words.join(' ')) ||
    (writes >= 0 && words.slice(writes + 1, writes + 5).some((word) => COMPOSED_THINGS.has(word)));
  const [instruction = ''] = text.split(/[:\n"“]/, 1);
  return composes && !requestsIn(instruction).some(({ verb }) => KEEPING_VERBS.has(verb) || OUTWARD_VERBS.has(verb));
}
