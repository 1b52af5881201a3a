import { answerStart, ThinkingWatch } from '../../text/thinking.js';
import type { Answer, Finish, Piece } from './model-call.js';

type Item<Part> = Piece<Part> | Finish<Part>;

/** Drops the first `count` characters of text. A piece is emptied and never removed, since it may carry metadata. */
function dropText<Part>(items: readonly Item<Part>[], count: number): Item<Part>[] {
  let left = count;
  return items.map((item) => {
    if (item.kind !== 'text' || left === 0) return item;
    const text = item.text.slice(left);
    left -= item.text.length - text.length;
    return { ...item, text };
  });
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
    if (thinking.answerStart !== undefined) yield* dropText(waiting.splice(0), thinking.answerStart);
  }
  yield* waiting;
}

/** Makes a retry follow on from text already released. Asked to continue, models often start again from the top. */
export async function* continuing<Part>(released: string, answer: Answer<Part>): AsyncGenerator<Item<Part>> {
  const echo = released.slice(answerStart(released)).trim();
  const spaced = released.trimEnd() !== released;
  let waiting: Item<Part>[] | undefined = [];
  let seen = 0;
  let matched = 0;

  function join(items: Item<Part>[], echoed: boolean): Item<Part>[] {
    const text = items.map((item) => (item.kind === 'text' ? item.text : '')).join('');
    const rest = text.trimStart().slice(echoed ? echo.length : 0);
    const kept = dropText(items, text.length - (spaced ? rest.trimStart() : rest).length);
    const first = kept.findIndex((item) => item.kind === 'text' && item.text !== '');
    const piece = kept[first];
    if (!spaced && piece?.kind === 'text' && /^\S/.test(piece.text)) kept[first] = { ...piece, text: ` ${piece.text}` };
    return kept;
  }

  for await (const item of withoutThinking(answer)) {
    if (!waiting || (seen === 0 && item.kind !== 'text')) {
      yield item;
      continue;
    }
    waiting.push(item);
    if (item.kind !== 'text') continue;
    seen++;
    const text = matched === 0 ? item.text.trimStart() : item.text;
    const overlap = text.slice(0, echo.length - matched);
    const echoes = echo.startsWith(overlap, matched);
    if (echoes) matched += overlap.length;
    if (echoes && text.slice(overlap.length).trim() === '') continue;
    yield* join(waiting, echoes);
    waiting = undefined;
  }
  if (waiting) yield* join(waiting, matched === echo.length);
}
