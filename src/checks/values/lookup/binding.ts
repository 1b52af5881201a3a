import type { Derivation, Fits } from '../../../data/arithmetic.js';
import { nameKey } from '../../../data/field.js';
import { MONEY_WORDS } from '../../../data/lexicon.js';
import type { Figure } from '../../../data/records.js';
import { type Amount, readAmounts, shows, slackOf } from '../../../text/quantities/index.js';
import type { QuantityClaim } from '../claims.js';
import { CHECKING_QUESTION, WORKED_OUT_WORDS } from '../lexicon.js';
import { type Figures, worth } from './figures.js';
import { figuresUnder, type Mention } from './subjects.js';

const LONGEST_SENTENCE = 400;
const MOST_RIVALS = 20;
const LONGEST_LABELLED_LINE = 8;

export type AmountClaim = QuantityClaim<Amount>;

export type Explanation =
  | { readonly how: 'found'; readonly figure: Figure }
  | ({ readonly how: 'derived'; readonly rule?: string } & Derivation)
  | { readonly how: 'misplaced'; readonly figure: Figure; readonly subject: string; readonly own: Figure };

const leewayOf = ({ quantity, loose }: AmountClaim) =>
  Math.max(loose === 'near' ? quantity.value / 20 : 0, slackOf(quantity));

export function fitsOf(claim: AmountClaim): Fits {
  const leeway = leewayOf(claim);
  return (value) => Math.abs(value - claim.quantity.value) <= leeway || shows(claim.quantity, value);
}

const wordsOf = ({ field, record }: Figure) => [...field.words, ...record.field.words];

const names = (word: string, figure: Figure) =>
  wordsOf(figure).some((own) => word === own || word === `${own}ed` || word === `${own}d`);

export const isLabelledAs = ({ label }: AmountClaim, figure: Figure): boolean =>
  label.some((word) => names(word, figure));

/** Whether the words beside an amount say that it was worked out, and do not just name the figure's field. */
export const isWorkedOutFrom = ({ label }: AmountClaim, figure: Figure): boolean =>
  label.some((word) => WORKED_OUT_WORDS.has(word) && !names(word, figure));

/** In "Economy: $490", the field beside `figure` that the label names, if it is not `figure`'s own. */
function fieldNamedInstead(claim: AmountClaim, figure: Figure): Figure | undefined {
  const { label, sentence } = claim;
  if (sentence.tokens.length > LONGEST_LABELLED_LINE || !sentence.text.includes(':') || figure.written)
    return undefined;
  if (figure.field.words.some((word) => label.includes(word)) || isWorkedOutFrom(claim, figure)) return undefined;
  const named = figure.record.figures
    .slice(0, MOST_RIVALS)
    .filter(({ field }) => field.words.length === label.length && field.words.every((word) => label.includes(word)));
  return label.length > 0 ? named.find((other) => !shows(claim.quantity, worth(other))) : undefined;
}

/** "The Grand" may be the reply's word for the record "Grand Hotel Roma". */
function isHalfNamed({ record }: Figure, { sentence }: AmountClaim, subjects: readonly Mention[]): boolean {
  const whole = nameKey(sentence.text.slice(0, LONGEST_SENTENCE));
  const said = new Set(whole.split(' '));
  for (const { text } of subjects) for (const word of nameKey(text).split(' ')) said.delete(word);
  const names = [...record.names, ...(record.parent?.names ?? [])];
  return names.some(
    (name) =>
      !whole.includes(name) &&
      name.split(' ').some((word) => word.length > 3 && said.has(word) && !MONEY_WORDS.has(word)),
  );
}

/** A name from an earlier sentence governs an amount only in a line such as "Fare: $80". */
function isTied({ sentence, label }: AmountClaim, subject: Mention): boolean {
  if (sentence.block.kind === 'row' || (subject.start >= sentence.start && subject.start < sentence.end)) return true;
  return sentence.block.kind === 'item' && label.every((word) => MONEY_WORDS.has(word));
}

/** The sentence gives its subject's true amount too, so this one is of a record that it leaves unnamed. */
function isOfUnnamedRecord({ sentence }: AmountClaim, { record }: Figure, own: Figure): boolean {
  const text = sentence.text.slice(0, LONGEST_SENTENCE);
  const isNamed = [...record.names, ...(record.parent?.names ?? [])].some((name) => nameKey(text).includes(name));
  return !isNamed && readAmounts(text).some((amount) => shows(amount, worth(own)));
}

/** A user who asks "Is it really $14.50?" does not make it so. */
function isInDoubt({ written, record: { passage } }: Figure): boolean {
  const { origin, text } = passage;
  if (origin.kind !== 'message' || !written || text.length > LONGEST_SENTENCE) return false;
  const isAsked = ({ start, end }: Amount) =>
    CHECKING_QUESTION.test(text.slice(0, start)) && /^[^.!]*\?/.test(text.slice(end));
  return readAmounts(text).every((amount) => amount.value !== written.value || isAsked(amount));
}

/** Finds an amount in the records that it is said of, or failing that anywhere. `sameKind` picks rival figures. */
export function lookUp(
  claim: AmountClaim,
  subjects: readonly Mention[],
  figures: Figures,
  sameKind: (figure: Figure) => boolean,
): Explanation | undefined {
  const isConfirmed = claim.stance === 'asserted' && !claim.loose;
  const matches = figures.matching(claim.quantity, leewayOf(claim)).filter((one) => !(isConfirmed && isInDoubt(one)));
  const [first] = matches;
  const [subject] = subjects;
  if (!first || !subject) return first && { how: 'found', figure: first };
  const records = subjects.flatMap((mention) => mention.records.slice(0, MOST_RIVALS));
  const own = figuresUnder(records);
  const matched = new Set(matches);
  const bound = own.filter((figure) => matched.has(figure) || shows(claim.quantity, worth(figure)));
  if (bound[0]) {
    const instead = bound.every((figure) => fieldNamedInstead(claim, figure)) && fieldNamedInstead(claim, bound[0]);
    return instead
      ? { how: 'misplaced', figure: bound[0], subject: subject.text, own: instead }
      : { how: 'found', figure: bound[0] };
  }
  const holders = new Set(records.flatMap(({ parent }) => [parent, parent?.parent]));
  const above = matches.find(({ record }) => holders.has(record));
  // A figure of no named record, such as a fee or the user's budget, can be said of any, unless the label rules it out.
  const free = matches.find(({ record }) => record.names.length + (record.parent?.names.length ?? 0) === 0);
  const isPlain = !above && !claim.loose && !subjects.some(({ contrasted }) => contrasted);
  const rivals = isPlain ? matches.slice(0, MOST_RIVALS) : [];
  for (const figure of rivals.some((rival) => isHalfNamed(rival, claim, subjects)) ? [] : rivals) {
    if (figure.record.passage.origin.kind === 'message' || figure === free || isWorkedOutFrom(claim, figure)) continue;
    const peers = own.filter((other) => other.record.field.key === figure.record.field.key && sameKind(other));
    const sameField = own.find((other) => other.field.key === figure.field.key && sameKind(other));
    const twin =
      sameField &&
      (peers.find(
        ({ field }) =>
          field.words.length === claim.label.length && field.words.every((word) => claim.label.includes(word)),
      ) ??
        sameField);
    if (
      twin &&
      (isLabelledAs(claim, twin) || (!free && isTied(claim, subject))) &&
      !isOfUnnamedRecord(claim, figure, twin)
    )
      return { how: 'misplaced', figure, subject: subject.text, own: twin };
  }
  return { how: 'found', figure: above ?? free ?? first };
}
