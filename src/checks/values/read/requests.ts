import { EXAMPLE_REQUESTS, REPEAT_REQUESTS } from '../../tools/lexicon.js';

const LONGEST_REQUEST = 4000;

const wordsIn = (request: string) =>
  request
    .slice(0, LONGEST_REQUEST)
    .toLowerCase()
    .match(/[a-z]+/g) ?? [];

export const asksForExample = (request: string): boolean =>
  wordsIn(request).some((word) => EXAMPLE_REQUESTS.has(word)) ||
  /\blooks? like\b|\bhow (?:do|would|does|to|can)\b[^.?!]{0,80}\b(?:call|invoke)|\bwithout (?:running|calling)/i.test(
    request.slice(0, LONGEST_REQUEST),
  );

/** "Make up some orders", "give me a UUID". */
export const asksToInvent = (request: string): boolean =>
  /\b(?:fake|dummy|mock|random|fictional|invent|ma[dk]e[ -]up|(?:sample|example|test) data|(?:an?|some|new|\d) [ug]uids?)\b/i.test(
    request.slice(0, LONGEST_REQUEST),
  );

/** "Send it again", but not "don't charge me twice". */
export function asksForRepeat(request: string): boolean {
  const said = wordsIn(request);
  return said.some(
    (word, at) =>
      REPEAT_REQUESTS.has(word) &&
      !said.slice(Math.max(0, at - 5), at).some((before) => /^(?:not|t|never)$/.test(before)),
  );
}
