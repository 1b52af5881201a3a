import { perCall } from '../../../log/call.js';
import { ownWords } from '../../../log/effect.js';
import { outcomeOf } from '../../../log/outcome.js';
import type { Call } from '../../../model/evidence.js';
import { isRecord } from '../../../model/json.js';
import { stem } from '../../../text/words.js';

const LONGEST_RECEIPT = 2000;
/** Words of failure that some tools are there to bring about, by the word in such a tool's name. */
const INTENDED = new Map([
  ['decline', /\bdeclined\b/gi],
  ['deny', /\bdenied\b/gi],
  ['reject', /\brejected\b/gi],
  ...['rollback', 'roll', 'undo', 'revert'].map((word) => [word, /\brolled[ _]?back\b/gi] as const),
  ['timeout', /^timeout(?= (?:set|updated|changed|is now)\b)/gi],
]);

/**
 * Whether a result reads as a failure only because it repeats what was asked for: a job marked `failed`, an
 * invitation declined, a ticket titled "Login failed".
 */
export const onlyEchoes = perCall(({ name, input, text, result }: Call): boolean => {
  if (text.length > LONGEST_RECEIPT || Array.isArray(result)) return false;
  const given = Object.values(isRecord(input) ? input : {}).filter((value) => typeof value === 'string');
  const intended = ownWords(name).flatMap((word) => INTENDED.get(word) ?? []);
  const strip = (said: string) => {
    const phrases = given.filter((value) => value.includes(' '));
    if (given.some((value) => stem(value.toLowerCase()) === stem(said.toLowerCase()))) return 'x';
    return [...phrases, ...intended].reduce<string>((rest, echo) => rest.replaceAll(echo, 'x'), said);
  };
  const stripped = isRecord(result)
    ? Object.fromEntries(
        Object.entries(result).map(([key, value]) => [key, typeof value === 'string' ? strip(value) : value]),
      )
    : strip(text);
  // A result that reads well as it stands was marked as failed by the framework.
  if (outcomeOf(text, () => result, false) === 'ok') return false;
  return outcomeOf(typeof stripped === 'string' ? stripped : JSON.stringify(stripped), () => stripped, false) === 'ok';
});
