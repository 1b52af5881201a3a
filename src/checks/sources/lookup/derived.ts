import { derive, derivePercent, deriveScaled } from '../../../data/arithmetic.js';
import type { Context } from '../../../model/check.js';
import { unitNamed } from '../../../text/quantities/index.js';
import type { QuantityClaim } from '../../values/claims.js';
import type { Content, Figure, StatementClaim } from '../claims.js';
import { DOUBLING, LINKS, WORKING_WORDS } from '../lexicon.js';
import { stem } from '../read/stem.js';
import { type Alignment, align } from './align.js';
import { type Corpus, contentIn, corpusOf, type Excerpt } from './corpus.js';
import { recordOf, recordsNamedIn } from './record.js';
import { groundsOf } from './retrieved.js';
import { restsOnLog, statementIn } from './scope.js';

/** Arithmetic over more figures than this would explain almost any number. */
const MOST_OPERANDS = 6;
const MOST_FIGURES = 40;
const PASSAGES_WORKED_FROM = 3;

const isMoney = ({ unit }: Figure) => unitNamed(unit)?.money === true;

const isCountFor = (count: Figure, total: Figure) =>
  count.value > 1 &&
  (count.unit !== '' || isMoney(total)) &&
  count.unit !== total.unit &&
  ![count.unit, total.unit].includes('percent');

const periodIn = ({ terms }: Content) =>
  terms.map(({ token }) => unitNamed(token.lower)).find((unit) => unit?.dimension === 'time')?.size ?? Number.NaN;

const secondsIn = ({ period }: Figure) => unitNamed(period ?? '')?.size ?? Number.NaN;

export const showsWorking = ({ sentence, figures }: StatementClaim): boolean =>
  figures.some(({ lead }) => lead === LINKS.change) || sentence.tokens.some(({ lower }) => WORKING_WORDS.has(lower));

/** The nearest passage's figures. A sentence that says it works something out may draw on the next nearest as well. */
function operandsFor(statement: StatementClaim, alignments: readonly Alignment[]): Figure[] {
  const [nearest] = alignments;
  if (!nearest) return [];
  if (!showsWorking(statement)) return [...contentIn(nearest.excerpt).figures];
  // "100 GB" shares no word with the "$0.12 per GB" that prices it.
  const { source } = nearest.excerpt;
  const rates = statement.figures
    .slice(0, MOST_OPERANDS)
    .flatMap(({ unit }) => corpusOf(source).holding(stem(unit)).slice(0, 1));
  const passages = alignments.slice(0, PASSAGES_WORKED_FROM).map(({ excerpt }) => excerpt);
  return [...new Set([...passages, ...rates])].flatMap((excerpt) => contentIn(excerpt).figures);
}

/** One field's figures across records: those that the statement names, or all of a few. */
function columnsFor({ sentence }: StatementClaim, corpus: Corpus): Figure[][] {
  const named = recordsNamedIn(sentence, [corpus]).map(({ fields }) => fields);
  const records = (named.length > 1 ? named : [...recordOf(corpus).named.values()]).slice(0, MOST_OPERANDS);
  const figureIn = (excerpt?: Excerpt) =>
    typeof excerpt?.field?.value === 'number' ? contentIn(excerpt).figures.slice(-1) : [];
  return [...(records[0]?.keys() ?? [])]
    .slice(0, MOST_FIGURES)
    .map((key) => records.flatMap((fields) => figureIn(fields.get(key))));
}

/** A measure given in two units, put in one: "3 hours 15 minutes" is 195 minutes. */
function inOneUnit(said: Figure, { figures }: Content): number[] {
  const to = unitNamed(said.unit);
  return figures.flatMap((large, index) => {
    const small = figures[index + 1];
    const [a, b] = [unitNamed(large.unit), unitNamed(small?.unit ?? '')];
    if (!small || !to || a?.dimension !== to.dimension || b?.dimension !== to.dimension) return [];
    const isOneMeasure = a.size > b.size && small.start - large.end <= ' and '.length;
    return isOneMeasure ? (large.value * a.size + small.value * b.size) / to.size : [];
  });
}

/** A bare number whose unit is named apart from it, as in a table of settings: "30000 | Milliseconds to wait". */
function inNamedUnit(said: Figure, { terms, figures }: Content): number[] {
  const to = unitNamed(said.unit);
  const from = to && terms.map(({ token }) => unitNamed(token.lower)).find((unit) => unit?.dimension === to.dimension);
  const bare = figures.filter(({ unit, counted }) => !unit && !counted).slice(0, MOST_OPERANDS);
  return from ? bare.map(({ value }) => (value * from.size) / to.size) : [];
}

/** Whether a figure is one step from those of the statement, its passage or the user's question. */
export function isDerived(
  said: Figure,
  statement: StatementClaim,
  alignments: readonly Alignment[],
  asked: readonly Figure[] = [],
): boolean {
  const fits = (result: number) => Math.abs(result - said.value) <= said.slack;
  const [isShare, worked] = [said.unit === 'percent', showsWorking(statement)];
  const usable = ({ unit, counted }: Figure) =>
    isShare ? unit !== 'year-number' : unit === said.unit || (!unit && !counted && !said.measure);
  const own = statement.figures.filter((other) => other !== said).slice(0, MOST_OPERANDS);
  const near = operandsFor(statement, alignments);
  const theirs = near.filter(usable).slice(0, MOST_OPERANDS);
  const given = asked.slice(0, MOST_OPERANDS);
  const passage = alignments[0] ? contentIn(alignments[0].excerpt) : statement;
  const corpus = alignments[0] && corpusOf(alignments[0].excerpt.source);
  const groups = [
    own,
    [...given.filter(({ unit }) => unit === said.unit), ...theirs],
    ...(corpus && worked ? columnsFor(statement, corpus) : []),
  ];
  const counts = [
    ...own,
    ...(isMoney(said) || worked ? given : []),
    ...(worked ? passage.figures.filter(({ counted, unit }) => counted && unit).slice(0, 2) : []),
  ].flatMap((count) => (isCountFor(count, said) ? count.value : []));
  const percents = [...own, ...near].flatMap(({ unit, value, share }) => (unit === 'percent' ? value : (share ?? [])));
  const rates = (corpus?.rates ?? []).filter(({ unit, period }) => unit === said.unit && period !== said.period);
  return Boolean(
    groups.some((operands) => derive(fits, operands) ?? (isShare && derivePercent(fits, operands))) ||
      own.some((figure, at) => deriveScaled(fits, own.slice(at + 1), { counts: [figure.value] })) ||
      deriveScaled(fits, theirs, { counts: DOUBLING.test(statement.text) ? [2, ...counts] : counts }) ||
      (isMoney(said) && deriveScaled(fits, [...theirs, ...own.filter(usable)], { percents: percents.slice(0, 2) })) ||
      [
        ...inNamedUnit(said, passage),
        ...inOneUnit(said, passage),
        ...theirs.flatMap(({ unit, value }) => (isShare && unit === 'percent' ? 100 - value : [])),
        // A rate over another period: 2 days a month is 24 a year.
        ...rates.slice(0, MOST_OPERANDS).map((rate) => (rate.value * secondsIn(said)) / secondsIn(rate)),
        ...theirs.map((rate) => (rate.value * periodIn(statement)) / periodIn(passage)),
      ].some(fits),
  );
}

/** The count in a worked example: the 3 of "3 nights come to $240", where the passage gives $80. */
export function isMultiplier(said: Figure, statement: StatementClaim, alignments: readonly Alignment[]): boolean {
  const rates = operandsFor(statement, alignments).slice(0, 2 * MOST_OPERANDS);
  return statement.figures.some(
    (total) =>
      isCountFor(said, total) &&
      rates.some(({ unit, value }) => unit === total.unit && Math.abs(value * said.value - total.value) < 0.005),
  );
}

/** Whether an amount is one step of arithmetic from the passages nearest to its sentence. */
export function followsFromSources({ sentence, at }: QuantityClaim, context: Context): boolean {
  const statement = context.fromEvidence(groundsOf).length > 0 ? statementIn(sentence, context) : undefined;
  if (!statement || statement.figures.length > MOST_FIGURES) return false;
  if (statement.citations.length === 0 && restsOnLog(statement, context)) return false;
  const said = statement.figures.find(({ start, end }) => start < at.end && at.start < end);
  return (
    said !== undefined && isDerived(said, statement, align(statement, context.fromEvidence(groundsOf).map(corpusOf)))
  );
}
