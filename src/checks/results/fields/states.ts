import type { Range } from '../../../model/document.js';
import { perObject } from '../../../text/cache.js';
import { WORD } from '../../../text/lexicon/en.js';
import { BEFORE_A_STATE, SCALES, STATUS_KEYS, VAGUE_KEYS } from '../lexicon.js';
import { type Cell, cellAt, isText } from '../lookup/tables.js';
import { clauseAt } from '../read/statements.js';
import { type Word, wordsIn } from '../read/words.js';
import {
  type Case,
  CLOSE,
  type Comparison,
  gapToLabel,
  hasRival,
  isNamed,
  isPlain,
  isStated,
  LONGEST_VALUE,
  mayBeStale,
} from './labels.js';

const phraseOf = ({ text }: Cell) =>
  wordsIn(text.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))
    .map(({ stem }) => stem)
    .join(' ');

/** Where a sentence has a phrase of stems. */
function find(phrase: string, words: readonly Word[]): (Range & { text: string }) | undefined {
  const stems = phrase.split(' ');
  const at = words.findIndex((_, from) => stems.every((stem, more) => words[from + more]?.stem === stem));
  const found = at < 0 ? [] : words.slice(at, at + stems.length);
  return (
    found[0] && { start: found[0].start, end: found.at(-1)?.end ?? 0, text: found.map(({ text }) => text).join(' ') }
  );
}

function isSaidOfCell(said: Range & { text: string }, cell: Cell, one: Case): boolean {
  const { sentence, row, words } = one;
  const isStatus = cell.topics.some((topic) => STATUS_KEYS.has(topic));
  if (gapToLabel(cell, said, one) <= CLOSE || (sentence.block.cells && isStatus && words.length <= 3)) return true;
  // With no field named, "is approved" is about the record's own status, and not `payment_status`.
  const isOwnStatus =
    cell.key.includes('.') || cell.topics.every((topic) => STATUS_KEYS.has(topic) || VAGUE_KEYS.has(topic));
  const before = clauseAt(sentence, said)
    .filter(({ end }) => end <= said.start)
    .slice(-2);
  const isPredicate =
    before.at(-1)?.lower !== WORD.be &&
    before.some(({ lower }) => BEFORE_A_STATE.has(lower)) &&
    /ed$|^Done$| /.test(said.text);
  return isOwnStatus && isPredicate && (row.table.rows.length === 1 || isNamed(row, one));
}

const OPENINGS = new Set(SCALES.flat(2).map((phrase) => phrase.split(' ', 1)[0]));

const scalesIn = perObject((words: readonly Word[]) => {
  if (!words.some(({ stem }) => OPENINGS.has(stem))) return [];
  const line = ` ${words.map(({ stem }) => stem).join(' ')} `;
  return SCALES.filter((scale) => scale.some((value) => value.some((phrase) => line.includes(` ${phrase} `))));
});

/** "It is low priority", where the record says urgent. */
export function otherValueOnItsScale(one: Case): Comparison | undefined {
  const { sentence, row, words, turn } = one;
  const scales = scalesIn(words);
  if (scales.length === 0 || mayBeStale(one)) return undefined;
  const cells = row.cells.filter((cell) => isText(cell) && cell.text.length <= LONGEST_VALUE);
  for (const cell of cells) {
    // A looked-up status such as `delivery_attempted` is placed by one of its words.
    const isLookedUp = turn.lookupOf(row.table) && cell.topics.some((topic) => STATUS_KEYS.has(topic));
    const forms = [phraseOf(cell), ...(isLookedUp ? phraseOf(cell).split(' ') : [])];
    for (const scale of scales) {
      const [own, twice] = scale.filter((value) => forms.some((form) => value.includes(form)));
      if (!own || twice || own.some((phrase) => find(phrase, words))) continue;
      const others = scale.filter((value) => !cells.some((held) => value.includes(phraseOf(held))));
      const said = others
        .flat()
        .map((phrase) => find(phrase, words))
        .find(Boolean);
      if (!said || !isPlain(said, one) || !isSaidOfCell(said, cell, one) || hasRival(cell, one)) continue;
      // The word may be true of a part of the record, or of a step in its history.
      const word = said.text.toLowerCase();
      const isOfPeer = row.table.rows.some((peer) => cellAt(peer, cell.key)?.text.toLowerCase() === word);
      const isElsewhere = !isOfPeer && turn.tables.some(({ passage }) => passage.text.toLowerCase().includes(word));
      if (!isElsewhere && (sentence.block.cells || !isStated(cell, turn))) return { cell, range: said };
    }
  }
  return undefined;
}
