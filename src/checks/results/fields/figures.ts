import { fieldOf } from '../../../data/field.js';
import type { Quantity } from '../../../text/quantities/index.js';
import { WORKED_OUT_WORDS } from '../../values/lexicon.js';
import { stringsOf } from '../../values/lookup/strings.js';
import { ABOVE, BELOW, FALLS, RISES, WORDING } from '../lexicon.js';
import { isFollowedFrom } from '../lookup/follows.js';
import { gives } from '../lookup/gives.js';
import { meansField } from '../lookup/select.js';
import { type Cell, cellAt } from '../lookup/tables.js';
import { tokenAt } from '../read/statements.js';
import {
  askedFor,
  type Case,
  CLOSE,
  type Comparison,
  gapToLabel,
  hasRival,
  isPlain,
  isStated,
  REACH,
} from './labels.js';

const ZONED = /T\d\d.*(?:Z|[+-]\d\d:\d\d)$/;
/** One step of arithmetic reaches nearly any number below this, so it explains none. */
const SMALL = 20;

function isReported(said: Quantity, one: Case): boolean {
  const token = tokenAt(one.sentence, said);
  const isInName = token && token.start < said.start && /^[A-Za-z]/.test(token.text);
  const { tokens } = one.sentence;
  const before = tokens.findLast(({ end, kind }) => end <= said.start && kind === 'word')?.lower ?? '';
  const after = tokens.find(({ start }) => start >= said.end)?.lower ?? '';
  // "Above 4.5" and "dropped 0.5 points" give a limit and a change.
  const isRelative = [ABOVE, BELOW, RISES, FALLS].some((list) => list.has(before)) || WORDING.gap.test(after);
  return (
    isPlain(said, one) &&
    !isInName &&
    !(isRelative && !one.sentence.block.cells) &&
    !('value' in said && (said.ordinal || (said.inWords && said.value < 3)))
  );
}

/** Whether a figure that is not the named field's was given for it all the same. */
function isGivenFor(cell: Cell, said: Quantity, candidates: readonly Cell[], one: Case): boolean {
  const { row, turn, words } = one;
  const gap = gapToLabel(cell, said, one);
  const isWorkedOut = words.some(
    ({ text, stem }) =>
      WORKED_OUT_WORDS.has(text.toLowerCase()) && !cell.topics.some((topic) => meansField(stem, topic)),
  );
  if (isWorkedOut || (said.type === 'time' && (said.zone || ZONED.test(cell.text)))) return false;
  const sibling = candidates.find((other) => gives(said, other));
  if (sibling)
    return (
      gapToLabel(sibling, said, one) > REACH && /^\p{L}/u.test(sibling.key) && !turn.question.includes(sibling.text)
    );
  if (gap > REACH || hasRival(cell, one) || ZONED.test(cell.text)) return false;
  // In running text, `quantity` holds a date or a time to its record.
  if (!('value' in said) && !one.sentence.block.cells) return false;
  const peers = row.table.rows.flatMap((other) => cellAt(other, cell.key) ?? []);
  if (peers.some((peer) => gives(said, peer))) return true;
  // `quantity` looks for amounts of money, dates and times that are nowhere in the evidence.
  if (
    said.type !== 'number' ||
    gap > CLOSE ||
    fieldOf(cell.key).money ||
    turn.context.fromEvidence(stringsOf).find(String(said.value))
  )
    return false;
  return said.value < SMALL ? !said.measure : !isFollowedFrom(said, turn);
}

/** "The median was 47", which is the mean; "February had 541 customers", where it had 451. */
export function figureOfTheField(one: Case): Comparison | undefined {
  const { sentence, row, turn } = one;
  let agreed: Comparison | undefined;
  for (const [index, said] of turn.quantitiesIn(sentence).entries()) {
    const isField = (cell: Cell) =>
      !cell.isList && (!row.labels.includes(cell) || (row.table.kind === 'record' && cell.moments.length > 0));
    const candidates = row.cells.filter((cell) => gives(said, cell) !== undefined && isField(cell));
    if (candidates.length === 0 || !isReported(said, one)) continue;
    const gaps = candidates.map((cell) => gapToLabel(cell, said, one));
    const nearest = candidates.filter((_, at) => gaps[at] === Math.min(REACH, ...gaps));
    const meant = nearest.length > 0 || index > 0 ? nearest : askedFor(candidates, one);
    const same = meant.find((cell) => gives(said, cell));
    if (same) agreed ??= { cell: same, range: said, agrees: true };
    const [cell] = meant;
    if (same || !cell || (!sentence.block.cells && meant.some((field) => isStated(field, turn)))) continue;
    if (isGivenFor(cell, said, candidates, one)) return { cell, range: said };
  }
  return agreed;
}
