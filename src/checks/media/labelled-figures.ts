import { FUNCTION_WORDS } from '../../text/lexicon/en.js';
import { NEAR_WORDS } from '../../text/lexicon/en-quantities.js';
import { readAmounts, unitNamed } from '../../text/quantities/index.js';
import { nameWords, singular } from '../../text/words.js';
import { DERIVING_WORDS, PHRASE_BREAK, RELATING_WORDS } from './lexicon.js';

/** A number in a receipt, a transcript or a caption, with the words that say what it is. */
export interface LabelledFigure {
  readonly value: number;
  /** An amount has decimals or a currency sign, as a count has not. */
  readonly kind: 'amount' | 'count' | 'percent';
  /** Its labels: the words before it in its phrase, those after it, and those further back in its line. */
  readonly before: readonly string[];
  readonly after: readonly string[];
  readonly earlier: readonly string[];
  readonly isRough: boolean;
  /** Words near it which suggest that it was worked out, not read off. */
  readonly qualifiers: readonly string[];
  readonly line: string;
}

const LABEL_REACH = 80;
const MOST_FIGURES = 2000;

const labelsIn = (text = '') =>
  nameWords(text)
    .filter((word) => word.length > 2 && !/\d/.test(word) && !FUNCTION_WORDS.has(word))
    .map(singular)
    .filter((word) => !unitNamed(word)?.money);

function labelsAfter(tail: string): string[] {
  const said = nameWords(tail);
  const end = said.findIndex((word) => RELATING_WORDS.has(word));
  return labelsIn(said.slice(0, end < 0 ? undefined : end).join(' '));
}

const isBareFigure = (line = '') => /\d/.test(line) && !/\p{L}/u.test(line);

/** OCR often puts a figure on the line under its label. In a column of figures there is no telling which is whose. */
function linesOf(text: string): string[] {
  const lines = text.split(/[\r\n]+|(?<=[.!?]) (?=\p{Lu})/u);
  return lines.map((line, index) => {
    const above = lines[index - 1] ?? '';
    return isBareFigure(line) && !/\d/.test(above) && !isBareFigure(lines[index + 1])
      ? `${above} ${line}`.trim()
      : line;
  });
}

export function labelledFigures(text: string): LabelledFigure[] {
  const figures: LabelledFigure[] = [];
  for (const line of linesOf(text)) {
    let from = 0;
    let earlier: readonly string[] = [];
    for (const { start: index, end, type, value, alternative, step } of readAmounts(line)) {
      if (figures.length === MOST_FIGURES) return figures;
      const lead = line.slice(Math.max(from, index - LABEL_REACH), index);
      // What follows a figure in its phrase is its own, as in "$20 in cash, and $6 back".
      const phrases = lead.split(PHRASE_BREAK);
      const before = labelsIn(phrases.pop());
      const passed = labelsIn(phrases.slice(from > 0 ? 1 : 0).join(' '));
      if (passed.length > 0) earlier = passed;
      from = end;
      // Words that run on into another figure label that one, as in "Total 9.00 Tax 0.72".
      const [tail = ''] = line.slice(from, from + LABEL_REACH).split(PHRASE_BREAK);
      const after = /\d/.test(tail) && before.length > 0 ? [] : labelsAfter(tail.split(/\d/)[0] ?? '');
      figures.push({
        // Receipts group thousands with a dot, and give no price to three places.
        value: (step < 0.01 && alternative) || value,
        kind: type === 'percent' ? type : type === 'money' || (step < 1 && !alternative) ? 'amount' : 'count',
        before,
        after,
        earlier,
        isRough: NEAR_WORDS.has(lead.trim().toLowerCase().split(' ').at(-1) ?? ''),
        qualifiers: nameWords(`${lead} ${tail}`).filter((word) => DERIVING_WORDS.has(word)),
        line,
      });
      // In "Tax 8% 0.94" the label carries over to the second figure.
      if (before.length > 0 && passed.length === 0) earlier = before;
    }
  }
  return figures;
}
