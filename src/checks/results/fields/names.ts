import { BEFORE_A_NAME, PERSON_KEYS, STATUS_KEYS, WORDING } from '../lexicon.js';
import { isFinished, isPassage } from '../lookup/select.js';
import { type Cell, cellAt, isText } from '../lookup/tables.js';
import { within } from '../read/words.js';
import {
  askedFor,
  type Case,
  CLOSE,
  type Comparison,
  gapBetween,
  gapToLabel,
  hasRival,
  isNamed,
  isPlain,
  isStated,
  LONGEST_VALUE,
  labelOf,
  REACH,
} from './labels.js';

const CAPITALISED = /^\p{Lu}\p{Ll}+$/u;
const PERSON = /^\p{Lu}\p{Ll}+\.?(?: \p{Ll}{2,3})?(?: \p{Lu}[\p{L}'-]+){1,2}(?: <.*>)?$/u;
/** Values of one shape can be taken for each other: two people, two versions, two addresses, two airports. */
const SHAPES = [PERSON, /^v?\d+\.\d+\.\d+$/, /^\S+@\S+$/, /^[A-Z]{3}$/];

function shapeOf({ text, topics }: Cell): RegExp | undefined {
  if (text.length > LONGEST_VALUE || topics.some((topic) => STATUS_KEYS.has(topic))) return undefined;
  const isFirstName = CAPITALISED.test(text) && topics.length > 0 && topics.every((topic) => PERSON_KEYS.has(topic));
  return isFirstName ? PERSON : SHAPES.find((shape) => shape.test(text));
}

/** "ENG-1 is assigned to Marco", who has ENG-2. */
export function valueOfAnotherRecord(one: Case): Comparison | undefined {
  const { sentence, row, turn } = one;
  if (row.table.rows.length < 2 || isPassage(row)) return undefined;
  const isSubject = sentence.block.cells !== undefined || isNamed(row, one);
  for (const mention of turn.mentionsIn(sentence)) {
    const cells = mention.cells.filter((cell) => cell.row.table === row.table);
    const [first] = cells;
    const own = first && cellAt(row, first.key);
    if (!own || !isText(own) || own.text.length > LONGEST_VALUE || !isPlain(mention, one)) continue;
    // In a long list not every cell is indexed, so the row's own may be missing from the mention.
    const isOnlyOthers =
      own.text !== first.text &&
      cells.every((cell) => cell.key === own.key && !isNamed(cell.row, one)) &&
      !mention.cells.some((cell) => one.rows.includes(cell.row));
    const isOwnGiven = isSubject
      ? sentence.block.sentences.some((near) => turn.mentionsIn(near).some((other) => other.cells.includes(own)))
      : turn.mentions(own);
    // With no field named, a word such as "high" may be anything, and a name is not.
    const isProper =
      shapeOf(first) === PERSON ||
      (mention.start > sentence.start && /\p{Lu}/u.test(turn.context.document.text.charAt(mention.start)));
    const before = sentence.tokens.findLast(({ end }) => end <= mention.start)?.lower ?? '';
    const isPredicate =
      WORDING.linkingVerb.test(before) && own.topics.some((topic) => STATUS_KEYS.has(topic)) && !isFinished(row);
    const isGivenForIt =
      gapToLabel(own, mention, one) <= REACH || (isSubject && !sentence.block.cells && (isProper || isPredicate));
    if (isOnlyOthers && !isOwnGiven && isGivenForIt) return { cell: own, range: mention };
  }
  return undefined;
}

/** "It is assigned to Imani", who reported it. */
export function valueOfAnotherField(one: Case): Comparison | undefined {
  const { sentence, row, turn } = one;
  for (const mention of turn.mentionsIn(sentence)) {
    const [given, twice] = mention.cells.filter((cell) => cell.row === row);
    const shape = given && !twice && shapeOf(given);
    if (!given || !shape || !isPlain(mention, one) || labelOf(given, one).length > 0 || row.labels.includes(given))
      continue;
    const alike = row.cells.filter((cell) => cell !== given && shapeOf(cell) === shape);
    const asked = askedFor([given], one).length > 0 ? [] : askedFor(alike, one);
    const meant = alike.find((cell) => gapToLabel(cell, mention, one) <= CLOSE) ?? asked[0];
    const isInQuestion = turn.inQuestion.some(({ cells }) => cells.some((cell) => cell === given || cell === meant));
    if (meant && !isStated(meant, turn) && !isInQuestion) return { cell: meant, range: mention };
  }
  return undefined;
}

/** "It is assigned to Sarah", who is nowhere in the record. */
export function nameFromNowhere(one: Case): Comparison | undefined {
  const { sentence, row, turn } = one;
  const { tokens, block } = sentence;
  if (turn.context.vocabulary.language !== 'en') return undefined;
  const isOwnName = (cell: Cell) =>
    row.labels.includes(cell) && (row.table.kind !== 'record' || WORDING.ownNameKey.test(cell.key));
  for (const cell of row.cells) {
    const label = shapeOf(cell) === PERSON && !isOwnName(cell) ? labelOf(cell, one) : [];
    if (label.length === 0 || turn.mentions(cell) || hasRival(cell, one)) continue;
    const name = tokens.find((token, at) => {
      const isPlaced =
        at === 0
          ? block.cells || CAPITALISED.test(tokens[1]?.text ?? '')
          : BEFORE_A_NAME.has(tokens[at - 1]?.lower ?? '');
      const isLabel = label.some((word) => word.end > word.start && within(word, token));
      return (
        CAPITALISED.test(token.text) &&
        isPlaced &&
        !isLabel &&
        isPlain(token, one) &&
        gapBetween(label, token, one) <= CLOSE + 1 &&
        !row.table.passage.text.includes(token.text)
      );
    });
    if (name) return { cell, range: name };
  }
  return undefined;
}
