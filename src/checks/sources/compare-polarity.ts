import type { Polarity } from '../../text/polarity.js';
import type { Content, Figure, Term } from './claims.js';
import { type Comparison, fault, retells, type Support } from './comparison.js';
import { DEADLINE_WORDS, THAN } from './lexicon.js';
import { contentIn, type Excerpt, figureKey } from './lookup/corpus.js';
import { areOpposites } from './read/stem.js';

const NEAREST = 5;
/** A passage's clause with more words of its own than this may be saying something else. */
const MOST_EXTRA = 3;
/** In a longer sentence, a denial or its like may lie in any other clause. */
const MOST_CLAUSES = 2;

interface Part {
  readonly terms: readonly Term[];
  readonly polarity: Polarity;
}

/** In "the bag is light but not waterproof", the denial borrows its subject from the clause before it. */
function clausesOf({ terms, polarity }: Content): Part[] {
  return polarity.map((one, index) => {
    const own = terms.filter(({ clause }) => clause === index);
    const subject = own[0]?.denied ? terms.filter(({ clause }) => clause === index - 1).slice(0, 2) : [];
    return { terms: [...subject, ...own], polarity: one };
  });
}

const holds = ({ terms }: Part, { stem }: Term) => terms.some((term) => term.stem === stem);

/** Undefined unless two clauses are in the same words, but for one denial or one pair of opposites. */
function isFlipped(said: Part, held: Part): boolean | undefined {
  const extra = held.terms.filter((term) => !holds(said, term));
  const missing = said.terms.filter((term) => !holds(held, term));
  const opposed = missing.filter(({ token }) => extra.some((other) => areOpposites(token.lower, other.token.lower)));
  if (said.terms.length < 2 || missing.some((term) => !term.filler && !opposed.includes(term))) return undefined;
  if (said.polarity === 'unclear' || held.polarity === 'unclear') return false;
  if (extra.filter(({ filler }) => !filler).length > MOST_EXTRA + opposed.length) return false;
  if (said.polarity === held.polarity) return opposed.length === 1;
  const [negative, positive] = said.polarity === 'negative' ? [said, held] : [held, said];
  const denied = negative.terms.find((term) => term.denied);
  return opposed.length === 0 && denied !== undefined && holds(positive, denied);
}

const isOtherSide = (said: Figure, held: Figure) =>
  (held.bound !== undefined && held.bound !== said.bound) ||
  (said.lead !== held.lead && (DEADLINE_WORDS.has(said.lead) || DEADLINE_WORDS.has(held.lead)));

/** Whether opposite words in a statement and a passage can both be true. */
function isOtherCase(said: Content, passage: Excerpt): boolean {
  const held = contentIn(passage);
  const times = ({ figures }: Content) =>
    figures.filter(({ unit }) => unit === 'clock' || unit === 'day-number').length;
  return (
    // What holds "within 30 days" says nothing of "after 30 days".
    said.figures.some((one) => held.figures.some((other) => other.value === one.value && isOtherSide(one, other))) ||
    // What is "open from 9 to 5" also "closes at 5".
    (times(said) > 0 && times(held) > 1 && !said.polarity.includes('negative')) ||
    // "Owls are smaller" agrees with "eagles are larger than owls".
    (THAN.test(passage.text) && said.terms[0]?.stem !== held.terms[0]?.stem)
  );
}

/** A clause that a short passage repeats with a denial or an opposite, when no other repeats it without. */
export function flippedPolarity(comparison: Comparison): Support | undefined {
  const { statement, alignments } = comparison;
  const nearest = alignments
    .slice(0, NEAREST)
    .filter(({ excerpt }) => !excerpt.field && !isOtherCase(statement, excerpt));
  // Of passages in much the same words, the one with the statement's figure is the one that it retells.
  const withFigure = nearest.filter(({ shared }) =>
    statement.figures.some((figure) => !figure.counted && shared.has(figureKey(figure))),
  );
  const passages = (withFigure.length > 0 ? withFigure : nearest).map(({ excerpt }) => excerpt);
  for (const said of clausesOf(statement)) {
    const readings = passages.flatMap((passage) =>
      clausesOf(contentIn(passage)).flatMap((held) => {
        const flipped = isFlipped(said, held);
        const isShort = contentIn(passage).polarity.length <= MOST_CLAUSES && !passage.text.endsWith('?');
        const isMain =
          statement.polarity.length === 1 || said.terms.length > MOST_EXTRA || retells(statement.terms, passage);
        return flipped === undefined ? [] : { passage, flipped: flipped && isShort && isMain };
      }),
    );
    if (readings[0] && readings.every(({ flipped }) => flipped))
      return fault('polarity-flipped', comparison, statement.at, readings[0].passage);
  }
  return undefined;
}

/** Whether a statement and a passage deny the same words. Where they do not, shared words are no support. */
export function deniesAlike(said: Content, excerpt: Excerpt): boolean {
  const { terms } = contentIn(excerpt);
  return said.terms.every(({ stem, denied }) => {
    const uses = terms.filter((term) => term.stem === stem);
    return excerpt.field !== undefined || uses.length === 0 || uses.some((term) => term.denied === denied);
  });
}
