import type { Range, Sentence } from '../../../model/document.js';
import { BACK_REFERENCES, NEW_SUBJECT, SETTING_ASIDE } from '../lexicon.js';
import type { Row, Table } from './tables.js';
import { rowsNamed, type Turn } from './turn.js';

/** The one row of a table that a sentence is about: named in it, in what leads up to it, or in the question. */
export function subjectOf(sentence: Sentence, table: Table, turn: Turn): Row | undefined {
  const { block } = sentence;
  if (table.rows.length === 1 && table.kind !== 'lines') return table.rows[0];
  const earlier = block.sentences.slice(0, block.sentences.indexOf(sentence)).slice(-3).reverse();
  const opening = sentence.tokens.slice(0, 3).map(({ lower }) => lower);
  const refersBack = opening.some((word) => BACK_REFERENCES.has(word));
  // "The other three" are not the record that was spoken of before.
  if (
    sentence.tokens.some(({ lower }) => SETTING_ASIDE.has(lower)) &&
    rowsNamed(turn.mentionsIn(sentence), table).length === 0
  )
    return undefined;
  const places = block.cells
    ? [block.sentences.slice(0, 2)]
    : [
        [sentence],
        ...(refersBack ? earlier : []).map((one) => [one]),
        block.parent?.sentences ?? [],
        block.leadIn ? [block.leadIn] : [],
      ];
  const opens = turn.context.document.sentences.slice(0, 2).includes(sentence);
  for (const mentions of [
    ...places.map((place) => place.flatMap((one) => turn.mentionsIn(one))),
    opens ? turn.inQuestion.filter(({ whole }) => whole) : [],
  ]) {
    const named = rowsNamed(mentions, table);
    const whole = named.filter((one) => one.whole);
    const rows = new Set((whole.length > 0 ? whole : named).map(({ row }) => row));
    if (rows.size > 0) return rows.size === 1 ? named.find(({ row }) => rows.has(row))?.row : undefined;
  }
  return undefined;
}

/** False when the sentence turns to something else between a row's name and these words. */
export function isSaidOf(row: Row, range: Range, sentence: Sentence, turn: Turn): boolean {
  const names = row.table.rows.length > 1 ? rowsNamed(turn.mentionsIn(sentence), row.table) : [];
  const between = (name: Range) =>
    turn.context.document.text.slice(Math.min(name.end, range.end), Math.max(name.start, range.start));
  return names.length === 0 || names.some((name) => !NEW_SUBJECT.test(between(name)));
}
