import { notationOf } from '../../../text/quantities/index.js';
import { stem } from '../../../text/words.js';
import { SETTING_ASIDE, WORDING } from '../lexicon.js';
import { conditionOf, phraseFrom } from '../read/conditions.js';
import { admissionsOf, type Report } from '../read/statements.js';
import { topicsIn } from '../read/words.js';
import { holds, isFinished, select } from './select.js';
import { isText, type Row } from './tables.js';
import type { Turn } from './turn.js';

/** How many words may stand between "all" and its verb. */
const REACH = 6;

/** A row that "all the guests have accepted" is not true of, and that the reply does not mention. */
export function exceptionTo({ sentence: { tokens } }: Report, turn: Turn): Row | undefined {
  const all = tokens.findIndex(({ lower, stance }) => stance === 'asserted' && WORDING.wholeGroup.test(lower));
  const verb =
    all < 0
      ? -1
      : tokens.slice(0, all + REACH).findIndex(({ lower }, at) => at > all && WORDING.linkingVerb.test(lower));
  if (
    verb < 0 ||
    tokens.some(({ lower, stance }) => SETTING_ASIDE.has(lower) || stance !== 'asserted') ||
    turn.context.once(admissionsOf).lack
  )
    return undefined;
  const numbers = [...notationOf().numbers.keys()].map(stem);
  const said = topicsIn(phraseFrom(tokens, verb + 1).slice(0, 3));
  for (const table of turn.tables.filter((one) => one.kind === 'list' && turn.lookupOf(one))) {
    const group = select(conditionOf(tokens.slice(all + 1, verb).filter(({ kind }) => kind === 'word')), table, turn);
    const has = (row: Row) =>
      row.cells.some(
        (cell) =>
          (cell.flag || (isText(cell) && !row.labels.includes(cell))) &&
          holds(cell).some((topic) => said.includes(topic)),
      );
    const others = group.rows.filter((row) => !has(row));
    // What has been delivered has been shipped too.
    const exception = others.find(
      (row) => !isFinished(row) || row.cells.some(({ text }) => WORDING.refusal.test(text)),
    );
    const isRead =
      group.unread.filter((topic) => !numbers.includes(topic)).length <= 1 &&
      others.length < group.rows.length &&
      !tokens.slice(all, verb).some(({ kind, lower }) => kind === 'number' && Number(lower) !== group.rows.length);
    if (
      exception &&
      isRead &&
      !others.some(({ labels }) => labels.some((label) => turn.mentions(label))) &&
      !turn.quantities.some((one) => 'value' in one && one.value === group.rows.length - others.length)
    )
      return exception;
  }
  return undefined;
}
