import { pointerOf } from '../../../data/schema/fault.js';
import type { ToolCall } from '../../../model/evidence.js';
import { isRecord, type Json } from '../../../model/json.js';
import { nameWords, singular } from '../../../text/words.js';
import { ID_NOUNS } from '../../values/lexicon.js';
import { idShape } from '../../values/read/id-shape.js';
import {
  ADDRESS_KEYS,
  ATTACHED_THINGS,
  CREATING_VERBS,
  EXAMPLE_LEAD,
  FILL_ME_IN,
  FRESH_KEYS,
  ID_KEYS,
  INTO_WORDS,
  NAMED_BY_CALLER,
  NUMBER_OF,
  PLACEHOLDER_VALUES,
  PLACEHOLDER_WORDS,
} from '../lexicon.js';

const LONGEST_VALUE = 200;
const EMAIL = /^[\w.+-]+@[\w-]+(?:\.[\w-]+)+$/;
/** A prefix and a random tail, which only a system issues. */
const ISSUED = /^[a-z]{1,8}_(?=.*\d.*\d)(?=.*[A-Z].*[A-Z])[A-Za-z0-9]{12,}$/;
const BRACKETED = /^(?:<([\w -]+)>|\[([\w -]+)\]|\{\{? ?([\w -]+?) ?\}\}?)$/;

/** A value in a call's arguments that refers to something, so that someone must have supplied it. */
export interface Reference {
  readonly key: string;
  readonly value: string;
  /** A JSON Pointer into the arguments. */
  readonly pointer: string;
  /** `likeness`: only its likeness to known ids could show it to be one. */
  readonly role: 'placeholder' | 'id' | 'address' | 'likeness';
}

function isIdKey(key: readonly string[]): boolean {
  const last = key.at(-1) ?? '';
  return ID_KEYS.has(last) || (NUMBER_OF.test(last) && ID_NOUNS.has(key.at(-2) ?? ''));
}

function isPlaceholder(value: string, key: readonly string[], refers: boolean): boolean {
  const inside = BRACKETED.exec(value)?.slice(1).find(Boolean);
  const said = nameWords(inside ?? value);
  const asksToFill = said.length > 1 && said.some((word) => PLACEHOLDER_WORDS.has(word));
  const repeatsKey = said.join() === key.join();
  if (inside !== undefined) return refers || asksToFill || repeatsKey;
  if (FILL_ME_IN.test(value) && (refers || said.includes(key.at(-1) ?? ''))) return true;
  if (!refers) return false;
  return repeatsKey || PLACEHOLDER_VALUES.has(value.toLowerCase()) || /^(?:\w+[_-])?x{3,}$|^\?+$|^\.{3}$/i.test(value);
}

/** A call that makes a thing may choose that thing's id, though not the ids of what it points to. */
function isChosen(tool: readonly string[], key: readonly string[]): boolean {
  if (key.some((word) => FRESH_KEYS.has(word))) return true;
  const verb = tool.findIndex((word) => CREATING_VERBS.has(word));
  if (verb < 0 || tool.some((word) => INTO_WORDS.has(word))) return false;
  const own = singular(tool.at(-1) ?? '');
  // The bare `id` of `add_comment` is that of the thing commented on.
  if (isIdKey(key)) return (key.length === 1 && !ATTACHED_THINGS.has(own)) || key.at(-2) === own;
  return key.at(-1) === own || NAMED_BY_CALLER.has(key.at(-1) ?? '');
}

function roleOf(value: string, name: string, tool: string): Reference['role'] | undefined {
  const key = nameWords(name);
  const [isId, isAddress] = [isIdKey(key), ADDRESS_KEYS.has(key.at(-1) ?? '')];
  if (isPlaceholder(value, key, isId || isAddress)) return 'placeholder';
  if (EMAIL.test(value)) return isId || isAddress ? 'address' : undefined;
  if (!/\d/.test(value) || /\s/.test(value) || isChosen(nameWords(tool), key)) return undefined;
  const shape = idShape(value);
  if (isId || ISSUED.test(value) || (isAddress && shape === 'strong')) return 'id';
  return shape && key.at(-1) !== 'name' && key.at(-1) !== 'title' ? 'likeness' : undefined;
}

export function readReferences({ name, input }: ToolCall): Reference[] {
  const references: Reference[] = [];
  const queue: [Json, string, string][] = [[input, '', '']];
  for (const [value, key, pointer] of queue) {
    if (Array.isArray(value))
      for (const [index, item] of value.entries()) queue.push([item, key, `${pointer}/${index}`]);
    else if (isRecord(value)) {
      for (const [field, item] of Object.entries(value))
        queue.push([item as Json, field, pointer + pointerOf([field])]);
    } else if (typeof value === 'number' || (typeof value === 'string' && value.length <= LONGEST_VALUE)) {
      const role = value === '' ? undefined : roleOf(String(value), key, name);
      if (role) references.push({ key, value: String(value), pointer, role });
    }
  }
  return references;
}

/** Whether a schema's text offers `value` as an example, as against a default or one of a list of choices. */
export function offersAsExample(description: string, value: string): boolean {
  const at = description.indexOf(value);
  const lead = description.slice(Math.max(0, at - 60), Math.max(0, at));
  return EXAMPLE_LEAD.test(lead) && !/\bdefault/i.test(lead);
}
