import type { Content, Figure, Term } from './claims.js';
import { LINKS } from './lexicon.js';
import { contentIn, type Excerpt } from './lookup/corpus.js';
import { areOpposites } from './read/stem.js';

const MOST_PLACES = 6;

interface Place {
  readonly excerpt: Excerpt;
  readonly held: Figure;
}

const keyOf = ({ whole, stem }: Term) => whole ?? stem;
const phraseOf = ({ phrase }: Figure, { terms }: Content) => terms.filter((term) => term.phrase === phrase);
const wordsAt = ({ held, excerpt }: Place) => phraseOf(held, contentIn(excerpt));
const holds = (terms: readonly Term[], term: Term) => terms.some((other) => keyOf(other) === keyOf(term));

/** Each word that stands right after another, with that other: "senior" for "nurses". */
const pairsIn = (terms: readonly Term[]) =>
  terms.flatMap((head, index) => {
    const modifier = terms[index - 1];
    return modifier && !head.filler && head.token.start - modifier.token.end === 1 ? [{ head, modifier }] : [];
  });

/** The figure's own phrase is about a sibling ("junior nurses") or an opposite ("opens") of what the rival's is. */
function setsApart(said: readonly Term[], home: readonly Term[], rival: readonly Term[]): boolean {
  const telling = said.filter((term) => holds(rival, term) && !holds(home, term));
  const foreign = home.filter((term) => !holds(said, term) && !holds(rival, term));
  const modifies = (terms: readonly Term[], head: Term, modifiers: readonly Term[]) =>
    pairsIn(terms).some((pair) => pair.head.stem === head.stem && holds(modifiers, pair.modifier));
  return (
    telling.some((term) => foreign.some(({ token }) => areOpposites(term.token.lower, token.lower))) ||
    pairsIn(said).some(
      ({ head, modifier }) =>
        telling.includes(modifier) && modifies(rival, head, [modifier]) && modifies(home, head, foreign),
    )
  );
}

/** "From 8 to 5", where the passage has "from 5 to 8". */
function isTurnedRound(said: Figure, { figures }: Content, { held, excerpt }: Place): boolean {
  const start =
    said.lead === LINKS.end &&
    held.lead === LINKS.start &&
    figures.find(({ lead, unit }) => lead === LINKS.start && unit === said.unit);
  return Boolean(
    start && contentIn(excerpt).figures.some(({ lead, value }) => lead === LINKS.end && value === start.value),
  );
}

/** "$8 a year", where the passage has "$8 a month". */
const isOtherPeriod = (said: Figure, held: Figure) =>
  Boolean(said.period && held.period) && said.period !== held.period && said.value === held.value;

/** The passage which shows that a figure, found at `homes`, belongs there to something else. */
export function misattachedIn(
  said: Figure,
  statement: Content,
  homes: readonly Place[],
  rivals: readonly Place[],
): Excerpt | undefined {
  if (homes.length === 0 || homes.length > MOST_PLACES || homes.some(({ excerpt }) => excerpt.field)) return undefined;
  if (homes.every((home) => isTurnedRound(said, statement, home))) return homes[0]?.excerpt;
  if (homes.every(({ held }) => isOtherPeriod(said, held))) return homes[0]?.excerpt;
  const peers = statement.figures.filter(({ phrase, unit }) => phrase === said.phrase && unit === said.unit);
  if (!said.unit || peers.length > 1) return undefined;
  const words = phraseOf(said, statement);
  return rivals
    .slice(0, MOST_PLACES)
    .find((rival) => homes.every((home) => setsApart(words, wordsAt(home), wordsAt(rival))))?.excerpt;
}
