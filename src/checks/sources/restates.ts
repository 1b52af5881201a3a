import { flagOf } from '../../data/records.js';
import { BE } from '../../text/lexicon/en.js';
import type { Content, Figure, StatementClaim, Term } from './claims.js';
import { deniesAlike } from './compare-polarity.js';
import { agrees } from './figures-agree.js';
import { ONE_WAY } from './lexicon.js';
import type { Alignment } from './lookup/align.js';
import { contentIn, type Excerpt } from './lookup/corpus.js';
import { contentOf } from './read/prose.js';

const LONG_PHRASE = 4;

/** A small count may have been got by counting, unless the passage has a count or a share of its own for it. */
function holdsFigure(said: Figure, held: readonly Figure[]): boolean {
  const rivals = (one: Figure) =>
    (said.unit !== '' && one.unit === said.unit) || (said.share !== undefined && one.share !== undefined);
  // "Over $50" follows from "over $75" as a fact, and not as a condition.
  const restated = (one: Figure) => agrees(said, one) && !(said.bound && one.bound && said.value !== one.value);
  return held.some(restated) || (said.counted && !held.some(rivals));
}

function holdsAll(terms: readonly Term[], figures: readonly Figure[], passages: readonly Alignment[]): boolean {
  const held = passages.flatMap(({ excerpt }) => contentIn(excerpt).figures);
  return (
    terms.every(({ stem, filler }) => filler || passages.some(({ shared }) => shared.has(stem))) &&
    figures.every((figure) => holdsFigure(figure, held))
  );
}

/** A longer phrase may fill in one plain word that its passage leaves implied: "rub [the steak] with oil". */
function comesFrom(terms: readonly Term[], figures: readonly Figure[], passage: Alignment): boolean {
  const weighty = terms.filter(({ filler }) => !filler);
  const mayFillIn = weighty.length + figures.length >= LONG_PHRASE;
  const implied = weighty.find(
    ({ stem, token }) => mayFillIn && token.text === token.lower && !passage.shared.has(stem),
  );
  return holdsAll(
    terms.filter((term) => term !== implied),
    figures,
    [passage],
  );
}

/** Words from two sentences make a third that neither says, so each phrase must come from one. */
function keepsPhrases({ terms, figures }: Content, passages: readonly Alignment[]): boolean {
  return [...new Set(terms.map(({ phrase }) => phrase))].every((phrase) => {
    const isIn = (part: Term | Figure) => part.phrase === phrase;
    return passages.some((passage) => comesFrom(terms.filter(isIn), figures.filter(isIn), passage));
  });
}

const doerIn = (names: readonly Term[]) => (names.find(({ agent }) => agent) ?? names[0])?.stem;

/** Of two names, the one that acts comes first, or after "by". What "is" joins may stand either way round. */
function keepsRoles({ terms, sentence }: StatementClaim, excerpt: Excerpt): boolean {
  const held = contentIn(excerpt).terms;
  const isIn = (list: readonly Term[]) => (term: Term) => list.some(({ stem }) => stem === term.stem);
  const names = terms.filter(({ token }) => /^\p{Lu}/u.test(token.text)).filter(isIn(held));
  const isApart = names.some(({ token }, index) => token.start - (names[index - 1]?.token.end ?? Infinity) > 1);
  const equates = sentence.tokens.some(({ lower }) => BE.has(lower) && lower !== "'s") && !ONE_WAY.test(sentence.text);
  return !isApart || equates || doerIn(names) === doerIn(held.filter(isIn(names)));
}

/** A field's name alone bears nothing out: `parking: "paid"` is no support for "parking is free". */
function sharesValue({ excerpt: { field }, shared }: Alignment): boolean {
  if (!field || typeof field.value !== 'string' || flagOf(field) !== undefined) return true;
  const { terms, figures } = contentOf(field.value);
  return figures.length > 0 || terms.some(({ stem }) => shared.has(stem));
}

/** Whether the passages say what the statement says in much the same words. Any doubt leaves it for a judge. */
export function restates(statement: StatementClaim, passages: readonly Alignment[]): boolean {
  if (passages.length === 0 || !holdsAll(statement.terms, statement.figures, passages)) return false;
  if (!passages.every(({ excerpt }) => !excerpt.text.endsWith('?') && deniesAlike(statement, excerpt))) return false;
  // A sentence about a record draws on a field for each word.
  if (passages.some(({ excerpt }) => excerpt.field)) return passages.every(sharesValue);
  return keepsPhrases(statement, passages) && passages.every(({ excerpt }) => keepsRoles(statement, excerpt));
}
