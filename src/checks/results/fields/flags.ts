import type { Token } from '../../../model/document.js';
import { AUXILIARIES, FUNCTION_WORDS } from '../../../text/lexicon/en.js';
import { affirms } from '../../../text/polarity.js';
import { nameWords, stem } from '../../../text/words.js';
import { NO_WORDS, NONE_IS, WORDING, YES_WORDS } from '../lexicon.js';
import type { Cell } from '../lookup/tables.js';
import { tokenAt } from '../read/statements.js';
import { lineOf, topicsOf, type Word } from '../read/words.js';
import { askedFor, type Case, type Comparison, gapBetween, hasRival, labelOf, mayBeStale } from './labels.js';

const MOST_MESSAGES = 20;
const LONGEST_MESSAGE = 1000;

/** What the user asks to have, the reply may confirm without speaking of the record. */
const isWishedFor = (topic: string, { turn: { context } }: Case) =>
  context.messages
    .slice(-MOST_MESSAGES)
    .some(
      ({ role, text }) =>
        role === 'user' && !text.includes('?') && topicsOf(text.slice(0, LONGEST_MESSAGE)).includes(topic),
    );

/** Whether the words around a field's name say yes or no. To name a thing is not yet to say that it is there. */
function saidOf(
  label: readonly Word[],
  token: Token,
  clause: readonly Token[],
  { sentence, turn }: Case,
): boolean | undefined {
  const { tokens, block } = sentence;
  if (block.cells) return answerIn(tokens.find(({ kind }) => kind === 'word')?.lower);
  // The items of an offer that awaits a yes describe what is to be, and not the record.
  if (block.kind === 'item' && WORDING.asksToProceed.test(turn.context.document.text)) return undefined;
  const end = Math.max(...label.map((word) => word.end));
  const after = lineOf(tokens.filter(({ start }) => start >= end).slice(0, 5));
  const before = lineOf(clause.filter((one) => one.end <= token.start));
  // "To get roaming enabled, just ask."
  if (WORDING.purpose.test(before)) return undefined;
  const said = affirms(sentence, token);
  if (WORDING.switchedOff.test(after)) return said ? false : undefined;
  if (said === false) return NONE_IS.test(before) ? undefined : false;
  const isVerb = label.length > 1 && token.lower !== stem(token.lower);
  const isAffirmed =
    WORDING.switchedOn.test(after) ||
    ((isVerb || WORDING.having.test(before)) && !WORDING.lacking.test(lineOf(tokens)));
  return isAffirmed ? said : undefined;
}

function stated(cell: Cell, one: Case): Comparison | undefined {
  const { sentence, turn } = one;
  const label = labelOf(cell, one);
  const [word] = label.toSorted((a, b) => a.start - b.start);
  const token = word && tokenAt(sentence, word);
  if (!word || !token || token.kind === 'code' || label.some((other) => gapBetween([word], other, one) > 1))
    return undefined;
  // `all_day` is not any day.
  const isLeftOut = (part: string) =>
    FUNCTION_WORDS.has(part) && !AUXILIARIES.has(part) && !sentence.text.toLowerCase().includes(part);
  const clause = sentence.clauses.find(({ end }) => end > token.start);
  const isFact =
    (clause?.stance === 'asserted' || clause?.stance === 'negated') &&
    !clause.tokens.some(({ lower }) => turn.context.vocabulary.modals.has(lower));
  if (!isFact || nameWords(cell.key).some(isLeftOut) || isWishedFor(word.stem, one) || hasRival(cell, one))
    return undefined;
  const said = saidOf(label, token, clause.tokens, one);
  return said === undefined ? undefined : { cell, range: token, agrees: said === cell.flag };
}

const answerIn = (word = '') => YES_WORDS.has(word) || (NO_WORDS.has(word) ? false : undefined);

/** "It has parking", or a plain "Yes" to "Is there parking?". */
export function yesOrNoField(one: Case): Comparison | undefined {
  const { sentence, row, turn } = one;
  const { call } = row.table.passage;
  // `source-supports` holds a statement to a source's flags.
  if (!call || turn.context.vocabulary.language !== 'en' || mayBeStale(one)) return undefined;
  // A flag such as `restored` from `test_restore` is the call's outcome, which its receipt holds.
  const verbs = turn.lookupOf(row.table) ? [] : topicsOf(call.name);
  const flags = row.cells.filter(
    ({ flag, topics }) => typeof flag === 'boolean' && !topics.some((topic) => verbs.includes(topic)),
  );
  const found = flags.flatMap((cell) => stated(cell, one) ?? []);
  const [opening, mark] = sentence.tokens;
  const answer = found.length === 0 && mark?.kind === 'mark' ? answerIn(opening?.lower) : undefined;
  const [asked, other] = answer === undefined ? [] : askedFor(flags, one);
  if (asked && !other && !hasRival(asked, one)) return { cell: asked, range: sentence, agrees: answer === asked.flag };
  return found.find(({ agrees }) => !agrees) ?? found[0];
}
