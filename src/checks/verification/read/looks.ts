import type { Reading } from '../../../model/check.js';
import type { Sentence, Token } from '../../../model/document.js';
import { joined, wordingOf, wordsAfter, wordsBefore } from '../../../text/around.js';
import { claimAt } from '../../../text/claim.js';
import { FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { rangeOf } from '../../../text/sentences.js';
import { nameWords, stem } from '../../../text/words.js';
import type { LookClaim } from '../claims.js';
import {
  AGENT_DID,
  ALSO_PRESENT,
  ASKED_SOMEONE,
  EARLIER,
  GENERAL_WORDS,
  IN_THE_CONVERSATION,
  JUST_NOW,
  LOOK_VERBS,
  LOOKED,
  OBJECT_ENDS,
  PERFECT,
} from '../lexicon.js';

const LONGEST_OBJECT = 14;
const LONGEST_TOPIC = 400;

/** The stems of the words in a text that tell what it is about. */
export const topicOf = (text: string): string[] =>
  nameWords(text.slice(0, LONGEST_TOPIC))
    .filter((word) => word.length > 2 && !FUNCTION_WORDS.has(word) && !GENERAL_WORDS.has(word))
    .map(stem);

function lookAt(sentence: Sentence, index: number, { document, leaveAlone }: Reading): LookClaim[] {
  const { tokens } = sentence;
  const [lead, phrase] = [
    joined(wordsBefore(tokens, index, 16)),
    joined(wordsAfter(tokens, index - 1, LONGEST_OBJECT)),
  ];
  if (!LOOKED.test(phrase) || !(lead === '' || AGENT_DID.test(lead))) return [];
  if (ALSO_PRESENT.test(phrase) && !PERFECT.test(lead)) return [];
  const rest = tokens.slice(index + 1, index + LONGEST_OBJECT);
  const end = rest.findIndex(({ lower }, at) => OBJECT_ENDS.has(lower) && rest[at - 1]?.lower !== "'s");
  const object = end < 0 ? rest : rest.slice(0, end);
  const verb = tokens[index] as Token;
  const range = rangeOf(document.text, [verb, ...object]);
  // With no subject, "Verified purchase" and "Tested on Linux" describe a thing.
  const isLabel = !PERFECT.test(lead) && sentence.block.kind !== 'paragraph' && !lead.endsWith(':');
  const near = `${lead} ${wordingOf([verb, ...object])}`;
  if (isLabel || EARLIER.test(near)) return [];
  if (IN_THE_CONVERSATION.test(wordingOf(object))) {
    leaveAlone(range, 'needs-no-tool');
    return [];
  }
  return [
    {
      object: topicOf(object.map(({ text }) => text).join(' ')),
      topic: topicOf(document.text.slice(verb.end, sentence.end)),
      fresh: JUST_NOW.test(near),
      asked: ASKED_SOMEONE.test(phrase),
      ...claimAt('look', document, range, verb.stance),
    },
  ];
}

export const readLooks = (reading: Reading): LookClaim[] =>
  reading.document.sentences.flatMap((sentence) =>
    sentence.tokens.flatMap(({ lower }, index) => (LOOK_VERBS.has(lower) ? lookAt(sentence, index, reading) : [])),
  );
