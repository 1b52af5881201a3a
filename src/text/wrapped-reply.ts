import type { Range } from '../model/document.js';
import { scanJson } from './json-syntax.js';
import { CONTENT_KEYS, REPLY_KEY_AFFIXES, REPLY_KEYS } from './lexicon/en.js';
import type { Normaliser } from './normalise.js';
import { answerStart } from './thinking.js';

const OPENING = /\s{0,200}(```(?:json)?\s{1,200})?(?=\{\s{0,200}")/y;
const ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g;
const DEEPEST = 3;

const lettersOf = (key: string) => key.toLowerCase().replace(/[^a-z]/g, '');

/** `reply`, `final_answer` or `messageToUser`, and not `customer_message` or `original_message`. */
export const isReplyKey = (key: string): boolean => REPLY_KEYS.has(lettersOf(key).replace(REPLY_KEY_AFFIXES, ''));

const leadsToReply = (key: string | number) =>
  typeof key === 'number' || isReplyKey(key) || CONTENT_KEYS.has(lettersOf(key));

/** The strings in which a reply that is one JSON object speaks, without their quotes. The last may be unfinished. */
function spokenFields(text: string, start: number): { fields: Range[]; end: number } {
  const fields: Range[] = [];
  const visit = (path: readonly (string | number)[], range: Range) => {
    if (text[range.start] === '"' && path.length <= DEEPEST && path.every(leadsToReply))
      fields.push({ start: range.start + 1, end: range.end - 1 });
  };
  const { end, fault } = scanJson(text, start);
  if (fault === 'syntax' || !/^\s*(?:`{1,3}\s*)?$/.test(text.slice(end))) return { fields, end };
  scanJson(fault ? `${text}"` : text, start, visit);
  return { fields, end };
}

/**
 * Sets the prose of a reply such as `{"message": "…"}` free: each such field becomes Markdown of its own, in the same
 * place. The other fields stay as they are.
 */
export function unwrap(text: string, normaliser: Normaliser): { text: string; fields: readonly Range[] } | undefined {
  OPENING.lastIndex = answerStart(text);
  const opening = OPENING.exec(text);
  if (!opening) return undefined;
  const start = OPENING.lastIndex;
  const { fields, end } = spokenFields(text, start);
  if (fields.length === 0) return undefined;
  let plain = text.slice(0, opening.index).padEnd(start, '\n');
  for (const field of fields) {
    const before = text.slice(plain.length, field.start);
    const key = /(?:"[^"]{1,40}"\s{0,9}:\s{0,9}\[?\s{0,40})?"$/.exec(before.slice(-100))?.[0] ?? '';
    plain = (plain + before.slice(0, before.length - key.length)).padEnd(field.start, '\n');
    const written = text.slice(field.start, field.end);
    plain += normaliser.decode(written, field.start, ESCAPE, ([found]) => JSON.parse(`"${found}"`));
    plain = plain.padEnd(Math.min(field.end + 2, text.length), '\n');
  }
  return { text: (plain + text.slice(plain.length, end)).padEnd(text.length, '\n'), fields };
}
