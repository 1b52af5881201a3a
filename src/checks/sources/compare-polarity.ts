import type { Content, Figure, StatementClaim, Term } from './claims.js';
import { type Comparison, fault, type Support } from './comparison.js';
import { DEADLINE_WORDS } from './lexicon.js';
import { contentIn, type Excerpt, figureKey } from './lookup/corpus.js';
import { contentOf } from './read/prose.js';
import { areOpposites } from './read/stem.js';

/** How much of a clause a passage must repeat before its polarity says anything about that clause. */
const SHARE_REPEATED = 0.75;
const NEAREST = 5;
const NEIGHBOURS = 1;
const THAN = /\bthan (?![\d$€£])/;

interface Part {
  readonly terms: readonly Term[];
  readonly polarity: Content['polarity'][number];
}

function clausesOf({ terms, polarity }: Content): Part[] {
  const parts = polarity.map((one) => ({ terms: [] as Term[], polarity: one }));
  for (const term of terms) parts[term.clause]?.terms.push(term);
  return parts;
}

/** In "the bag is light but not waterproof", the denial borrows its subject from the clause before it. */
function withSubjects(parts: readonly Part[]): Part[] {
  return parts.map((part, index) => {
    const before = part.terms[0]?.denied ? (parts[index - 1]?.terms ?? []) : [];
    const subject = before
      .slice(0, 2)
      .filter(({ token }, at) => at === 0 || token.start === (before[0]?.token.end ?? 0) + 1);
    return subject.length > 0 ? { ...part, terms: [...subject, ...part.terms] } : part;
  });
}

const holds = ({ terms }: Part, { stem }: Term) => terms.some((term) => term.stem === stem);

function neighboursOf({ terms }: Part, term: Term): string[] {
  const at = terms.indexOf(term);
  return terms.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1).map(({ stem }) => stem);
}

/** Opposites conflict only when said of the same thing: "the loss of jobs" does not dispute "annual profit". */
const inSamePlace = (said: Part, term: Term, held: Part, other: Term) =>
  neighboursOf(said, term).some((stem) => neighboursOf(held, other).includes(stem));

/** How far two clauses are about the same thing, and whether they then disagree. */
function weigh(said: Part, held: Part): { share: number; flipped: boolean } {
  const missing = said.terms.filter((term) => !holds(held, term));
  // Even if one of the missing words has its opposite there, too little would be shared.
  const count = (terms: readonly Term[]) => terms.filter(({ filler }) => !filler).length;
  if (count(missing) - 1 > (1 - SHARE_REPEATED) * (count(said.terms) + 1)) return { share: 0, flipped: false };
  const extra = held.terms.filter((term) => !holds(said, term));
  const opposed = missing.filter((term) =>
    extra.some((other) => areOpposites(term.token.lower, other.token.lower) && inSamePlace(said, term, held, other)),
  );
  // "Allowed" says little, until one side denies it.
  const isDenied = ({ stem, denied }: Term) => held.terms.some((term) => term.stem === stem && term.denied !== denied);
  const weighty = said.terms.filter((term) => !term.filler || opposed.includes(term) || isDenied(term));
  const lost = weighty.filter((term) => missing.includes(term) && !opposed.includes(term));
  const share = weighty.length < 2 || lost.some(({ name }) => name) ? 0 : 1 - lost.length / weighty.length;
  if (said.polarity === 'unclear' || held.polarity === 'unclear') return { share, flipped: false };
  if (said.polarity === held.polarity) return { share, flipped: opposed.length === 1 && lost.length === 0 };
  const [negative, positive] = said.polarity === 'negative' ? [said, held] : [held, said];
  const denied = negative.terms.find((term) => term.denied);
  return { share, flipped: opposed.length === 0 && denied !== undefined && holds(positive, denied) };
}

function retells(said: Part, held: Part): boolean {
  const { share, flipped } = weigh(said, held);
  return share >= SHARE_REPEATED && !flipped;
}

const isOtherSide = (said: Figure, held: Figure) =>
  (held.bound !== undefined && held.bound !== said.bound) ||
  (said.lead !== held.lead && (DEADLINE_WORDS.has(said.lead) || DEADLINE_WORDS.has(held.lead)));

/** What holds "over $50" says nothing of "under $50", nor what holds "within 30 days" of "after 30 days". */
const isOtherRange = (said: Content, held: Content) =>
  said.figures.some((one) => held.figures.some((other) => other.value === one.value && isOtherSide(one, other)));

/** "Owls are smaller" agrees with "eagles are larger than owls", though its word is the opposite. */
function takesOtherSide(statement: StatementClaim, { text }: Excerpt): boolean {
  const at = text.search(THAN);
  if (at < 0) return false;
  const keysIn = (words: string) => {
    const { terms, figures } = contentOf(words);
    return [...terms.filter(({ filler }) => !filler).map(({ stem }) => stem), ...figures.map(figureKey)];
  };
  const [head, tail] = [keysIn(text.slice(0, at)), keysIn(text.slice(at))];
  return keysIn(statement.text.split(THAN)[0] ?? '').some((key) => tail.includes(key) && !head.includes(key));
}

const timesIn = ({ figures }: Content) =>
  figures.filter(({ unit }) => unit === 'clock' || unit === 'day-number').length;

/** What is "open from 9 to 5" also "closes at 5". */
const givesHours = (said: Content, held: Content) =>
  said.terms.some(({ token }) => /^(?:open|clos)/.test(token.lower)) &&
  timesIn(said) > 0 &&
  timesIn(held) > 1 &&
  !said.polarity.includes('negative');

/** A clause whose closest passage says the opposite, by a negation or an antonym, when none as close agrees. */
export function flippedPolarity(comparison: Comparison): Support | undefined {
  const { statement, alignments } = comparison;
  const nearest = alignments
    .slice(0, NEAREST)
    .filter(
      ({ excerpt }) =>
        !excerpt.field && !isOtherRange(statement, contentIn(excerpt)) && !givesHours(statement, contentIn(excerpt)),
    );
  // Of passages in much the same words, the one with the statement's figure is the one that it retells.
  const withFigure = nearest.filter(({ shared }) =>
    statement.figures.some((figure) => !figure.counted && shared.has(figureKey(figure))),
  );
  const passages = withFigure.length > 0 ? withFigure : nearest;
  const held = passages.flatMap(({ excerpt }) =>
    withSubjects(clausesOf(contentIn(excerpt))).map((part) => ({ excerpt, part })),
  );
  const clauses = clausesOf(statement);
  for (const said of clauses) {
    const close = held
      .map((passage) => Object.assign(weigh(said, passage.part), passage))
      .filter(({ share }) => share >= SHARE_REPEATED);
    const best = Math.max(...close.map(({ share }) => share));
    const closest = close.filter(({ share }) => share === best);
    // "Elms shed their leaves, while firs do not shed leaves": one clause retells the passage, and one sets a contrast.
    const isContrast = (part: Part) =>
      clauses.some((other) => other !== said && other.polarity !== said.polarity && retells(other, part));
    if (
      closest[0] &&
      closest.every(
        ({ flipped, part, excerpt }) =>
          flipped && !isContrast(part) && !(part.polarity === said.polarity && takesOtherSide(statement, excerpt)),
      )
    ) {
      return fault('polarity-flipped', comparison, statement.at, closest[0].excerpt);
    }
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
