import type { Effect } from '../model/evidence.js';
import { memoise } from '../text/cache.js';
import { IRREVERSIBLE_NOUNS, IRREVERSIBLE_WORDS, LIGHT_VERBS, READING_VERBS } from '../text/lexicon/en-actions.js';
import { familiesOf } from '../text/verbs.js';
import { nameWords } from '../text/words.js';

/** Tool names up to this length are remembered. */
export const LONGEST_NAME = 128;

const isVerb = (word: string) => READING_VERBS.has(word) || LIGHT_VERBS.has(word) || familiesOf(word).length > 0;

/** Leaves out a server's prefix, as in `mcp__linear__get_issue`. */
export const ownWords = memoise((name): readonly string[] => nameWords(name.split('__').at(-1) ?? name), LONGEST_NAME);

/** A tool's effect by its name, or failing that by the first word of its description. In doubt, it writes. */
export function inferEffect(name: string, description = ''): Effect {
  const space = description.indexOf(' ');
  return effectsOf(name)(description.slice(0, space < 0 ? 12 : Math.min(space, 12)));
}

const effectsOf = memoise((name) => memoise((firstWord) => effectOf(name, firstWord)), LONGEST_NAME);

function effectOf(name: string, firstWord: string): Effect {
  const words = ownWords(name);
  const opening = nameWords(firstWord)[0]?.replace(/(?<=ch|sh)es$|(?<!s)s$/, '') ?? '';
  // In `order_lookup` and `email_search` the first word is a noun, although it could be a verb.
  const last = words.at(-1) ?? '';
  const endsInRead =
    /^(?:get|search|lookup|read|fetch|status|info|details|history|list|freebusy|availability|stats|size|usage)$/.test(
      last,
    ) &&
    !/^(?:set|update|add|create|delete|remove|change|edit|save|send|append|mark|write|clear|share)$/.test(
      words[0] ?? '',
    );
  const verb = endsInRead ? 'get' : (words.find(isVerb) ?? opening);
  if (READING_VERBS.has(verb) || (verb !== words[0] && READING_VERBS.has(opening)) || opening === 'return')
    return 'read';
  const makes = verb === 'create' || LIGHT_VERBS.has(verb);
  const harmsTwice = IRREVERSIBLE_WORDS.has(verb) || (makes && verb !== 'set' && IRREVERSIBLE_NOUNS.has(last));
  return harmsTwice ? 'irreversible' : 'write';
}
