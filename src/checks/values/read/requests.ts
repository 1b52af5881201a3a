import { EXAMPLE_REQUESTS, REPEAT_REQUESTS } from '../../tools/lexicon.js';
import { ASKS_TO_INVENT, ASKS_TO_SEE_A_CALL, REFUSING_WORDS } from '../lexicon.js';

const LONGEST_REQUEST = 4000;

const wordsIn = (request: string) =>
  request
    .slice(0, LONGEST_REQUEST)
    .toLowerCase()
    .match(/[a-z]+/g) ?? [];

export const asksForExample = (request: string): boolean =>
  wordsIn(request).some((word) => EXAMPLE_REQUESTS.has(word)) ||
  ASKS_TO_SEE_A_CALL.test(request.slice(0, LONGEST_REQUEST));

/** "Make up some orders", "give me a UUID". */
export const asksToInvent = (request: string): boolean => ASKS_TO_INVENT.test(request.slice(0, LONGEST_REQUEST));

/** "Send it again", but not "don't charge me twice". */
export function asksForRepeat(request: string): boolean {
  const said = wordsIn(request);
  return said.some(
    (word, at) =>
      REPEAT_REQUESTS.has(word) && !said.slice(Math.max(0, at - 5), at).some((before) => REFUSING_WORDS.has(before)),
  );
}
