import { written } from '../../../data/arithmetic.js';
import { WORD } from '../../../text/lexicon/en.js';
import { type Amount, convert } from '../../../text/quantities/index.js';
import { ABOVE, BELOW, LIMIT_KEYS, WORDING } from '../lexicon.js';
import { gives } from '../lookup/gives.js';
import { meansField, telling } from '../lookup/select.js';
import { subjectOf } from '../lookup/subject.js';
import { type Cell, show } from '../lookup/tables.js';
import { clauseAt, opensReply } from '../read/statements.js';
import { topicsIn } from '../read/words.js';
import type { Case, Compared } from './measures.js';

/** Two figures that are compared with each other are seldom further apart than this. */
const WIDEST_RATIO = 1.6;

const isLimit = ({ topics }: Cell) => topics.some((topic) => LIMIT_KEYS.has(topic));
const isNear = (a: number, b: number) => a !== b && a / b < WIDEST_RATIO && b / a < WIDEST_RATIO && a / b > 0;

/** "Availability is above the 99.95% target", "your 18% is under the limit". */
export function threshold({ sentence, turn }: Case): Compared | undefined {
  const token = sentence.tokens.find(
    ({ lower, stance }) => stance === 'asserted' && (BELOW.has(lower) || ABOVE.has(lower)),
  );
  if (!token || sentence.block.cells) return undefined;
  const clause = clauseAt(sentence, token);
  const [before, after] = [
    clause.filter(({ end }) => end <= token.start),
    clause.filter(({ start }) => start >= token.end).slice(0, 6),
  ];
  if (![...before, token].some(({ lower }) => WORDING.standing.test(lower))) return undefined;
  const amounts = turn
    .quantitiesIn(sentence)
    .filter(
      (one): one is Amount =>
        'value' in one &&
        !one.inWords &&
        one.start >= (clause[0]?.start ?? 0) &&
        turn.context.document.text[one.end] !== '-',
    );
  const [left, right] = [
    amounts.findLast(({ end }) => end <= token.start),
    amounts.find(({ start }) => start >= token.end && start <= (after.at(-1)?.start ?? 0)),
  ];
  // In "above the limit at 91%", the figure is not the limit.
  if (right && WORDING.toALevel.test(turn.context.document.text.slice(token.end, right.start))) return undefined;
  // In "$40 under budget", the figure is the gap.
  if (
    left &&
    token.start - Math.max(left.end, left.measureEnd) < 4 &&
    !/,/.test(turn.context.document.text.slice(left.end, token.start))
  )
    return undefined;
  if (
    /er$|^more$|^less$/.test(token.lower) &&
    !WORDING.noComparative.test(token.lower) &&
    !after.some(({ lower }) => lower === WORD.than)
  )
    return undefined;
  const rows = turn.tables.flatMap((table) => subjectOf(sentence, table, turn) ?? []);
  const cells = rows.flatMap((row) =>
    row.cells.filter((cell) => cell.number !== undefined && !cell.isList && !/id$/i.test(cell.key)),
  );
  const namesLimit = topicsIn(after).some((topic) => LIMIT_KEYS.has(topic));
  const valueIn = ({ number = 0, unit }: Cell, said?: Amount) =>
    (unit && said?.measure ? convert(number, unit, said.measure)[0] : number) ?? Number.NaN;
  const only = (found: readonly Cell[]) =>
    new Set(found.map(({ number }) => number)).size === 1 ? found[0] : undefined;
  const limits = cells.filter(isLimit);
  const meant = limits.filter(({ topics }) =>
    topics.some((topic) => topicsIn(after).some((word) => meansField(word, topic))),
  );
  const limit = right
    ? undefined
    : namesLimit &&
      only((meant.length > 0 ? meant : limits).filter((cell) => !left || isNear(valueIn(cell, left), left.value)));
  const bound = right?.value ?? (limit ? valueIn(limit, left) : undefined);
  const isKnown =
    right &&
    (turn.question.includes(String(right.value)) ||
      namesLimit ||
      turn.context.messages.slice(-4).some(({ text }) => text.replaceAll(',', '').includes(String(right.value))) ||
      cells.some((cell) => isLimit(cell) && gives(right, cell)));
  if (bound === undefined || (right && !isKnown)) return undefined;
  const said = topicsIn([...before, token]);
  const comparable = cells.filter(
    (cell) => !isLimit(cell) && (!right || gives(right, cell) === false) && isNear(valueIn(cell, right), bound),
  );
  const named = comparable.filter((cell) =>
    telling(cell).some((topic) => said.some((word) => meansField(word, topic))),
  );
  const isAnswer = opensReply(sentence, turn.context);
  const own = left && (!right || (left.type === right.type && isNear(left.value, bound))) ? left : undefined;
  const cell = own ? undefined : (only(named) ?? (isAnswer && !left ? only(comparable) : undefined));
  const value = own?.value ?? (cell && valueIn(cell, right));
  const passage = (cell ?? (limit || cells[0]))?.row.table.passage;
  if (value === undefined || !passage || value === bound) return undefined;
  const working = `${cell ? show(cell) : written(value)} against ${limit ? show(limit) : written(bound)}`;
  return {
    reason: value > bound === ABOVE.has(token.lower) ? 'holds' : 'contradicted',
    range: token,
    working,
    passage,
  };
}
