/** Characters that are counted in one step. */
const STEP = 200_000;
const [DEEPEST, MOST_FIELDS, CHARS_PER_VALUE] = [5, 30, 12];

/** A number, or what starts a record or ends a line or a sentence. Reading keeps an object for each. */
function itemsIn(text: string, from: number, to: number): number {
  let items = 0;
  let before = from > 0 ? text.charCodeAt(from - 1) : 0;
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at);
    if (code >= 48 && code <= 57) {
      if (before < 48 || before > 57) items++;
    } else if (code === 91 || code === 123 || code === 10) items++;
    else if (code === 32 && (before === 46 || before === 33 || before === 63)) items++;
    before = code;
  }
  return items;
}

/** About how long a value is as JSON. A list is judged by its first item, so this takes no time to speak of. */
function roughLength(value: unknown, depth = 0): number {
  if (typeof value === 'string') return value.length + CHARS_PER_VALUE;
  if (typeof value !== 'object' || value === null || depth === DEEPEST || ArrayBuffer.isView(value))
    return CHARS_PER_VALUE;
  if (Array.isArray(value)) return value.length * roughLength(value[0], depth + 1);
  const members = Object.values(value);
  if (members.length > MOST_FIELDS >> depth) return members.length * roughLength(members[0], depth + 1);
  return members.reduce<number>((sum, member) => sum + roughLength(member, depth + 1), 0);
}

/** How much the evidence holds, for the limits and to tell long work from short. */
export class Extent {
  /** Of what came as text. */
  chars = 0;
  /** A guess at the length of the results that came as objects. */
  objectChars = 0;
  /** The items counted so far. */
  items = 0;
  private readonly texts: string[] = [];
  private done = 0;
  private counted = { texts: 0, chars: 0 };

  get size(): number {
    return this.chars + this.objectChars;
  }

  add(value: unknown): void {
    if (typeof value !== 'string') this.objectChars += roughLength(value);
    else {
      this.chars += value.length;
      this.texts.push(value);
    }
  }

  /** Counts `items` in steps, as far as it takes to tell whether there are more than `most`. */
  *count(most: number): Generator<number> {
    // No more items can be left than characters.
    while (this.items <= most && this.items + this.chars - this.done > most) {
      const { texts, chars: from } = this.counted;
      const text = this.texts[texts] as string;
      const to = Math.min(text.length, from + STEP);
      this.done += to - from;
      this.items += itemsIn(text, from, to);
      this.counted = to < text.length ? { texts, chars: to } : { texts: texts + 1, chars: 0 };
      yield to - from;
    }
  }

  hasMoreItemsThan(most: number): boolean {
    for (const _ of this.count(most));
    return this.items > most;
  }
}
