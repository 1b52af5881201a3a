import { firstRule, type Rules } from '../../model/rules.js';
import { RANGE_WORDS } from '../../text/lexicon/en-quantities.js';
import type { Content, Figure } from './claims.js';
import { type Comparison, fault, retells, type Support } from './comparison.js';
import { agrees, dimensionOf, occursIn } from './figures-agree.js';
import { LIMIT_WORDS, PARTICLE, RESPECTIVELY, SUPPOSING } from './lexicon.js';
import { contentIn, type Excerpt } from './lookup/corpus.js';
import { isDerived, isMultiplier } from './lookup/derived.js';
import { misattachedIn } from './misattached-figure.js';

const NEAREST = 4;
const FEWEST_TELLING = 3;

/** The words and other figures of a figure's own phrase, which say what it is a figure of. */
function subjectOf({ phrase, unit, end }: Figure, { terms, figures }: Content): Set<string> {
  const wordsIn = (wanted: number | undefined) =>
    terms.flatMap((term) => {
      if (term.phrase !== wanted || term.stem === unit) return [];
      // "Part" and "time" say little, and "part-time" says much.
      return term.filler ? (term.whole ?? []) : (PARTICLE.test(term.token.lower) && term.whole) || term.stem;
    });
  // Counts are kept, since they set "the second bag" apart from the first.
  const others = figures
    .filter((other) => other.phrase === phrase && other.unit !== unit)
    .map(({ value }) => String(value));
  // "$9 in Oslo and Bergen": a phrase that is only a name goes with the one before it, as in "$9 (adults)".
  const next = terms.filter((term) => term.phrase === phrase + 1);
  const isListed =
    (next.every(({ name }) => name) || (next.length === 1 && next[0]?.token.start === end + 2)) &&
    figures.every((other) => other.phrase !== phrase + 1);
  const own = [...wordsIn(phrase), ...others, ...(isListed ? wordsIn(phrase + 1) : [])];
  // "…and includes 5 seats" has its subject at the head of the sentence.
  return new Set(own.length > 0 ? own : wordsIn(Math.min(phrase, terms[0]?.phrase ?? phrase)));
}

/** "No more than" turns a bound round. */
const isPlain = ({ bound }: Figure, { polarity }: Content) =>
  bound !== undefined && polarity.every((one) => one === 'positive');

interface Rival {
  readonly excerpt: Excerpt;
  readonly held: Figure;
  readonly agreeing: boolean;
  /** It measures the same kind of thing: "20 seats" is not "$20". */
  readonly alike: boolean;
  /** It is "under 20" where the statement has "over 20". */
  readonly reversed: boolean;
  readonly shared: readonly string[];
  /** What it shares, and the names in its subject that the statement has in another phrase. */
  readonly recalled: readonly string[];
  /** Its subject has words that the statement lacks. */
  readonly foreign: boolean;
}

/** The figures of the same kind in the nearest passages, with how much of the subject each shares. */
function rivalsOf(said: Figure, subject: ReadonlySet<string>, { alignments, statement }: Comparison): Rival[] {
  const own = new Set([
    ...statement.terms.map(({ stem }) => stem),
    ...statement.figures.map(({ value }) => String(value)),
  ]);
  const names = new Set(
    statement.figures.length > 1 ? [] : statement.terms.filter(({ name }) => name).map(({ stem }) => stem),
  );
  return alignments.flatMap(({ excerpt }, rank) => {
    const content = contentIn(excerpt);
    return content.figures.flatMap((held) => {
      const agreeing = agrees(said, held);
      const alike = dimensionOf(held) === dimensionOf(said);
      if (!agreeing && (rank >= NEAREST || held.counted || !alike)) return [];
      const theirs = [...subjectOf(held, content)];
      const shared = theirs.filter((stem) => subject.has(stem));
      const reversed =
        isPlain(held, content) && isPlain(said, statement) && held.bound !== said.bound && shared.length > 0;
      const recalled = theirs.filter((stem) => subject.has(stem) || names.has(stem));
      return [
        { excerpt, held, agreeing, alike, reversed, shared, recalled, foreign: theirs.some((stem) => !own.has(stem)) },
      ];
    });
  });
}

/** "Not on version 16" does not dispute "needs version 18". A limit is another matter: "cannot exceed 16". */
function isRuledOut({ phrase, lead }: Figure, { statement, alignments: [nearest] }: Comparison): boolean {
  const isDenied = statement.terms.some((term) => term.denied && term.phrase === phrase);
  return (
    isDenied &&
    !LIMIT_WORDS.has(lead) &&
    nearest !== undefined &&
    !contentIn(nearest.excerpt).terms.some(({ denied }) => denied)
  );
}

const askedFigures = ({ background }: Comparison) =>
  background()
    .filter(({ source }) => source.id === 'user')
    .flatMap(({ excerpts }) => excerpts.slice(-NEAREST))
    .slice(-NEAREST)
    .flatMap((excerpt) => contentIn(excerpt).figures);

/** For a figure that the sources do hold, the passage which shows that it belongs to something else. */
function ownerOf(
  said: Figure,
  subject: ReadonlySet<string>,
  rivals: readonly Rival[],
  rival: Rival | undefined,
  { statement }: Comparison,
): Excerpt | undefined {
  const equals = rivals.filter(({ agreeing }) => agreeing);
  const homes = equals.some(({ alike }) => alike) ? equals.filter(({ alike }) => alike) : equals;
  if (homes[0] && homes.every(({ reversed }) => reversed)) return homes[0].excerpt;
  if (homes.length === 0 || RESPECTIVELY.test(statement.text)) return undefined;
  // What is open "until 5" closes at 5.
  if (said.unit === 'clock' && RANGE_WORDS.has(said.lead)) return undefined;
  const owner = misattachedIn(
    said,
    statement,
    homes,
    rivals.filter(({ agreeing }) => !agreeing),
  );
  if (owner || !rival || !said.unit || rival.shared.length < subject.size || rival.excerpt.field) return owner;
  const peers = statement.figures.filter(
    (other) =>
      other !== said && other.phrase === said.phrase && (other.unit === said.unit || !(other.unit || other.counted)),
  );
  const fitsWorse = (home: Rival) =>
    (home.foreign || statement.figures.length > 1) &&
    home.shared.length < rival.shared.length &&
    home.recalled.every((stem) => rival.recalled.includes(stem));
  return peers.length === 0 && homes.every(fitsWorse) ? rival.excerpt : undefined;
}

/** Whether the figure's clause retells the passage. A clause of a few words is taken with the rest of its sentence. */
function isAbout({ phrase }: Figure, passage: Excerpt, { terms }: Content): boolean {
  const clause = terms.find((term) => term.phrase === phrase)?.clause;
  const own = terms.filter((term) => term.clause === clause && !term.filler);
  return retells(terms, passage) || (own.length >= FEWEST_TELLING && retells(own, passage));
}

/** Why a figure that the sources lack is no fault. */
const NEEDS_NO_SOURCE: Rules<{ said: Figure; comparison: Comparison }, true> = {
  'ruled-out': ({ said, comparison }) => isRuledOut(said, comparison),
  'made-up-example': ({ comparison: { statement } }) =>
    statement.citations.length === 0 && SUPPOSING.test(statement.text),
  'top-of-a-scale': ({ said }) => said.share !== undefined && said.lead === 'of',
  'worked-out': ({ said, comparison }) =>
    isDerived(said, comparison.statement, comparison.alignments, askedFigures(comparison)),
  'count-in-a-product': ({ said, comparison }) => isMultiplier(said, comparison.statement, comparison.alignments),
  'given-in-the-conversation': ({ said, comparison }) =>
    comparison.background().some((corpus) => occursIn(said, corpus)),
};

function compareFigure(said: Figure, comparison: Comparison): Support | undefined {
  const { statement, corpora, alignments } = comparison;
  const subject = subjectOf(said, statement);
  const rivals = rivalsOf(said, subject, comparison);
  const [rival] = rivals.filter(({ agreeing }) => !agreeing).sort((a, b) => b.shared.length - a.shared.length);
  if (corpora.some((corpus) => occursIn(said, corpus))) {
    const owner = ownerOf(said, subject, rivals, rival, comparison);
    return owner && isAbout(said, owner, statement) ? fault('number-differs', comparison, said, owner) : undefined;
  }
  const excuse = firstRule(NEEDS_NO_SOURCE, { said, comparison });
  if (excuse) return void comparison.context.leaveAlone(said, excuse.rule);
  // An uncited amount may have been worked out from tool results, which `quantity` follows and reports on.
  const isLoose = statement.citations.length === 0;
  const fewestShared = isLoose && comparison.context.log.length > 0 && rival?.foreign ? 2 : 1;
  const isRival = rival && rival.shared.length >= fewestShared && rival.shared.length * 2 >= subject.size;
  // A wrong figure takes the place of the true one, so a statement that gives that too is about something else.
  if (isRival && isAbout(said, rival.excerpt, statement) && !statement.figures.some((one) => agrees(one, rival.held)))
    return fault('number-differs', comparison, said, rival.excerpt);
  return said.counted || (isLoose && said.measure?.money)
    ? undefined
    : fault('number-absent', comparison, said, alignments[0]?.excerpt);
}

/** Each figure must be in the sources, at the precision shown, and belong there to the same thing. */
export function compareFigures(comparison: Comparison): Support[] {
  const checked = comparison.statement.figures.filter(({ counted, unit, value }) => !counted || (unit && value > 2));
  return checked.flatMap((figure) => compareFigure(figure, comparison) ?? []);
}
