import { perCall } from '../../../log/call.js';
import type { Call } from '../../../model/evidence.js';
import { isRecord, type Json } from '../../../model/json.js';
import { nameWords } from '../../../text/words.js';
import { IMPLIED_BY, STATES } from '../../tools/lexicon.js';
import { fieldOf, nameKey } from '../read/fields.js';

const LONGEST_PROSE = 200;
const MOST_VALUES = 5000;

/** A state that a result gives for something: `status: "shipped"`, `locked: false`. */
export interface Reported {
  readonly word: string;
  readonly holds: boolean;
  readonly shown: string;
  readonly key: string;
  /** The ids and names of its record, and of the records around that. */
  readonly names: readonly string[];
}

function namesOf(value: Json): string[] {
  if (!isRecord(value)) return [];
  const strings = Object.entries(value).filter(
    ([, item]) => typeof item === 'string' && item.length <= 60 && !STATES.has(item.toLowerCase()),
  );
  const naming = strings.filter(([key]) => fieldOf(key).naming);
  return (naming.length > 0 ? naming : strings.slice(0, 1)).map(([, item]) => nameKey(item as string));
}

function read(call: Call): Reported[] {
  const reported: Reported[] = [];
  const queue: [Json, string, readonly string[]][] = [
    [call.result, '', Array.isArray(call.result) ? [] : namesOf(call.input)],
  ];
  for (const [value, key, names] of queue) {
    if (typeof value === 'boolean') {
      const word = nameWords(key).at(-1) ?? '';
      if (STATES.has(word)) reported.push({ word, holds: value, shown: `${key}: ${value}`, key, names });
    } else if (typeof value === 'string') {
      const said = value.length <= LONGEST_PROSE && (!fieldOf(key).naming || STATES.has(value)) ? nameWords(value) : [];
      if (key && said.length > 2) continue;
      for (const [at, word] of said.entries()) {
        const isState = STATES.has(word) && (!/^(?:on|off)$/.test(word) || at === said.length - 1);
        if (isState)
          reported.push({ word, holds: said[at - 1] !== 'not', shown: key ? `${key}: ${value}` : value, key, names });
      }
    } else if (value && typeof value === 'object') {
      const own = namesOf(value);
      for (const [field, item] of Object.entries(value)) {
        const isFiled =
          !Array.isArray(value) &&
          (fieldOf(field).isName || (isRecord(item) && own.length === 0 && !/^stat(?:e|us)$/i.test(field)));
        const around = [...names.slice(-8), ...own, ...(isFiled ? [nameKey(field)] : [])];
        if (queue.length < MOST_VALUES) queue.push([item, Array.isArray(value) ? key : field, around]);
      }
    }
  }
  return reported;
}

export const statesIn = perCall(read);

/** Whether a reported state bears a claimed one out. Undefined when the two are not on one scale. */
export function bearsOut({ word, holds }: Reported, claimed: string): boolean | undefined {
  for (const said of STATES.get(claimed) ?? []) {
    const given = STATES.get(word)?.find(({ scale }) => scale === said.scale);
    if (!given) continue;
    const same = given.name === said.name || IMPLIED_BY.get(said.name)?.has(given.name) === true;
    return holds ? same : given.name === said.name ? false : undefined;
  }
  return undefined;
}
