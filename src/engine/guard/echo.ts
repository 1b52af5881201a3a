import { answerStart, ThinkingWatch } from '../../text/thinking.js';
import { applyEdits, type Edit } from './edits.js';
import type { Answer, Finish, Piece } from './model-call.js';

type Item<Part> = Piece<Part> | Finish<Part>;

/** A retry is held at most until it is this much longer than the released text, by when any repetition is over. */
const SLACK = 2000;
/** A line, or a sentence within one, with the space after it. A list's "1." ends nothing. */
const PASSAGE = /[^\n]*?(?:(?<!\d)[.!?](?=\s)|[。！？]|\n|$)\s*/g;
const HEADING = /^\s*(?:#|\*\*[^*]+\*\*\s*$)|:\s*$/;
/** A passage with this share of its words in a released one is that passage, reworded. */
const REWORDED = 0.8;

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [text.trim()];

const passagesOf = (text: string) =>
  [...text.matchAll(PASSAGE)]
    .filter(([passage]) => passage.trim() !== '')
    .map(({ 0: passage, index }) => ({
      start: index,
      end: index + passage.length,
      words: wordsOf(passage),
      isHeading: HEADING.test(passage),
    }));

/** The parts of a retry that started again in other words: what the user has read, and the new headings over it. */
function retold(seen: string, text: string): Edit[] {
  const old = passagesOf(seen);
  const fresh = passagesOf(text);
  const unmatched = new Map<string, number>();
  for (const { words } of old) unmatched.set(words.join(' '), (unmatched.get(words.join(' ')) ?? 0) + 1);
  const repeats = new Set(
    fresh.filter(({ words }) => {
      const left = unmatched.get(words.join(' ')) ?? 0;
      unmatched.set(words.join(' '), left - 1);
      return left > 0;
    }),
  );
  const size = (passages: typeof old) =>
    passages.reduce((sum, { words, isHeading }) => sum + (isHeading ? 0 : words.length), 0);
  // A true continuation may share a line with what came before, as two records share "Status: shipped".
  if (size([...repeats]) * 2 < size(old)) return [];
  const known = new Set(old.flatMap(({ words }) => words));
  const isReworded = (words: string[]) => words.filter((word) => known.has(word)).length >= words.length * REWORDED;
  const replacesHeading = old.every(({ isHeading }) => isHeading) && fresh[0]?.isHeading;
  const last = Math.max(
    fresh.findLastIndex((passage) => repeats.has(passage)),
    replacesHeading ? 0 : -1,
  );
  return fresh.slice(0, last + 1).filter((one) => repeats.has(one) || one.isHeading || isReworded(one.words));
}

const textOf = (items: readonly Item<unknown>[]) => items.map((item) => ('text' in item ? item.text : '')).join('');

/** Whether the start of a retry shows that it follows on. After a list or a heading, only its whole length can. */
function followsOn(seen: string, text: string): boolean {
  if (seen.includes('\n') || text.length > SLACK) return false;
  if (text.startsWith(seen)) return text.slice(seen.length).trim() !== '';
  const [first, second] = passagesOf(text);
  return (
    first !== undefined && second !== undefined && !first.isHeading && !seen.includes(text.slice(0, first.end).trim())
  );
}

/** Removes what repeats the released text, and leaves one space at the joint. */
function join<Part>(released: string, items: readonly Item<Part>[]): Item<Part>[] {
  const seen = released.slice(answerStart(released)).trim();
  const text = textOf(items);
  const start = text.length - text.trimStart().length;
  const echo = seen !== '' && text.startsWith(seen, start) ? [{ start: 0, end: start + seen.length }] : undefined;
  const kept = applyEdits(items, echo ?? (seen === '' ? [] : retold(seen, text)));
  const rest = textOf(kept);
  if (/\s$/.test(released)) return applyEdits(kept, [{ start: 0, end: rest.length - rest.trimStart().length }]);
  return /^\S/.test(rest) ? applyEdits(kept, [{ start: 0, end: 0, text: ' ' }]) : kept;
}

/** Thinking tags count only at the start of a reply. In its middle they would be read as part of the answer. */
async function* withoutThinking<Part>(answer: Answer<Part>): AsyncGenerator<Item<Part>> {
  const thinking = new ThinkingWatch();
  const waiting: Item<Part>[] = [];
  for await (const item of answer) {
    if (thinking.answerStart !== undefined || (waiting.length === 0 && item.kind !== 'text')) {
      yield item;
      continue;
    }
    waiting.push(item);
    if (item.kind === 'text') thinking.closesIn(item.text);
    const end = thinking.answerStart;
    if (end !== undefined) yield* applyEdits(waiting.splice(0), [{ start: 0, end }]);
  }
  yield* waiting;
}

/** Makes a retry follow on from text already released. Asked to continue, models often start again from the top. */
export async function* continuing<Part>(released: string, answer: Answer<Part>): AsyncGenerator<Item<Part>> {
  let waiting: Item<Part>[] | undefined = [];
  let text = '';
  const seen = released.slice(answerStart(released)).trim();
  for await (const item of withoutThinking(answer)) {
    if (!waiting || (waiting.length === 0 && item.kind !== 'text')) {
      yield item;
      continue;
    }
    waiting.push(item);
    if (item.kind === 'text') text += item.text;
    if (text.length < seen.length + SLACK && !followsOn(seen, text.trimStart())) continue;
    yield* join(released, waiting);
    waiting = undefined;
  }
  if (waiting) yield* join(released, waiting);
}
