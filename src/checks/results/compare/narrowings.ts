import type { Token } from '../../../model/document.js';
import type { Rules } from '../../../model/rules.js';
import { nameWords } from '../../../text/words.js';
import { DEGREES, PARTS_OF_TIME, WORDING } from '../lexicon.js';
import { gives } from '../lookup/gives.js';
import { select } from '../lookup/select.js';
import { type Cell, cellAt, type Row } from '../lookup/tables.js';
import { phraseFrom } from '../read/conditions.js';
import { clauseAt } from '../read/statements.js';
import { topicsIn } from '../read/words.js';
import type { Case, Measure } from './measures.js';

/** A row that the reply puts first, and the rows that beat it. */
interface Rivalry extends Case {
  readonly row: Row;
  readonly ahead: readonly Row[];
  readonly measure: Measure;
  /** The superlative, and the words after it. */
  readonly token: Token;
  readonly words: readonly Token[];
}

const sortOf = ({ key, text, flag, number }: Cell) =>
  flag ?? (number === undefined ? WORDING.stateKey.test(key) && text : number === 0);

const hasCondition = (words: readonly Token[]) =>
  words.some(({ lower }, at) => WORDING.qualifier.test(lower) && /^\p{L}/u.test(words[at + 1]?.text ?? ''));

/** Signs that a superlative is about some of the rows only, or about something that no column holds. */
export const NARROWINGS: Rules<Rivalry, true> = {
  'first-of-those-shown': ({ row, ahead, turn }) => {
    const isShown = ({ labels }: Row) => labels.some((label) => turn.mentions(label));
    // A search also returns what is only near to the query.
    const fewest = turn.lookupOf(row.table)?.sought.size ? 2 : 3;
    return !ahead.some(isShown) && row.table.rows.filter(isShown).length >= fewest && row.table.rows.length > 3;
  },
  // The user may have asked for no stops, or for what is in stock, in words that no field has.
  'others-are-of-another-sort': ({ row, ahead, measure }) =>
    ahead.every(({ cells }) =>
      cells.some((cell) => cell.key !== measure.name && sortOf(cell) !== sortOf(cellAt(row, cell.key) ?? cell)),
    ),
  'condition-follows': ({ words }) => hasCondition(words),
  // "The lightest vegetarian dish", where no field says which are.
  'question-has-a-condition': ({ row, turn }) => {
    const at = turn.questionTokens.findLastIndex(({ lower }) => DEGREES.has(lower));
    const words = at < 0 ? [] : phraseFrom(turn.questionTokens, at + 1);
    const [first, second] = words.map((word) => topicsIn([word])[0]);
    const isField = row.cells.some(
      ({ topics, number }) => number !== undefined && topics.some((topic) => topic === first || topic === second),
    );
    const isUnread =
      first &&
      second &&
      !row.table.passage.text.toLowerCase().includes(first) &&
      select({ topics: [first], scope: [] }, row.table, turn).unread.length > 0;
    return hasCondition(words) || Boolean(isUnread && !isField);
  },
  'ranks-a-change': ({ token, sentence, measure }) =>
    clauseAt(sentence, token).some(({ lower }) => WORDING.changeWord.test(lower)) &&
    !nameWords(measure.name).some((word) => WORDING.changeWord.test(word)),
  'others-may-be-past': ({ row, measure, turn }) =>
    Boolean(cellAt(row, measure.name)?.moments.length) &&
    [turn.question, turn.context.document.text].some((text) => WORDING.toCome.test(text)),
  'part-of-the-time': ({ row, words, turn }) =>
    row.cells.some(({ moments, text }) => moments.length > 0 || /^\d{4}-/.test(text)) &&
    [...turn.asked, ...topicsIn(words)].some(
      (topic) => PARTS_OF_TIME.has(topic) && !turn.lookupOf(row.table)?.topics.has(topic),
    ),
  'figure-of-its-own': ({ row, token, sentence, turn }) => {
    const clause = clauseAt(sentence, token);
    const figures = turn
      .quantitiesIn(sentence)
      .filter((said) => 'value' in said && said.step < 1 && clause.some(({ end }) => end === said.end));
    return figures.length > 0 && !figures.some((said) => row.cells.some((cell) => gives(said, cell)));
  },
};
