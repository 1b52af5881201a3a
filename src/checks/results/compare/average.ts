import { derivationOf, sumOf, written } from '../../../data/arithmetic.js';
import { shows } from '../../../text/quantities/index.js';
import { figuresOf } from '../../values/lookup/figures.js';
import { AVERAGES } from '../lexicon.js';
import { isFollowedFrom } from '../lookup/follows.js';
import { columnOf } from '../lookup/tables.js';
import { rowsNamed } from '../lookup/turn.js';
import { topicsIn } from '../read/words.js';
import { type Case, type Compared, measuresFor } from './measures.js';

/** How many characters may stand between "average" and its figure. */
const REACH = 20;

/** "Revenue averaged $250K a month". Only a figure that no choice of rows could give is wrong. */
export function average(one: Case): Compared | undefined {
  const { sentence, turn } = one;
  const token = sentence.tokens.find(({ lower, stance }) => stance === 'asserted' && AVERAGES.has(lower));
  const said =
    token && turn.quantitiesIn(sentence).find(({ start }) => start >= token.end && start - token.end < REACH);
  if (!said || !('value' in said) || said.type === 'percent') return undefined;
  for (const table of turn.tables) {
    const [first, second] = table.rows;
    const near = topicsIn(sentence.tokens).filter((topic) => first?.cells.some(({ topics }) => topics.includes(topic)));
    const [measure, other] = first && second && near.length > 0 ? measuresFor(first, new Set(), near, one) : [];
    if (!measure || other || rowsNamed(turn.mentionsIn(sentence), table).length > 0) continue;
    const values = columnOf(table.rows, measure.name).map(({ number = 0 }) => Math.abs(number));
    const sum = sumOf(values.map((value) => ({ value })));
    const mean = sum.value / values.length;
    const working = `${derivationOf(sum, ` ÷ ${values.length}`).working} = ${written(mean)}`;
    const found = { range: said, working, passage: table.passage };
    if (shows(said, mean)) return { reason: 'holds', ...found };
    const isOutside = said.value > Math.max(...values) + said.step || said.value < Math.min(...values) - said.step;
    if (
      isOutside &&
      said.value > mean / 2 &&
      said.value < mean * 2 &&
      !isFollowedFrom(said, turn) &&
      !turn.context.fromEvidence(figuresOf).find(said.value)
    )
      return { reason: 'contradicted', ...found };
  }
  return undefined;
}
